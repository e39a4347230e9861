// The HTTP server under both of the console's origins.
import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { codeOf } from '../base/errors.js';
import type { Scope } from '../base/scope.js';
import { sha256 } from '../base/text.js';

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

/**
 * Serves an app on loopback, on this port or else a free one, and returns its origin. A request must name this server
 * as its host, which stops DNS rebinding, and must not come from a page of another origin.
 */
export async function listen(app: Hono, port: number, scope: Scope): Promise<string> {
  let hosts: string[] = [];
  const guarded = new Hono().use(async (c, next) => {
    const host = c.req.header('host') ?? '';
    const origin = c.req.header('origin');
    const reads = c.req.method === 'GET' || c.req.method === 'HEAD';
    if (!hosts.includes(host)) return c.text('This server answers only to its own loopback address.', 403);
    if (origin ? origin !== `http://${host}` : !reads) return c.text('This request comes from another origin.', 403);
    await next();
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Referrer-Policy', 'same-origin');
    c.header('Cache-Control', 'no-store');
  });
  guarded.route('/', app);

  const server = http.createServer(getRequestListener(guarded.fetch, { overrideGlobalObjects: false }));
  scope.defer(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  const bind = (wanted: number): Promise<unknown> => once(server.listen(wanted, '127.0.0.1'), 'listening');
  await bind(port).catch((error) =>
    ['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '') ? bind(0) : Promise.reject(error),
  );
  const bound = (server.address() as AddressInfo).port;
  hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host);
  return `http://${hosts[0]}`;
}
