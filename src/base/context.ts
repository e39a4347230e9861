// The types through which a run hands its secrets, cache, logs and lifetime to the lower layers.
import type { Log } from './log.js';
import type { Scope } from './scope.js';
import type { Secrets } from './secrets.js';

export type Env = Record<string, string>;

/** A cache shared between machines. Any call may throw or stall; the store then uses only the local cache. */
export interface RemoteCache {
  /** Unpacks an entry to `paths` and returns its key, which may be a near match: compare it. */
  restore(paths: string[], key: string, prefixes?: string[]): Promise<string | undefined>;
  save(paths: string[], key: string): Promise<void>;
}

export interface StoreEntry {
  /** The entry's folder: complete, verified and read-only. */
  dir: string;
  hit: boolean;
}

export interface CacheOptions {
  /** Leaves the remote cache out. */
  localOnly?: boolean;
}

/** The local cache, with the remote one behind it where there is one. */
export interface Store {
  readonly dir: string;
  /** Whether there is a remote cache. */
  readonly shared: boolean;
  /** The folder of an immutable entry, if either cache has it. */
  find(kind: string, key: string, options?: CacheOptions): Promise<string | undefined>;
  /**
   * Finds an entry or has `make` fill an empty folder, once among all lanes and processes. If `make` throws,
   * nothing is kept.
   */
  ensure(kind: string, key: string, make: (dir: string) => Promise<void>, options?: CacheOptions): Promise<StoreEntry>;
  /** The newest small JSON value written under this name. It is a hint: it may be old or missing. */
  readLatest(name: string, options?: CacheOptions): Promise<unknown>;
  writeLatest(name: string, value: unknown, options?: CacheOptions): Promise<void>;
  /** Waits for the saves, which run in the background, and trims the local cache. Its entries are then no longer in use. */
  flush(): Promise<void>;
  /** Resolves when no restore or save is under way. */
  settled(): Promise<void>;
}

/** What the lower layers get from a run. */
export interface Context {
  /** The plan's folder, with links resolved. */
  root: string;
  /** The process's variables that children may see. */
  env: Env;
  ci: boolean;
  store: Store;
  secrets: Secrets;
  /** The variables that are secret: those that the plan names, and those that the front end does. */
  secretNames: string[];
  /** Aborted on Ctrl-C, a cancel or a time limit. */
  signal: AbortSignal;
  /** Aborted a few seconds after Ctrl-C or a cancel: whatever is still winding down has then had its chance. */
  overtime?: AbortSignal;
  /** Ends with the run, or with the lane in a lane's context. */
  scope: Scope;
  /** The scrubbed log `logs/NAME.log`. The same name gives the same log. */
  log(name: string): Log;
  notice(message: string, level?: 'info' | 'warning'): void;
  /** Runs a step and reports its timing line. The step sets `hit` where it has a cache, and `status` to fail quietly. */
  timed<T>(key: string, step: (span: { hit?: boolean; status?: number }) => Promise<T>): Promise<T>;
}

/** One thing that preflight looked at. */
export interface Finding {
  name: string;
  ok: boolean;
  seen: string;
  fix?: string;
  /** A command that shows whether the problem is fixed. */
  verify?: string;
  /** The finding comes from the plan's `checks`, so `fix` and `verify` may be the user's own words. */
  fromPlan?: boolean;
}
