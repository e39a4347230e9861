// The environment that child processes get.
import type { Env } from './context.js';

const WITHHELD =
  /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_URL|ID_TOKEN_)|GITHUB_(STATE|OUTPUT)$|E2E_ADMIN_DSN$|E2E_HARNESS_SETTINGS$)/;

/** What children may see of the process's variables. With a proxy set, loopback still goes directly. */
export function childEnv(env: NodeJS.ProcessEnv): Env {
  const kept = Object.entries(env).filter(([name, value]) => value !== undefined && !WITHHELD.test(name));
  const visible = Object.fromEntries(kept) as Env;
  if (!kept.some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name))) return visible;
  const current = visible.no_proxy ?? visible.NO_PROXY;
  const direct = current === '*' ? current : [current, 'localhost,127.0.0.1,::1,[::1]'].filter(Boolean).join(',');
  return { ...visible, no_proxy: direct, NO_PROXY: direct };
}

/** The environment for a command whose result is cached. */
export function withoutSecrets(env: Env, secrets: string[]): Env {
  const hidden = new Set([...secrets, 'E2E_FIXED_DSN']);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name)));
}

/** For switches such as `CI`, which tools also set to `0` or `false`. */
export function isOn(value = ''): boolean {
  return !['', '0', 'false'].includes(value);
}
