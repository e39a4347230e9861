// The command line's side of the connection to the supervisor. Each import here slows `reuse`, so there are few.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { packageFile } from '../base/assets.js';
import { HarnessError } from '../base/errors.js';
import { stateDir } from '../base/files.js';
import { readText } from '../base/disk.js';
import { currentBuild, type Place, readState } from './address.js';
import { NOT_RUNNING, type Output, receive, type Reply, type Request, type Result, send } from './protocol.js';

const START_TIMEOUT_MS = 60_000;
const ANSWER_TIMEOUT_MS = 3 * 60_000;

export interface Listener {
  onOutput(output: Output): void;
  signal: AbortSignal;
}

/** Has the supervisor carry out a request, and starts one if the request needs a stack. */
export async function ask(place: Place, request: Request, listener: Listener): Promise<Result> {
  if (!('cwd' in request)) {
    const socket = await connect(place);
    if (!socket) return { code: 0, status: NOT_RUNNING };
    return converse(
      place,
      socket.setTimeout(ANSWER_TIMEOUT_MS, () => socket.destroy()),
      request,
      listener,
    );
  }
  const socket = (await connect(place, currentBuild())) ?? (await startSupervisor(place, request.cwd, listener));
  return converse(place, socket, request, listener);
}

async function connect(place: Place, build?: string): Promise<net.Socket | undefined> {
  const state = readState(place);
  if (!state || (build && state.build !== build)) return undefined;
  const socket = net.connect(state.socket);
  return once(socket, 'connect').then(
    () => socket,
    () => undefined,
  );
}

function converse(place: Place, socket: net.Socket, request: Request, listener: Listener): Promise<Result> {
  const { onOutput, signal } = listener;
  return new Promise((resolve, reject) => {
    // Closing our half asks the supervisor to stop. It does the same if this process is killed.
    const interrupt = (): void => void socket.end();
    receive<Reply>(socket, (reply) => {
      if (reply.type === 'done') resolve(reply);
      else if (reply.type === 'error') reject(new HarnessError(reply.fault, reply.message, reply));
      else onOutput(reply);
    });
    socket.on('error', () => undefined).on('close', () => reject(supervisorError(place, 'ended without an answer')));
    send(socket, request);
    if (signal.aborted) interrupt();
    signal.addEventListener('abort', interrupt);
  });
}

/** Under a lock, so that commands which start together get one supervisor. */
async function startSupervisor(place: Place, cwd: string, listener: Listener): Promise<net.Socket> {
  const { withLock } = await import('../base/lock.js');
  stateDir(place.root);
  fs.mkdirSync(place.dir, { recursive: true, mode: 0o700 });
  return withLock(path.join(place.dir, 'start'), { signal: listener.signal }, async () => {
    const running = await connect(place, currentBuild());
    if (running) return running;
    await ask(place, { type: 'down' }, listener);
    const log = fs.openSync(supervisorLog(place), 'w', 0o600);
    const child = spawn(process.execPath, [packageFile('bin', 'supervisor.js'), place.root, place.dir], {
      cwd,
      detached: true,
      stdio: ['ignore', 'pipe', log],
    });
    fs.closeSync(log);
    child.unref();
    // The supervisor closes its output once it listens.
    const deadline = AbortSignal.any([listener.signal, AbortSignal.timeout(START_TIMEOUT_MS)]);
    await once(child.stdout!.resume(), 'end', { signal: deadline }).catch(() => child.kill());
    const socket = await connect(place);
    if (!socket) throw supervisorError(place, 'did not start');
    return socket;
  });
}

function supervisorLog({ dir }: Place): string {
  return path.join(dir, 'supervisor.log');
}

function supervisorError(place: Place, what: string): HarnessError {
  const log = readText(supervisorLog(place)).split('\n').filter(Boolean).slice(-20);
  return new HarnessError('environment', `The process that keeps the stack up ${what}.`, { log, fix: 'Try again.' });
}
