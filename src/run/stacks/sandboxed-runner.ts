// A lane's end of a stack that runs in a sandbox.
import type { BirpcReturn } from 'birpc';
import { packageFile } from '../../base/assets.js';
import { within } from '../../base/async.js';
import type { Context, Env } from '../../base/context.js';
import { HarnessError, toHarnessError } from '../../base/errors.js';
import { isLoopback } from '../../base/http.js';
import { describeExit } from '../../base/process.js';
import type { Problem } from '../../record/types.js';
import { existingServer } from '../../stack/database/index.js';
import { type Sandbox, startSandboxed } from '../../stack/sandbox/sandbox.js';
import type { Way } from '../../stack/sandbox/script.js';
import { type Outcome, problemOf } from '../../record/rows.js';
import type { Session } from '../session.js';
import type { Lead, Order, Runner } from '../stack-runner.js';
import { type Briefing, type LaneSide, link, type StackSide, type Wire } from './link.js';

/** After a cancel, a stack has this long beyond the run's own grace. */
const LAST_CALL_MS = 1000;

export class SandboxedRunner implements Runner {
  sandbox?: Sandbox;
  private stack?: BirpcReturn<StackSide, LaneSide>;
  private starting?: Promise<unknown>;
  private lead?: Lead;

  /** `shared` are the folders that it writes for real. The sandbox's changes last as long as the context's scope. */
  constructor(
    private readonly ctx: Context,
    private readonly session: Session,
    private readonly way: Way,
    private readonly place: Pick<Briefing, 'lane' | 'who' | 'dir'>,
    private readonly shared: string[],
  ) {}

  async makeReady(): Promise<Env> {
    const { session, ctx } = this;
    const { plan, runId, options } = session;
    const stack = await (this.starting = this.startSandbox());
    const abort = (isCancel: boolean): void => {
      const reason = problemOf(toHarnessError(ctx.signal.reason));
      void stack.abort.asEvent(reason, isCancel).catch(() => undefined);
    };
    ctx.signal.throwIfAborted();
    ctx.signal.addEventListener('abort', () => abort(options.signal?.aborted === true));
    return stack.makeReady({
      ...this.place,
      plan,
      runId,
      secretNames: ctx.secretNames,
      verbose: options.verbose,
      hasRemoteCache: options.remoteCache !== undefined,
      built: [...session.built.values()],
    });
  }

  async run(order: Order, lead: Lead): Promise<Outcome> {
    this.lead = lead;
    const { provided, ...outcome } = await this.stack!.run(order);
    for (const name of provided) this.ctx.secrets.markProvided(name);
    return outcome;
  }

  giveUp(problem: Problem): void {
    void this.stack?.giveUp.asEvent(problem).catch(() => undefined);
  }

  async conclude(): Promise<Problem[]> {
    return (await this.stack?.conclude().catch((error: unknown) => [problemOf(toHarnessError(error))])) ?? [];
  }

  async settled(): Promise<void> {
    await this.starting?.catch(() => undefined);
  }

  /** Has the stack tear itself down, and ends the sandbox. Returns what could not be undone. */
  async close(): Promise<string[]> {
    const { session, ctx, stack, sandbox } = this;
    if (!stack || !sandbox) return [];
    const closing = stack.close();
    const closed = await within(closing, { signal: ctx.overtime })
      .catch(() => within(closing, { timeoutMs: LAST_CALL_MS }))
      .catch(() => undefined);
    const { lingers } = await sandbox.stop();
    if (closed?.tools.database) session.noteTool('database', closed.tools.database);
    for (const build of closed?.built ?? []) if (!session.built.has(build.name)) session.built.set(build.name, build);
    return closed?.failures ?? (lingers ? ["A stack's clean-up outlasted the cancel, and goes on for up to 1m"] : []);
  }

  private async startSandbox(): Promise<BirpcReturn<StackSide, LaneSide>> {
    const { ctx, session, way } = this;
    const { plan, options } = session;
    const server = existingServer(plan.database, options.env);
    const log = ctx.log('sandbox');
    let listener: Parameters<Wire['onMessage']>[0] | undefined;
    const sandbox = (this.sandbox = await ctx.timed('sandbox', () =>
      startSandboxed(
        {
          way,
          command: [process.execPath, packageFile('bin', 'stack.js')],
          cwd: plan.root,
          env: options.env as Env,
          checkout: session.checkout,
          sharedPorts: [...plan.sharedPorts, ...(server && isLoopback(server.host) ? [server.port] : [])],
          passThrough: [ctx.store.dir, ...this.shared],
          log,
          onMessage: (envelope) => listener?.(envelope as never),
          overtime: ctx.overtime,
        },
        ctx.scope,
      ),
    ));
    const wire: Wire = { send: (envelope) => sandbox.send(envelope), onMessage: (given) => (listener = given) };
    const stack = (this.stack = link<StackSide, LaneSide>(this.laneSide(), wire, ctx.secrets));
    void sandbox.exited.then((exit) => {
      const details = { source: 'sandbox', log: log.tail(), fix: 'Check that the machine has enough memory.' };
      stack.$close(new HarnessError('environment', `A stack's sandbox ${describeExit(exit)}.`, details));
    });
    return stack;
  }

  private laneSide(): LaneSide {
    const { session } = this;
    const { remoteCache } = session.options;
    return {
      answer: (question) => this.lead!.answer(question),
      emit: (event) => this.lead?.emit(event),
      restore: (...args) => remoteCache!.restore(...args),
      save: (...args) => remoteCache!.save(...args),
      tell(event) {
        if (event.type === 'timing') session.timings.push(event.timing);
        session.emit(event);
      },
    };
  }
}
