// Decides for each command whether the stack that is up will do, or a new one takes its place.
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
import { readWanted, type Wanted, whyAnother } from './wanted.js';

type StackRequest = Extract<Request, Caller>;

interface Kept {
  local: LocalStack;
  runner: Runner;
  stop: AbortController;
  ready: boolean;
}

export class Keeper {
  private kept?: Kept;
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
    return this.kept !== undefined;
  }

  async handle(request: StackRequest, listener: Listener): Promise<Result> {
    this.commands++;
    try {
      return await this.carryOut(request, listener);
    } finally {
      // Between commands, a person's files among the outputs are where that person left them.
      if (!--this.commands)
        await this.queue(() => (this.commands ? undefined : this.kept?.local.session.builds.leftovers.putBack()));
    }
  }

  private async carryOut(request: StackRequest, listener: Listener): Promise<Result> {
    const { kept, wanted, status, letGo } = await this.inTurn(listener, async () => {
      const lane = request.lane ?? (request.type === 'up' ? undefined : this.lane);
      const wanted = readWanted({ ...request, lane }, request.type === 'reuse' ? request.args : undefined);
      const kept = await this.provide(request, wanted, listener.signal);
      if (request.type === 'reuse') return { kept, wanted, letGo: kept.local.session.builds.hold() };
      this.lane = lane;
      // Still in its turn, or it would describe the next command's work.
      return { kept, wanted, status: { ...(await this.status()), busy: false } };
    });
    if (request.type === 'reuse')
      return { code: await kept.runner.run(wanted, request.terminal, listener).finally(letGo) };
    return { code: 0, status };
  }

  async status(): Promise<Status> {
    const { kept } = this;
    const own = { pid: process.pid, busy: this.listener !== undefined, logs: path.join(this.dir, 'logs') };
    return { ...(kept?.ready ? await describeStack(kept.local) : NOT_RUNNING), ...own };
  }

  /** An error that is safe to show. */
  explain(error: unknown): HarnessError {
    return scrubError(toHarnessError(error), this.secrets);
  }

  /** Returns what could not be undone. */
  close(): Promise<string[]> {
    this.kept?.stop.abort(stopped());
    return (this.closing ??= this.queue(() => this.discard()));
  }

  private inTurn<T>(listener: Listener, work: () => Promise<T>): Promise<T> {
    return this.queue(() => {
      listener.signal.throwIfAborted();
      this.listener = listener;
      return work().finally(() => {
        this.listener = undefined;
        this.kept?.local.session.builds.release();
      });
    });
  }

  /** A stack that is interrupted half-way through a change is not kept. */
  private async provide(request: StackRequest, wanted: Wanted, signal: AbortSignal): Promise<Kept> {
    const interrupt = (): void => this.kept?.stop.abort(signal.reason);
    signal.addEventListener('abort', interrupt);
    try {
      const { kept } = this;
      if (kept && request.type !== 'restart') {
        const reason = await this.renew(kept.local, wanted, request.type === 'reuse' && request.reset === true);
        signal.throwIfAborted();
        if (!reason) return kept;
        kept.local.session.ctx.notice(`Starting a new stack: ${reason}.`);
      }
      for (const failure of await this.discard()) this.warn(`Clean-up failed: ${failure}`);
      signal.throwIfAborted();
      return await this.start(wanted, request.type === 'reuse' && request.reset === true);
    } catch (error) {
      const reason = this.kept?.stop.signal.reason as unknown;
      if (reason || !this.kept?.ready) await this.discard();
      throw reason ?? error;
    } finally {
      signal.removeEventListener('abort', interrupt);
    }
  }

  /** Brings the stack up to date, or says why that will not do. */
  private async renew(local: LocalStack, wanted: Wanted, reset: boolean): Promise<string | undefined> {
    try {
      return whyAnother(local.wanted, wanted) ?? (await local.refresh(wanted, reset));
    } catch (error) {
      if (error instanceof PortTaken) return `another process took port ${error.port}`;
      throw error;
    }
  }

  private async start(wanted: Wanted, reset: boolean): Promise<Kept> {
    if (this.closing) throw stopped();
    fs.rmSync(path.join(this.dir, 'logs'), { recursive: true, force: true });
    const stop = new AbortController();
    const local = new LocalStack(
      wanted,
      { signal: stop.signal, onOutput: (event) => this.listener?.onOutput(event) },
      this.dir,
    );
    const kept = (this.kept = { local, runner: new Runner(local), stop, ready: false as boolean });
    this.secrets = local.session.ctx.secrets;
    if (reset) local.refuseFixedReset();
    await local.start();
    kept.ready = true;
    return kept;
  }

  private async discard(): Promise<string[]> {
    const { kept } = this;
    this.kept = undefined;
    kept?.stop.abort(stopped());
    return (await kept?.local.session.close()) ?? [];
  }

  private warn(message: string): void {
    this.listener?.onOutput({ type: 'notice', level: 'warning', message: this.secrets.scrub(message) });
  }
}

function stopped(): HarnessError {
  return new HarnessError('environment', 'Another command stopped the stack.');
}
