// The list of tests that is made before the stack is up may be wrong. It must decide no verdict.
import { expect, test } from 'vitest';
import { testId } from '../../src/plan/catalog.js';
import { freePort, listen, passing, project, spec } from '../support/project.js';

/** A config that is one thing in a list and another in a run, as one is that reads a build's output. */
const changing = (early, late) => `export default process.argv.includes('--list') ? ${early} : ${late};`;
const stranger = async () => {
  const port = await freePort();
  return { port, ...(await listen((_, response) => response.end(), port)) };
};

test('a browser or a port that only the early list calls for does not stop the run', async () => {
  const { url } = await stranger();
  const early = `{ use: { channel: 'msedge-canary' }, webServer: { command: 'false', url: '${url}' } }`;
  const { code, output, record } = await project({
    'playwright.config.ts': changing(early, '{}'),
    'a.spec.ts': passing('a'),
  }).run();
  expect([code, record.preflight.filter(({ ok }) => !ok)], output).toEqual([0, []]);
});

test("a stranger at the base URL, or a missing browser, fails preflight when the lane's own Playwright calls for it", async () => {
  const { url, port } = await stranger();
  const late = `process.env.E2E_LANE === 'port'
    ? { use: { baseURL: '${url}' }, webServer: { command: 'touch started' } }
    : { use: { channel: 'msedge-canary' } }`;
  const app = project({
    'playwright.config.ts': changing('{}', late),
    'a.spec.ts': passing('a'),
    'e2e-harness.yml': 'lanes: { port: {}, browser: {} }',
  });
  const { code, output, record } = await app.run();
  const missing = record.preflight.filter(({ ok }) => !ok).map(({ name, lanes }) => `${lanes}: ${name}`);
  expect([code, missing.sort()], output).toEqual([3, ['browser: browser', `port: port ${port}`]]);
  expect(record.results.map(({ status, blockedBy }) => `${status} ${blockedBy}`)).toEqual([
    'not-run preflight',
    'not-run preflight',
  ]);
  expect(app.exists('started')).toBe(false);
  const failed = record.timings.filter(({ key, status }) => key === 'preflight' && status);
  expect(failed.map(({ lane }) => lane).sort()).toEqual(['browser', 'port']);
});

test('--id starts the lanes that the plan gives the test, and the others if the test turns out to be set-up', async () => {
  const projects = (dependencies) =>
    `{ projects: [{ name: 'auth', testMatch: 'login.spec.ts' }, { name: 'web', testIgnore: 'login.spec.ts', dependencies: ${dependencies} }] }`;
  const app = project({
    'playwright.config.ts': changing(projects('[]'), projects("['auth']")),
    'login.spec.ts': spec(`test('logs in', () => expect(process.env.E2E_LANE).toBe('login'));`),
    'shop.spec.ts': passing('buys'),
    'e2e-harness.yml': 'lanes: { login: { specs: [login.spec.ts] }, shop: { specs: [shop.spec.ts] } }',
  });
  const login = await app.run(['--id', testId('auth', 'login.spec.ts', 'logs in')]);
  expect([login.code, login.record.results.map(({ lane, status }) => `${lane} ${status}`)], login.output).toEqual([
    1,
    ['login pass', 'shop fail'],
  ]);
  const shop = await app.run(['--id', testId('web', 'shop.spec.ts', 'buys')]);
  expect(shop.record.timings.filter(({ key }) => key === 'suite').map(({ lane }) => lane)).toEqual(['shop']);
});

test('a login in a file that is named like a spec does not make a lane of skipped tests green', async () => {
  const { code, record } = await project({
    'playwright.config.ts': `export default { projects: [
      { name: 'auth', testMatch: 'login.spec.ts' },
      { name: 'web', testIgnore: 'login.spec.ts', dependencies: ['auth'] },
    ] };`,
    'login.spec.ts': passing('logs in'),
    'shop.spec.ts': spec(`test.skip('buys', () => {});`),
  }).run();
  expect([code, record.lanes[0].problems[0].message]).toEqual([1, expect.stringContaining('tested nothing but auth')]);
});

test('a spec of a project that no lane takes is red even if it does not load', async () => {
  const { code, stderr } = await project({
    'playwright.config.ts': `export default { projects: [{ name: 'a', testMatch: 'a.spec.ts' }, { name: 'b', testMatch: 'b.spec.ts' }] };`,
    'a.spec.ts': passing('a'),
    'b.spec.ts': `throw new Error('b does not load');`,
    'e2e-harness.yml': 'lanes: { a: { projects: [a] } }',
  }).run();
  expect([code, stderr]).toEqual([1, expect.stringContaining('b does not load')]);
});
