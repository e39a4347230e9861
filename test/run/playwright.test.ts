// What a lane's tests become in the record.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { createStore } from '../../src/cache/store.js';
import { learnTimes } from '../../src/history/times.js';
import { loadPlan } from '../../src/plan/load.js';
import { planJobs } from '../../src/run/jobs.js';
import { runPlan } from '../../src/run/run.js';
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

test("blame goes by what happened: an app's words are the product's, and so is what a quarantined failure blocks", async () => {
  const { code, record } = await project({
    'words.spec.ts': spec(`
test('asserts', () => expect('Page crashed. Please reload.', 'ENOSPC').toBe('Welcome'));
test('throws', () => { throw new Error('browserType.launch: Page crashed'); });
test('evaluates', ({ page }) => page.evaluate(() => { throw 'Target crashed'; }));`),
    'flow.spec.ts': spec(`test('fine', () => {});
test.describe.serial('flow', () => { test('one', () => expect(1).toBe(2)); test('two', () => {}); });`),
    'e2e-harness.yml': `lanes: { words: { specs: [words.spec.ts] }, flow: { specs: rest } }
quarantine: [{ test: flow > one, reason: a race, expires: 2999-01-01 }]`,
  }).run();
  expect([code, record.lanes.map(({ status }) => status)]).toEqual([1, ['fail', 'fail']]);
  expect(record.counts).toMatchObject({ fail: 4, 'environment-fail': 0, 'not-run': 1 });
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

test("a test that closes its own page is the product's failure", async () => {
  const { code } = await project({
    'a.spec.ts': spec(`test('closes', async ({ page }) => { await page.close(); await page.title(); });`),
  }).run();
  expect(code).toBe(1);
});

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
