// Chooses free ports, and finds out whether something listens on one.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { pipeline } from 'node:stream';
import getPort from 'get-port';
import { HarnessError } from '../base/errors.js';
import type { Scope } from '../base/scope.js';

const LOOPBACK = ['127.0.0.1', '::1'];
const reserved = new Set<number>();

/** Somebody else listens on a port that a node was to use. A stack starts again on new ports, unless it is fixed. */
export class PortTaken extends HarnessError {
  constructor(
    readonly port: number,
    source: string,
  ) {
    super('environment', `Port ${port}, which ${source} needs, is held by another process.`, {
      fix: `Stop that process. \`lsof -i :${port}\` names it.`,
      source,
    });
  }
}

/** A free port. It lies below the range for outgoing connections, which could take a port before the service binds it. */
export async function reservePort(scope: Scope): Promise<number> {
  const candidates = Array.from({ length: 50 }, () => randomInt(15_000, 32_000));
  const port = await getPort({ host: '127.0.0.1', port: candidates, exclude: reserved });
  reserved.add(port);
  scope.defer(() => reserved.delete(port));
  return port;
}

/** The loopback address at which something listens on this port. */
export async function listeningHost(port: number): Promise<string | undefined> {
  for (const host of LOOPBACK) if (await accepts(host, port)) return host;
  return undefined;
}

export function accepts(host: string, port: number, timeout = 2000): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect({ host: host.replace(/^\[|\]$/g, ''), port, timeout });
    const settle = (answer: boolean) => (): void => {
      socket.destroy();
      resolve(answer);
    };
    socket.on('connect', settle(true)).on('error', settle(false)).on('timeout', settle(false));
  });
}

/** Makes a server that listens on ::1 alone reachable at 127.0.0.1, where its variables point. */
export async function forwardToIpv6(port: number, scope: Scope): Promise<void> {
  const sockets = new Set<net.Socket>();
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    sockets.add(client.on('close', () => sockets.delete(client)));
    pipeline(client, net.connect({ host: '::1', port, allowHalfOpen: true, noDelay: true }), client, () => undefined);
  });
  scope.defer(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  // If the server has taken 127.0.0.1 as well by now, nothing is needed.
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => undefined);
}
