// What the run action reads from GitHub's cache and keeps there.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, spec } from '../support/project.js';
import { startAction, workflow } from './runner.js';
import { services } from './services.js';

const BUILD = `builds:\n  tool: { run: mkdir -p out && echo made > out/tool, inputs: [package.json], outputs: [out] }\n`;

test('skip-unchanged leaves a lane out of a pull request, and never out of the merge queue', async () => {
  const app = project({ 'e2e-harness.yml': `skip-unchanged: lanes\nlanes: { api: { run: 'true' } }` });
  const start = workflow(app, await services());
  const first = await start();
  expect((await first.run(first.jobs[0])).code).toBe(0);

  const second = await start();
  expect(second.jobs).toEqual([]);
  const reused = await second.gate('skipped');
  expect(reused).toMatchObject({ code: 0, summary: expect.stringContaining('unchanged since run') });

  const queue = await start({}, { GITHUB_EVENT_NAME: 'merge_group' });
  expect(await queue.run(queue.jobs[0])).toMatchObject({
    code: 0,
    summary: expect.not.stringContaining('unchanged since'),
  });
});

test("a pull request shows each metric beside the default branch's value, which only that branch sets", async () => {
  const github = await services();
  const app = project({
    'perf.spec.ts': spec(`test('is quick', async () => {
      const metrics = [{ name: 'hot', value: Number(process.env.MS), unit: 'ms', budget: 120, gated: true, ok: true }];
      await test.info().attach('performance-metrics.json', { body: JSON.stringify({ metrics }) });
    });`),
  });
  const measure = async (ms, env) => {
    fs.rmSync(app.env.E2E_CACHE_DIR, { recursive: true, force: true });
    const { summary } = await startAction(app, 'run', { env: `MS=${ms}` }, { env: { ...github.env, ...env } }).done;
    return summary.replace(/(<[^>]+>|\s)+/g, ' ');
  };
  await measure(40, { GITHUB_EVENT_NAME: 'push', GITHUB_REF: 'refs/heads/main' });
  expect(await measure(50)).toContain('hot 50 ms 120 ms 40 ms +25%');
  expect(await measure(30)).toContain('hot 30 ms 120 ms 40 ms −25%');
});

test('a cache that never answers does not hold the step open', async () => {
  const github = await services();
  github.fault = () => 'stall';
  const app = project({ 'e2e-harness.yml': `${BUILD}lanes: { api: { run: cat out/tool } }` });
  const { code, stdout } = await startAction(app, 'run', { env: 'E2E_CACHE_TIMEOUT_SECONDS=1' }, { env: github.env })
    .done;
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('Going on without it') });
});

test('a cache entry is shared by runners of one layout, and never unpacked to the wrong place on another', async () => {
  const github = await services();
  const hit = async (folder, { linked = false } = {}) => {
    // Each runner has its own home, which would otherwise count for the fingerprint.
    const build = BUILD.replace('outputs:', 'env: { HOME: /none }, outputs:');
    const app = project({ 'e2e-harness.yml': `${build}lanes: { api: { run: cat out/tool } }` }, { folder });
    const workspace = linked ? path.join(scratch(), 'link') : app.dir;
    if (linked) fs.symlinkSync(app.dir, workspace);
    const { code, output } = await startAction(app, 'run', {}, { env: github.env, workspace }).done;
    expect([code, output]).toEqual([0, expect.not.stringMatching(/warning/)]);
    return /key=tool_cache .*hit=true/.test(output);
  };
  expect([await hit('app', { linked: true }), await hit('app'), await hit('work/app')]).toEqual([false, true, false]);
});
