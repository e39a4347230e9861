// Waiting with a signal or a deadline, and work that is shared or runs in the background.
import { formatDuration } from './format.js';
import type { Scope } from './scope.js';

export interface Limits {
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** Stops waiting for a promise that others share, without stopping its work. */
export function abortable<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason as Error);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort, { once: true });
    void promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Stops waiting for a promise when the signal aborts or the time is up. The work itself goes on. */
export async function within<T>(promise: Promise<T>, { signal, timeoutMs }: Limits): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    if (timeoutMs)
      timer = setTimeout(() => reject(new Error(`no answer within ${formatDuration(timeoutMs)}`)), timeoutMs);
  });
  return Promise.race([signal ? abortable(promise, signal) : promise, late]).finally(() => clearTimeout(timer));
}

export function never<T>(): Promise<T> {
  return new Promise(() => undefined);
}

/** Whether the work succeeded, for steps that a server is free to refuse. */
export function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}

/** A signal that aborts `ms` after the given signal does. Its timer keeps no process alive. */
export function delayed(signal: AbortSignal, ms: number, scope: Scope): AbortSignal {
  const controller = new AbortController();
  const start = (): void => void setTimeout(() => controller.abort(), ms).unref();
  if (signal.aborted) start();
  signal.addEventListener('abort', start);
  scope.defer(() => signal.removeEventListener('abort', start));
  return controller.signal;
}

/** Starts work that may be awaited later or never: its failure is heard only by whoever awaits it. */
export function background<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}

/** Work that is done once per key, however many ask. */
export class Once<T> {
  private readonly started = new Map<string, Promise<T>>();

  get(key: string, work: () => Promise<T>): Promise<T> {
    let promise = this.started.get(key);
    if (!promise) this.started.set(key, (promise = background(work())));
    return promise;
  }

  /** The work for this key, if it has been started. */
  peek(key: string): Promise<T> | undefined {
    return this.started.get(key);
  }

  forget(key: string): void {
    this.started.delete(key);
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.started.values());
  }
}
