// Carries out `up`, `reuse` and `restart` in the supervisor, one at a time: renews the running stack or replaces it.
import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { Secrets } from '../base/secrets.js';
import { PortTaken } from '../stack/ports.js';
import { scrubError } from '../run/session.js';
import type { Listener } from './client.js';
import { LocalStack } from './local-stack.js';
import { type Caller, NOT_RUNNING, type Request, type Result, type Status } from './protocol.js';
import { Runner } from './runner.js';
import { describeStack } from './status.js';
import { readInvocation, type Invocation, whyNewStack } from './invocation.js';

type StackRequest = Extract<Request, Caller>;

interface RunningStack {
  local: LocalStack;
  runner: Runner;
  stop: AbortController;
  ready: boolean;
}

export class StackManager {
  private running?: RunningStack;
  /** The lane that `up` or `restart` named, for the commands that name none. */
  private lane?: string;
  /** The command whose turn it is to change the stack. */
  private listener?: Listener;
  private readonly queue = pLimit(1);
  /** How many commands are under way. */
  private commands = 0;
  private closing?: Promise<string[]>;
  private secrets = new Secrets();

  constructor(private readonly dir: string) {}

  get isUp(): boolean {
    return this.running !== undefined;
  }

  async handle(request: StackRequest, listener: Listener): Promise<Result> {
    this.commands++;
    try {
      return await this.carryOut(request, listener);
    } finally {
      // Between commands, a person's files among the outputs are where that person left them.
      if (!--this.commands)
        await this.queue(() => (this.commands ? undefined : this.running?.local.session.builds.leftovers.putBack()));
    }
  }

  private async carryOut(request: StackRequest, listener: Listener): Promise<Result> {
    const { running, invocation, status, releaseBuilds } = await this.inTurn(listener, async () => {
      const lane = request.lane ?? (request.type === 'up' ? undefined : this.lane);
      const invocation = readInvocation({ ...request, lane }, request.type === 'reuse' ? request.args : undefined);
      const running = await this.provide(request, invocation, listener.signal);
      if (request.type === 'reuse') return { running, invocation, releaseBuilds: running.local.session.builds.hold() };
      this.lane = lane;
      // The status is read before the queue moves on, or it could describe the next command's work.
      return { running, invocation, status: { ...(await this.status()), busy: false } };
    });
    if (request.type === 'reuse')
      return { code: await running.runner.run(invocation, request.terminal, listener).finally(releaseBuilds) };
    return { code: 0, status };
  }

  async status(): Promise<Status> {
    const { running } = this;
    const own = { pid: process.pid, busy: this.listener !== undefined, logs: path.join(this.dir, 'logs') };
    return { ...(running?.ready ? await describeStack(running.local) : NOT_RUNNING), ...own };
  }

  /** An error that is safe to show. */
  explain(error: unknown): HarnessError {
    return scrubError(toHarnessError(error), this.secrets);
  }

  /** Takes the stack down. Returns the clean-up steps that failed. */
  close(): Promise<string[]> {
    this.running?.stop.abort(stopped());
    return (this.closing ??= this.queue(() => this.discard()));
  }

  private inTurn<T>(listener: Listener, work: () => Promise<T>): Promise<T> {
    return this.queue(() => {
      listener.signal.throwIfAborted();
      this.listener = listener;
      return work().finally(() => {
        this.listener = undefined;
        this.running?.local.session.builds.release();
      });
    });
  }

  /** A stack that is interrupted half-way through a change is not kept. */
  private async provide(request: StackRequest, invocation: Invocation, signal: AbortSignal): Promise<RunningStack> {
    const interrupt = (): void => this.running?.stop.abort(signal.reason);
    signal.addEventListener('abort', interrupt);
    try {
      const { running } = this;
      if (running && request.type !== 'restart') {
        const reason = await this.renew(running.local, invocation, request.type === 'reuse' && request.reset === true);
        signal.throwIfAborted();
        if (!reason) return running;
        running.local.session.ctx.notice(`Starting a new stack: ${reason}.`);
      }
      for (const failure of await this.discard()) this.warn(`Clean-up failed: ${failure}`);
      signal.throwIfAborted();
      return await this.start(invocation, request.type === 'reuse' && request.reset === true);
    } catch (error) {
      const reason = this.running?.stop.signal.reason as unknown;
      if (reason || !this.running?.ready) await this.discard();
      throw reason ?? error;
    } finally {
      signal.removeEventListener('abort', interrupt);
    }
  }

  /** Brings the stack up to date, or returns why only a new stack will do. */
  private async renew(local: LocalStack, invocation: Invocation, reset: boolean): Promise<string | undefined> {
    try {
      return whyNewStack(local.invocation, invocation) ?? (await local.refresh(invocation, reset));
    } catch (error) {
      if (error instanceof PortTaken) return `another process took port ${error.port}`;
      throw error;
    }
  }

  private async start(invocation: Invocation, reset: boolean): Promise<RunningStack> {
    if (this.closing) throw stopped();
    fs.rmSync(path.join(this.dir, 'logs'), { recursive: true, force: true });
    const stop = new AbortController();
    const local = new LocalStack(
      invocation,
      { signal: stop.signal, onOutput: (event) => this.listener?.onOutput(event) },
      this.dir,
    );
    const running = (this.running = { local, runner: new Runner(local), stop, ready: false as boolean });
    this.secrets = local.session.ctx.secrets;
    if (reset) local.refuseFixedReset();
    await local.start();
    running.ready = true;
    return running;
  }

  private async discard(): Promise<string[]> {
    const { running } = this;
    this.running = undefined;
    running?.stop.abort(stopped());
    return (await running?.local.session.close()) ?? [];
  }

  private warn(message: string): void {
    this.listener?.onOutput({ type: 'notice', level: 'warning', message: this.secrets.scrub(message) });
  }
}

function stopped(): HarnessError {
  return new HarnessError('environment', 'Another command stopped the stack.');
}
