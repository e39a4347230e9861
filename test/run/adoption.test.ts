// Suites as they are found in the wild, run with no edit to a spec or a config.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { freePort, listen, passing, project, server, spec } from '../support/project.js';
import { repo } from '../support/tools.js';

const VERSIONS = { newest: `${repo}/node_modules`, oldest: `${repo}/test/toolchain/node_modules` };

function wildSuite(port) {
  const body = (name) =>
    spec(`import fs from 'fs';
test('${name}', async ({ page, context }) => {
  await page.goto('http://localhost:${port}/');
  expect(await page.locator('body').innerText()).toBe('lane ' + process.env.E2E_LANE);
  expect((await context.cookies())[0].value).toBe(process.env.E2E_LANE);
  expect('stable').toMatchSnapshot('text.txt');
  fs.appendFileSync('order.txt', 'test ' + process.env.FROM_SETUP + '\\n');
});
test('${name} is retired @retired', () => { throw new Error('ran'); });`);
  return {
    'web app/server.cjs': server.replace('process.env.PORT', port),
    'web app/playwright.config.ts': `import { defineConfig } from '@playwright/test';
export default defineConfig({
  testDir: './tests', globalSetup: './global.ts', snapshotPathTemplate: '{testDir}/snaps/{arg}{ext}',
  reporter: [['dot'], ['./reporter.ts'], ['html', { open: 'always' }]],
  webServer: [{ command: 'node server.cjs', port: ${port}, reuseExistingServer: true }],
  projects: [
    { name: 'setup', testMatch: /\\.setup\\.ts/, teardown: 'teardown' },
    { name: 'teardown', testMatch: /\\.teardown\\.ts/ },
    { name: 'chromium', dependencies: ['setup'], use: { storageState: 'state.json' } },
  ],
});`,
    'web app/global.ts': `export default () => { process.env.FROM_SETUP = process.env.E2E_LANE; };`,
    'web app/reporter.ts': `import fs from 'fs'; export default class { onEnd({ status }) { fs.appendFileSync('order.txt', status + '\\n'); } }`,
    'web app/tests/auth.setup.ts': spec(`test('log in', async ({ context }) => {
  await context.addCookies([{ name: 'who', value: process.env.E2E_LANE, url: 'http://localhost' }]);
  await context.storageState({ path: 'state.json' });
});`),
    'web app/tests/db.teardown.ts': passing('tidy'),
    'web app/tests/snaps/text.txt': 'stable',
    'web app/tests/a.spec.ts': body('a'),
    'web app/tests/b.spec.ts': body('b'),
    'e2e-harness.yml': 'lanes: { a: { specs: [web app/tests/a.spec.ts] }, b: { specs: rest } }',
  };
}

test.each(Object.keys(VERSIONS))(
  'a suite with a fixed port, web server, set-up and reporters gets lanes (%s Playwright)',
  async (version) => {
    const app = project(wildSuite(await freePort()), { modules: VERSIONS[version], folder: 'süß (copy)' });
    const { code, record, output, runDir } = await app.run();
    expect(code, output).toBe(0);
    expect(record.counts).toMatchObject({ pass: 6, skipped: 2 });
    expect(app.read('web app/order.txt')).toBe('test a\npassed\ntest b\npassed\n');
    expect(output).toContain('a, b take turns: the config has a webServer');
    expect(fs.existsSync(`${runDir}/b/playwright-report/index.html`)).toBe(true);
    expect(fs.readdirSync(app.path('web app')).filter((name) => name.startsWith('.e2e'))).toEqual([]);
  },
);

test.each(Object.keys(VERSIONS))('ESM and CommonJS configs load (%s Playwright)', async (version) => {
  const config = `{ testMatch: 'a.spec.js', use: { locale: 'de' } }`;
  const body = spec(`test('sees the config', ({ locale }) => expect(locale).toBe('de'));`);
  const shapes = {
    'esm/playwright.config.ts': `export default await Promise.resolve(${config});`,
    'esm/playwright.config.cjs': `module.exports = ${config};`,
    'cjs/playwright.config.js': `module.exports = ${config};`,
    'cjs/playwright.config.mjs': `export default ${config};`,
  };
  const lanes = Object.keys(shapes).map((file, n) => `  l${n}: { config: ${file} }`);
  const { code, record, output } = await project(
    {
      ...shapes,
      'esm/package.json': '{ "type": "module" }',
      'esm/a.spec.js': body,
      'cjs/a.spec.js': body,
      'e2e-harness.yml': `lanes:\n${lanes.join('\n')}`,
    },
    { modules: VERSIONS[version] },
  ).run();
  expect([code, record.counts.pass], output).toEqual([0, 4]);
});

test('with no plan, the results are those of playwright test, also for a spec that loads only after global setup', async () => {
  const { code, states, record } = await project({
    'playwright.config.ts': `export default { globalSetup: './global.ts', projects: [{ name: 'one' }, { name: 'two', grep: /kept/ }] };`,
    'global.ts': `import fs from 'fs'; export default () => fs.writeFileSync('users.json', '["kept", "other"]');`,
    'a.spec.ts': spec(`for (const name of require('./users.json')) test(name, () => expect(name).toBe('kept'));`),
  }).run();
  expect([code, states, record.results.length]).toEqual([1, { kept: 'pass', other: 'fail' }, 3]);
  expect(record.lanes).toMatchObject([{ name: 'default', wave: 'wave-1' }]);
});

test('a spec may import what a build generates', async () => {
  const { code, output } = await project({
    'a.spec.ts': spec(`import { name } from './out/client';\ntest(name + ' @api', () => {});`),
    'e2e-harness.yml': `builds: { client: { run: "sleep 2; mkdir out; echo 'export const name = \\"x\\"' > out/client.ts" } }\nlanes: { api: { tags: ["@api"] } }`,
  }).run();
  expect(code, output).toBe(0);
});

test('a server that already holds the port is refused, not reused', async () => {
  const port = await freePort();
  await listen((_, response) => response.end('old'), port);
  const { code, stderr, record } = await project(wildSuite(port)).run();
  expect([code, record.counts.pass]).toEqual([3, 0]);
  expect(stderr).toContain(`Port ${port}`);
});

test("services replace the config's web server, and a base URL that is neither's is refused", async () => {
  const app = project({
    'server.cjs': server,
    'playwright.config.ts': `export default { webServer: { command: 'exit 1', port: 9 }, projects: [{ name: 'p', use: { baseURL: 'http://localhost:3000' } }] };`,
    'a.spec.ts': spec(
      `test('a', async ({ request }) => expect(await (await request.get('/')).text()).toBe('lane default'));`,
    ),
    'e2e-harness.yml': 'services: { web: { run: node server.cjs } }\n',
  });
  expect(await app.run()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('would test http://localhost:3000'),
  });
  app.write({ 'e2e-harness.yml': `${app.read('e2e-harness.yml')}playwright: { base-url: $E2E_WEB_URL }` });
  expect((await app.run()).code).toBe(0);
});

test("the config's web server may be a package's program, and its dying is not the tests' fault", async () => {
  const port = await freePort();
  const app = project({
    'node_modules/.bin/serve-app': '#!/bin/sh\nexec node server.cjs',
    'server.cjs': `require('http').createServer((q, s) => q.url === '/die' ? process.exit(1) : s.end()).listen(${port});`,
    'playwright.config.ts': `export default { workers: 1, webServer: { command: 'serve-app', port: ${port} } };`,
    'a.spec.ts': spec(
      `test('kills', async ({ page }) => { await page.goto('/die'); });\nfor (const n of [1, 2, 3]) test('later ' + n, ({ request }) => request.get('/'));`,
    ),
  });
  fs.chmodSync(app.path('node_modules/.bin/serve-app'), 0o755);
  const { code, record } = await app.run();
  expect([code, record.counts]).toMatchObject([3, { fail: 0, 'environment-fail': 1, 'not-run': 3 }]);
});

test("tests see the package's name and version, as under npx", async () => {
  const app = project({
    'package.json': '{ "name": "shop", "version": "2.3.4" }',
    'a.spec.ts': spec(`test('reads', ({}) =>
      expect(process.env).toMatchObject({ npm_package_name: 'shop', npm_package_version: '2.3.4' }));`),
  });
  expect((await app.run()).states).toEqual({ reads: 'pass' });
});

test('a base URL that is missing, or is no URL, is named as the cause', async () => {
  const services = 'services: { a: { run: node server.cjs }, b: { run: node server.cjs } }';
  const app = project({
    'server.cjs': server,
    'playwright.config.ts': 'export default {};',
    'a.spec.ts': spec(`test('gets', ({ request }) => request.get('/'));`),
    'e2e-harness.yml': `${services}\nquarantine: [{ test: 'a.spec.ts:2 › gets', reason: pasted, expires: 2020-01-01 }]`,
  });
  expect((await app.run()).record.results[0].notes).toMatch(/set `playwright.base-url`.* quarantine expired/);
  app.write({ 'e2e-harness.yml': `${services}\nplaywright: { base-url: 'localhost:$E2E_A_PORT' }` });
  const { code, stderr } = await app.run();
  expect([code, stderr]).toEqual([2, expect.stringContaining('base-url is not a URL')]);
});
