// How a lane's tests are shared among its shards, and how the shards are judged.
import { expect, test } from 'vitest';
import { createStore } from '../../src/cache/store.js';
import { learnTimes } from '../../src/history/times.js';
import { loadPlan } from '../../src/plan/load.js';
import { planJobs } from '../../src/run/jobs.js';
import { runPlan } from '../../src/run/run.js';
import { passing, project, spec } from '../support/project.js';

test('shards learn from a red run, and keep serial groups and plain files whole', async () => {
  const app = project({
    'slow.spec.ts': spec(
      `test('slow', async () => { await new Promise((done) => setTimeout(done, 1500)); expect(1).toBe(2); });`,
    ),
    'plain.spec.ts': passing('p1', 'p2'),
    'loop.spec.ts': spec(`test.describe.configure({ mode: 'parallel' });
for (const n of [1, 2, 3, 4]) test('n' + n, () => {});
test.describe.serial('s', () => { test('1', () => {}); test('2', () => {}); });`),
    'e2e-harness.yml': 'lanes: { ui: { shards: 2 } }',
  });
  const shards = ({ record }) =>
    ['1/2', '2/2'].map((shard) => record.results.filter((row) => row.shard === shard).map(({ title }) => title));
  const first = shards(await app.run());
  expect(first.flat().sort()).toEqual(['n1', 'n2', 'n3', 'n4', 'p1', 'p2', 's › 1', 's › 2', 'slow']);
  expect(first.map((titles) => titles.length).sort()).toEqual([4, 5]);
  for (const titles of first)
    expect([titles.includes('p1'), titles.includes('s › 1')]).toEqual([
      titles.includes('p2'),
      titles.includes('s › 2'),
    ]);
  expect(shards(await app.run())[0]).toEqual(['slow']);
});

test('shards: auto goes by the recorded times, on one machine and in CI', async () => {
  const app = project({
    'a.spec.ts': passing('a'),
    'b.spec.ts': passing('b'),
    'e2e-harness.yml': 'lanes: { ui: { shards: auto } }',
  });
  const options = { plan: loadPlan({ cwd: app.dir }), env: { ...app.env, CI: 'true' } };
  const shardsOfJobs = async () => (await planJobs(options)).waves[0].jobs.map(({ shard }) => shard);
  expect(await shardsOfJobs()).toEqual([undefined]);
  const first = await runPlan(options);
  expect(first.lanes.map(({ shard }) => shard)).toEqual([undefined]);

  const store = createStore({ env: app.env, notice: () => undefined });
  const slow = first.results.map((row) => ({ ...row, durationMs: 150_000 }));
  await learnTimes({ store, ci: true }, options.plan, options.plan.lanes.get('ui'), { index: 1, total: 1 }, slow, {});
  await store.flush();
  expect(await shardsOfJobs()).toEqual(['1/3', '2/3', '3/3']);
  expect((await runPlan(options)).results.map(({ shard }) => shard)).toEqual(['1/2', '2/2']);
});

test('on one machine a lane is judged as a whole, so one shard may skip all its tests', async () => {
  const { code, record } = await project({
    'a.spec.ts': spec(`test('skips', () => test.skip());`),
    'b.spec.ts': passing('b'),
    'e2e-harness.yml': 'lanes: { ui: { shards: 2 } }',
  }).run();
  expect([code, record.lanes.map(({ status }) => status).sort()]).toEqual([0, ['pass', 'skipped']]);
});

test('a shard that runs alone, as in CI, is red if it tested nothing, and says why', async () => {
  const app = project({
    'a.spec.ts': spec(`test('old @retired', () => {});`),
    'e2e-harness.yml': 'lanes: { ui: { shards: 2 } }',
  });
  const options = { plan: loadPlan({ cwd: app.dir }), env: app.env };
  const { timings } = await planJobs(options);
  const { verdict, lanes } = await runPlan({ ...options, shard: { index: 1, total: 2, timings } });
  expect([verdict, lanes[0].problems[0].message]).toEqual([
    'fail',
    expect.stringMatching(/^Shard 1\/2 tested nothing.*cannot see/),
  ]);
});
