// A sharded suite with a flake, a polluter and a changed screenshot, under act, and then on a laptop that has only
// the artifacts.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { pastOf } from '../../src/history/past.js';
import { historyBefore } from '../../src/history/read.js';
import { readHtmlReport } from '../../src/playwright/inside/html-report.js';
import { openRun } from '../../src/record/open.js';
import { unzip } from '../../src/record/unzip.js';
import { see, visit } from '../console/support.js';
import { actRig } from '../support/act.js';
import { CODE_CACHE, listen, project, scratch, spec } from '../support/project.js';
import { repo } from '../support/tools.js';
import { pullRequest } from './runner.js';

const PLAN = `services: { shop: { run: node shop.cjs } }
playwright: { base-url: $E2E_SHOP_URL }
lanes:
  api: { specs: [e2e/api], shards: 2 }
`;
const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const SCREENSHOT = 'e2e/shots/home.png';

const FILES = {
  '.github/workflows/ci.yml': `name: ci
on: [push, pull_request]
jobs: { e2e: { uses: org/e2e-harness/.github/workflows/e2e.yml@v1 } }`,
  'e2e-harness.yml': PLAN,
  'playwright.config.ts': `export default {
    testDir: 'e2e', workers: 1, retries: 1, snapshotPathTemplate: '{testDir}/shots/{arg}{ext}',
  };`,
  'shop.cjs': `let state = 'open';
    require('http').createServer((q, s) => s.end(q.url === '/close' ? (state = 'closed') : state)).listen(process.env.PORT, '127.0.0.1');`,
  'e2e/api/admin.spec.ts': spec(`test('manages', ({ request }) => request.get('/'));`),
  'e2e/api/flake.spec.ts': spec(`test.use({ trace: 'retain-on-failure' });
    test('wobbles', ({}, { retry }) => expect(retry).toBe(1));`),
  'e2e/api/visit.spec.ts': spec(
    `test('finds it open', async ({ request }) => expect(await (await request.get('/')).text()).toBe('open'));`,
  ),
  // By count and by time it outweighs the rest, so that it has a shard to itself, which stays green.
  'e2e/api/long.spec.ts': spec(
    `for (const n of '1234') test('lasts ' + n, () => new Promise((done) => setTimeout(done, 750)));`,
  ),
};

const CHANGE = {
  'e2e-harness.yml': `${PLAN}  looks: { specs: [e2e/looks.spec.ts], retries: 0 }\n`,
  'e2e/api/admin.spec.ts': spec(`test('manages', ({ request }) => request.get('/close'));`),
  'e2e/looks.spec.ts': spec(`test('looks right', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('body')).toMatchAriaSnapshot({ name: 'home.aria.yml' });
    await expect(page).toHaveScreenshot('home.png');
  });`),
  [SCREENSHOT]: Buffer.from(ONE_PIXEL, 'base64'),
};

test("a red run's artifacts give the flake's trace and rate, one report, the polluter and the snapshot", async () => {
  const app = project(FILES);
  const dir = scratch();
  fs.mkdirSync(path.join(dir, 'node_modules/@playwright'), { recursive: true });
  fs.symlinkSync(path.join(repo, 'node_modules/@playwright/test'), path.join(dir, 'node_modules/@playwright/test'));
  const rig = actRig(dir, app.dir);
  const env = { E2E_BROWSER: 'system', ...CODE_CACHE };

  const green = await rig.run('push', { payload: { ref: 'refs/heads/main' }, env });
  expect([green.ok, green.artifacts.length], green.log).toEqual([true, 2]);
  const red = await rig.run('pull_request', { payload: pullRequest(app, CHANGE), env });
  const { summary } = red.jobs.find(({ id }) => id === 'gate');
  expect(summary, red.log).toMatch(/finds it open.*New: it passed its last run on the default branch/s);
  expect(summary).toMatch(/report \S+ --html.*snapshots \S+ --write.*flakiest.*wobbles.*2 of its last 2.*quarantine:/s);

  // As the summary's command does: each artifact that it names, in a folder of that name.
  const names = [...summary.matchAll(/ -n ([\w.-]+)/g)].map(([, name]) => name);
  expect(names.toSorted()).toEqual(red.artifacts.map((file) => path.basename(file, '.zip')).sort());
  expect(names).toHaveLength(3);
  const run = scratch();
  for (const file of red.artifacts) await unzip(file, path.join(run, path.basename(file, '.zip')));

  const html = path.join(scratch(), 'report');
  const report = await app.cli(['report', run, '--html', html, '--json']);
  const { results, counts } = JSON.parse(report.stdout);
  expect([report.code, counts.pass, counts.fail]).toEqual([1, 6, 2]);
  const rowOf = (title) => results.find((row) => row.title === title);
  const trace = rowOf('wobbles').attempts[0].attachments.find(({ name }) => name === 'trace');
  expect(fs.readFileSync(path.join(run, trace.file), 'latin1')).toMatch(/^PK/);
  const history = historyBefore(await openRun(run, { root: app.dir, cwd: app.dir }, new Scope()), app.dir);
  expect(pastOf(history, rowOf('wobbles'))).toMatchObject({ outcomes: ['flaky'], onDefault: { runs: 1, flakes: 1 } });

  const served = await listen((request, response) =>
    fs.readFile(path.join(html, request.url.split('?')[0]), (error, content) =>
      response.writeHead(error ? 404 : 200).end(content),
    ),
  );
  const page = await visit(`${served.url}/index.html`);
  await see(page.getByRole('navigation').first()).toContainText(/All\s*8.*Passed\s*5.*Failed\s*2.*Flaky\s*1/);
  await page.getByRole('link', { name: 'lasts 3' }).click();
  await see(page.getByText(/api \d\/2/)).toBeVisible();
  const { tests } = await readHtmlReport(fs.readFileSync(path.join(html, 'index.html'), 'utf8'));
  const { attachments } = tests.find(({ test }) => test.title === 'wobbles').test.results[0];
  const wanted = [attachments.find(({ name }) => name === 'trace').path, 'trace/index.html'];
  expect(wanted.filter((file) => !fs.existsSync(path.join(html, file)))).toEqual([]);

  const { id } = rowOf('finds it open');
  expect(summary).toContain(`diagnose ${id} --run`);
  // `diagnose` finds the test among the artifacts, and they hold the order that shows the polluter. The search itself
  // is in test/diagnose.
  const diagnosis = await app.cli(['diagnose', id, '--run', run, '--budget', '1ms']);
  expect(diagnosis.stderr).toContain('The time ran out');
  const replay = await app.cli(['replay', run, '--id', id, '--after', 'e2e/api/admin.spec.ts', '--json']);
  expect(JSON.parse(replay.stdout || '{}').results, replay.output).toMatchObject([
    { title: 'manages', status: 'pass' },
    { title: 'finds it open', status: 'fail' },
  ]);

  const accepted = await app.cli(['snapshots', run, '--write']);
  expect(accepted.stdout).toMatch(/new +e2e\/shots\/home.aria.yml[^]*changed +e2e\/shots\/home.png[^]*Wrote 2 /);
  expect((await app.run(['looks'])).states).toEqual({ 'looks right': 'pass' });
}, 600_000);
