import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { bin } from '../support/project.js';

const names = createProgram(() => {}).commands.map((command) => command.name());

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (chunk) => (text += chunk) }).outputHelp();
  return text;
}

test('help lists each command under a job', () => {
  const sections = helpOf(createProgram(() => {})).split('\n\n');
  const under = (heading) => sections.find((section) => section.startsWith(heading))?.match(/(?<=^ {2})\w+/gm);
  const jobs = ['Set up a project', 'Run the suite', 'Write and debug tests', 'Understand a failure'].map(under);
  expect(jobs.map(([first]) => first)).toEqual(['init', 'run', 'test', 'report']);
  expect(jobs.flat()).toEqual(names);
  expect(under('Commands')).toBeUndefined();
});

test.each(names)('the help of %s has an example that the command accepts', (name) => {
  const program = createProgram(() => {});
  const command = program.commands.find((each) => each.name() === name);
  const [, example] = /^Example:\n {2}e2e-harness (.*)/m.exec(helpOf(command));
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${example}`], { encoding: 'utf8' });
  let called;
  for (const each of program.commands) each.action(() => void (called = each.name()));
  program.parse(words.trim().split('\n'), { from: 'user' });
  expect(called).toBe(name);
});

test('asking for help exits with 0, and giving no command with 2', () => {
  const codeOf = (args) => spawnSync(process.execPath, [bin, ...args]).status;
  expect([['help'], ['help', 'run'], ['run', '--help'], [], ['help', 'nope']].map(codeOf)).toEqual([0, 0, 0, 2, 2]);
});
