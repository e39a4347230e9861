// The check of a lane's `target`.
import type { Env, Finding } from '../../base/context.js';
import { isLoopback, portOf } from '../../base/http.js';
import { shellQuote } from '../../base/text.js';
import { accepts } from '../../stack/ports.js';

/** Whether an existing environment takes connections. Behind a proxy that cannot be told, and is assumed. */
export async function targetFinding(url: string, env: Env): Promise<Finding> {
  const finding = { name: `target ${url}`, verify: `curl -sS -o /dev/null ${shellQuote(url)}` };
  const address = /^https?:\/\//.test(url) ? portOf(url) : undefined;
  if (!address)
    return { ...finding, ok: false, seen: `"${url}" is not a URL`, fix: 'Give an http:// or https:// URL.' };
  const proxied = !isLoopback(address.host) && Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
  const ok = proxied || (await accepts(address.host, address.port, 10_000));
  const seen = proxied
    ? 'it is behind a proxy'
    : `${address.host}:${address.port} ${ok ? 'takes' : 'takes no'} connections`;
  return { ...finding, ok, seen, fix: 'Start that environment, or check the URL and the network.' };
}
