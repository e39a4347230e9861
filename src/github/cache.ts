import type { RemoteCache } from '../base/context.js';

/** A plain miss or refusal takes a moment. The library's five tries at a broken service take longer than this. */
const RETRIED_MS = 20_000;

/**
 * The library reports a broken service as a miss, after retrying for half a minute. Throwing then lets the engine
 * leave the cache alone, where it would otherwise wait as long again for every entry.
 */
async function call<T>(request: (library: typeof import('@actions/cache')) => Promise<T>, nothing: T): Promise<T> {
  const library = await import('@actions/cache');
  const start = Date.now();
  const result = await request(library);
  if (result === nothing && Date.now() - start > RETRIED_MS) throw new Error('the service kept failing');
  return result;
}

/** GitHub's cache, where the runner offers one. The library is loaded on first use, as many jobs never need it. */
export function remoteCache(): RemoteCache | undefined {
  if (!process.env.ACTIONS_RUNTIME_TOKEN) return undefined;
  return {
    restore: (paths, key, prefixes) => call((cache) => cache.restoreCache(paths, key, prefixes), undefined),
    save: async (paths, key) => void (await call((cache) => cache.saveCache(paths, key), -1)),
  };
}
