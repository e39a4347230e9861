// How a cancel reaches the main step. The runner signals the step's process, but in a container job that is only
// `docker exec`, which passes no signal on. There the post step finds the main step still running, and stops it.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import * as core from '@actions/core';
import { succeeds, within } from '../base/async.js';
import { tempFolder } from './event.js';

/** Enough for a service's `stop` command. The runner gives a cancelled job five minutes in all. */
const STOP_MS = 90_000;

/** Aborts on SIGINT, on SIGTERM and when the post step connects. None of them ends this process. */
export function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, abort);
  // Nobody reads the log once the runner has given up on the step.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', abort);
  const socket = path.join(tempFolder(), `e2e-${randomBytes(4).toString('hex')}.sock`);
  net
    .createServer(abort)
    .on('error', (error) => core.debug(`The post step cannot stop this one: ${error.message}`))
    .listen(socket)
    .unref();
  core.saveState('socket', socket);
  return controller.signal;
}

/**
 * Resolves when the main step's process has ended, which closes the connection. If it ended earlier, nothing listens.
 */
export async function stopMainStep(): Promise<void> {
  const socket = core.getState('socket');
  if (socket) await succeeds(within(once(net.connect(socket).resume(), 'close'), { timeoutMs: STOP_MS }));
}
