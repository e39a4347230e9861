import fs from 'node:fs';
import getPort from 'get-port';
import mysql from 'mysql2/promise';
import { expect, test } from 'vitest';
import { isAlive, start } from '../support/project.js';
import { repo } from '../support/tools.js';
import { answer, localProject, showing } from './app.js';

const PLAN = `
builds:
  binary: { run: mkdir -p out && cp echo.cjs out && grep -v broken api.txt > out/api.txt, inputs: [api.txt], outputs: [out] }
  bundle: { run: exit 1 }
services:
  api: { run: node out/echo.cjs out/api.txt, needs: [binary] }
  web: { run: exit 1, dev: node echo.cjs web.txt, needs: [bundle] }
  plain: { run: node echo.cjs plain.txt, needs: [binary] }
  watched: { run: node echo.cjs web.txt, inputs: [web.txt] }
playwright: { base-url: $E2E_API_URL }
`;

test('only what went stale is made again, and old code is never tested', async () => {
  const texts = { 'api.txt': 'one', 'web.txt': 'one', 'plain.txt': 'one', 'out/old.txt': '' };
  const app = localProject({ 'e2e-harness.yml': PLAN, 'a.spec.ts': showing, ...texts });
  const ups = await Promise.all([app.cli(['up']), app.cli(['up'])]);
  expect(
    ups.map(({ code }) => code),
    ups[0].output,
  ).toEqual([0, 0]);
  expect(ups[0].stdout).toBe(ups[1].stdout);
  const { services } = await app.status();
  const pids = {};
  /** The services that are other processes than at the last call. */
  const restarted = async () => {
    const before = { ...pids };
    for (const { name, url } of services) pids[name] = (await answer(url)).pid;
    return Object.keys(pids).filter((name) => pids[name] !== before[name]);
  };
  await restarted();

  app.write({ 'a.spec.ts': `${showing}expect(require('fs').existsSync('out/old.txt')).toBe(false);\n` });
  expect((await app.cli(['reuse'], { TERM_SESSION_ID: '2' })).stdout).toContain('SAW one');
  expect(app.exists('out/old.txt'), 'a leftover is back between commands').toBe(true);
  expect(await restarted()).toEqual([]);
  expect(app.git('status', '--porcelain')).not.toContain('e2e-harness');

  app.write({ 'api.txt': 'broken' });
  const failed = await app.cli(['reuse']);
  expect([failed.code, failed.stdout]).toEqual([1, '']);
  expect(failed.stderr).toContain('The build binary exited with code 1');
  app.write({ 'api.txt': 'two', 'a.spec.ts': showing.replace('SAW', 'NOW') });
  expect((await app.cli(['reuse'], { TERM_SESSION_ID: '2' })).stdout).toContain('NOW two');
  expect(await restarted()).toEqual(['api', 'plain']);

  app.write({ 'web.txt': 'two', out: null });
  await app.cli(['up']);
  expect(await restarted()).toEqual(['plain', 'watched']);
  expect(app.read('out/api.txt')).toBe('two\n');

  await fetch(`${services[1].url}/die`).catch(() => undefined);
  expect(await app.status()).toMatchObject({
    healthy: false,
    services: [{ healthy: true }, { healthy: false }, {}, {}],
  });
  await app.cli(['up']);
  expect(await restarted()).toEqual(['web']);

  await app.cli(['up'], { FLAG: 'on' });
  expect((await answer(services[0].url)).flag).toBe('on');
  await restarted();

  app.write({ 'e2e-harness.yml': `${PLAN}env: { FLAG: planned }` });
  expect((await app.cli(['up'])).stderr).toContain('the plan changed');
  const last = await app.status();
  const { flag, pid } = await answer(last.baseUrl);
  expect(flag).toBe('planned');

  expect((await app.cli(['down'])).code).toBe(0);
  expect([...Object.values(pids), pid].filter(isAlive)).toEqual([]);
  expect(app.leftovers()).toEqual([]);
  await expect.poll(() => isAlive(last.pid)).toBe(false);
});

test('the database lasts until --reset or a new migration, and its password is in no file', async () => {
  const migrate = `const mysql = require(${JSON.stringify(`${repo}/node_modules/mysql2/promise`)});
    mysql.createConnection(process.env.E2E_DB_URL).then(async (sql) => {
      await sql.query(require('fs').readFileSync('schema.sql', 'utf8'));
      await sql.end();
    });`;
  const app = localProject({
    'e2e-harness.yml': `secrets: [ADMIN]\nenv: { LOGIN: $ADMIN }
database: { engine: mariadb, migrate: node migrate.cjs, inputs: [schema.sql] }
services:\n  api: { run: node echo.cjs schema.sql, needs: [database] }`,
    'migrate.cjs': migrate,
    'schema.sql': 'create table t (n int)',
    'a.spec.ts': showing,
  });
  const refused = await app.cli(['up']);
  expect([refused.code, refused.stderr]).toEqual([3, expect.stringContaining('ADMIN is not set')]);
  expect(app.leftovers()).toEqual([]);

  const env = { ADMIN: 'correct-horse' };
  await app.cli(['up'], env);
  const { variables, baseUrl } = await app.status();
  expect(variables.LOGIN).toBe('***');
  expect((await start(['grep', '-rl', variables.E2E_DB_PASSWORD, '.'], app.env, app.dir).done).code).toBe(1);
  const query = async (text) => {
    const sql = await mysql.createConnection(variables.E2E_DB_URL);
    return (await sql.query(text).finally(() => sql.end()))[0];
  };
  await query('insert into t values (1)');
  app.write({ 'other.txt': 'an edit that is no migration' });
  await app.cli(['up'], env);
  expect(await query('select * from t')).toEqual([{ n: 1 }]);

  const { pid } = await answer(baseUrl);
  expect((await app.cli(['reuse', '--reset'], env)).code).toBe(0);
  expect(await query('select * from t')).toEqual([]);
  expect(isAlive(pid)).toBe(false);

  app.write({ 'schema.sql': 'create table t as select 2 as m' });
  await app.cli(['up'], env);
  expect(await query('select * from t')).toEqual([{ m: 2 }]);

  // To another stack this is a database that exists, and outlives its tests.
  app.write({ 'risky.spec.ts': showing.replace("'shows',", "'wipes', { tag: '@risk:destructive' },") });
  const guarded = await app.cli(['test'], { ...env, E2E_FIXED_DSN: variables.E2E_DB_URL });
  expect([guarded.code, guarded.stdout.match(/SAW/g)], guarded.output).toEqual([0, ['SAW']]);
  expect(guarded.stderr).toContain('Left out: 1 test.');
});

test("the config's webServer stays up, follows the code, and is not shared with a copy of the checkout", async () => {
  const port = await getPort();
  const app = localProject({
    'playwright.config.ts': `export default { webServer: {
      command: 'node echo.cjs app.txt', port: ${port}, env: { PORT: '${port}' }, reuseExistingServer: true } };`,
    'app.txt': 'one',
    'a.spec.ts': showing,
  });
  expect((await app.cli(['up'])).stdout).toContain(`http://localhost:${port}`);
  const url = `http://127.0.0.1:${port}`;
  const { pid } = await answer(url);

  const copy = `${app.home}/copy`;
  fs.cpSync(app.dir, copy, { recursive: true });
  expect((await app.cli(['down'], {}, copy)).stdout).toBe('No stack is up.\n');
  expect(await app.cli(['up'], {}, copy)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('is already used'),
  });
  expect((await answer(url)).pid).toBe(pid);

  app.write({ 'app.txt': 'two' });
  expect((await app.cli(['reuse'])).stdout).toContain('SAW two');
  const second = await answer(url);
  await app.cli(['down']);
  expect([pid, second.pid].filter(isAlive)).toEqual([]);
});

test('nothing outlives a killed supervisor or a deleted state, and a stale state ends nobody', async () => {
  const app = localProject({ 'e2e-harness.yml': 'services:\n  app: { run: node echo.cjs echo.cjs }' });
  // Too long a folder for a socket.
  const env = { TMPDIR: `${app.tmp}/${'long'.repeat(25)}` };
  fs.mkdirSync(env.TMPDIR);
  const up = async (command) => {
    expect((await app.cli([command], env)).code).toBe(0);
    const status = await app.status();
    return [status.pid, (await answer(status.baseUrl)).pid];
  };
  const first = await up('up');
  process.kill(first[0], 'SIGKILL');
  await expect.poll(() => first.filter(isAlive)).toEqual([]);

  const file = '.e2e-harness/up/e2e-harness.yml/state.json';
  const bystander = start(['sleep', '600'], app.env, app.dir);
  app.write({ [file]: JSON.stringify({ ...JSON.parse(app.read(file)), pid: bystander.child.pid }) });
  expect(await app.cli(['down'])).toMatchObject({ code: 0, stdout: 'No stack is up.\n' });
  const second = await up('restart');
  expect(isAlive(bystander.child.pid)).toBe(true);

  app.write({ '.e2e-harness': null });
  await expect.poll(() => second.filter(isAlive)).toEqual([]);
  expect(fs.readdirSync(env.TMPDIR).filter((name) => name.startsWith('e2e-harness-'))).toEqual([]);
});
