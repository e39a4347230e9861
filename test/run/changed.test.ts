import { expect, test } from 'vitest';
import { loadPlan } from '../../src/plan/load.js';
import { changedLanes } from '../../src/run/changed.js';
import { passing, project } from '../support/project.js';

test("--changed runs the lanes that a change can affect, and all for a file in nobody's inputs", async () => {
  const app = project({
    'e2e-harness.yml':
      'docs: ["*.md"]\nlanes: { api: { run: "true", inputs: ["api/**"] }, web: { run: "true", inputs: ["web/**"] } }',
  });
  app.git('switch', '-qc', 'topic');
  expect(await app.cli(['run', '--changed'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing has'),
  });
  app.write({ 'README.md': '', 'out/junit.xml': '<testcase/>' });
  const docs = await app.cli(['run', '--changed', '--json', '--junit', 'out/junit.xml']);
  expect([docs.code, JSON.parse(docs.stdout).verdict, docs.stderr]).toEqual([
    0,
    'skipped',
    'Only docs changed, so no lane runs.\n',
  ]);
  expect([app.exists('.e2e-harness/runs'), app.read('out/junit.xml').includes('testcase')]).toEqual([false, false]);
  app.write({ 'api/a.js': '' });
  app.commit();
  expect(await app.run(['--changed'])).toMatchObject({
    record: { lanes: [{ name: 'api', status: 'pass' }] },
    stderr: expect.stringContaining('--changed selects api: api/a.js, in its inputs.'),
  });
  app.write({ 'tool.sh': '' });
  expect((await app.run(['--changed', 'HEAD'])).states).toEqual({ api: 'pass', web: 'pass' });
  expect((await app.cli(['run', '--changed', 'no-such-ref'])).code).toBe(2);
});

test('--changed follows imports between specs, through helpers and to a deleted one', async () => {
  const app = project({
    'e2e-harness.yml':
      'lanes: { a: { specs: ["a/*"] }, b: { specs: ["b/*"] }, c: { specs: ["c/*"] }, d: { specs: rest } }',
    'a/one.spec.ts': passing('one'),
    'a/two.spec.ts': passing('two'),
    'b/direct.spec.ts': `import '../a/one.spec.js';`,
    'c/apart.spec.ts': passing('apart'),
    'helper.ts': `export * from './a/one.spec';`,
    'indirect.spec.ts': `import './helper';`,
  });
  const plan = loadPlan({ cwd: app.dir });
  const selected = async () => (await changedLanes(plan, [...plan.lanes.values()], 'HEAD')).map(({ name }) => name);
  app.write({ 'a/two.spec.ts': passing('edited') });
  expect(await selected()).toEqual(['a']);
  for (const content of [passing('edited'), null]) {
    app.write({ 'a/one.spec.ts': content });
    expect(await selected()).toEqual(['a', 'b', 'd']);
  }
});
