import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { context, folderRemote } from '../support/context.js';
import { scratch } from '../support/project.js';

const writing = (text) => vi.fn(async (dir) => fs.writeFileSync(path.join(dir, 'file'), text));
const read = (dir) => fs.readFileSync(path.join(dir, 'file'), 'utf8');

/** Each call is another run with the same cache folder; `fresh` empties it first, as on another CI machine. */
function machine(options = {}) {
  const dir = path.join(scratch(), 'cache');
  return ({ fresh = false, env = {} } = {}) => {
    if (fresh) fs.rmSync(dir, { recursive: true, force: true });
    return context({ ...options, env: { E2E_CACHE_DIR: dir, ...env } });
  };
}

test('an entry is made once among runs that ask together, and a failed one is not kept', async () => {
  const run = machine();
  const failing = async (dir) => {
    fs.writeFileSync(path.join(dir, 'half'), '');
    throw new Error('broke');
  };
  await expect(run().store.ensure('kind', 'key', failing)).rejects.toThrow('broke');
  expect(await run().store.find('kind', 'key')).toBeUndefined();

  const make = writing('content');
  const entries = await Promise.all([run(), run(), run()].map(({ store }) => store.ensure('kind', 'key', make)));
  expect(make).toHaveBeenCalledOnce();
  expect(entries.map((entry) => entry.hit).sort()).toEqual([false, true, true]);
  expect(fs.readdirSync(entries[0].dir)).toEqual(['file']);
});

test.each([
  ['truncated', (dir) => fs.truncateSync(path.join(dir, 'file'), 3)],
  ['altered', (dir) => fs.writeFileSync(path.join(dir, 'file'), 'CONTENT')],
  ['emptied', (dir) => fs.rmSync(path.join(dir, 'file'))],
  ['added to', (dir) => fs.writeFileSync(path.join(dir, 'more'), '')],
  ['made executable', (dir) => fs.chmodSync(path.join(dir, 'file'), 0o755)],
  ['unsealed', (dir) => fs.writeFileSync(path.join(dir, '../seal'), '{')],
])('an entry that was %s is made again', async (_, damage) => {
  const ctx = context();
  const { dir } = await ctx.store.ensure('kind', 'key', writing('content'));
  // Damage must show even after a check that lets later ones skip the reading.
  await expect.poll(async () => fs.existsSync(path.join(await ctx.store.find('kind', 'key'), '../checked'))).toBe(true);
  damage(dir);
  const again = await ctx.store.ensure('kind', 'key', writing('content'));
  expect([again.hit, read(again.dir)]).toEqual([false, 'content']);
  expect(ctx.notices).toEqual([expect.stringContaining('damaged')]);
});

test('no kind or key names a path outside the cache', async () => {
  const { store } = context();
  const { dir } = await store.ensure('../../Up', '../../key', writing(''));
  expect(path.relative(store.dir, dir)).toMatch(/^entries\/[a-z0-9-]+\/files$/);
});

test('the cap evicts the least recently used entries, and never one in use', async () => {
  const run = machine();
  const first = run();
  const dirs = {};
  for (const [age, key] of ['d', 'c', 'b', 'a'].entries()) {
    dirs[key] = (await first.store.ensure('kind', key, writing('x'.repeat(1e6)))).dir;
    fs.utimesSync(path.dirname(dirs[key]), 1000 - age, 1000 - age);
  }
  await first.store.find('kind', 'a');
  await first.close();
  const reader = run();
  await reader.store.find('kind', 'b');
  fs.utimesSync(path.dirname(dirs.b), 1, 1);

  await run({ env: { E2E_CACHE_MAX_MB: '3.5' } }).close();
  expect(Object.keys(dirs).filter((key) => !fs.existsSync(dirs[key]))).toEqual(['c']);
  await reader.close();
  await run({ env: { E2E_CACHE_MAX_MB: '2.5' } }).close();
  expect(Object.keys(dirs).filter((key) => fs.existsSync(dirs[key]))).toEqual(['d', 'a']);
  expect(() => run({ env: { E2E_CACHE_MAX_MB: 'lots' } })).toThrow('E2E_CACHE_MAX_MB');
});

test('entries and the latest values reach another machine, unless they are local', async () => {
  const remote = folderRemote();
  const run = machine({ remote });
  const first = run();
  await first.store.ensure('Kind', 'KEY', writing('content'));
  await first.store.ensure('kind', 'local', writing(''), { localOnly: true });
  await first.store.writeLatest('times', 1);
  await first.store.flush();
  await first.store.writeLatest('times', 2);
  await first.store.writeLatest('times-of-another', 3);
  await first.close();
  for (const { key } of remote.entries) expect(key).toMatch(/^[a-z0-9-]+$/);

  const { store, notices } = run({ fresh: true });
  expect(read(await store.find('Kind', 'KEY'))).toBe('content');
  expect(await store.find('kind', 'local')).toBeUndefined();
  expect([await store.readLatest('times'), await store.readLatest('time')]).toEqual([2, undefined]);
  expect(notices).toEqual([]);
});

test('a near key and an altered remote entry are both refused', async () => {
  const remote = folderRemote();
  const run = machine({ remote });
  const first = run();
  for (const key of ['near', 'altered']) {
    await first.store.ensure('kind', key, writing('content'));
    await first.store.flush();
  }
  remote.entries[0].key += '-more';
  fs.writeFileSync(path.join(remote.entries[1].copy, 'files/file'), 'CONTENT');

  const { store, notices } = run({ fresh: true });
  expect([await store.find('kind', 'near'), await store.find('kind', 'altered')]).toEqual([undefined, undefined]);
  expect(notices).toEqual([expect.stringMatching(/remote cache entry .* damaged/)]);
});

test.each([
  ['fails', () => Promise.reject(new Error('503')), '503'],
  ['stalls', () => new Promise(() => undefined), 'no answer within'],
])('a remote cache that %s costs one notice and is not asked again', async (_, answer, cause) => {
  const remote = { restore: vi.fn(answer), save: vi.fn(answer) };
  const ctx = context({ remote, env: { E2E_CACHE_TIMEOUT_SECONDS: '0.05' } });
  for (const key of ['a', 'b']) expect(read((await ctx.store.ensure('kind', key, writing(key))).dir)).toBe(key);
  await ctx.store.writeLatest('times', 1);
  expect(await ctx.store.readLatest('times')).toBe(1);
  await ctx.close();
  expect(ctx.notices).toEqual([expect.stringContaining(cause)]);
  expect([remote.restore.mock.calls.length, remote.save.mock.calls.length]).toEqual([1, 0]);
});

test('a read-only remote cache is still read', async () => {
  const remote = { restore: vi.fn(async () => undefined), save: vi.fn(() => Promise.reject(new Error('403'))) };
  const ctx = context({ remote });
  for (const key of ['a', 'b']) {
    await ctx.store.ensure('kind', key, writing(key));
    await ctx.store.flush();
  }
  expect([remote.restore.mock.calls.length, remote.save.mock.calls.length, ctx.notices.length]).toEqual([2, 1, 1]);
});

test('nothing waits for a save but flush, and an interrupt ends that wait', async () => {
  const remote = { restore: async () => undefined, save: vi.fn(() => new Promise(() => undefined)) };
  const ctx = context({ remote, env: { E2E_CACHE_TIMEOUT_SECONDS: '9999' } });
  await ctx.store.ensure('kind', 'key', writing('content'));
  await expect.poll(() => remote.save.mock.calls.length).toBe(1);
  expect(read(await ctx.store.find('kind', 'key'))).toBe('content');
  const flushed = ctx.store.flush();
  ctx.abort();
  await flushed;
  expect(ctx.notices).toEqual([]);
});

test('a cache folder that cannot be made is replaced for the run', async () => {
  const file = path.join(scratch(), 'file');
  fs.writeFileSync(file, '');
  const ctx = context({ env: { E2E_CACHE_DIR: path.join(file, 'cache') } });
  const make = writing('content');
  const [{ dir }] = await Promise.all([1, 2].map(() => ctx.store.ensure('kind', 'key', make)));
  expect([read(dir), make.mock.calls.length]).toEqual(['content', 1]);
  await ctx.close();
  expect(fs.existsSync(dir)).toBe(false);
  expect(ctx.notices).toEqual([expect.stringContaining('cannot be written')]);
});
