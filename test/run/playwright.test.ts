// What a lane's tests become in the record.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { isAlive, passing, project, server, spec } from '../support/project.js';

const SETUP = `export default { workers: 1, projects: [{ name: 'setup', testMatch: /login\\.ts/ }, { name: 'web', dependencies: ['setup'] }] };`;
const WEB = 'services: { web: { run: echo $$ > web.pid; exec node server.cjs } }\n';
const rowsOf = (record) => Object.fromEntries(record.results.map((row) => [row.title, row]));

test('exactly the named files run, and `rest` takes the others', async () => {
  const names = ['auth', 'oauth', '[id]', 'i', 'with space', 'Auth2'];
  const { run, cli, exists, git } = project({
    ...Object.fromEntries(names.map((name) => [`e2e/${name}.spec.ts`, passing(name)])),
    'e2e/old.spec.ts': passing('old'),
    'e2e-harness.yml': `
builds: { web: { run: mkdir -p out } }
exclude: [e2e/old.spec.ts]
lanes:
  named: { specs: [e2e/auth.spec.ts, "e2e/[id].spec.ts", e2e/with space.spec.ts] }
  other: { specs: rest }`,
  });
  const listed = JSON.parse((await cli(['run', '--list', '--json'])).stdout);
  expect(exists('out')).toBe(false);
  const { code, record, runDir, output } = await run();
  expect(code, output).toBe(0);
  const titles = (lane) => record.results.filter((row) => row.lane === lane).map(({ title }) => title);
  expect([titles('named').sort(), titles('other').sort()]).toEqual([
    ['[id]', 'auth', 'with space'],
    ['Auth2', 'i', 'oauth'],
  ]);
  expect(listed.waves[0].lanes.flatMap(({ tests }) => tests.map(({ id }) => id))).toEqual(
    record.results.map(({ id }) => id),
  );
  expect(record).toMatchObject({
    version: 1,
    verdict: 'pass',
    commit: { sha: git('rev-parse', 'HEAD'), dirty: false },
    builds: [{ name: 'web' }],
    cleanup: { ok: true },
  });
  expect(Object.keys(record.tools)).toEqual(expect.arrayContaining(['e2e-harness', 'node', 'playwright', 'browser']));
  expect(JSON.parse(fs.readFileSync(`${runDir}/run.json`, 'utf8'))).toEqual(record);
  for (const file of ['named/playwright-report/index.html', 'other/logs/playwright.log'])
    expect(fs.existsSync(`${runDir}/${file}`)).toBe(true);
  expect(git('status', '--porcelain')).toBe('');
});

test('a test that only Playwright knows of, and no lane takes, stops the run', async () => {
  const { code, stderr, record } = await project({
    'playwright.config.ts': `export default { testMatch: '*.e2e.ts' };`,
    'a.e2e.ts': passing('a'),
    'deep/new.e2e.ts': passing('new'),
    'helper.ts': '',
    'e2e-harness.yml': 'lanes: { a: { specs: [a.e2e.ts, helper.ts] }, all: { on-demand: true } }',
  }).run();
  expect([code, record.counts.pass]).toEqual([2, 0]);
  expect(stderr).toContain('No lane takes deep/new.e2e.ts');
  expect(stderr).toContain('"helper.ts" in the lane a matches no test');
  expect(stderr).toMatch(/^fail in .*: the plan is wrong$/m);
});

test('each outcome gets its state, and report reads the record back', async () => {
  const app = project({
    'server.cjs': server.replace('s.end(', "console.log('GET ' + q.url) || s.end("),
    'a.spec.ts': spec(`
test('opens the app', async ({ page }) => { await page.goto('/'); await expect(page.getByText('lane ui')).toBeVisible(); });
test('needs a retry', ({}, info) => expect(info.retry).toBe(1));
test('is skipped', () => test.skip(true, 'not on Linux'));
test.fail('fails as expected', () => expect(1).toBe(2));
test('quarantined', () => expect(1).toBe(2));
test.describe.serial('journey', () => {
  test('=first', async ({ request }) => expect(await (await request.get('/cart')).text()).toBe('full'));
  test('second', () => {});
});`),
    'e2e-harness.yml': `${WEB}lanes: { ui: { retries: 1 } }\nquarantine: [{ test: a.spec.ts > quarantined, reason: a race, expires: 2999-01-01 }]`,
  });
  const { code, record, runDir } = await app.run([], { E2E_RETRIES: '0' });
  const rows = rowsOf(record);
  expect([code, record.counts]).toEqual([1, { pass: 3, fail: 2, 'environment-fail': 0, skipped: 1, 'not-run': 1 }]);
  expect(rows).toMatchObject({
    'needs a retry': { status: 'pass', flaky: true },
    'is skipped': { status: 'skipped', notes: 'not on Linux' },
    quarantined: { status: 'fail', excused: 'quarantine' },
    'journey › =first': { status: 'fail', error: { file: 'a.spec.ts', line: 9 }, serviceLogs: { web: ['GET /cart'] } },
    'journey › second': { status: 'not-run', blockedBy: [rows['journey › =first'].id] },
  });

  const report = await app.cli(['report', '--junit', 'out/junit.xml']);
  expect(report.code).toBe(1);
  expect(report.stdout).toContain('3 pass, 2 fail, 0 environment-fail, 1 skipped, 1 not-run');
  expect(report.stdout).toContain(`e2e-harness.js run ui --id ${rows['journey › =first'].id}`);
  expect(app.read('out/junit.xml')).toContain('tests="7" failures="1" errors="1" skipped="2"');
  const csv = fs.readFileSync(`${runDir}/results.csv`, 'utf8');
  for (const changed of [
    csv.replace(',fail,', ',pass,'),
    csv.replace(rows.quarantined.id, 'other'),
    csv.split('\n')[0],
  ]) {
    fs.writeFileSync(`${runDir}/results.csv`, changed);
    expect(await app.cli(['report', record.id])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('results.csv'),
    });
  }
});

test('a lane that tested nothing is red, whatever Playwright says; a broken spec fails only its own lane', async () => {
  const { code, record } = await project({
    'playwright.config.ts': SETUP,
    'login.ts': passing('logs in'),
    'skipped.spec.ts': spec(`test.skip('never', () => {});`),
    'only.spec.ts': spec(`test.only('focused', () => {}); test('hidden', () => {});`),
    'broken.spec.ts': `import './missing';`,
    'fine.spec.ts': passing('fine'),
    'e2e-harness.yml': `lanes:\n${['skipped', 'only', 'broken', 'fine'].map((name) => `  ${name}: { specs: [${name}.spec.ts], isolated: true }`).join('\n')}`,
  }).run();
  expect(code).toBe(1);
  expect(record.lanes.map(({ status, problems }) => `${status}: ${problems[0]?.message}`)).toEqual([
    expect.stringMatching(/^fail: The lane tested nothing/),
    expect.stringMatching(/^fail: .*'\.only'/),
    expect.stringMatching(/^fail: .*Cannot find module/),
    'pass: undefined',
  ]);
});

test('a failed setup project blocks the rest; an error outside any test and an expired quarantine are red', async () => {
  const { record } = await project({
    'playwright.config.ts': SETUP,
    'login.ts': spec(`test('logs in', () => expect(process.env.E2E_LANE).not.toBe('blocked'));`),
    'a.spec.ts': spec(`test('one', () => {}); test('two', () => expect(process.env.E2E_LANE).not.toBe('expired'));`),
    'other.config.ts': `export default { globalTeardown: './teardown.ts' };`,
    'teardown.ts': `export default () => { throw new Error('left a mess'); };`,
    'e2e-harness.yml': `
lanes: { blocked: { isolated: true }, expired: { isolated: true }, outside: { config: other.config.ts } }
quarantine: [{ test: two, reason: slow, expires: 2020-01-01 }]`,
  }).run();
  const [login, one] = record.results;
  expect([login, one]).toMatchObject([
    { status: 'fail', setup: true },
    { status: 'not-run', blockedBy: [login.id] },
  ]);
  expect(record.lanes.map(({ status }) => status)).toEqual(['fail', 'fail', 'fail']);
  expect(record.results.find(({ lane, title }) => lane === 'expired' && title === 'two').notes).toContain(
    'expired on 2020-01-01',
  );
  expect(record.lanes[2].problems[0].message).toContain('left a mess');
});

test("the product is blamed for an app's words, a page that its test closed and what a quarantined failure blocks", async () => {
  const { code, record } = await project({
    'words.spec.ts': spec(`
test('asserts', () => expect('Page crashed. Please reload.', 'ENOSPC').toBe('Welcome'));
test('throws', () => { throw new Error('browserType.launch: Page crashed'); });
test('evaluates', ({ page }) => page.evaluate(() => { throw 'Target crashed'; }));
test('closes', async ({ page }) => { await page.close(); await page.title(); });`),
    'flow.spec.ts': spec(`test('fine', () => {});
test.describe.serial('flow', () => { test('one', () => expect(1).toBe(2)); test('two', () => {}); });`),
    'e2e-harness.yml': `lanes: { words: { specs: [words.spec.ts] }, flow: { specs: rest } }
quarantine: [{ test: flow > one, reason: a race, expires: 2999-01-01 }]`,
  }).run();
  expect([code, record.lanes.map(({ status }) => status)]).toEqual([1, ['fail', 'fail']]);
  expect(record.counts).toMatchObject({ fail: 5, 'environment-fail': 0, 'not-run': 1 });
});

const later = `for (let n = 0; n < 8; n++) test('later ' + n, ({ request }) => request.get('/'));`;

test.each([
  [
    'the backend',
    `process.kill(Number(fs.readFileSync('web.pid')), 'SIGKILL'); await expect.poll(() => request.get('/').then(() => 'up', () => 'down')).toBe('down'); await request.get('/');`,
    'web',
  ],
  [
    'the browser',
    `const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo'); process.kill(processInfo.find((p) => p.type === 'browser').id, 'SIGKILL'); await page.getByText('never').click();`,
    'browser',
  ],
  [
    'Playwright',
    `await request.get('/'); process.kill(process.ppid, 'SIGKILL'); await new Promise(() => {});`,
    'playwright',
  ],
])('%s dies half-way: one environment-fail, and the rest not-run', async (_name, kill, source) => {
  const app = project({
    'server.cjs': `console.log('serving'); ${server}`,
    'a.spec.ts': spec(
      `import fs from 'fs';\ntest('before', () => {});\ntest('under it', async ({ request, browser, page }) => { ${kill} });\n${later}`,
    ),
    'e2e-harness.yml': WEB,
  });
  const { code, record, output } = await app.run();
  expect([code, record.verdict], output).toEqual([3, 'environment-fail']);
  expect(record.counts).toEqual({ pass: 1, fail: 0, 'environment-fail': 1, skipped: 0, 'not-run': 8 });
  expect(record.results.at(-1).blockedBy).toEqual([source]);
  if (source === 'web') expect(rowsOf(record)['under it'].serviceLogs.web).toEqual(['serving']);
  expect([isAlive(app.read('web.pid')), app.leftovers()]).toEqual([false, []]);
});
