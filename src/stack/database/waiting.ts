import { formatDuration } from '../../base/text.js';

export interface Limits {
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** Stops waiting for a promise when the signal aborts or the time is up. The work itself goes on. */
export function within<T>(promise: Promise<T>, { signal, timeoutMs }: Limits): Promise<T> {
  return new Promise((resolve, reject) => {
    const settle =
      <V>(finish: (value: V) => void) =>
      (value: V): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        finish(value);
      };
    const abort = (): void => settle(reject)(signal?.reason);
    const timer =
      timeoutMs &&
      setTimeout(() => settle(reject)(new Error(`no answer within ${formatDuration(timeoutMs)}`)), timeoutMs);
    promise.then(settle(resolve), settle(reject));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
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
