import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { readEntry } from '../../src/build/entry.js';
import { folderRemote } from '../support/context.js';
import { scratch } from '../support/project.js';
import { copy, setUp } from './set-up.js';

test('a hit restores modes, links and empty folders, and leaves intact outputs untouched', async () => {
  const run = 'mkdir -p out/empty; cp src/a out/tool; chmod 750 out/tool; ln -s tool out/link; echo x > single';
  const app = setUp({ 'web-dist': { run, inputs: ['src'], outputs: ['out/', './single'] } });
  expect(await app.hits({}, 'web-dist')).toBe(false);
  app.write({ out: null, single: null });
  const installed = vi.fn();
  expect(await app.hits({ installed }, 'web-dist')).toBe(true);
  expect(installed).not.toHaveBeenCalled();
  expect(app.ctx.timings).toEqual([{ key: 'web_dist_cache', hit: true }]);
  const tool = fs.statSync(app.path('out/tool'));
  expect([tool.mode & 0o777, fs.readlinkSync(app.path('out/link')), app.exists('out/empty')]).toEqual([
    0o750,
    'tool',
    true,
  ]);

  app.write({ single: 'tampered' });
  expect(await app.hits({}, 'web-dist')).toBe(true);
  expect([app.read('single'), fs.statSync(app.path('out/tool')).ctimeMs]).toEqual(['x\n', tool.ctimeMs]);
  expect(app.read('.e2e-harness/replaced/single')).toBe('tampered');
});

test('each part of the fingerprint causes a miss that names it', async () => {
  const web = { ...copy, env: { MODE: '${MODE:-a}' }, key: 'cat version', needs: ['lib'] };
  const lib = { run: 'cp lib.c lib.o', inputs: ['lib.c'], outputs: ['lib.o'] };
  const app = setUp({ web, lib }, { version: '1', 'lib.c': '1', 'package-lock.json': '1' });
  await app.ensure();
  app.write({ unrelated: '' });
  expect(await app.hits()).toBe(true);
  for (const [change, name] of [
    [() => app.write({ 'src/a': '2' }), 'src/a'],
    [() => app.write({ version: '2' }), 'the key'],
    [() => app.write({ 'lib.c': '2' }), 'the build lib'],
    [() => app.write({ 'package-lock.json': '2' }), 'the build lib, package-lock.json'],
    [() => app.setPlan({ web: { ...web, run: `${web.run};` }, lib }), 'the command'],
    [() => app.write({ '.env.local': 'VITE_X=on' }), 'the build lib, .env.local'],
    [() => ({ env: { MODE: 'b' } }), '$MODE, the build lib'],
    [() => ({ env: { MODE: 'b', VITE_X: 'on' } }), '$VITE_X, the build lib'],
  ]) {
    expect(await app.hits(change())).toBe(false);
    expect(app.ctx.notices).toContain(`Building web: ${name} changed.`);
  }
});

test("a compiler upgraded in place, a package's patch and a .env above cwd are misses too", async () => {
  const tools = scratch();
  const compiler = (text) => fs.writeFileSync(`${tools}/compile`, `#!/bin/sh\necho ${text} > out`, { mode: 0o755 });
  const web = { run: 'compile', cwd: 'src', inputs: ['src/a'], outputs: ['src/out'] };
  const app = setUp({ web }, { 'package-lock.json': '{}' });
  const options = { env: { PATH: `${tools}:${process.env.PATH}` } };
  compiler('old');
  await app.ensure(options);
  for (const [change, name] of [
    [() => compiler('new'), 'the program compile'],
    [() => app.write({ 'patches/react.patch': '' }), 'patches/react.patch'],
    [() => app.write({ '.env': 'VITE_X=on' }), '.env'],
  ]) {
    change();
    await app.ensure(options);
    expect(app.ctx.notices).toEqual([`Building web: ${name} changed.`]);
  }
});

test('default inputs are everything but docs and outputs', async () => {
  const builds = {
    web: { run: 'cp src/a made', outputs: ['made'] },
    other: { run: 'date +%N > other', outputs: ['other'] },
  };
  const app = setUp(builds, {}, { docs: ['*.md', '!terms.md'] });
  await app.ensure();
  await app.ensure({}, 'other');
  app.write({ 'README.md': '' });
  expect(await app.hits()).toBe(true);
  for (const file of ['terms.md', 'anything']) {
    app.write({ [file]: '' });
    expect(await app.hits()).toBe(false);
  }
});

test('runs that want one build make it once, and one without outputs runs each time', async () => {
  const count = path.join(scratch(), 'count');
  const app = setUp({
    web: { ...copy, run: `echo web >> ${count}; ${copy.run}` },
    always: { run: `echo always >> ${count}` },
  });
  const [one, two] = [app.open(), app.open()];
  await Promise.all([one.ensure('web'), one.ensure('web'), two.ensure('web')]);
  for (const builds of [one, one, two]) await builds.ensure('always');
  expect(fs.readFileSync(count, 'utf8')).toBe('web\nalways\nalways\n');
});

test.each(['false\nmkdir out', 'false | cat; mkdir out', 'mkdir out; echo half > out/half; exit 2'])(
  'a failing build is not cached: %j',
  async (run) => {
    const app = setUp({ web: { ...copy, run } });
    await expect(app.ensure()).rejects.toMatchObject({ fault: 'product', source: 'web' });
    await expect(app.ensure()).rejects.toMatchObject({ fault: 'product' });
    app.setPlan({ web: copy });
    await app.ensure();
    expect(fs.readdirSync(app.path('out'))).toEqual(['a']);
  },
);

test.each([
  [{ run: 'true' }, 'product', 'did not make out'],
  [{ inputs: ['src', 'scr/**'] }, 'usage', 'match no file: scr/**'],
  [{ key: 'no-such-compiler' }, 'environment', 'key command of web'],
  [{ run: 'sleep 600', timeout: '1s' }, 'environment', 'did not finish within 1s'],
])('%j is a clear error', async (change, fault, message) => {
  const app = setUp({ web: { ...copy, ...change } });
  await expect(app.ensure()).rejects.toMatchObject({ fault, message: expect.stringContaining(message) });
});

test('a build whose inputs change under it is not cached, and neither is what needs it', async () => {
  const web = { ...copy, run: `if rm ../edit; then echo 2 > src/a; fi; ${copy.run}` };
  const app = setUp({ web, pack: { run: 'cp out/a packed', inputs: ['out/a'], outputs: ['packed'] } });
  app.write({ '../edit': '' });
  await app.ensure({}, 'pack');
  expect(app.ctx.notices).toContain('The build web was not cached: src/a changed while it ran.');
  app.write({ 'src/a': '1' });
  await app.ensure({}, 'pack');
  expect(app.read('packed')).toBe('1');
});

test("a build sees no secret and none of the plan's env", async () => {
  const rest = { secrets: ['OF_PLAN'], env: { PLAN_ENV: 'x' }, lanes: { all: { secrets: ['OF_LANE'] } } };
  const app = setUp({ web: { run: 'env > out', outputs: ['out'], env: { OWN: '$PLAIN!' } } }, {}, rest);
  const env = { OF_PLAN: 'x', OF_LANE: 'x', OF_ACTION: 'x', E2E_FIXED_DSN: 'x', PLAIN: 'seen' };
  await app.ensure({ env, secretNames: ['OF_ACTION'] });
  expect(app.read('out')).toContain('OWN=seen!');
  expect(app.read('out')).not.toMatch(/OF_|PLAN_ENV|FIXED_DSN/);
});

test('only what the harness wrote is deleted, and no stale file passes for an output', async () => {
  const app = setUp({ web: copy }, { '.gitignore': '' });
  await app.ensure();
  app.write({ 'src/stale': '', 'src/edited': '', 'src/committed': '', 'out/notes': 'mine' });
  await app.ensure();
  app.git('add', 'out/committed');
  app.write({ 'out/edited': 'mine', 'src/stale': null, 'src/edited': null, 'src/committed': null });
  await app.ensure();
  expect(await app.hits()).toBe(true);
  expect(fs.readdirSync(app.path('out'))).toEqual(['a', 'committed', 'edited', 'notes']);

  app.write({ 'src/a': null, 'src/b': '' });
  expect(await app.hits()).toBe(false);
  expect(fs.readdirSync(app.path('out'))).toEqual(['b', 'committed', 'edited', 'notes']);
});

test('a restore never overwrites a tracked file among the outputs', async () => {
  const app = setUp({ web: copy }, { 'out/index.html': 'old', '.gitignore': '' });
  await app.ensure();
  app.write({ 'out/index.html': 'new' });
  expect(await app.hits()).toBe(false);
  expect([app.read('out/index.html'), app.ctx.notices]).toEqual(['new', ['Building web: out/index.html has changed.']]);
});

test("a tracked file among another build's outputs is still an input", async () => {
  const pack = { run: 'cp out/index.html packed', needs: ['web'], outputs: ['packed'] };
  const app = setUp({ web: copy, pack }, { 'out/index.html': 'old', '.gitignore': '' });
  await app.ensure({}, 'pack');
  app.write({ 'out/index.html': 'new' });
  await app.ensure({}, 'pack');
  expect(app.read('packed')).toBe('new');
});

test('nothing is written outside the outputs', async () => {
  const outside = scratch();
  const app = setUp({ web: copy });
  const entry = scratch();
  const [folder, link] = [0o40755, 0o120777];
  for (const listing of [
    [{ file: '../escaped', mode: folder }],
    [{ file: 'out/../escaped', mode: folder }],
    [
      { file: 'out/link', mode: link, content: outside },
      { file: 'out/link/escaped', mode: folder },
    ],
    [{ file: 'out/stolen', mode: 0o100644, content: '../elsewhere' }],
  ]) {
    fs.writeFileSync(
      path.join(entry, 'outputs.json'),
      JSON.stringify([{ file: 'out', mode: folder, content: '' }, ...listing]),
    );
    expect(readEntry(entry, ['out'])).toBeUndefined();
  }

  fs.symlinkSync(outside, app.path('linked'));
  app.setPlan({ web: { ...copy, outputs: ['linked/out'] } });
  await expect(app.ensure()).rejects.toMatchObject({ fault: 'usage' });
  expect(fs.readdirSync(outside)).toEqual([]);
});

test('another machine restores the build while its install still runs', async () => {
  const remote = folderRemote();
  const app = setUp({ web: copy });
  await app.ensure({ remote });
  app.write({ out: null, '.e2e-harness': null, '../cache': null });
  expect(await app.hits({ remote, installed: () => new Promise(() => undefined) })).toBe(true);
  expect(app.read('out/a')).toBe('1');
});

test('a build that succeeded survives a cache that is full or gone', async () => {
  const app = setUp({ web: { ...copy, run: `${copy.run}; rm -r "$E2E_CACHE_DIR"; touch "$E2E_CACHE_DIR"` } });
  expect(await app.hits()).toBe(false);
  expect([app.read('out/a'), app.ctx.notices.at(-1)]).toEqual(['1', expect.stringContaining('cannot be written')]);
});

test('a fingerprint follows the needed builds without running them', async () => {
  const app = setUp({ web: copy });
  const migration = {
    name: 'database',
    run: 'out/a migrate',
    inputs: ['package.json'],
    env: {},
    needs: ['web', 'mailbox'],
  };
  const before = await app.open().fingerprint(migration);
  expect(app.exists('out')).toBe(false);
  const builds = app.open();
  await builds.ensure('web');
  expect(await builds.fingerprint(migration)).toBe(before);
  app.write({ 'src/a': '2' });
  expect(await app.open().fingerprint(migration)).not.toBe(before);
});
