// How each job's report reaches the gate.
import { expect, test } from 'vitest';
import { passing, project } from '../support/project.js';
import { workflow } from './runner.js';
import { services } from './services.js';

const PLAN = `lanes: { a: { run: 'true' }, b: { run: 'test "$GITHUB_RUN_ATTEMPT" != 1' } }`;
const SECOND = { GITHUB_RUN_ATTEMPT: '2' };

async function planned(env = {}) {
  const github = await services();
  return { github, ...(await workflow(project({ 'e2e-harness.yml': PLAN }), github)({}, env)) };
}

test('with a read-only cache, reports travel as artifacts, across attempts too', async () => {
  const { github, jobs, run, gate } = await planned();
  const codes = [await run(jobs[0], { ACTIONS_CACHE_MODE: 'read' }), await run(jobs[1])];
  github.fault = (name) => (name === 'CreateCacheEntry' ? [403, { msg: 'cache write denied: read only' }] : undefined);
  codes.push(await run(jobs[1], SECOND));
  expect(codes.map(({ code }) => code)).toEqual([0, 1, 0]);
  expect(github.artifacts.filter(({ name }) => name.includes('-report-'))).toHaveLength(2);

  const { code, outputs, output } = await gate('success', SECOND);
  expect([code, outputs.verdict, JSON.parse(outputs.counts).pass], output).toEqual([0, 'pass', 2]);
});

test('a job whose report can go nowhere fails, and the gate names the reports that it lacks', async () => {
  const { github, jobs, run, gate } = await planned();
  await run(jobs[1]);
  github.fault = () => [403, { msg: 'refused' }];
  expect(await run(jobs[0])).toMatchObject({
    code: 3,
    outputs: { verdict: 'environment-fail' },
    stdout: expect.stringMatching(/::error::Neither the cache nor an artifact/),
  });

  // The red report of b cannot be that of an attempt that passed.
  github.fault = () => undefined;
  expect(await gate('success', SECOND)).toMatchObject({
    code: 1,
    outputs: { verdict: 'environment-fail' },
    stdout: expect.stringContaining('no green report from a, b'),
  });
});

test("a rerun that fails without reporting does not show the earlier attempt's green rows", async () => {
  const { jobs, run, gate } = await planned();
  await run(jobs[0]);
  expect(JSON.parse((await gate('failure')).outputs.counts).pass).toBe(1);
  const { summary, outputs } = await gate('failure', SECOND);
  expect(JSON.parse(outputs.counts).pass).toBe(0);
  expect(summary).not.toContain('✅');
});

test('a job that its profile leaves empty passes, but a run of only such jobs is red', async () => {
  const app = project({
    'e2e-harness.yml': `profiles: { default: { tags: '@smoke' } }\nlanes: { a: { specs: a.spec.ts }, b: { specs: rest }, unit: { run: 'true' } }`,
    'a.spec.ts': passing('quick @smoke'),
    'b.spec.ts': passing('other'),
  });
  const start = workflow(app, await services());
  const verdicts = async (lanes) => {
    const { jobs, run, gate } = await start({ lanes });
    const steps = [];
    for (const job of jobs) steps.push(await run(job));
    return [...steps, await gate('success')].map(({ outputs }) => outputs.verdict);
  };
  expect(await verdicts('a b')).toEqual(['pass', 'pass', 'pass']);
  expect(await verdicts('b unit')).toEqual(['pass', 'pass', 'fail']);
});
