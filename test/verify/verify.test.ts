import { expect, test } from 'vitest';
import { toolchain } from '../support/package-managers.js';
import { project, spec } from '../support/project.js';
import { app, entangled, internals, planted, serial } from './planted.js';

const plan = `
services: { web: { run: node app.js } }
playwright: { base-url: $E2E_WEB_URL }
lanes: { ui: { specs: [known.spec.ts], retries: 2 } }
`;
const setUp = (files, options) =>
  project({ 'app.js': app, 'e2e-harness.yml': plan, 'known.spec.ts': spec(serial), ...files }, options);

test('planted false passes are all refused and honest tests are not, in a spec that no lane takes yet', async () => {
  const { stdout, code, output } = await setUp({ 'planted.spec.ts': spec(planted) }).cli([
    'verify',
    'planted.spec.ts',
    '--json',
  ]);
  expect(code, output).toBe(1);
  const { tests } = JSON.parse(stdout);
  expect(tests).toHaveLength(21);
  expect(tests.filter(({ title, outcome }) => !title.startsWith(`${outcome}:`))).toEqual([]);
  expect(tests[0].detail).toContain('without the click on line 11');
});

test.each([
  ['newest', undefined],
  ['oldest', toolchain],
])('on the %s Playwright, actions are dropped and named by their own line', async (_, modules) => {
  const app = setUp({ 'a.spec.ts': spec(internals) }, { modules });
  const { stdout, output } = await app.cli(['verify', 'a.spec.ts', '--json']);
  const found = JSON.parse(stdout).tests.map(({ outcome, detail }) => `${outcome} ${/line \d+/.exec(detail)}`);
  expect(found, output).toEqual([
    'verified line 6',
    'passes-without-action line 11',
    'verified line 17',
    'verified line 22',
  ]);
});

test('each test of a serial group gets its own control, and a test with no action does not fail the spec', async () => {
  const app = setUp({});
  const { stdout, code, output } = await app.cli(['verify', 'known.spec.ts']);
  expect(code, output).toBe(0);
  expect(stdout).toMatch(/verified +group › first.*verified +group › second.*verified +retries.*not checkable +reads/s);
  expect(app.git('status', '--porcelain')).toBe('');
  expect(app.leftovers()).toEqual([]);
});

test("neither an earlier test's control nor a loop of varying length decides an outcome", async () => {
  const { stdout, output } = await setUp({ 'a.spec.ts': spec(entangled) }).cli(['verify', 'a.spec.ts', '--json']);
  const outcomes = JSON.parse(stdout).tests.map(({ outcome }) => outcome);
  expect(outcomes, output).toEqual(['verified', 'passes-without-action', 'verified']);
  expect(output).not.toContain('flaky');
});

test('a message that does not come without the action is as good as a failed assertion', async () => {
  const app = project({
    'e2e-harness.yml': 'mailbox: true\nlanes: { ui: { needs: [mailbox] } }',
    'a.spec.ts': `import { expect, test } from 'e2e-harness/kit';
      test('sends a code', async ({ request, mailbox }) => {
        await request.post(process.env.E2E_SMS_URL, { data: { to: '+15550100', body: 'Your code is 482913' } });
        const code = await mailbox.smsCode('+15550100', { timeout: 1 });
        expect(code).toBe('482913');
      });`,
  });
  const { stdout, output } = await app.cli(['verify', 'a.spec.ts']);
  expect(stdout, output).toMatch(/verified.*no message without the post on line 3/s);
});

test('a control never replaces a snapshot, whatever the config says', async () => {
  const app = project({
    'e2e-harness.yml': 'mailbox: true\nlanes: { ui: { needs: [mailbox] } }',
    'playwright.config.ts': `export default { updateSnapshots: 'changed', snapshotPathTemplate: '{arg}{ext}' };`,
    'outcome.txt': 'sent',
    'a.spec.ts': `import { expect, test } from 'e2e-harness/kit';
      test('sends a code', async ({ request, mailbox }) => {
        await request.post(process.env.E2E_SMS_URL, { data: { to: '+15550100', body: 'Your code is 482913' } });
        const outcome = await mailbox.smsCode('+15550100', { timeout: 1 }).then(() => 'sent', () => 'lost');
        expect(outcome).toMatchSnapshot('outcome.txt');
      });`,
  });
  const { code, output } = await app.cli(['verify', 'a.spec.ts']);
  expect([code, app.read('outcome.txt')], output).toEqual([0, 'sent']);
});

test('a spec that cannot be tried is never called verified', async () => {
  const app = setUp({ 'broken.spec.ts': spec('test(') });
  const outcome = async (file) => app.cli(['verify', file]).then(({ code, output }) => `${code} ${output}`);
  expect(await outcome('missing.spec.ts')).toMatch(/^2 .*no spec/s);
  expect(await outcome('../outside.spec.ts')).toMatch(/^2 .*outside the project/s);
  expect(await outcome('broken.spec.ts')).toMatch(/^1 .*SyntaxError/s);
  app.write({ 'app.js': 'process.exit(1)', 'broken.spec.ts': null });
  expect(await outcome('known.spec.ts')).toMatch(/^3 .*web/s);
});
