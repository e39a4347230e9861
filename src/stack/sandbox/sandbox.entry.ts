// A sandbox's supervisor. It runs inside, as the tests' user, with the sandbox's folder as its working folder. It starts
// the command, relays its messages and the shared ports, and takes the whole sandbox with it when it exits.
import { type ChildProcess, type Serializable, spawn } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { readText } from '../../base/disk.js';
import { signalPids } from '../../base/owned.js';
import type { Exit } from '../../base/process.js';
import { settleView } from './deleted.js';
import {
  CONTROL_SOCKET,
  join,
  type Order,
  portSocket,
  type Report,
  SETUP_SCRIPT,
  type Start,
  talk,
} from './protocol.js';

/** How long the command has to clean up once the harness is gone. */
const ORPHAN_MS = 1500;
/** A `stop` command has 60 s. */
const WATCHDOG_MS = 65_000;
/** How long an order to leave waits for a watchdog that has next to nothing to do. */
const LEAVING_MS = 500;
/** Every process of the sandbox except the first and this one. */
const EVERYONE = -1;

if (!fs.readFileSync('/proc/1/cmdline', 'utf8').endsWith(`/${SETUP_SCRIPT}\0`)) {
  throw new Error('This program kills every other process, so it runs only in a sandbox.');
}

let child: ChildProcess | undefined;
let reportBy = Infinity;
let queries = 0;
const waiting = new Map<number, (packet: Buffer) => void>();
const control = net.connect({ path: CONTROL_SOCKET });
const report = talk<Order, Report>(control, (order) => {
  if (order.kind === 'start') run(order).catch(fail);
  else if (order.kind === 'message') child?.send(order.message as Serializable, () => undefined);
  else if (order.kind === 'signal') child?.kill(order.signal);
  else if (order.kind === 'leave') {
    reportBy = Date.now() + LEAVING_MS;
    child?.kill('SIGKILL');
  } else waiting.get(order.id)?.(Buffer.from(order.packet, 'base64'));
});
control.on('close', windDown);
process.on('SIGTERM', windDown);

function windDown(): void {
  if (!child) process.exit(1);
  child.kill('SIGTERM');
  setTimeout(() => child?.kill('SIGKILL'), ORPHAN_MS);
}

function fail(error: Error): void {
  process.stderr.write(`${error.message}\n`, () => process.exit(1));
}

async function run(start: Start): Promise<void> {
  const { cwd, env, umask, ports, resolvers, kept } = start;
  const [program = '', ...args] = start.command;
  await Promise.all([...ports.map(relayPort), ...resolvers.map(relayQueries)]);
  process.umask(umask);
  child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  child.on('message', (message) => report({ kind: 'message', message }));
  report({ kind: 'started' });
  const exit = await exitOf(child);
  const deadline = Date.now() + WATCHDOG_MS;
  await waitForWatchdog(() => Math.min(deadline, reportBy));
  const lingers = hasWatchdog() && Date.now() < deadline;
  if (!lingers) await killTheRest(child);
  if (!control.destroyed) {
    // A watchdog that is still at work may yet put back a missing file, such as a build's leftover.
    const deleted = lingers ? [] : kept.flatMap((view) => settleView(view, start));
    report({ kind: 'ended', exit, deleted, lingers });
    await new Promise<void>((resolve) => control.end(resolve));
  }
  if (lingers) await waitForWatchdog(() => deadline);
  process.exit(0);
}

async function exitOf(command: ChildProcess): Promise<Exit> {
  try {
    const [code, signal] = (await once(command, 'exit')) as [Exit['code'], Exit['signal']];
    return { code, signal };
  } catch (error) {
    process.stderr.write(`${(error as Error).message}\n`);
    return { code: 127, signal: null };
  }
}

/** Kills what the command left, so that the files no longer change, and waits for the command's last message. */
async function killTheRest(command: ChildProcess): Promise<void> {
  signalPids([EVERYONE], 'SIGKILL');
  if (command.pid && command.connected) await once(command, 'disconnect');
  await new Promise(setImmediate);
}

/**
 * A stack that was killed or cancelled leaves its `stop` commands, and its locks in the shared cache, to its own watchdog.
 * That must work in here: outside, a command that stops what listens on a port would hit a stranger.
 */
async function waitForWatchdog(deadline: () => number): Promise<void> {
  while (Date.now() < deadline() && hasWatchdog()) await sleep(10);
}

function hasWatchdog(): boolean {
  const isWatchdog = (pid: string): boolean =>
    /^\d/.test(pid) && readText(`/proc/${pid}/cmdline`).endsWith('/reaper.cjs\0');
  return fs.readdirSync('/proc').some(isWatchdog);
}

async function relayPort(port: number): Promise<void> {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const outside = net.connect({ path: portSocket(port), allowHalfOpen: true });
    outside.write(`${client.localAddress?.replace(/^::ffff:/, '')}\n`);
    join(client, outside);
  });
  await once(server.listen(port), 'listening');
}

async function relayQueries(resolver: string): Promise<void> {
  const socket = dgram.createSocket(net.isIPv6(resolver) ? 'udp6' : 'udp4', (packet, from) => {
    const id = queries++;
    waiting.set(id, (answer) => {
      waiting.delete(id);
      socket.send(answer, from.port, from.address, () => undefined);
    });
    report({ kind: 'query', id, resolver, packet: packet.toString('base64') });
  });
  await once(socket.bind(53, resolver), 'listening');
}
