import { abortable } from '../../base/async.js';
import { formatDuration } from '../../base/text.js';

export interface Limits {
  signal?: AbortSignal;
  timeoutMs?: number;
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
