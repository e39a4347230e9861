// A build's outputs equal those of a fresh clone, whatever happened in the checkout before.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scanTree } from '../../src/base/disk.js';
import { folderRemote } from '../support/context.js';
import { scratch, start } from '../support/project.js';
import { repo } from '../support/tools.js';
import { copy, setUp } from './set-up.js';

const byHand = (cwd, run, env = {}) => execFileSync('bash', ['-ec', run], { cwd, env: { ...process.env, ...env } });
const contents = (dir) =>
  Object.fromEntries(
    [...scanTree(dir, ['out/.'])].map(([file, stat]) => [
      path.normalize(file),
      stat.isFile() ? fs.readFileSync(path.join(dir, file), 'utf8') : 'folder',
    ]),
  );

const each = (body) =>
  `mkdir -p out; for f in $(cd src; find . -type f); do mkdir -p "out/$(dirname $f)"; ${body}; done`;
const compile = 'echo "$(cat src/$f) $FLAG" > out/$f';
const COMPILERS = {
  'empties its folder': `rm -rf out; ${each(compile)}`,
  'writes over old files': each(compile),
  'skips by file times': each(`[ out/$f -nt src/$f ] || ${compile}`),
  'skips by a state file': `touch compiler.state; ${each(
    `k="$f $(cat src/$f) $FLAG"; grep -qxF "$k" compiler.state || ${compile}; echo "$k" >> next`,
  )}; mv next compiler.state`,
};
const SEEDS = Number(process.env.SEEDS ?? 2);

test.each(Object.keys(COMPILERS).flatMap((kind) => Array.from({ length: SEEDS }, (_, seed) => [kind, seed + 1])))(
  'after edits, variables, branches, hand builds and runs, a compiler that %s gives a clean build (seed %i)',
  async (kind, seed) => {
    let state = seed * 7919 + kind.length;
    const pick = (items) => items[((state = (state * 48_271) % 2_147_483_647) >> 3) % items.length];
    const run = COMPILERS[kind];
    const app = setUp({ web: { ...copy, run } }, { '.gitignore': 'out\ncompiler.state\n' });
    app.commit();
    for (const branch of ['one', 'two']) app.git('branch', branch);
    let env = { FLAG: 'off' };
    const steps = [];
    const actions = {
      edit: () => app.write({ [`src/${pick(['a', 'b', 'deep/c'])}`]: pick(['1', '2', '3']) }),
      remove: () => app.write({ [`src/${pick(['b', 'deep'])}`]: null }),
      variable: () => (env = { FLAG: pick(['on', 'off']) }),
      branch: () => {
        app.git('add', '-A');
        app.git('commit', '--allow-empty', '-qm', 'work');
        app.git('checkout', '-q', pick(['one', 'two']));
      },
      hand: () => byHand(app.dir, run, { FLAG: pick(['on', 'off', 'hand']) }),
      own: () => app.write({ 'out/mine': 'mine' }),
      clean: () => app.write({ [pick(['out', '.e2e-harness/replaced'])]: null }),
      run: async () => {
        const hadOwn = app.exists('out/mine');
        await app.open({ env }).ensure('web');
        const during = contents(app.dir);
        await app.ctx.close();
        const fresh = scratch();
        fs.cpSync(app.path('src'), path.join(fresh, 'src'), { recursive: true });
        byHand(fresh, run, env);
        const [expected, found, story] = [contents(fresh), contents(app.dir), steps.join(' ')];
        expect(during, story).toEqual(expected);
        const keepsOthers = kind !== 'empties its folder';
        if (hadOwn && keepsOthers) expect(found['out/mine'], story).toBe('mine');

        // Another checkout with the same cache gets exactly the clean build.
        fs.copyFileSync(app.path('e2e-harness.yml'), path.join(fresh, 'e2e-harness.yml'));
        fs.rmSync(path.join(fresh, 'out'), { recursive: true });
        fs.rmSync(path.join(fresh, 'compiler.state'), { force: true });
        fs.writeFileSync(path.join(fresh, '.gitignore'), 'out\ncompiler.state\n');
        await app.ensure({ env, root: fresh });
        expect(contents(fresh), story).toEqual(expected);
      },
    };
    for (let step = 0; step < 24; step++) {
      steps.push(step % 4 === 3 ? 'run' : pick([...Object.keys(actions), 'edit', 'hand']));
      await actions[steps.at(-1)]();
    }
  },
);

test('tsc --incremental gives a whole build after a hand build, an edit and a restore', async () => {
  const tsc = `"${process.execPath}" ${createRequire(import.meta.url).resolve('typescript/lib/tsc.js')}`;
  const options = { incremental: true, rootDir: 'src', outDir: 'out', lib: ['es5'], noCheck: true, types: [] };
  const app = setUp(
    { web: { run: tsc, outputs: ['out'] } },
    {
      'tsconfig.json': JSON.stringify({ compilerOptions: options, include: ['src'] }),
      'src/a.ts': '1',
      'src/b.ts': '1',
    },
  );
  byHand(app.dir, tsc);
  expect(app.exists('tsconfig.tsbuildinfo')).toBe(true);
  app.write({ 'src/b.ts': '2' });
  expect(await app.hits()).toBe(false);
  app.write({ out: null });
  expect(await app.hits()).toBe(true);
  expect(fs.readdirSync(app.path('out'))).toEqual(['a.js', 'b.js']);
});

test("a person's file among the outputs stays out of the entry, and survives a build that is stopped", async () => {
  const app = setUp({ web: { ...copy, run: `[ ! -e ../fail ]; ${copy.run}` } }, { '.gitignore': 'out' });
  app.write({ 'out/deep/mine': 'mine' });
  await app.ensure();
  expect(app.ctx.notices.at(-1)).toContain('does not write out/deep/mine');
  app.write({ 'out/deep/mine': 'edited' });
  expect([await app.hits(), app.read('out/deep/mine')]).toEqual([true, 'edited']);
  app.write({ 'src/a': '2', '../fail': '' });
  await expect(app.ensure()).rejects.toMatchObject({ fault: 'product' });
  expect(app.read('out/deep/mine')).toBe('edited');
  app.write({ 'src/a': '1', out: null });
  expect([await app.hits(), fs.readdirSync(app.path('out'))]).toEqual([true, ['a']]);
});

test('leftovers are away until the last run that uses the build ends, and between the commands of a stack', async () => {
  const app = setUp({ web: copy }, { '.gitignore': 'out' });
  app.write({ 'out/old/page': 'old' });
  const [first, second] = [0, 1].map(() => ({ builds: app.open(), ctx: app.ctx }));
  await first.builds.ensure('web');
  await second.builds.ensure('web');
  await first.ctx.close();
  expect(fs.readdirSync(app.path('out'))).toEqual(['a']);
  await second.builds.leftovers.putBack();
  expect(app.read('out/old/page')).toBe('old');
  await app.ensure();

  const stack = app.open();
  await stack.ensure('web');
  await stack.leftovers.putBack();
  await stack.leftovers.resume();
  expect(fs.readdirSync(app.path('out'))).toEqual(['a']);
  app.write({ 'out/old/page': 'new' });
  await Promise.all([app.ctx.close(), second.ctx.close()]);
  expect([app.read('out/old/page'), app.read('.e2e-harness/replaced/out+old+page')]).toEqual(['new', 'old']);

  app.setPlan({ web: { ...copy, outputs: ['out', '!out/old'] } });
  await app.open().ensure('web');
  expect(app.read('out/old/page')).toBe('new');
});

test('leftovers are away for the tests of a run, and thousands come back when that run is killed', async () => {
  const look = 'ls out > ../seen; kill -9 $(cat ../pid); sleep 600';
  const app = setUp({ web: copy }, { '.gitignore': 'out' }, { install: false, lanes: { look: { run: look } } });
  // The watchdog gets to `mine` last.
  const old = Array.from({ length: 2500 }, (_, at) => [`out/old/${at}`, '']);
  app.write({ 'out/mine': 'mine', 'a.spec.ts': null, ...Object.fromEntries(old) });
  const run = ['bash', '-c', `echo $$ > ../pid; exec "${process.execPath}" ${repo}/bin/e2e-harness.js run`];
  await start(run, app.env, app.dir).done;
  expect(app.read('../seen')).toBe('a\n');
  await expect.poll(() => app.exists('out/mine'), { timeout: 60_000 }).toBe(true);
});

test('a build that needs a leftover fails as in a fresh clone, and an earlier step may provide the file', async () => {
  const web = { ...copy, run: 'cat out/head src/a > out/a' };
  const app = setUp({ web }, { '.gitignore': 'out' });
  app.write({ 'out/head': '0' });
  await expect(app.ensure()).rejects.toMatchObject({ fault: 'product', fix: expect.stringContaining('out/head') });
  expect(app.read('out/head')).toBe('0');
  app.setPlan({ web: { ...web, needs: ['head'] }, head: { run: 'echo -n 5 > out/head' } });
  expect(await app.hits()).toBe(false);
  expect(await app.open().ensure('web')).toMatchObject({ hit: true });
  expect([app.read('out/head'), app.read('out/a')]).toEqual(['5', '51']);
});

test('two builds with one output leave no old file in it', async () => {
  const builds = { web: { ...copy, needs: ['more'] }, more: { run: 'mkdir -p out; touch out/more', outputs: ['out'] } };
  const app = setUp(builds, { '.gitignore': 'out', 'src/b': '' });
  await app.ensure();
  app.write({ 'src/b': null, 'out/mine': '' });
  await app.open().ensure('web');
  expect(fs.readdirSync(app.path('out'))).toEqual(['a', 'more']);
  await app.ctx.close();
  expect(fs.readdirSync(app.path('out'))).toEqual(['a', 'mine', 'more']);
});

test('each edit to a file that the build writes is kept', async () => {
  const app = setUp({ web: copy }, { '.gitignore': 'out' });
  for (const edit of [{}, { 'out/a': 'first' }, { 'out/a': 'second' }]) await (app.write(edit), app.ensure());
  expect(['', '~1'].map((age) => app.read(`.e2e-harness/replaced/out+a${age}`))).toEqual(['second', 'first']);
});

test.each([[undefined], [['src']]])('ignored code is an input of a build with the inputs %j', async (inputs) => {
  const run = `mkdir -p src/own; date +%N > src/own/made.js; mkdir -p out; cp src/generated/client.ts out`;
  const app = setUp({ web: { run, inputs, outputs: ['out'] } }, { '.gitignore': 'out\ngenerated\nown\nvar\n' });
  app.write({ 'src/generated/client.ts': '1' });
  expect(await app.hits()).toBe(false);
  app.write({ 'var/data.json': '', 'src/generated/node_modules/x.js': '' });
  expect(await app.hits()).toBe(true);
  app.write({ 'src/generated/client.ts': '2' });
  expect([await app.hits(), app.read('out/client.ts')]).toEqual([false, '2']);
  app.write({ 'src/generated/words.json': '{}' });
  expect(await app.hits()).toBe(false);
  app.write({ 'src/own/made.js': 'by hand' });
  expect([await app.hits(), await app.hits()]).toEqual([false, true]);
});

test('an ignored settings file is an input, and a report or a saved login is not', async () => {
  const web = { run: 'mkdir -p out; cp amplify_outputs.json out/a', outputs: ['out'] };
  const app = setUp({ web }, { '.gitignore': 'out\n*.json\n', 'amplify_outputs.json': '1' });
  await app.ensure();
  app.write({ 'results.json': '', 'e2e/storageState.json': '', 'playwright/.auth/user.json': '' });
  expect(await app.hits()).toBe(true);
  app.write({ 'amplify_outputs.json': '2' });
  expect([await app.hits(), app.read('out/a')]).toEqual([false, '2']);
});

test('links are followed among inputs, as an output, and out of the outputs', async () => {
  const app = setUp({ web: { ...copy, run: 'mkdir -p out; cp src/shared/v out/v' } }, { '.gitignore': 'out\nstore' });
  app.write({ '../common/v': '1', '../disk/.keep': '' });
  fs.symlinkSync('../../common', app.path('src/shared'));
  fs.symlinkSync('../disk', app.path('out'));
  for (const [value, hit] of [
    ['1', false],
    ['2', false],
    ['1', true],
  ]) {
    app.write({ '../common/v': value });
    expect([await app.hits(), app.read('../disk/v'), fs.readlinkSync(app.path('out'))]).toEqual([
      hit,
      value,
      '../disk',
    ]);
  }

  app.setPlan({
    web: { run: 'mkdir -p store; cp src/a store; ln -sfn store result', inputs: ['src/a'], outputs: ['result'] },
  });
  for (const value of ['1', '2', '1']) {
    app.write({ 'src/a': value });
    await app.ensure();
    expect(app.read('result/a')).toBe(value);
  }
  expect(await app.hits()).toBe(true);
});

test('an ignored file that the build creates among its inputs does not keep it from the cache', async () => {
  const app = setUp({ web: { ...copy, run: `echo x > src/env.d.ts; ${copy.run}` } }, { '.gitignore': 'out\n*.d.ts' });
  expect([await app.hits(), await app.hits()]).toEqual([false, true]);
  app.write({ 'src/env.d.ts': 'mine' });
  expect(await app.hits()).toBe(false);
});

test('a run waits while another one uses a different build, and shares the same one', async () => {
  const flag = (name) => ({ run: `echo "$FLAG" > ${name}`, inputs: ['src'], outputs: [name] });
  const app = setUp({ x: flag('x'), y: flag('y') });
  const [first, same, other] = ['a', 'a', 'b'].map((FLAG) => ({ builds: app.open({ env: { FLAG } }), ctx: app.ctx }));
  await first.builds.ensure('x');
  expect(await same.builds.ensure('x')).toMatchObject({ hit: true });
  // It also leaves alone what the earlier runs have not asked for yet, or each could end up waiting for the other.
  const waiting = Promise.all(['y', 'x'].map((name) => other.builds.ensure(name)));
  await expect.poll(() => other.ctx.notices.length).toBe(2);
  await first.builds.ensure('y');
  const letGo = first.builds.hold();
  first.builds.release();
  await same.ctx.close();
  expect([app.read('x'), app.read('y')]).toEqual(['a\n', 'a\n']);
  letGo();
  await waiting;
  expect([app.read('x'), app.read('y')]).toEqual(['b\n', 'b\n']);
});

test("a compiler's cache survives a miss, here and on another machine, and fetched data does not", async () => {
  const run = `mkdir -p .next/server .next/cache/fetch-cache out/tmp kept; echo . | tee -a .next/cache/n .next/cache/fetch-cache/n kept/n out/tmp/n
    cat .next/cache/n .next/cache/fetch-cache/n kept/n out/tmp/n | wc -l > out/count`;
  const web = { run, inputs: ['src'], outputs: ['.next', 'out', '!out/tmp'], caches: ['kept'] };
  const app = setUp({ web });
  const remote = folderRemote();
  const count = async (files) => (app.write(files), await app.ensure({ remote }), Number(app.read('out/count')));
  const newMachine = { '.next': null, out: null, kept: null, '.e2e-harness': null, '../cache': null };
  expect([await count({}), await count({ 'src/a': '2' })]).toEqual([4, 7]);
  expect(await count({ ...newMachine, 'src/a': '3' })).toBe(8);
  expect([await count(newMachine), app.exists('.next/cache'), app.exists('out/tmp')]).toEqual([8, false, false]);
  app.write({ '.next/server/route-cache/page.html': 'served earlier' });
  expect([await app.hits(), app.exists('.next/server/route-cache')]).toEqual([true, false]);
});

test('CI jobs share a build although the runner sets some variables anew, unless the build reads one', async () => {
  const app = setUp({ web: copy });
  const job = (id) => ({
    env: { GITHUB_RUN_ID: id, GITHUB_ARTIFACTS: `/${id}`, GITHUB_NEXT_YEAR: id, RUNNER_TEMP: `/${id}` },
  });
  app.write({ 'release.js': 'process.env.GITHUB_RUN_ID' });
  expect([await app.hits(job('1')), await app.hits(job('2'))]).toEqual([false, true]);
  app.write({ 'vite.config.ts': 'process.env.GITHUB_RUN_ID' });
  expect([await app.hits(job('1')), await app.hits(job('2')), await app.hits(job('2'))]).toEqual([false, false, true]);
});
