// A stack for a person's own Playwright runs: it uses the `dev` commands, and can be brought up to date.
import { setMaxListeners } from 'node:events';
import { background } from '../base/async.js';
import type { Env } from '../base/context.js';
import { lstat, stampOf } from '../base/disk.js';
import { HarnessError, messageOf, toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import type { Catalog } from '../plan/catalog.js';
import { readsStack } from '../plan/builds.js';
import { stackNodes } from '../plan/graph.js';
import { Stack } from '../stack/stack.js';
import { Preflight } from '../run/preflight/preflight.js';
import { Session } from '../run/session.js';
import type { Listener } from './client.js';
import { HandBuilt } from './hand-built.js';
import { type Marks, staleNodes, stampOfOutputs, takeMarks, WEB_SERVER, withDependents } from './staleness.js';
import { changedForServices, type Wanted } from './wanted.js';
import { HeldWebServer } from './web-server.js';

export class LocalStack {
  readonly session: Session;
  readonly startedAt = new Date().toISOString();
  /** It stays up between commands. */
  readonly stays: boolean;
  stack!: Stack;
  webServer?: HeldWebServer;
  /** The variables by which the latest run found its browsers. */
  browserEnv: Env = {};
  readonly handBuilt = new HandBuilt();
  /** What each node that is in order was made from. Marks are taken first, so an edit meanwhile is not missed. */
  private marks!: Marks;
  private outputs = new Map<string, string>();

  /** One that stays up has a `dir` for its logs. */
  constructor(
    public wanted: Wanted,
    { signal, onOutput }: Listener,
    dir?: string,
  ) {
    this.session = new Session({ plan: wanted.plan, env: wanted.env, signal, onEvent: onOutput }, undefined, dir);
    this.stays = dir !== undefined;
  }

  async start(): Promise<void> {
    const { session, stays } = this;
    const { plan, lane } = this.wanted;
    await this.preflight((preflight) => preflight.beforeStacks(lane));
    const mayHold = stays && lane.webServer && !lane.target && !lane.command;
    const nodes = [...stackNodes(plan, lane, true), ...(mayHold ? [WEB_SERVER] : [])];
    if (stays) this.marks = await takeMarks(session, nodes);
    // Listed while the stack starts. A failure is heard by whoever needs the list.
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

  /** The config's projects and servers, with no test. It tells what to start early, so it is kept until the file changes. */
  readConfig(): Promise<Catalog> {
    const { lane } = this.wanted;
    return this.session.playwright.list(`config ${lane.config && stampOf(lstat(lane.config))}`, lane, () => []);
  }

  /** Makes again what went stale. Returns a reason if only a new stack will do. */
  async refresh(wanted: Wanted, reset: boolean): Promise<string | undefined> {
    const { session, stack, webServer } = this;
    const { plan, ctx } = session;
    const nodes = [...stack.nodes, ...(webServer ? [WEB_SERVER] : [])];
    if (reset) this.refuseFixedReset();
    session.renew(wanted.env);
    await session.builds.leftovers.resume();
    const [marks, broken] = await Promise.all([
      takeMarks(session, nodes),
      this.broken(),
      wanted.lane.checks.length && this.preflight((preflight) => preflight.checks(wanted.lane)),
    ]);
    if (broken.includes('database')) return 'the database no longer answers';

    const edits = await staleNodes(session, this.marks, marks, this.handBuilt);
    const variables = changedForServices(this.wanted.env, wanted.env);
    const reasonFor = (node: string): string | undefined => {
      const serves = plan.services.has(node) || node === WEB_SERVER;
      if (!this.marks.fingerprints.has(node)) return 'it failed last time';
      if (broken.includes(node)) return 'it had stopped';
      if (edits.has(node)) return edits.get(node);
      // No cache has what the running services were started on.
      if (plan.builds.has(node) && readsStack(plan, node) && this.outputsChanged(node)) return 'its outputs changed';
      if (reset && node === 'database') return '--reset';
      return serves && variables.length ? `${someOf(variables)} changed` : undefined;
    };
    // Without a `database`, an app keeps its data in the folder of the stack or in memory.
    if (reset && !nodes.includes('database')) return 'it has no `database` for --reset to replace';
    const stale = withDependents(plan, nodes, nodes.filter(reasonFor));
    const disturbed = nodes.filter((node) => !stale.includes(node) && this.outputsChanged(node));
    this.wanted = wanted;
    if (!stale.length && !disturbed.length) {
      this.marks = marks;
      return undefined;
    }

    for (const node of stale) ctx.notice(`Renewing ${node}: ${reasonFor(node) ?? 'something that it needs is new'}.`);
    const renewed = [...stale, ...disturbed];
    for (const node of renewed) this.marks.fingerprints.delete(node);
    if (stale.includes(WEB_SERVER)) await webServer?.stop();
    await stack.restart(renewed.filter((node) => node !== WEB_SERVER));
    if (stale.includes(WEB_SERVER)) await webServer?.start();
    this.marks = marks;
    await this.noteOutputs();
    return undefined;
  }

  async broken(): Promise<string[]> {
    const [nodes, fault] = await Promise.all([this.stack.broken(), this.webServer?.fault()]);
    return fault ? [...nodes, WEB_SERVER] : nodes;
  }

  refuseFixedReset(): void {
    if (!this.session.fixedDatabase && !this.wanted.lane.target) return;
    throw new HarnessError('usage', 'A target, or the database in E2E_FIXED_DSN, is never reset.', {
      fix: 'Leave out --reset.',
    });
  }

  /** `down` and `restart` abort the session too, but only Ctrl-C is in a hurry. */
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
    const { fingerprints, takenAt } = this.marks;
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
