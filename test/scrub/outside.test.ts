// Files outside the run's folder that the harness does not see being written.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, spec } from '../support/project.js';

const TOKEN = 'token-8f3a9c01Zq';
const junit = (text) => `<testsuite><testcase name='a'><system-out>${text}</system-out></testcase></testsuite>`;

test("a command lane's JUnit file loses the tokens that its own HAR file and a later lane's show", async () => {
  const har = (value) => JSON.stringify({ log: { headers: [{ name: 'authorization', value: `Bearer ${value}` }] } });
  const app = project({
    'given.xml': junit(`${TOKEN} later-77c1d0aa`),
    'first.json': har(TOKEN),
    'second.json': har('later-77c1d0aa'),
    'out/keep': '',
    'e2e-harness.yml': `waves: [[first], [second]]
lanes:
  first: { run: cp given.xml out/junit.xml; cp first.json out/first.har, junit: out/junit.xml, evidence: out/first.har }
  second: { run: cp out/junit.xml out/between; cp second.json out/second.har, evidence: out/second.har }`,
  });
  const { code, output } = await app.run();
  expect(code, output).toBe(0);
  expect(['out/between', 'out/junit.xml'].map(app.read)).toEqual([junit('*** later-77c1d0aa'), junit('*** ***')]);
});

test('after a kill, the new JUnit files that a glob names are gone, and other files are as they were', async () => {
  const app = project({
    'test.sh': `for name in old new; do echo "${junit('$API_TOKEN')}" > out/$name.xml; done; echo WRITTEN; sleep 600`,
    'out/old.xml': 'earlier',
    'e2e-harness.yml': 'lanes: { api: { run: sh test.sh, junit: out/*.xml } }',
  });
  const run = app.start(['run', '--verbose'], { API_TOKEN: TOKEN });
  await run.waitFor(/WRITTEN/);
  app.write({ 'out/pom.xml': '<project/>' });
  run.child.kill('SIGKILL');
  await expect.poll(app.leftovers, { timeout: 60_000 }).toEqual([]);
  expect([fs.readdirSync(app.path('out')), app.read('out/old.xml')]).toEqual([['old.xml', 'pom.xml'], 'earlier']);
});

test("the files of a reporter's programs and threads are scrubbed, and those of the tests' programs are not", async () => {
  const app = project({
    'reporter.cjs': `const { execFile, execSync, spawnSync } = require('node:child_process');
      const { SHARE_ENV, Worker } = require('node:worker_threads');
      module.exports = class {
        async onTestEnd() { execSync('echo $API_TOKEN >> appended.txt'); }
        async onEnd() {
          spawnSync('sh', ['report.sh']);
          await require('node:util').promisify(execFile)('sh', ['-c', 'node write.cjs node'], { env: { ...process.env } });
          for (const options of [{ argv: ['thread'] }, { argv: ['sharing'], env: SHARE_ENV }])
            await require('node:events').once(new Worker('./write.cjs', options), 'exit');
        }
      };`,
    'report.sh': 'mkdir -p report; echo $API_TOKEN > report/new.txt',
    'write.cjs': `require('node:fs').appendFileSync(process.argv[2] + '.txt', process.env.API_TOKEN + '\\n');`,
    ...Object.fromEntries(['appended', 'node', 'thread', 'sharing'].map((name) => [`${name}.txt`, 'old\n'])),
    'playwright.config.js': `module.exports = { workers: 1, reporter: './reporter.cjs' };`,
    'a.spec.js': `import { execSync } from 'node:child_process';\n${spec(
      `for (const name of 'ab') test(name, () => void execSync('echo $API_TOKEN > login; node write.cjs saved'));`,
    )}`,
  });
  const { code, output } = await app.run([], { API_TOKEN: TOKEN });
  expect(code, output).toBe(0);
  expect(['appended.txt', 'report/new.txt', 'node.txt', 'thread.txt', 'sharing.txt'].map(app.read)).toEqual([
    'old\n***\n***\n',
    '***\n',
    ...Array(3).fill('old\n***\n'),
  ]);
  expect(['login', 'saved.txt'].map(app.read)).toEqual([`${TOKEN}\n`, `${TOKEN}\n${TOKEN}\n`]);
  const modeOf = (file) => fs.statSync(app.path(file)).mode;
  expect(['report', 'report/new.txt'].map(modeOf)).toEqual(['node_modules', 'login'].map(modeOf));

  // Now the script overwrites its file, which leaves no mark.
  app.write({ 'report/new.txt': 'earlier' });
  await app.run([], { API_TOKEN: TOKEN });
  expect(app.read('report/new.txt')).toBe('***\n');
});
