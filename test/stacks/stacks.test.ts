// A lane on several stacks, with a suite that was written for one: a fixed port, a login file and data in the checkout.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findSecret } from '../support/find-secret.js';
import { toolchain } from '../support/package-managers.js';
import { freePort, isAlive, listen, passing, sandboxedProject, server, spec } from '../support/project.js';
import { repo } from '../support/tools.js';

const VERSIONS = { newest: path.join(repo, 'node_modules'), oldest: toolchain };
const TOKEN = 'tok_Zx81mmQp02kkPw7';

/** Holds each request until two are waiting, so that two tests can only pass side by side. */
async function meetingPoint() {
  const waiting = [];
  const { url } = await listen((_, response) => {
    if (waiting.push(response) >= 2) for (const each of waiting) each.end();
  });
  return { url, port: Number(new URL(url).port) };
}

/** A service that names Docker gets no sandbox. */
const NO_SANDBOX = 'services: { box: { run: "true docker run; exec sleep 600", ready: false } }';

test.each(Object.keys(VERSIONS))(
  'stacks share a lane, and give one record and one report (%s Playwright)',
  async (version) => {
    const [port, meeting] = [await freePort(), await meetingPoint()];
    // The machine's own port is taken, as by a developer's server.
    await listen((_, response) => response.end('stranger'), port);
    const journey = (name) =>
      spec(`import fs from 'fs';
      test('${name} writes', async ({ request }) => {
        await request.get('${meeting.url}');
        expect(await (await request.get('/')).text()).toBe(fs.readFileSync('login.txt', 'utf8'));
        fs.appendFileSync('data.txt', '${name}');
        fs.writeFileSync('${name}.txt', '');
      });
      test('${name} reads', ({}, info) => {
        expect(fs.readFileSync('data.txt', 'utf8')).toBe('${name}');
        if ('${name}' === 'b') expect(info.retry, process.env.API_TOKEN).toBe(1);
      });`);
    const app = sandboxedProject(
      {
        'server.cjs': `const id = String(Math.random()); require('http').createServer((q, s) => s.end(id)).listen(${port});`,
        'playwright.config.ts': `export default {
        workers: 1, retries: 1, globalSetup: './setup.ts', webServer: { command: 'node server.cjs', port: ${port} },
        reporter: [['json', { outputFile: 'results.json' }], ['./count.cjs']],
        projects: [{ name: 'setup', testMatch: 'login.ts' }, { name: 'web', dependencies: ['setup'] }] };`,
        'setup.ts': `export default () => void (process.env.API_TOKEN = 'tok_' + 'Zx81mmQp02kkPw7');`,
        'count.cjs': `module.exports = class { onBegin(_, suite) { require('fs').appendFileSync('counts.txt', suite.allTests().length + ' '); } };`,
        'login.ts': spec(
          `test('logs in', async ({ request }) => require('fs').writeFileSync('login.txt', await (await request.get('/')).text()));`,
        ),
        'a.spec.ts': journey('a'),
        'b.spec.ts': journey('b'),
        'e2e-harness.yml': `stacks: 2\nshared-ports: [${meeting.port}]\nbuilds: { once: { run: echo built >> builds.txt } }`,
      },
      { modules: VERSIONS[version] },
    );
    const { code, record, output, runDir } = await app.run();
    expect(code, output).toBe(0);
    expect(record.lanes).toMatchObject([{ name: 'default', status: 'pass', stacks: 2, busy: expect.any(Number) }]);
    const [, a, a2, b, b2] = record.results;
    expect(record.results.map(({ title }) => title)).toEqual(['logs in', 'a writes', 'a reads', 'b writes', 'b reads']);
    expect([a2.stack, b2.stack, a.stack + b.stack, b2.flaky]).toEqual([a.stack, b.stack, 3, true]);

    expect(JSON.parse(app.read('results.json')).stats).toMatchObject({
      expected: 4,
      flaky: 1,
      skipped: 0,
      unexpected: 0,
    });
    expect([app.read('counts.txt'), app.read('builds.txt')]).toEqual(['5 ', 'built\n']);
    expect([
      app.exists('a.txt'),
      app.exists('b.txt'),
      fs.existsSync(`${runDir}/default/playwright-report/index.html`),
    ]).toEqual([true, true, true]);
    expect([await findSecret(runDir, TOKEN), app.read('results.json').includes(TOKEN), output.includes(TOKEN)]).toEqual(
      [[], false, false],
    );
    expect([app.leftovers(), record.cleanup.ok]).toEqual([[], true]);
  },
);

test('each stack has its own services and database, which is migrated once', async () => {
  const meeting = await meetingPoint();
  const body = spec(`import { execSync } from 'child_process';
    test('adds a row', async ({ request }) => {
      const sql = (text) => execSync('psql -Atc "' + text + '" ' + process.env.E2E_DB_URL, { encoding: 'utf8' }).trim();
      sql('insert into seen values (1)');
      await request.get('${meeting.url}');
      expect([sql('select count(*) from seen'), (await request.get('/')).ok()]).toEqual(['1', true]);
    });`);
  const app = sandboxedProject({
    'server.cjs': server,
    'a.spec.ts': body,
    'b.spec.ts': body,
    'e2e-harness.yml': `stacks: 2\nshared-ports: [${meeting.port}]
database: { engine: postgres, migrate: 'psql -c "create table seen (n int)" $E2E_DB_URL' }
services: { web: { run: node server.cjs, port: ${await freePort()}, needs: [database] } }`,
  });
  const { code, record, output } = await app.run();
  expect(code, output).toBe(0);
  const hits = record.timings.filter(({ key }) => key === 'database').map(({ hit }) => hit);
  expect([hits.sort(), record.tools.database]).toEqual([[false, true], expect.stringMatching(/\d/)]);
});

test("a port of the machine that is not shared fails loudly, and a stack's death is the environment's", async () => {
  const { url } = await listen((_, response) => response.end());
  const app = sandboxedProject({
    'a.spec.ts': spec(`test('reaches out', ({ request }) => request.get('${url}'));`),
    'b.spec.ts': passing('b'),
    'e2e-harness.yml': 'stacks: 2',
  });
  const closed = await app.run();
  expect([closed.code, closed.stderr]).toEqual([1, expect.stringContaining(`shared-ports: [${new URL(url).port}]`)]);

  app.write({
    'a.spec.ts': spec(`test('kills its stack', () => new Promise(() => process.kill(-1, 'SIGKILL')));`),
  });
  const killed = await app.run();
  expect([killed.code, killed.states], killed.output).toEqual([3, { 'kills its stack': 'not-run', b: 'pass' }]);
});

test('lanes with stacks do not take turns, and a cancel leaves nothing of them', async () => {
  const [port, meeting] = [await freePort(), await meetingPoint()];
  const app = sandboxedProject({
    'server.cjs': server,
    'a.spec.ts': spec(`test('waits', async ({ request }) => {
      await request.get('${meeting.url}');
      console.log('WAITING');
      await new Promise(() => {});
    });`),
    'e2e-harness.yml': `stacks: auto\nshared-ports: [${meeting.port}]
services: { web: { run: exec node server.cjs waits-for-a-cancel-${port}, port: ${port} } }
lanes: { one: {}, two: {} }`,
  });
  const run = app.start(['run', '--json', '--verbose']);
  await run.waitFor(/WAITING/);
  const pids = fs
    .readdirSync('/proc')
    .filter((pid) => /^\d+$/.test(pid) && commandOf(pid).includes(`waits-for-a-cancel-${port}`));
  run.child.kill('SIGINT');
  const { code, stdout } = await run.done;
  expect([code, JSON.parse(stdout).verdict, pids.length]).toEqual([130, 'interrupted', 2]);
  expect([pids.filter(isAlive), app.leftovers()]).toEqual([[], []]);
});

test('a lane outside a sandbox takes turns with one inside, which would see its files', async () => {
  const { code, record, output } = await sandboxedProject({
    'playwright.config.ts': `export default { globalSetup: './setup.ts' };`,
    'setup.ts': 'export default () => {};',
    'a.spec.ts': passing('inside'),
    'b.spec.ts': passing('outside'),
    'e2e-harness.yml': 'concurrency: 2\nlanes: { ui: { specs: rest, stacks: 2 }, ui-unsplit: { specs: b.spec.ts } }',
  }).run();
  const [inside, outside] = record.lanes;
  expect([code, inside.endedAt <= outside.startedAt], output).toEqual([0, true]);
  expect(output).toContain('ui, ui-unsplit take turns');
});

function commandOf(pid) {
  try {
    return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

test('without sandboxes, stacks that cannot collide run side by side, and others fall back to one', async () => {
  const meeting = await meetingPoint();
  const body = spec(`test('meets', ({ request }) => request.get('${meeting.url}'));`);
  const app = sandboxedProject({ 'a.spec.ts': body, 'b.spec.ts': body, 'e2e-harness.yml': `stacks: 2\n${NO_SANDBOX}` });
  const apart = await app.run();
  expect([apart.code, apart.record.results.map(({ stack }) => stack).sort()], apart.output).toEqual([0, [1, 2]]);

  app.write({
    'playwright.config.ts': `export default { globalSetup: './setup.ts' };`,
    'setup.ts': 'export default () => {};',
  });
  const alone = await app.run();
  expect([alone.code, alone.record.lanes[0].stacks]).toEqual([0, 1]);
  expect(alone.stderr).toMatch(
    /runs on one stack: 2 stacks would collide, as the config has a globalSetup.*runs a container/,
  );
});

test('stacks are refused where there is only one app or database', async () => {
  const app = sandboxedProject({
    'a.spec.ts': passing('a'),
    'e2e-harness.yml': 'stacks: 2\nlanes: { staging: { target: "http://127.0.0.1:9", risk: read-only } }',
  });
  expect(await app.cli(['run'])).toMatchObject({ code: 2, stderr: expect.stringContaining('its target is one app') });
  app.write({ 'e2e-harness.yml': 'stacks: 2\ndatabase: {}' });
  expect(await app.cli(['run'], { E2E_FIXED_DSN: 'mysql://root@127.0.0.1:9/app' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('E2E_FIXED_DSN names one database'),
  });
});
