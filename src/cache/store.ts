// The cache as the engine sees it: a local folder with a remote cache behind it. No fault of either fails a run.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { CacheOptions, Context, Env, RemoteCache, Store, StoreEntry } from '../base/context.js';
import { HarnessError, messageOf } from '../base/errors.js';
import { tempDir, writeAtomically } from '../base/files.js';
import { withLock } from '../base/lock.js';
import { Scope } from '../base/scope.js';
import { sha256 } from '../base/text.js';
import { LocalCache } from './local.js';
import { GuardedRemote } from './remote.js';
import { lstat, readJson, scanTree } from '../base/disk.js';

/** Starts every remote key. A new layout of entries takes a new number. */
const PREFIX = 'e2e-harness-1';

interface StoreOptions {
  env: Env;
  remote?: RemoteCache;
  signal?: AbortSignal;
  notice: Context['notice'];
}

interface Latest {
  at: number;
  value: unknown;
}

export function createStore(options: StoreOptions): Store {
  return new LayeredStore(options);
}

class LayeredStore implements Store {
  private readonly home: string;
  private readonly maxBytes: number;
  private readonly remote?: GuardedRemote;
  private readonly pending = new Set<Promise<unknown>>();
  private readonly notInRemote = new Set<string>();
  private scope = new Scope();
  private local: LocalCache;
  private warned = false;

  constructor(private readonly options: StoreOptions) {
    const { env, remote, notice, signal } = options;
    const caches = env.XDG_CACHE_HOME || path.join(env.HOME || os.homedir(), '.cache');
    const timeoutMs = setting(env, 'E2E_CACHE_TIMEOUT_SECONDS', 120) * 1000;
    this.home = path.resolve(env.E2E_CACHE_DIR || path.join(caches, 'e2e-harness'));
    this.maxBytes = setting(env, 'E2E_CACHE_MAX_MB', 5000) * 1e6;
    this.remote = remote && new GuardedRemote(remote, timeoutMs, notice, signal);
    this.local = new LocalCache(this.home, this.scope);
  }

  get dir(): string {
    return this.local.dir;
  }

  get shared(): boolean {
    return this.remote !== undefined;
  }

  find(kind: string, key: string, options?: CacheOptions): Promise<string | undefined> {
    const id = idOf(kind, key);
    return this.withEntry(id, (local) => this.lookUp(local, id, options));
  }

  ensure(kind: string, key: string, make: (dir: string) => Promise<void>, options?: CacheOptions): Promise<StoreEntry> {
    const id = idOf(kind, key);
    return this.withEntry(id, async (local) => {
      const found = await this.lookUp(local, id, options);
      if (found) return { dir: found, hit: true };
      const staged = this.stage(local);
      await make(path.join(staged, 'files'));
      try {
        await local.seal(id, staged);
        local.commit(id, staged);
      } catch (error) {
        this.warn(error);
        return { dir: path.join(staged, 'files'), hit: false };
      }
      if (!options?.localOnly) this.upload(id, `${PREFIX}-${id}`, (copy) => linkTree(local.entry(id), copy));
      return { dir: path.join(local.entry(id), 'files'), hit: false };
    });
  }

  async readLatest(name: string, options?: CacheOptions): Promise<unknown> {
    const id = idOf('latest', name);
    const { remote } = this;
    const here = readJson<Latest>(path.join(this.dir, 'latest', id));
    if (!remote || options?.localOnly) return here?.value;
    const there = await this.transfer(id, async (copy) =>
      (await remote.restoreNewest(copy, `${PREFIX}-${id}-`)) ? readJson<Latest>(copy) : undefined,
    );
    return (there && there.at > (here?.at ?? 0) ? there : here)?.value;
  }

  async writeLatest(name: string, value: unknown, options?: CacheOptions): Promise<void> {
    const id = idOf('latest', name);
    const latest: Latest = { at: Date.now(), value };
    const text = JSON.stringify(latest);
    try {
      writeAtomically(path.join(this.dir, 'latest', id), text);
    } catch (error) {
      this.warn(error);
    }
    const key = `${PREFIX}-${id}-${latest.at}-${randomBytes(4).toString('hex')}`;
    if (!options?.localOnly) this.upload(id, key, (copy) => fs.writeFileSync(copy, text));
  }

  async settled(): Promise<void> {
    while (this.pending.size) await Promise.allSettled(this.pending);
  }

  async flush(): Promise<void> {
    await this.settled();
    if (!this.options.signal?.aborted) await this.local.trim(this.maxBytes).catch((error) => this.warn(error));
    const used = this.scope;
    this.scope = new Scope();
    this.local = new LocalCache(this.home, this.scope);
    await used.close();
  }

  /** Works under an entry's lock. If the cache's folder cannot be written, a temp folder serves for this run. */
  private withEntry<T>(id: string, work: (local: LocalCache) => Promise<T>): Promise<T> {
    const attempt = async (local: LocalCache): Promise<T> => {
      let unlock: () => Promise<void>;
      try {
        unlock = await local.open(id, this.options.signal);
      } catch (error) {
        if (this.options.signal?.aborted || local.dir !== this.home) throw error;
        this.warn(error);
        if (this.local === local) this.local = new LocalCache(tempDir(this.scope, 'cache'), this.scope);
        return attempt(this.local);
      }
      return work(local).finally(unlock);
    };
    return this.track(attempt(this.local));
  }

  private stage(local: LocalCache): string {
    try {
      return local.stage();
    } catch (error) {
      this.warn(error);
      return new LocalCache(tempDir(this.scope, 'cache'), this.scope).stage();
    }
  }

  private async lookUp(local: LocalCache, id: string, options?: CacheOptions): Promise<string | undefined> {
    const files = path.join(local.entry(id), 'files');
    const isIntact = async (folder: string, where: string): Promise<boolean> => {
      if (await local.verify(id, folder)) return true;
      this.options.notice(`The ${where} cache entry ${id} is damaged, so it is not used.`, 'warning');
      return false;
    };
    if (lstat(local.entry(id))) {
      if (await isIntact(local.entry(id), 'local')) return files;
      await local.remove(id).catch((error) => this.warn(error));
    }
    const { remote } = this;
    if (!remote || options?.localOnly || this.notInRemote.has(id)) return undefined;
    const restored = await this.transfer(id, async (copy) => {
      if (!(await remote.restore(copy, `${PREFIX}-${id}`)) || !(await isIntact(copy, 'remote'))) return undefined;
      local.commit(id, copy);
      return files;
    });
    this.options.signal?.throwIfAborted();
    if (!restored) this.notInRemote.add(id);
    return restored;
  }

  private upload(id: string, key: string, prepare: (copy: string) => void): void {
    const { remote } = this;
    if (!remote?.saves) return;
    const saved = this.transfer(id, async (copy) => {
      prepare(copy);
      await remote.save(copy, key);
    });
    void this.track(saved);
  }

  /**
   * Lends the path through which an entry travels. It is the same in every job, as the remote cache demands, and is
   * never the entry itself, so a download that was given up cannot write into what a run reads.
   */
  private async transfer<T>(id: string, work: (copy: string) => Promise<T>): Promise<T | undefined> {
    const copy = path.join(this.home, 'transfer', id);
    const clear = (): Promise<void> => fs.promises.rm(copy, { recursive: true, force: true });
    try {
      return await withLock(copy, { signal: this.options.signal }, async () => {
        await clear();
        return work(copy).finally(clear);
      });
    } catch (error) {
      this.warn(error);
      return undefined;
    }
  }

  private track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.pending.delete(tracked));
    this.pending.add(tracked);
    return tracked;
  }

  private warn(error: unknown): void {
    if (this.warned || this.options.signal?.aborted) return;
    this.warned = true;
    const problem = `The cache in ${this.home} cannot be written (${messageOf(error)}).`;
    this.options.notice(`${problem} Going on without it; E2E_CACHE_DIR names another folder.`, 'warning');
  }
}

/** Lower-case and of a fixed length, so that no key is the start of another and none can name a path. */
function idOf(kind: string, key: string): string {
  const label = kind.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  return `${label.slice(0, 60)}-${sha256(`${kind}\0${key}`).slice(0, 40)}`;
}

/** A copy of an entry that shares its files' bytes. */
function linkTree(entry: string, copy: string): void {
  fs.mkdirSync(copy);
  for (const [file, stat] of scanTree(entry, ['seal', 'files'])) {
    const [from, to] = [path.join(entry, file), path.join(copy, file)];
    if (stat.isDirectory()) fs.mkdirSync(to, stat.mode);
    else if (stat.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
    else fs.linkSync(from, to);
  }
}

function setting(env: Env, name: string, fallback: number): number {
  const value = Number(env[name] || fallback);
  if (value > 0 && value <= 1e6) return value;
  throw new HarnessError('usage', `${name} is "${env[name]}".`, { fix: 'Give a number above 0, up to 1000000.' });
}
