// A stack for a person's own Playwright runs: it uses the `dev` commands, and can be brought up to date.
import { setMaxListeners } from 'node:events';
import { background } from '../base/async.js';
import type { Env } from '../base/context.js';
import { lstat, stampOf } from '../base/disk.js';
import { HarnessError, messageOf, toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { isInstallInput } from '../build/install-scripts.js';
import type { Catalog } from '../plan/catalog.js';
import { readsStack } from '../plan/builds.js';
import { stackNodes } from '../plan/graph.js';
import { Stack } from '../stack/stack.js';
import { Preflight } from '../run/preflight/preflight.js';
import { Session } from '../run/session.js';
import type { Listener } from './client.js';
import { HandBuilt } from './hand-built.js';
import { type Sources, staleNodes, stampOfOutputs, readSources, WEB_SERVER, withDependents } from './staleness.js';
import { changedForServices, type Invocation } from './invocation.js';
import { HeldWebServer } from './web-server.js';

export class LocalStack {
  readonly session: Session;
  readonly startedAt = new Date().toISOString();
  /** Whether the stack stays up between commands. */
  readonly stays: boolean;
  stack!: Stack;
  webServer?: HeldWebServer;
  /** The variables by which the latest run found its browsers. */
  browserEnv: Env = {};
  readonly handBuilt = new HandBuilt();
  /** The sources of each healthy node. They are read before it starts, so an edit during its start is not missed. */
  private sources!: Sources;
  /** The stamp of each build's outputs after the latest start or renewal. */
  private outputs = new Map<string, string>();

  /** `dir` is given for a stack that stays up, and takes its logs. */
  constructor(
    public invocation: Invocation,
    { signal, onOutput }: Listener,
    dir?: string,
  ) {
    this.session = new Session(
      { plan: invocation.plan, env: invocation.env, signal, onEvent: onOutput },
      undefined,
      dir,
    );
    this.stays = dir !== undefined;
  }

  async start(): Promise<void> {
    const { session, stays } = this;
    const { plan, lane } = this.invocation;
    await this.preflight((preflight) => preflight.beforeStacks(lane));
    const mayHold = stays && lane.webServer && !lane.target && !lane.command;
    const nodes = [...stackNodes(plan, lane, true), ...(mayHold ? [WEB_SERVER] : [])];
    if (stays) this.sources = await readSources(session, nodes);
    // The config is read while the stack starts. If that fails, the code that awaits it reports the failure.
    const listing = lane.command ? undefined : background(this.readConfig());
    this.stack = await Stack.start({ ...session.ctx, overtime: this.overtime() }, session, lane, true);
    const catalog = await listing?.catch((error: unknown) => {
      session.ctx.signal.throwIfAborted();
      if (mayHold) session.ctx.notice(`No webServer was started: ${messageOf(error)}`, 'warning');
    });
    if (mayHold && catalog?.webServers.length) {
      this.webServer = new HeldWebServer(session, this.stack, this.overtime());
      await this.webServer.start();
    }
    if (stays) await this.noteOutputs();
  }

  /** The config's projects and web servers, without its tests. The result is kept until the config file changes. */
  readConfig(): Promise<Catalog> {
    const { lane } = this.invocation;
    return this.session.playwright.list(`config ${lane.config && stampOf(lstat(lane.config))}`, lane, () => []);
  }

  /** Makes again what went stale. Returns a reason if only a new stack will do. */
  async refresh(invocation: Invocation, reset: boolean): Promise<string | undefined> {
    const { session, stack, webServer } = this;
    const { plan, ctx } = session;
    const nodes = [...stack.nodes, ...(webServer ? [WEB_SERVER] : [])];
    if (reset) this.refuseFixedReset();
    session.renew(invocation.env);
    await session.builds.leftovers.resume();
    const [sources, broken] = await Promise.all([
      readSources(session, nodes),
      this.broken(),
      invocation.lane.checks.length && this.preflight((preflight) => preflight.checks(invocation.lane)),
    ]);
    if (broken.includes('database')) return 'the database no longer answers';
    const forInstall = this.sources.tree.differencesTo(sources.tree).filter(isInstallInput);
    if (forInstall.length && plan.install !== false) return `${someOf(forInstall)} changed, which the install may read`;

    const edits = await staleNodes(session, this.sources, sources, this.handBuilt);
    const variables = changedForServices(this.invocation.env, invocation.env);
    const reasonFor = (node: string): string | undefined => {
      const serves = plan.services.has(node) || node === WEB_SERVER;
      if (!this.sources.fingerprints.has(node)) return 'it failed last time';
      if (broken.includes(node)) return 'it had stopped';
      if (edits.has(node)) return edits.get(node);
      // A build that reads the stack is never cached, so its outputs cannot be restored under the running services.
      if (plan.builds.has(node) && readsStack(plan, node) && this.outputsChanged(node)) return 'its outputs changed';
      if (reset && node === 'database') return '--reset';
      return serves && variables.length ? `${someOf(variables)} changed` : undefined;
    };
    // Without a `database`, an app keeps its data in the folder of the stack or in memory.
    if (reset && !nodes.includes('database')) return 'it has no `database` for --reset to replace';
    const stale = withDependents(plan, nodes, nodes.filter(reasonFor));
    const toRestore = nodes.filter((node) => !stale.includes(node) && this.outputsChanged(node));
    this.invocation = invocation;
    if (!stale.length && !toRestore.length) {
      this.sources = sources;
      return undefined;
    }

    for (const node of stale) ctx.notice(`Renewing ${node}: ${reasonFor(node) ?? 'something that it needs is new'}.`);
    const renewed = [...stale, ...toRestore];
    for (const node of renewed) this.sources.fingerprints.delete(node);
    if (stale.includes(WEB_SERVER)) await webServer?.stop();
    await stack.restart(renewed.filter((node) => node !== WEB_SERVER));
    if (stale.includes(WEB_SERVER)) await webServer?.start();
    this.sources = sources;
    await this.noteOutputs();
    return undefined;
  }

  async broken(): Promise<string[]> {
    const [nodes, fault] = await Promise.all([this.stack.broken(), this.webServer?.fault()]);
    return fault ? [...nodes, WEB_SERVER] : nodes;
  }

  refuseFixedReset(): void {
    if (!this.session.fixedDatabase && !this.invocation.lane.target) return;
    throw new HarnessError('usage', 'A target, or the database in E2E_FIXED_DSN, is never reset.', {
      fix: 'Leave out --reset.',
    });
  }

  /** The signal that cuts a graceful shutdown short. Ctrl-C fires it; `down` and `restart` do not. */
  private overtime(): AbortSignal {
    const { ctx, options } = this.session;
    const hurry = new AbortController();
    setMaxListeners(0, hurry.signal);
    const isCancel = (): boolean => toHarnessError(options.signal?.reason).source === 'interrupted';
    ctx.overtime?.addEventListener('abort', () => isCancel() && hurry.abort());
    return hurry.signal;
  }

  private outputsChanged(node: string): boolean {
    return this.outputs.get(node) !== stampOfOutputs(this.session.plan, node);
  }

  private async noteOutputs(): Promise<void> {
    const { fingerprints, takenAt } = this.sources;
    const nodes = [...fingerprints.keys()];
    this.outputs = new Map(nodes.map((node) => [node, stampOfOutputs(this.session.plan, node)]));
    await this.handBuilt.noteStart(this.session.plan, takenAt);
  }

  private async preflight(look: (preflight: Preflight) => Promise<void>): Promise<void> {
    const preflight = new Preflight(this.session);
    await look(preflight);
    const failed = preflight.findings.filter(({ ok }) => !ok);
    if (!failed.length) return;
    throw new HarnessError('environment', `Preflight failed: ${someOf(failed.map(({ name }) => name))}.`, {
      log: failed.flatMap(({ seen }) => seen.split('\n')),
      fix: failed.flatMap(({ fix }) => fix ?? []).join(' '),
      source: 'preflight',
    });
  }
}
