import { expect, test } from 'vitest';
import { isAlive, project, server } from '../support/project.js';

const app = (plan) => project({ 'server.cjs': server, 'e2e-harness.yml': plan });
const statuses = (record) => Object.fromEntries(record.lanes.map(({ name, status }) => [name, status]));

test('waves run in order, two lanes at once, and an exclusive lane alone', async () => {
  // a and b meet at a named pipe, so they pass only side by side.
  const { run } = app(`
builds: { pipe: { run: mkfifo meet } }
lanes:
  alone: { run: "true", exclusive: true }
  a: { run: echo > meet }
  b: { run: cat meet }
  c: { run: "true" }
  later: { run: "true" }
  spare: { run: "false", on-demand: true }
waves: [[alone, a, b, c], [later]]`);
  const { code, record, stderr } = await run();
  expect(code).toBe(0);
  expect(record.selection.complete).toBe(true);
  const { alone, a, b, c, later, ...others } = Object.fromEntries(record.lanes.map((lane) => [lane.name, lane]));
  expect(others).toEqual({});
  expect(c.startedAt >= a.endedAt || c.startedAt >= b.endedAt).toBe(true);
  for (const lane of [a, b, c]) expect(alone.startedAt >= lane.endedAt).toBe(true);
  expect(later.startedAt >= alone.endedAt).toBe(true);
  for (const key of ['full_runner', 'wave', 'suite', 'pipe_cache', 'cleanup'])
    expect(stderr).toContain(`[e2e:timing] key=${key} plan=default`);
});

test('a failed wave leaves later ones not-run, unless told to keep going', async () => {
  const { run, exists } = app(
    `lanes: { bad: { run: "false" }, good: { run: "true" }, later: { run: touch ran } }\nwaves: [[bad, good], [later]]`,
  );
  const first = await run();
  expect([first.code, statuses(first.record), exists('ran')]).toEqual([
    1,
    { bad: 'fail', good: 'pass', later: 'not-run' },
    false,
  ]);
  expect(first.record.results.at(-1).blockedBy).toEqual(['wave-1']);
  const second = await run(['--keep-going']);
  expect([second.code, statuses(second.record).later]).toEqual([1, 'pass']);
});

test("a lane's name and the flags are checked before anything is installed or built", async () => {
  const { cli, exists } = app(
    `install: touch installed\nbuilds: { a: { run: touch built } }\nlanes: { smoke: { run: "true" } }`,
  );
  expect(await cli(['run', 'smok'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "smoke"?'),
  });
  expect(await cli(['run', '--shard=1/2'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('e2e-harness test'),
  });
  expect((await cli(['run'], { E2E_WORKERS: 'many' })).code).toBe(2);
  expect(['installed', 'built', '.e2e-harness'].filter(exists)).toEqual([]);
});

test('Ctrl-C ends everything, a child that ignores SIGTERM and one in its own session too, and leaves a record', async () => {
  const { start, read, leftovers } = app(`
services:
  web: { run: "trap '' TERM; node -e \\"require('fs').writeFileSync('child.pid', '' + require('child_process').spawn('sleep', ['1000'], { detached: true }).pid)\\" & echo $$ > web.pid; node server.cjs", ready: { run: test -s child.pid } }
lanes: { slow: { run: echo begun; sleep 1000 }, later: { run: "true", needs: [] } }
waves: [[slow], [later]]`);
  const running = start(['run', '--json', '--verbose']);
  await running.waitFor(/command: begun/);
  running.child.kill('SIGINT');
  const { code, stdout } = await running.done;
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'interrupted', counts: { 'not-run': 2 }, cleanup: { ok: true } });
  expect([isAlive(read('web.pid')), isAlive(read('child.pid')), leftovers()]).toEqual([false, false, []]);
});

test('a lane that reaches its time limit is stopped and says so', async () => {
  const { code, record } = await app(`lanes: { slow: { run: sleep 1000, timeout: 1s } }`).run();
  expect(code).toBe(3);
  expect(record.lanes[0].problems[0].message).toBe('The lane reached its time limit of 1s.');
});

test('--all runs each plan with its own preflight and record', async () => {
  const { cli, exists } = project({
    'web/e2e-harness.yml': 'lanes: { web: { run: "true" } }',
    'admin/e2e-harness.nightly.yml': 'secrets: [ADMIN_KEY]\nlanes: { admin: { run: "true" } }',
  });
  const { code, stdout } = await cli(['run', '--all', '--json']);
  const records = JSON.parse(stdout);
  expect([code, ...records.map(({ plan, verdict }) => `${plan.name} ${verdict}`)]).toEqual([
    3,
    'nightly environment-fail',
    'default pass',
  ]);
  expect(exists(`web/.e2e-harness/runs/${records[1].id}/run.json`)).toBe(true);
});
