// Locks between processes, which the watchdog releases if their holder is killed.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { codeOf } from './errors.js';
import { watch } from './watchdog.js';

export interface LockOptions {
  signal?: AbortSignal;
  /** Called once, if somebody else holds the lock. */
  onWait?: () => void;
}

/** Takes a lock shared by all processes that name this file, and returns the function that releases it. */
export async function lock(file: string, { signal, onWait }: LockOptions = {}): Promise<() => Promise<void>> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (let attempt = 0; ; attempt++) {
    signal?.throwIfAborted();
    try {
      // Synchronous, so that the watchdog's journal is never a turn of the event loop behind.
      const release = lockfile.lockSync(file, { realpath: false, stale: 30_000, onCompromised: () => undefined });
      const unwatch = watch({ kind: 'path', path: `${file}.lock` });
      return async () => {
        unwatch();
        try {
          release();
        } catch {
          // The lock went stale, and another process has taken it.
        }
      };
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      if (attempt === 0) onWait?.();
      await sleep(Math.min(10 + attempt * 5, 100));
    }
  }
}

export async function withLock<T>(file: string, options: LockOptions, work: () => Promise<T>): Promise<T> {
  const release = await lock(file, options);
  try {
    return await work();
  } finally {
    await release();
  }
}
