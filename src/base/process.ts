// The one module that starts processes. Each gets a process group and a mark, so that all it spawns can be ended.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Env } from './context.js';
import { fullDiskIn, HarnessError } from './errors.js';
import type { Log } from './log.js';
import { endOwned, isEmptyGroup, newMark, type Owner, ownedPids, signalPids, withMark } from './owned.js';
import { Scope } from './scope.js';
import { formatDuration } from './text.js';
import { watch } from './watchdog.js';

const MAX_CAPTURE = 256 * 1024 * 1024;
const live = new Set<Owner>();

/** Kills every process that is still running, without the usual grace: for a second Ctrl-C. */
export function killAll(): void {
  for (const owner of live) signalPids(ownedPids(owner), 'SIGKILL');
}

export interface ProcessSpec {
  /** A string is a script for bash; a list is a program and its arguments. */
  command: string | string[];
  cwd: string;
  env: Env;
  /** Takes both stdout and stderr. */
  log?: Log;
  /** Text for stdin, which is otherwise closed. */
  input?: string;
  /** Keeps stdin open and silent, for a server that takes its end for a request to stop. */
  idleInput?: boolean;
  /** Opens a pipe on descriptor 3, for the child to write to. */
  channel?: boolean;
  /** Shares this process's stdin, for a person at the terminal. */
  interactive?: boolean;
  user?: { uid: number; gid: number };
  /** For a program that winds down its own children: only its group gets this signal, and the rest wait for its exit. */
  stopSignal?: NodeJS.Signals;
  /** The signal for all its processes, sent after `stopSignal` if there is one. Default: SIGTERM. */
  endSignal?: NodeJS.Signals;
  /** How long the program has to exit before it is killed. Default: 2 s. */
  graceMs?: number;
  /** Cuts `graceMs` short. */
  overtime?: AbortSignal;
  /** If the harness is gone, the watchdog lets the program run until this time. */
  sparedUntil?: number;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Child {
  readonly process: ChildProcess;
  /** Settles once the first process has ended and its output is in. A missing program exits with 127. */
  readonly exited: Promise<Exit>;
  /** Its live processes, descendants included. */
  pids(): number[];
  /** Ends it and all its descendants. */
  stop(): Promise<void>;
  /** Replaces its `graceMs`, for a program that has said how long it needs. */
  setGrace(ms: number): void;
  /** Stops reading its output, and lets this process exit before it. */
  release(): void;
}

/** Starts a process that ends with the scope at the latest. */
export function startProcess(spec: ProcessSpec, scope: Scope): Child {
  if (!fs.existsSync(spec.cwd)) throw new HarnessError('usage', `The folder ${spec.cwd} does not exist.`);
  let end = async (): Promise<void> => undefined;
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= end());
  scope.defer(stop);

  const owner: Owner = { mark: newMark(), signal: spec.endSignal };
  // The watchdog hears of the child before it exists, so that a killed harness can never leave the child behind.
  let unwatch = watch({ kind: 'process', owner });
  const setGroup = (group: number | undefined): void => {
    const withdraw = unwatch;
    owner.group = group;
    unwatch = watch({ kind: 'process', owner, sparedUntil: spec.sparedUntil });
    withdraw();
  };
  const child = spawnMarked(spec, owner.mark);
  setGroup(child.pid);
  live.add(owner);
  // The number of an empty group is free, and may be a stranger's by the time that the scope ends.
  child.once('exit', () => isEmptyGroup(child.pid!) && setGroup(undefined));
  child.stdin?.on('error', () => undefined);
  if (!spec.idleInput) child.stdin?.end(spec.input);
  for (const stream of [child.stdout, child.stderr]) feed(stream, spec.log);
  const exited = waitForExit(child, spec.log);

  let graceMs = spec.graceMs ?? 2000;
  end = async () => {
    if (spec.stopSignal && owner.group && child.exitCode === null && child.signalCode === null) {
      signalPids([-owner.group], spec.stopSignal);
      await Promise.race([exited, sleep(graceMs, 0, { ref: false, signal: spec.overtime }).catch(() => undefined)]);
    }
    await endOwned(owner, spec.stopSignal ? 500 : graceMs, spec.overtime);
    await exited;
    for (const stream of child.stdio) stream?.destroy();
    live.delete(owner);
    unwatch();
  };
  const release = (): void => {
    for (const stream of child.stdio) stream?.destroy();
    child.unref();
  };
  return { process: child, exited, pids: () => ownedPids(owner), stop, setGrace: (ms) => void (graceMs = ms), release };
}

function spawnMarked(spec: ProcessSpec, mark: string): ChildProcess {
  const [program = '', ...args] = withMark(spec.command, mark);
  const stdin = spec.interactive ? 'inherit' : spec.input === undefined && !spec.idleInput ? 'ignore' : 'pipe';
  return spawn(program, args, {
    cwd: spec.cwd,
    env: { ...spec.env, [mark]: '1' },
    detached: true,
    stdio: [stdin, 'pipe', 'pipe', spec.channel ? 'pipe' : 'ignore'],
    ...spec.user,
  });
}

function feed(stream: Readable | null, log: Log | undefined): void {
  const input = log?.input();
  stream?.setEncoding('utf8').on('data', (chunk: string) => input?.write(chunk));
  stream?.on('close', () => input?.end());
}

async function waitForExit(child: ChildProcess, log: Log | undefined): Promise<Exit> {
  const closed = new Promise((resolve) => child.once('close', resolve));
  try {
    const [code, signal] = (await once(child, 'exit')) as [Exit['code'], Exit['signal']];
    // A descendant may hold the pipes open for good, so wait only while output still arrives.
    const pipes = child.stdio.slice(1) as ({ bytesRead: number } | null)[];
    const received = (): number => pipes.reduce((sum, pipe) => sum + (pipe?.bytesRead ?? 0), 0);
    for (let round = 0, before = -1; round < 20 && received() !== before; round++) {
      before = received();
      if ((await Promise.race([closed, sleep(100, 'open', { ref: false })])) !== 'open') break;
      await new Promise(setImmediate);
    }
    return { code, signal };
  } catch (error) {
    log?.line((error as Error).message);
    return { code: 127, signal: null };
  }
}

export interface CommandSpec extends ProcessSpec {
  /** When it aborts, the command is stopped and the call rejects with its reason. */
  signal?: AbortSignal;
  timeoutMs?: number;
  /** What the command leaves running lives until this scope ends. Without one, it ends with the command. */
  scope?: Scope;
}

export interface CommandResult extends Exit {
  ok: boolean;
  timedOut: boolean;
  /** Not scrubbed. Both are empty when the output went to a log. */
  stdout: string;
  stderr: string;
}

/** Runs a command to its end. A non-zero exit is a result, not an error. */
export async function runCommand(spec: CommandSpec): Promise<CommandResult> {
  spec.signal?.throwIfAborted();
  const child = startProcess(spec, spec.scope ?? new Scope());
  const output = { stdout: '', stderr: '' };
  for (const name of spec.log ? [] : (['stdout', 'stderr'] as const)) {
    child.process[name]?.on('data', (chunk: string) => {
      if (output[name].length < MAX_CAPTURE) output[name] += chunk;
    });
  }
  let timedOut = false;
  const stop = (): void => void child.stop().catch(() => undefined);
  const timeUp = (): void => {
    timedOut = true;
    stop();
  };
  const timer = spec.timeoutMs && setTimeout(timeUp, spec.timeoutMs);
  spec.signal?.addEventListener('abort', stop);
  const exit = await child.exited;
  clearTimeout(timer);
  spec.signal?.removeEventListener('abort', stop);
  if (!spec.scope || timedOut || spec.signal?.aborted) await child.stop();
  spec.signal?.throwIfAborted();
  return { ...exit, ...output, timedOut, ok: exit.code === 0 && !timedOut };
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}

/**
 * Runs a step of the product's own, such as a build or a migration, and throws if it fails. The fault is the
 * product's unless the machine shows otherwise: a missing tool, a full disk, a kill, or a missed deadline.
 */
export async function runStep(label: string, source: string, spec: CommandSpec & { log: Log }): Promise<void> {
  const since = Date.now();
  const result = await runCommand(spec);
  if (result.ok) return;
  const log = spec.log.tail(20, since);
  const environment = (message: string, fix: string): HarnessError =>
    new HarnessError('environment', `${label} ${message}.`, { fix, log, source });
  if (result.timedOut) {
    throw environment(`did not finish within ${formatDuration(spec.timeoutMs ?? 0)}`, 'Find what it waits for.');
  }
  if (result.code === 127) throw environment('needs a tool that is not installed', 'Install it, or put it on PATH.');
  if (result.signal === 'SIGKILL' || result.code === 137) {
    throw environment('was killed', 'Check whether the machine ran out of memory.');
  }
  throw (
    fullDiskIn(label, { log, source }) ??
    new HarnessError('product', `${label} ${describeExit(result)}.`, { log, source })
  );
}
