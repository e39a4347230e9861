// The detached process that holds a stack between commands. It ends when it has no stack and no command to serve.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { removeWith, writeAtomically } from '../base/files.js';
import { Scope } from '../base/scope.js';
import { currentBuild, type Place, readState, SOCKET_FOLDER, type State, stateFile } from './address.js';
import { StackManager } from './stack-manager.js';
import { receive, type Reply, type Request, send } from './protocol.js';

/** A socket's path holds 104 bytes on macOS and 108 on Linux. */
const LONGEST_TEMP_PATH = 70;
const WATCH_INTERVAL_MS = 2000;
const FIRST_REQUEST_TIMEOUT_MS = 60_000;

export async function main(): Promise<void> {
  const [root = '', dir = ''] = process.argv.slice(2);
  await new Supervisor({ root, dir }).listen();
  fs.closeSync(1);
  // So that no later file or pipe takes the place of standard output.
  fs.openSync(os.devNull, 'w');
}

class Supervisor {
  private readonly scope = new Scope();
  private readonly manager: StackManager;
  private readonly clients = new Set<net.Socket>();
  private readonly server = net.createServer({ allowHalfOpen: true }, (client) => this.serve(client));
  private socket = '';

  constructor(private readonly place: Place) {
    this.manager = new StackManager(place.dir);
  }

  async listen(): Promise<void> {
    const { place, scope } = this;
    const temp = path.resolve(os.tmpdir());
    const folder = fs.mkdtempSync(
      path.join(Buffer.byteLength(temp) > LONGEST_TEMP_PATH ? '/tmp' : temp, SOCKET_FOLDER),
    );
    removeWith(scope, folder);
    this.socket = path.join(folder, 'socket');
    await once(this.server.listen(this.socket), 'listening');
    const state: State = { root: place.root, socket: this.socket, build: currentBuild() };
    writeAtomically(stateFile(place), JSON.stringify(state));

    // Once the checkout or its state is gone, nobody could ask for `down`.
    setInterval(() => this.isReachable() || void this.stop(), WATCH_INTERVAL_MS).unref();
    setTimeout(() => this.stopIfIdle(), FIRST_REQUEST_TIMEOUT_MS).unref();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => void this.stop());
  }

  private serve(client: net.Socket): void {
    const gone = new AbortController();
    const interrupt = (): void =>
      gone.abort(new HarnessError('environment', 'Interrupted.', { source: 'interrupted' }));
    let answering = false;
    this.clients.add(client);
    client.on('error', interrupt).on('end', () => (answering ? interrupt() : client.end()));
    client.on('close', () => {
      interrupt();
      if (!answering) this.release(client);
    });
    receive<Request>(client, async (request) => {
      answering = true;
      const reply = await this.answer(request, client, gone.signal);
      this.release(client);
      // A command that leaves no stack returns only when nothing is left of the supervisor's files.
      if (!this.server.listening) await this.stop();
      send(client, reply);
      client.end();
    });
  }

  private async answer(request: Request, client: net.Socket, signal: AbortSignal): Promise<Reply> {
    try {
      if (request.type === 'status') return { type: 'done', code: 0, status: await this.manager.status() };
      if ('cwd' in request) {
        const result = await this.manager.handle(request, { signal, onOutput: (output) => send(client, output) });
        return { type: 'done', ...result };
      }
      const failures = await this.stop();
      if (failures.length) throw new HarnessError('environment', `Clean-up failed: ${failures.join('; ')}`);
      return { type: 'done', code: 0 };
    } catch (error) {
      const { fault, message, fix, log, source } = this.manager.explain(error);
      return { type: 'error', fault, message, fix, log, source };
    }
  }

  private release(client: net.Socket): void {
    this.clients.delete(client);
    this.stopIfIdle();
  }

  private stopIfIdle(): void {
    if (!this.clients.size && !this.manager.isUp) void this.stop();
  }

  private isReachable(): boolean {
    return readState(this.place)?.socket === this.socket;
  }

  /** Returns the clean-up steps that failed. */
  private async stop(): Promise<string[]> {
    if (this.isReachable()) fs.rmSync(stateFile(this.place), { force: true });
    if (this.server.listening) this.server.close();
    return [...(await this.manager.close()), ...(await this.scope.close())];
  }
}
