import { formatDuration } from '../base/text.js';

/** For libraries that take no abort signal. The work is abandoned, and ends when the action exits. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer within ${formatDuration(ms)}`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
