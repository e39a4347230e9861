// Runs one command with a loopback, processes and a view of the checkout and the temp folder that are its own.
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runtimeFile } from '../../base/assets.js';
import { within } from '../../base/async.js';
import type { Env } from '../../base/context.js';
import { HarnessError } from '../../base/errors.js';
import { keepUntil, tempDir } from '../../base/files.js';
import type { Log } from '../../base/log.js';
import { type Child, describeExit, type Exit, startProcess } from '../../base/process.js';
import { Scope } from '../../base/scope.js';
import { commonFolders, copyIntoView, findForeign } from './foreign.js';
import { type Mount, planMounts, prepareMount } from './mounts.js';
import { askResolver, closedPortsTried, listenIn, localResolvers, portsOfTheWayOut, sharePort } from './network.js';
import {
  CONTROL_SOCKET,
  DEVICES_VARIABLE,
  type Order,
  type Report,
  SETUP_SCRIPT,
  type Start,
  talk,
} from './protocol.js';
import { launchCommand, setupScript, type Way } from './script.js';
import type { Changes } from './write-back.js';

const START_MS = 60_000;
/** How long the supervisor has to list the changes of a command that was killed. */
const SETTLE_MS = 10_000;

export interface SandboxSpec {
  /** What `sandboxSupport` found. */
  way: Way;
  /** A program and its arguments. Node finds the message channel as `process.send` and `process.on('message')`. */
  command: string[];
  cwd: string;
  env: Env;
  checkout: string;
  /** This machine's TCP ports that may be reached. The ports of local proxies and name servers are added. */
  sharedPorts?: number[];
  /** Folders and sockets in the checkout or the temp folder that are the machine's own. Missing folders are made. */
  passThrough?: string[];
  /** Takes both stdout and stderr. */
  log?: Log;
  /** Gets each JSON value that the command sends, all before `exited` settles. */
  onMessage?: (message: unknown) => void;
  /** How long the command has to obey `stop`. Default: 2 s. */
  graceMs?: number;
  /** Cuts `graceMs` short. */
  overtime?: AbortSignal;
}

export interface Sandbox {
  readonly stdout: NodeJS.ReadableStream;
  readonly stderr: NodeJS.ReadableStream;
  send(message: unknown): void;
  /** Signals the command's own process. */
  signal(signal: NodeJS.Signals): void;
  /** How the command ended. It settles once nothing of the sandbox runs, or only `stop` commands. A missing program exits with 127. */
  readonly exited: Promise<Exit>;
  /**
   * Sends the command SIGTERM, and kills it when its time is up. Its changes remain until the scope ends. The sandbox
   * `lingers` while `stop` commands run in it, and then ends by itself, also after this process has.
   */
  stop(): Promise<{ lingers: boolean }>;
  /** Waits for the end, and gives the ports that were tried in vain and on which only the machine listens. */
  closedPorts(): Promise<number[]>;
  /** Stops the command if it still runs, and gives what `writeBack` needs. Nothing if the sandbox itself was killed. */
  changes(): Promise<Changes | undefined>;
}

/** Resolves once the command is started. The sandbox ends with the command, the scope or this process. */
export async function startSandboxed(spec: SandboxSpec, scope: Scope): Promise<Sandbox> {
  if (!fs.existsSync(spec.cwd)) throw new HarnessError('usage', `The folder ${spec.cwd} does not exist.`);
  const dir = tempDir(scope, 'sandbox');
  const mounts = planMounts(spec.checkout, spec.passThrough ?? [], spec.env, spec.way.privilege === 'user');
  const since = await nextFileTime(dir);
  const copies = await prepareMounts(spec.way, dir, mounts);
  const start = startOrder(spec, mounts, since);
  await Promise.all(start.ports.map((port) => sharePort(dir, port, scope)));
  const server = await listenIn(dir, CONTROL_SOCKET, scope);

  const script = path.join(dir, SETUP_SCRIPT);
  fs.writeFileSync(script, setupScript(spec.way, dir, mounts));
  const command = launchCommand(spec.way, script, Boolean(spec.env.DISPLAY));
  // When this process is gone, the supervisor ends the sandbox itself, after the clean-up inside.
  const sparedUntil = Number.MAX_SAFE_INTEGER;
  const processScope = new Scope();
  let lingers = false;
  scope.defer(() => lingers || processScope.close());
  const spawning = { command, cwd: '/', env: { PATH: spec.way.path }, log: spec.log, sparedUntil };
  const child = startProcess(spawning, processScope);
  const { order, ended } = await connect(child, once(server, 'connection') as Promise<[Socket]>, start, spec);
  const exited = ended.then((report): Exit => report?.exit ?? { code: null, signal: 'SIGKILL' });

  const signal = (name: NodeJS.Signals): void => order({ kind: 'signal', signal: name });
  const end = async (): Promise<{ lingers: boolean }> => {
    signal('SIGTERM');
    const grace = { timeoutMs: spec.graceMs ?? 2000, signal: spec.overtime };
    await within(exited, grace).catch(() => order({ kind: 'leave' }));
    const report = await within(ended, { timeoutMs: SETTLE_MS }).catch(() => child.stop());
    lingers = report?.lingers ?? false;
    if (lingers) {
      child.release();
      keepUntil(
        dir,
        child.exited.then(() => processScope.close()),
      );
    }
    return { lingers };
  };
  let stopping: ReturnType<typeof end> | undefined;
  const stop = (): ReturnType<typeof end> => (stopping ??= end());
  scope.defer(stop);

  const views = start.kept.map((view) => ({ path: view.path, upper: path.join(dir, view.folder, 'upper') }));
  return {
    stdout: child.process.stdout!,
    stderr: child.process.stderr!,
    send: (message) => order({ kind: 'message', message }),
    signal,
    exited,
    stop,
    closedPorts: () => exited.then(() => closedPortsTried(dir)),
    changes: async () => {
      const report = await stop().then(() => ended);
      return report && { views, deleted: report.deleted, copies, since };
    },
  };
}

/** A time that is later than that of every file written so far. File times advance in steps of some milliseconds. */
async function nextFileTime(dir: string): Promise<number> {
  const touch = (): number => {
    fs.chmodSync(dir, 0o700);
    return fs.statSync(dir).ctimeMs;
  };
  for (const first = touch(); ; await sleep(1)) {
    const time = touch();
    if (time !== first) return time;
  }
}

async function prepareMounts(way: Way, dir: string, mounts: Mount[]): Promise<Map<string, string>> {
  const copies: [string, string][] = [];
  for (const mount of mounts) {
    prepareMount(dir, mount);
    if (way.privilege !== 'user') continue;
    if (mount.kind === 'temp') copyIntoView(dir, mount, commonFolders(mount.path));
    if (mount.kind === 'kept' && way.hasForeignFiles) {
      copies.push(...copyIntoView(dir, mount, await findForeign(mount.path, { PATH: way.path })));
    }
  }
  return new Map(copies);
}

function startOrder({ command, cwd, env, sharedPorts = [] }: SandboxSpec, mounts: Mount[], since: number): Start {
  const preload = `--require ${JSON.stringify(runtimeFile('sandbox-rename.cjs'))}`;
  const views = mounts.filter((mount) => mount.kind !== 'shared');
  const devices = views.map((view) => [view.path, fs.statSync(view.path).dev]).reverse();
  const added = { NODE_OPTIONS: `${preload} ${env.NODE_OPTIONS ?? ''}`, [DEVICES_VARIABLE]: JSON.stringify(devices) };
  return {
    kind: 'start',
    command,
    cwd: path.resolve(cwd),
    env: { ...env, ...added },
    umask: process.umask(),
    ports: [...new Set([...sharedPorts, ...portsOfTheWayOut(env)])],
    resolvers: localResolvers(),
    kept: mounts.filter((mount) => mount.kind === 'kept'),
    mountPoints: mounts.map((mount) => mount.path),
    since,
  };
}

interface Connection {
  order(order: Order): void;
  /** The supervisor's last report, once its process has ended or lingers. */
  ended: Promise<Extract<Report, { kind: 'ended' }> | undefined>;
}

/** Has the supervisor start the command. Throws with the set-up's own words if the sandbox ends before that. */
async function connect(
  child: Child,
  accepted: Promise<[Socket]>,
  start: Start,
  spec: SandboxSpec,
): Promise<Connection> {
  let complaint = '';
  const note = (chunk: string): void => void (complaint += chunk);
  child.process.stderr?.on('data', note);
  const failed = child.exited.then((exit) => {
    const cause =
      complaint
        .trim()
        .split(/\s*\n\s*/, 3)
        .join(' ') || `Its set-up ${describeExit(exit)}.`;
    throw new HarnessError('environment', `A sandbox could not be made: ${cause}`, { log: complaint.split('\n') });
  });
  const [socket] = await within(Promise.race([accepted, failed]), { timeoutMs: START_MS });

  const events = new EventEmitter();
  let last: Awaited<Connection['ended']>;
  const order = talk<Report, Order>(socket, (report) => {
    if (report.kind === 'started') events.emit('started');
    else if (report.kind === 'message') spec.onMessage?.(report.message);
    else if (report.kind === 'ended') last = report;
    else {
      const answer = (packet: Buffer): void =>
        order({ kind: 'answer', id: report.id, packet: packet.toString('base64') });
      askResolver(report.resolver, Buffer.from(report.packet, 'base64'), answer);
    }
  });
  const closed = new Promise((resolve) => socket.once('end', () => socket.end()).once('close', resolve));
  order(start);
  await Promise.race([once(events, 'started'), failed]);
  child.process.stderr?.off('data', note);
  return { order, ended: closed.then(() => (last?.lingers ? undefined : child.exited)).then(() => last) };
}
