import { expect, test } from 'vitest';
import { bin, listen, passing, project, spec, start } from '../support/project.js';

const mark = (title) =>
  `test(${JSON.stringify(title)}, () => fs.appendFileSync('ran.txt', ${JSON.stringify(`${title}\n`)}));`;
const marking = (...lines) => spec(`import fs from 'fs';\n${lines.join('\n')}`);

test('filters narrow a run, say what they leave out, and never widen it', async () => {
  const app = project({
    'a.spec.ts': marking(
      mark('look @fast @risk:read-only'),
      mark('look'),
      mark('wipe @fast @risk:destructive'),
      `test.describe.serial('look', () => {`,
      mark('one'),
      mark('two'),
      '});',
    ),
    'b.spec.ts': marking(mark('other')),
    'e2e-harness.yml': 'lanes: { a: { specs: [a.spec.ts] }, b: { specs: [b.spec.ts] } }',
  });
  const list = await app.cli(['run', '--list', '--tag', 'fast', '--max-risk', 'mutating']);
  expect(list.stdout).toMatch(/wipe.*left out: destructive is above --max-risk mutating/);
  expect(list.stdout).toMatch(/other.*left out: does not match --tag @fast/);
  const [, two] = /(\w+) {2}a\.spec\.ts:\d+ › look › two/.exec(list.stdout);

  const byId = await app.run(['--id', two]);
  expect([byId.code, app.read('ran.txt')]).toEqual([0, 'one\ntwo\n']);
  expect(byId.record.selection).toMatchObject({ complete: false, filters: [`--id ${two}`] });
  expect((await app.run(['--tag', '@fast', '--max-risk', 'read-only'])).states).toEqual({
    'look @fast @risk:read-only': 'pass',
  });
  expect(await app.cli(['run', '--automation', 'manual'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No test matches'),
  });
  expect(await app.cli(['run', '--id', 'nothing'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--id nothing'),
  });
  expect(app.read('ran.txt')).toBe('one\ntwo\nlook @fast @risk:read-only\n');
});

test('--failed reruns what did not pass, including what never ran', async () => {
  const app = project({
    'a.spec.ts': spec(`test('good', () => {}); test('bad', () => expect(process.env.FIXED).toBe('1'));`),
    'e2e-harness.yml': 'lanes: { ui: {}, fine: { run: "true" }, later: { run: "true" } }\nwaves: [[ui, fine], [later]]',
  });
  expect((await app.cli(['run', '--failed'])).code).toBe(2);
  expect((await app.run()).states).toEqual({ good: 'pass', bad: 'fail', fine: 'pass', later: 'not-run' });
  const again = await app.run(['--failed'], { FIXED: '1' });
  expect([again.code, again.states, again.record.selection.complete]).toEqual([
    0,
    { bad: 'pass', later: 'pass' },
    false,
  ]);
  // It has passed only without the rest of its lane, until that lane runs again.
  expect((await app.run(['--failed'], { FIXED: '1' })).states).toEqual({ bad: 'pass' });
  await app.run(['ui'], { FIXED: '1' });
  expect(await app.cli(['run', '--failed'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Nothing is left'),
  });
});

test('on a target, risky tests run only when authorised, and no stack starts', async () => {
  const staging = await listen((_, response) => response.end('staging'));
  const app = project({
    'a.spec.ts': marking(
      `test('reads', async ({ request }) => expect(await (await request.get('/')).text()).toBe('staging'));`,
      ...['writes @risk:mutating', 'wipes @risk:destructive', 'old @retired', 'captcha @assisted', 'print @manual'].map(
        mark,
      ),
    ),
    'e2e-harness.yml': `
env: { DATABASE_URL: $E2E_DB_URL }
database: { migrate: touch migrated }
services: { web: { run: touch started } }
lanes: { staging: { target: $STAGING, risk: read-only } }`,
  });
  const { code, record, output } = await app.run([], { STAGING: staging.url, E2E_AUTHORIZE: 'mutating' });
  expect(code, output).toBe(0);
  expect(record.counts).toEqual({ pass: 2, fail: 0, 'environment-fail': 0, skipped: 2, 'not-run': 2 });
  const wipes = record.results.find(({ title }) => title.startsWith('wipes'));
  expect(wipes.notes).toContain('E2E_AUTHORIZE=destructive');
  const listed = await app.cli(['run', '--list', '--automation', 'assisted,manual'], { STAGING: staging.url });
  expect(listed.stdout).toMatch(/staging {2}2 tests[^]*reads.*left out: automated is not in --automation/);
  const asked = await app.run(['--id', wipes.id], { STAGING: staging.url });
  expect([asked.code, asked.record.results]).toMatchObject([1, [{ status: 'skipped' }]]);
  expect([app.read('ran.txt'), app.exists('started'), app.exists('migrated')]).toEqual([
    'writes @risk:mutating\n',
    false,
    false,
  ]);
  expect((await app.cli(['run'], { STAGING: staging.url, E2E_AUTHORIZE: 'all' })).code).toBe(2);
  staging.close();
  expect((await app.run([], { STAGING: staging.url })).code).toBe(3);
});

test("at a terminal, assisted tests run headed and manual ones take a person's verdict", async () => {
  const app = project({
    'a.spec.ts': spec(`
test('captcha @assisted', ({ headless }, info) => expect([headless, info.timeout]).toEqual([false, 0]));
test('printout @manual', { annotation: { type: 'step', description: 'Check the margins' } }, () => { throw new Error('ran'); });`),
  });
  const env = { ...app.env, TERM: 'xterm', SHELL: '/bin/sh' };
  const terminal = start(
    ['xvfb-run', '-a', 'script', '-qec', `stty cols 100 rows 30; ${process.execPath} ${bin} run`, '/dev/null'],
    env,
    app.dir,
  );
  await terminal.waitFor(/Press Enter to start/);
  terminal.child.stdin.write('\n');
  await terminal.waitFor(/Check the margins[^]*Type pass or fail/);
  terminal.child.stdin.write('fail, the logo is cut off\n');
  const { code, output } = await terminal.done;
  expect(code).toBe(1);
  expect(output).toMatch(/default {2}(0\/1 {2})?\d+s/);
  expect(JSON.parse((await app.cli(['report', '--json'])).stdout).results).toMatchObject([
    { status: 'pass' },
    { status: 'fail', notes: "A person's verdict: the logo is cut off" },
  ]);
});

test("lanes whose variables differ only through E2E_LANE each get Playwright's list for themselves", async () => {
  const app = project({
    'playwright.config.ts': 'export default { testDir: process.env.SUITE };',
    'e2e-harness.yml': 'env: { SUITE: $E2E_LANE }\nlanes: { a: {}, b: {} }',
    'a/one.spec.ts': passing('of a'),
    'b/two.spec.ts': passing('of b'),
  });
  const { waves } = JSON.parse((await app.cli(['run', '--list', '--json'])).stdout);
  expect(waves[0].lanes.map(({ tests }) => tests.map(({ title }) => title))).toEqual([['of a'], ['of b']]);
});
