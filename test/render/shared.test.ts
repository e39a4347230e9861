// The terminal, the job summary, the gate and the console say the same of one record.
import fs from 'node:fs';
import pc from 'picocolors';
import { expect, onTestFinished, test } from 'vitest';
import { startConsole } from '../../src/console/server.js';
import { gateSummary } from '../../src/github/summary/gate.js';
import { jobReportOf } from '../../src/github/summary/job-report.js';
import { runSummary } from '../../src/github/summary/run.js';
import { RunProgress } from '../../src/render/progress.js';
import { reportLines } from '../../src/render/report.js';
import { row, writeRun } from '../console/records.js';
import { project, scratch } from '../support/project.js';

const invocation = { program: 'e2e-harness' };
const context = { label: 'e2e', folder: '', invocation, sources: '', attempt: 1 };
const recordIn = (dir) => JSON.parse(fs.readFileSync(`${dir}/run.json`, 'utf8'));
const terminal = (record) =>
  reportLines(record, { colors: pc.createColors(false), dir: '.', invocation, runName: record.id }).join('\n');

async function consoleGet(cwd, path) {
  const server = await startConsole({ cwd, env: {}, port: 0 });
  onTestFinished(server.close);
  const get = async (at) => (await fetch(new URL(`api/${at}`, server.url))).json();
  await expect.poll(async () => (await get('state')).unread).toBe(0);
  return get(path);
}

test('a failure and then a pass on one commit is a known flake, in the terminal and in the console', async () => {
  const app = project({});
  for (const [number, status] of ['pass', 'fail', 'pass', 'fail'].entries()) {
    writeRun(app.path('.'), number, [row('a', { status })], { commit: { sha: 'abc', dirty: false } });
  }
  const note = 'A known flake: 1 of its last 3 runs.';
  expect((await app.cli(['report'])).stdout).toContain(note);
  expect((await consoleGet(app.path('.'), 'runs/run-0003/0')).historyNote).toBe(note);
});

test('a problem of two lanes is told once, with its lanes, its fault and its fix', async () => {
  const root = scratch();
  const problems = [{ fault: 'environment', source: 'db', message: 'The database died.', fix: 'Free some memory.' }];
  const lanes = ['ui', 'api'].map((name) => {
    return { name, wave: 'wave-1', status: 'environment-fail', dir: name, problems, withheld: [] };
  });
  const cleanup = { ok: false, failures: ['The schema was not dropped.'] };
  const record = recordIn(writeRun(root, 1, [], { lanes, cleanup, verdict: 'environment-fail' }));

  expect(terminal(record).match(/.*died.*/g)).toEqual(['! The database died. (ui, api)']);
  expect(runSummary(record, context).flat().join()).toMatch(/🔌 db.*In ui, api.*died.*Free some.*was not dropped/);
  const waves = [{ name: 'wave-1', result: 'failure', jobs: [{ name: 'ui', report: 'r' }] }];
  const gate = gateSummary({ reasons: ['red'], waves }, new Map([['r', jobReportOf(record, context)]]));
  expect(gate.flat().join()).toMatch(/<h3>🔌 db.*died.*Fix:.*Free some memory/);
  expect((await consoleGet(root, 'runs/run-0001')).causes).toEqual([
    { message: 'The environment, in ui, api: The database died.', fix: 'Free some memory.' },
    { message: 'Clean-up: The schema was not dropped.' },
  ]);
});

test('the diagnose command names the lane where two lanes ran the test', () => {
  const rows = [row('a'), row('a', { lane: 'mobile' }), row('b')].map((each) => ({ ...each, status: 'fail' }));
  expect(terminal(recordIn(writeRun(scratch(), 1, rows))).match(/e2e-harness diagnose.*/g)).toEqual([
    'e2e-harness diagnose a --run run-0001 --lane ui',
    'e2e-harness diagnose a --run run-0001 --lane mobile',
    'e2e-harness diagnose b --run run-0001',
  ]);
});

test('progress counts a test once when its serial group is retried, and not a test that never ran', () => {
  const progress = new RunProgress();
  const end = (id, status) => progress.onEvent({ type: 'test-end', row: row(id, { status }) });
  end('a', 'fail');
  end('b', 'not-run');
  expect(progress.lanes()).toMatchObject([{ name: 'ui', done: 1, failed: 1 }]);
  progress.onEvent({ type: 'test-start', lane: 'ui', id: 'a', title: 'again' });
  expect(progress.lanes()).toMatchObject([{ done: 0, failed: 0, running: ['again'] }]);
  end('a', 'pass');
  expect(progress.lanes()).toMatchObject([{ done: 1, failed: 0, running: [] }]);
});

test("a run that cannot start leaves no earlier run's JUnit file, and loses no other file", async () => {
  const app = project({ 'e2e-harness.yml': 'lanes: [', 'old.xml': '<testsuites/>', 'notes.txt': 'mine' });
  for (const file of ['old.xml', 'notes.txt']) expect((await app.cli(['run', '--junit', file])).code).toBe(2);
  expect([app.exists('old.xml'), app.read('notes.txt')]).toEqual([false, 'mine']);
});

test('timeouts on stacks that filled the cores lead to tune, and other failures do not', () => {
  const told = (facts, message) => {
    const failed = row('a', { status: 'fail', error: { message } });
    const lane = { name: failed.lane, wave: 'wave-1', status: 'fail', dir: 'a', problems: [], withheld: [], ...facts };
    const record = recordIn(writeRun(scratch(), 1, [failed], { lanes: [lane], verdict: 'fail' }));
    const hint = /1 test of (\S+) timed out while .* busy.*e2e-harness tune \1/;
    return [terminal(record), runSummary(record, context).flat().join()].map((text) => hint.test(text));
  };
  const late = 'Test timeout of 5000ms exceeded.';
  expect(told({ stacks: 2, busy: 0.98 }, late)).toEqual([true, true]);
  expect(told({ stacks: 2, busy: 0.98 }, 'Expected 1')).toEqual([false, false]);
  expect(told({ stacks: 1, busy: 0.98 }, late)).toEqual([false, false]);
  expect(told({ stacks: 2, busy: 0.5 }, late)).toEqual([false, false]);
});
