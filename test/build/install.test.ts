import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { install } from '../../src/build/install.js';
import { detectPackageManager } from '../../src/build/package-manager.js';
import { context, folderRemote } from '../support/context.js';
import { installByHand, managerEnv, registry } from '../support/package-managers.js';
import { project, scratch } from '../support/project.js';

const manifest = (tiny, more = {}) =>
  JSON.stringify({ name: 'app', private: true, devDependencies: { tiny }, ...more });

/** A project that a developer has installed by hand. Each `install` is a new run, and tells whether the manager ran. */
async function setUp(manager, more = {}) {
  const server = await registry();
  const app = project({ 'package.json': manifest('1.0.0', more) }, { modules: false });
  const home = path.join(app.home, 'user');
  fs.mkdirSync(home);
  const env = { ...managerEnv(manager, server, home), E2E_CACHE_DIR: app.env.E2E_CACHE_DIR };
  await installByHand(manager, app.dir, env);
  return Object.assign(app, {
    server,
    byHand: () => installByHand(manager, app.dir, env),
    async install({ command, ...options } = {}) {
      const ctx = context({ root: app.dir, ...options, env: { ...env, ...options.env } });
      await install(ctx, { dir: app.dir, command });
      await ctx.close();
      expect(ctx.notices).toEqual([]);
      return { ran: fs.existsSync(ctx.log('install').file), hit: ctx.timings[0].hit };
    },
    /** As a fresh CI machine finds it. */
    wipe() {
      app.write({
        node_modules: null,
        '.pnp.cjs': null,
        '.yarn': null,
        '.e2e-harness': null,
        '../cache': null,
        '../user': null,
      });
      fs.mkdirSync(home);
    },
  });
}

test('the nearest lockfile within the repository decides, then packageManager', () => {
  const app = project({ 'a/b/package.json': '{}', '../package.json': '{}', '../yarn.lock': '' }, { modules: false });
  expect(detectPackageManager(app.path('a/b'))).toBeUndefined();
  app.write({ 'package-lock.json': '', 'bun.lock': '', 'package.json': '{ "packageManager": "npm@11.0.0" }' });
  expect(detectPackageManager(app.path('a/b'))).toEqual({
    name: 'npm',
    root: app.dir,
    lockfile: app.path('package-lock.json'),
  });
  app.write({ 'a/b/pnpm-lock.yaml': '' });
  expect(detectPackageManager(app.path('a/b')).name).toBe('pnpm');
});

test.each(['npm', 'pnpm', 'yarn'])('%s: an install by hand is kept, until the lockfile moves on', async (manager) => {
  const app = await setUp(manager);
  const lockfile = path.basename(detectPackageManager(app.dir).lockfile);
  const older = { 'package.json': app.read('package.json'), [lockfile]: app.read(lockfile) };
  app.write({ 'package.json': manifest('2.0.0') });
  await app.byHand();
  expect(await app.install()).toEqual({ ran: false, hit: true });

  app.write({ ...older, 'node_modules/.cache/mine': '' });
  expect(await app.install({ env: { NODE_ENV: 'production' } })).toEqual({ ran: true, hit: false });
  expect([app.read('node_modules/tiny/index.js'), app.read(lockfile)]).toEqual([
    expect.stringContaining('1.0.0'),
    older[lockfile],
  ]);
  expect(app.exists('node_modules/.cache/mine')).toBe(true);
  expect((await app.install()).ran).toBe(false);

  app.write({ 'package.json': manifest('2.0.0') });
  await expect(app.install()).rejects.toMatchObject({ fault: 'product', message: expect.stringContaining('lockfile') });
  expect(app.exists('node_modules/tiny/index.js')).toBe(true);
});

test.each(['npm', 'pnpm', 'bun'])(
  '%s: another machine gets node_modules without running the manager',
  async (manager) => {
    const app = await setUp(manager);
    const remote = folderRemote();
    app.wipe();
    expect(await app.install({ remote })).toEqual({ ran: true, hit: false });
    app.wipe();
    expect(await app.install({ remote })).toEqual({ ran: false, hit: true });
    expect(app.read('node_modules/tiny/index.js')).toContain('1.0.0');
    expect((await app.install()).ran).toBe(false);
  },
);

test.each(['npm', 'pnpm', 'yarn', 'berry', 'bun'])(
  '%s: with an install script, only downloads are cached',
  async (manager) => {
    const app = await setUp(manager, { scripts: { postinstall: 'echo made > generated' } });
    const remote = folderRemote();
    app.wipe();
    await app.install({ remote });
    app.wipe();
    app.write({ generated: null });
    app.server.downloads.length = 0;
    expect(await app.install({ remote })).toEqual({ ran: true, hit: true });
    expect([app.read('generated'), app.server.downloads]).toEqual(['made\n', []]);
  },
);

test("with a dependency's unknown install script, the manager runs on every machine", async () => {
  const app = await setUp('npm', { dependencies: { scripted: '1.0.0' } });
  const remote = folderRemote();
  for (const hit of [false, true]) {
    app.wipe();
    expect(await app.install({ remote })).toEqual({ ran: true, hit });
  }
});

test('packages from a registry with a login are cached only in a private repository', async () => {
  const app = await setUp('npm');
  app.write({ '.npmrc': '//npm.example.test/:_authToken=${NODE_AUTH_TOKEN}\n' });
  for (const [token, isPrivate, saves] of [
    ['tok-5d1e77ab', false, 0],
    ['tok-5d1e77ab', true, 1],
    ['XXXXX-XXXXX-XXXXX-XXXXX', false, 1],
  ]) {
    const remote = folderRemote();
    app.wipe();
    app.write({ '../event.json': JSON.stringify({ repository: { private: isPrivate } }) });
    await app.install({ remote, env: { NODE_AUTH_TOKEN: token, GITHUB_EVENT_PATH: app.path('../event.json') } });
    expect(remote.entries).toHaveLength(saves);
  }
});

test("a failed download is the environment's fault, a failed script the product's, and neither counts as installed", async () => {
  const app = await setUp('npm', { scripts: { postinstall: 'test -z "$BREAK"' } });
  app.wipe();
  app.server.down = true;
  await expect(app.install()).rejects.toMatchObject({
    fault: 'environment',
    source: 'install',
    log: expect.any(Array),
  });
  app.server.down = false;
  await expect(app.install({ env: { BREAK: '1' } })).rejects.toMatchObject({ fault: 'product' });
  expect((await app.install({ command: 'npm ci' })).ran).toBe(true);
  expect((await app.install({ command: 'npm ci' })).ran).toBe(false);
});

test("a command of one's own runs each time, with no secret but the registry's", async () => {
  const root = scratch();
  fs.writeFileSync(path.join(root, '.npmrc'), '//registry.test/:_authToken=${NPM_TOKEN}\n');
  const ctx = context({
    root,
    env: { NPM_TOKEN: 'token', PASSWORD: 'password' },
    secretNames: ['NPM_TOKEN', 'PASSWORD'],
  });
  await install(ctx, { dir: root });
  expect(ctx.timings).toEqual([]);
  for (let run = 0; run < 2; run++) await install(ctx, { dir: root, command: 'echo "$NPM_TOKEN/$PASSWORD" >> seen' });
  expect(fs.readFileSync(path.join(root, 'seen'), 'utf8')).toBe('token/\ntoken/\n');
});

test('a linked node_modules is never installed into, and a missing manager is named', async () => {
  const app = project({ 'package.json': manifest('1.0.0'), 'bun.lock': '' }, { modules: false });
  const ctx = context({ root: app.dir, env: { PATH: scratch() } });
  await expect(install(ctx, { dir: app.dir })).rejects.toThrow('needs bun, which is not on PATH');
  fs.symlinkSync(scratch(), app.path('node_modules'));
  await install(ctx, { dir: app.dir });
  expect(ctx.notices).toEqual([expect.stringContaining('is a link')]);
  app.write({ 'bun.lock': null, 'package-lock.json': '{}' });
  await expect(install(ctx, { dir: app.dir })).rejects.toThrow('do not match package-lock.json');
});

test('an install script runs again when a patch has changed', async () => {
  const app = await setUp('npm', { scripts: { postinstall: 'cat patches/* > node_modules/tiny/patched; true' } });
  expect((await app.install()).ran).toBe(false);
  app.write({ 'patches/tiny.patch': 'new' });
  expect([(await app.install()).ran, (await app.install()).ran]).toEqual([true, false]);
  expect(app.read('node_modules/tiny/patched')).toBe('new');
});
