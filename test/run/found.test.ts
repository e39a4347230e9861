// What runs is what each lane's own Playwright finds, once its stack is up and its global setup is done.
import { expect, test } from 'vitest';
import { loadPlan } from '../../src/plan/load.js';
import { coverageGaps } from '../../src/record/coverage.js';
import { runPlan } from '../../src/run/run.js';
import { passing, project, server, spec } from '../support/project.js';

const titlesOf = ({ record }) => record.results.map(({ lane, title }) => `${lane}: ${title}`).sort();

test('tests and projects from a build, after-ready and the global setup each run in one shard of one lane', async () => {
  const app = project({
    'playwright.config.ts': `import fs from 'fs';
      const late = fs.existsSync('out/built') ? [{ name: 'late', testMatch: 'a.spec.ts' }] : [];
      export default { fullyParallel: true, globalSetup: './setup.ts', projects: [{ name: 'usual' }, ...late] };`,
    'setup.ts': `export default () => void (process.env.TENANTS = 'acme globex');`,
    'server.cjs': server,
    'a.spec.ts': passing('a'),
    'b.spec.ts': spec(`import fs from 'fs';
      const seeded = fs.existsSync(process.env.E2E_TMP + '/seeded') ? ['seeded'] : [];
      for (const name of [...(process.env.TENANTS?.split(' ') ?? []), ...seeded]) test(name, () => {});
      test('on ' + process.env.E2E_WEB_URL, () => {});`),
    'built.txt': passing('built'),
    'e2e-harness.yml': `
builds: { specs: { run: "mkdir -p out; touch out/built; cp built.txt c.spec.ts" } }
services: { web: { run: node server.cjs, after-ready: touch $E2E_TMP/seeded } }
lanes: { a: { specs: [a.spec.ts], isolated: true }, other: { specs: rest, shards: 2, isolated: true } }`,
  });
  const result = await app.run();
  expect(result.code, result.output).toBe(0);
  expect(titlesOf(result)).toEqual([
    'a: a',
    'a: a',
    'other: acme',
    'other: built',
    'other: globex',
    expect.stringMatching(/^other: on http/),
    'other: seeded',
  ]);
  const globex = result.record.results.find(({ title }) => title === 'globex');
  expect(titlesOf(await app.run(['--id', globex.id]))).toEqual(['other: globex']);
});

test('a test that one lane finds and leaves to another, which does not find it, is red by name', async () => {
  const app = project({
    'playwright.config.ts': `export default { projects: [{ name: 'web' }, ...(process.env.PHONE ? [{ name: 'phone' }] : [])] };`,
    'a.spec.ts': passing('a'),
    'b.spec.ts': passing('b'),
    'e2e-harness.yml': 'lanes: { a: { specs: [a.spec.ts], env: { PHONE: yes } }, other: { specs: rest } }',
  });
  const { code, stderr } = await app.run();
  expect([code, stderr]).toEqual([1, expect.stringContaining('No lane ran [phone] b.spec.ts: the lane a found it')]);
});

test('shards in separate jobs that find different tests are told so by their coverage', async () => {
  const app = project({
    'playwright.config.ts': 'export default { fullyParallel: true };',
    'a.spec.ts': spec(`for (const name of process.env.NAMES.split(' ')) test(name, () => {});`),
    'e2e-harness.yml': 'lanes: { ui: { shards: 2 } }',
  });
  const job = async (index, NAMES) => {
    let found;
    const onEvent = (event) => event.type === 'run-end' && (found = event.coverage);
    const shard = { index, total: 2, timings: '' };
    await runPlan({ plan: loadPlan({ cwd: app.dir }), env: { ...app.env, NAMES }, shard, onEvent });
    return found;
  };
  const first = await job(1, 'one two');
  expect(coverageGaps([...first, ...(await job(2, 'one two'))])).toEqual([]);
  const messages = coverageGaps([...first, ...(await job(2, 'three four'))]).map(({ message }) => message);
  expect(messages).toEqual([expect.stringMatching(/so no shard ran a\.spec\.ts › (one|two).* › (three|four)/)]);
});

test('a project that another depends on still answers to lanes, rest and filters', async () => {
  const app = project({
    'playwright.config.ts': `export default { projects: [
      { name: 'main', testIgnore: 'slow.spec.ts' },
      { name: 'slow', testMatch: 'slow.spec.ts', dependencies: ['main'] },
    ] };`,
    'auth.spec.ts': passing('auth'),
    'cart.spec.ts': passing('cart @shop', 'pay'),
    'slow.spec.ts': spec(`test.skip('slow', () => {});`),
    'e2e-harness.yml': 'lanes: { auth: { specs: [auth.spec.ts] }, nightly: { projects: [slow], on-demand: true } }',
  });
  expect(await app.run()).toMatchObject({ code: 2, stderr: expect.stringContaining('No lane takes cart.spec.ts') });

  app.write({ 'e2e-harness.yml': 'lanes: { auth: { specs: [auth.spec.ts] }, other: { specs: rest } }' });
  const { code, record } = await app.run(['other']);
  const own = record.results.filter(({ setup }) => !setup).map(({ title }) => title);
  expect([code, own]).toEqual([0, ['cart @shop', 'pay', 'slow']]);
  expect(titlesOf(await app.run(['--tag', '@shop']))).toEqual(['other: cart @shop']);
});

test('the error names the projects in which a file has no lane, and plan shows what --list does', async () => {
  const app = project({
    'playwright.config.ts': `export default { projects: [{ name: 'one' }, { name: 'two', testMatch: 'b.spec.ts' }] };`,
    'a.spec.ts': passing('a'),
    'b.spec.ts': passing('b'),
    'e2e-harness.yml': 'lanes: { all: { projects: [one] } }',
  });
  for (const command of ['run', 'plan']) {
    const { code, stderr } = await app.cli([command, '--json']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('No lane takes b.spec.ts ("b") in the project two.')]);
  }
  app.write({ 'e2e-harness.yml': 'lanes: { a: { specs: [a.spec.ts], projects: [one] }, other: { specs: rest } }' });
  const { waves } = JSON.parse((await app.cli(['plan', '--json'])).stdout);
  expect(waves[0].lanes.map(({ specs }) => specs)).toEqual([['a.spec.ts'], ['b.spec.ts']]);
});

test('a lane with another config takes only the files that its config lists', async () => {
  const app = project({
    'playwright.config.ts': `export default { testIgnore: '*.phone.spec.ts' };`,
    'phone.config.ts': `export default { testMatch: /phone\\.spec|both/ };`,
    'shop/cart.spec.ts': passing('cart'),
    'shop/both.spec.ts': passing('both'),
    'shop/cart.phone.spec.ts': passing('on a phone'),
    'e2e-harness.yml': 'lanes: { phone: { config: phone.config.ts, specs: ["shop/**"] }, other: { specs: rest } }',
  });
  const result = await app.run();
  expect([result.code, titlesOf(result)]).toEqual([0, ['other: cart', 'phone: both', 'phone: on a phone']]);
});

test("another config's tests that only its global setup brings about have a lane, and must then run there", async () => {
  const app = project({
    'playwright.config.ts': 'export default {};',
    'phone.config.ts': `process.env.PHONE = '1'; export default { globalSetup: './setup.ts' };`,
    'setup.ts': `export default () => { process.env.READY = process.env.WORKS; };`,
    'a.spec.ts': passing('a'),
    'late.spec.ts': spec(`if (!process.env.PHONE || process.env.READY === 'yes') test('late', () => {});`),
    'e2e-harness.yml': `lanes:
  desk: { specs: a.spec.ts }
  phone: { config: phone.config.ts, specs: ["{late,a}.spec.ts"] }`,
  });
  const result = await app.run([], { WORKS: 'yes' });
  expect([result.code, titlesOf(result)], result.output).toEqual([0, expect.arrayContaining(['phone: late'])]);
  const { code, record } = await app.run([], { WORKS: 'no' });
  expect([code, record.problems]).toMatchObject([1, [{ message: expect.stringContaining('No lane ran late.spec') }]]);
});

test('two apps in one plan are each tested by their own lane', async () => {
  const serves = (name) =>
    `{ run: "node -e \\"require('http').createServer((q, s) => s.end('${name}')).listen($PORT, '127.0.0.1')\\"" }`;
  const app = project({
    'playwright.config.ts': `export default { use: { baseURL: 'http://localhost:3000' } };`,
    'a.spec.ts': spec(
      `test('app', async ({ request }) => expect(await (await request.get('/')).text()).toBe(process.env.E2E_LANE));`,
    ),
    'e2e-harness.yml': `services: { shop: ${serves('shop')}, admin: ${serves('admin')} }
lanes: { shop: { base-url: $E2E_SHOP_URL }, admin: {} }`,
  });
  expect((await app.run()).stderr).toContain('lanes.admin.base-url');
  app.write({
    'e2e-harness.yml': app.read('e2e-harness.yml').replace('admin: {}', 'admin: { base-url: $E2E_ADMIN_URL }'),
  });
  expect((await app.run()).record.counts.pass).toBe(2);
});

test("one lane alone loads no other lane's specs, and still knows set-up and forgotten specs", async () => {
  const app = project({
    'playwright.config.ts': `export default { projects: [
      { name: 'login', testMatch: 'login.ts' },
      { name: 'admin', testMatch: 'admin/*.spec.ts', dependencies: ['login'] },
      { name: 'shop', testMatch: 'shop/*.spec.ts' },
    ] };`,
    'e2e-harness.yml': "lanes: { admin: { specs: ['admin/**'] }, shop: { specs: rest } }",
    'login.ts': passing('logs in'),
    'admin/a (1).spec.ts': `require('fs').writeFileSync('loaded', '');\n${passing('manages')}`,
    'shop/a.spec.ts': passing('buys'),
  });
  const shop = await app.run(['shop']);
  expect([shop.code, titlesOf(shop), app.exists('loaded')]).toEqual([0, ['shop: buys'], false]);

  app.write({
    'e2e-harness.yml': "lanes: { admin: { specs: ['admin/**'] }, shop: { specs: [shop/a.spec.ts] } }",
    'shop/forgotten.spec.ts': passing('is forgotten'),
  });
  const admin = await app.cli(['run', 'admin']);
  expect([admin.code, admin.output]).toEqual([2, expect.stringContaining('shop/forgotten.spec.ts')]);
});

test('unread specs cost no test of an opt-in project, and add none to a setup project', async () => {
  const app = project({
    'playwright.config.ts': `export default { projects: [
      { name: 'setup', grep: /@setup/ },
      { name: 'main', grepInvert: /@setup/, dependencies: ['setup'] },
      { name: 'extra', default: false },
    ] };`,
    'e2e-harness.yml': `lanes:
      a: { specs: [a.spec.ts] }
      b: { specs: [b.spec.ts] }
      extra: { specs: rest, projects: [extra], tags: ['@extra'] }`,
    'a.spec.ts': passing('logs in @setup', 'one'),
    'b.spec.ts': passing('two @extra'),
  });
  const { code, states } = await app.run(['a']);
  expect([code, states]).toEqual([0, { 'logs in @setup': 'pass', one: 'pass' }]);
  expect((await app.cli(['run', 'extra', '--list'])).stdout).toContain('two @extra');
});
