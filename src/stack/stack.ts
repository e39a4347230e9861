// The running app of one lane: its nodes start side by side, as far as `needs` allows.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { abortable, background, Once } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { codeOf, HarnessError } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import { Scope } from '../base/scope.js';
import type { BuildSite } from '../build/builds.js';
import { isPerLane } from '../plan/builds.js';
import { commandOf, fixedPorts, needsOf, stackNodes } from '../plan/graph.js';
import type { Lane, Service } from '../plan/types.js';
import { isBakedIn, reserveSteadyPort, serviceHost } from './addresses.js';
import { blameOn } from './blame.js';
import type { StackDatabase } from './database/index.js';
import { databaseSteps } from './database-steps.js';
import { needsXvfb, startXvfb } from './display.js';
import { mailboxVariables, startMailbox } from './mailbox.js';
import { PortTaken, reservePort } from './ports.js';
import type { RunResources } from './resources.js';
import { RunningService } from './service.js';
import { askedByBuilds, identityVariables, laneVariables, nodeEnv, portsOf, serviceVariables } from './variables.js';

const PORT_ATTEMPTS = 4;

export class Stack {
  readonly nodes: string[];
  /** What the stack adds to the process's variables. */
  variables: Env = {};
  /** Resolves only when one of the stack's processes ends by itself. */
  died!: Promise<HarnessError>;
  private onDeath!: (error: HarnessError) => void;
  private database?: StackDatabase;
  private shared!: Scope;
  private site?: BuildSite;
  private databaseWasStarted = false;
  private readonly started = new Once<void>();
  private readonly services = new Map<string, { scope: Scope; running?: RunningService }>();

  /**
   * Starts a lane's stack, which ends with the context's scope. `dev` uses the services' `dev` commands.
   * `onEnv` hears of its variables before any node starts.
   */
  static async start(
    ctx: Context,
    resources: RunResources,
    lane: Lane,
    dev = false,
    onEnv?: (env: Env) => void,
  ): Promise<Stack> {
    for (let attempt = 1; ; attempt++) {
      const scope = ctx.scope.child();
      const failed = new AbortController();
      const stack = new Stack(
        { ...ctx, scope, signal: AbortSignal.any([ctx.signal, failed.signal]) },
        resources,
        lane,
        dev,
      );
      try {
        await stack.reserve();
        onEnv?.(stack.env);
        await Promise.race([stack.startNodes(), stack.died.then((error) => Promise.reject(error))]);
        return stack;
      } catch (error) {
        failed.abort(error);
        await stack.started.settled();
        await scope.close();
        // Other nodes already hold the lost port in their variables, so the whole stack starts again.
        const lost =
          error instanceof PortTaken &&
          !fixedPorts(resources.plan, stack.nodes).some(({ port }) => port === error.port);
        if (!lost || attempt === PORT_ATTEMPTS) throw error;
        ctx.notice(`Another process took port ${error.port}; starting again on new ports.`);
      }
    }
  }

  private constructor(
    private readonly ctx: Context,
    private readonly resources: RunResources,
    readonly lane: Lane,
    private readonly dev: boolean,
  ) {
    this.nodes = stackNodes(resources.plan, lane, dev);
    this.resetDied();
  }

  /** The whole environment of its tests. */
  get env(): Env {
    return { ...this.ctx.env, ...this.variables };
  }

  /** What is broken now, if anything. A failed test asks this before the product is blamed. */
  async fault(): Promise<HarnessError | undefined> {
    const services = [...this.services.values()].map(({ running }) => running?.fault());
    const faults = await Promise.all([this.databaseFault(), ...services]);
    const fault = faults.find(Boolean);
    // An exit, if that is what happened, says more, and is heard a moment later.
    return Promise.race([this.died, fault && sleep(500, fault)]);
  }

  /** The nodes that have died or no longer answer. */
  async broken(): Promise<string[]> {
    const faults = [...this.services].map(async ([name, { running }]) =>
      !running || (await Promise.race([running.died, running.fault()])) ? [name] : [],
    );
    const [database, ...services] = await Promise.all([this.databaseFault(), ...faults]);
    return [...(database ? ['database'] : []), ...services.flat()];
  }

  /** Restarts these nodes with the same variables. A build is checked again, and the database is reset. */
  async restart(nodes: string[]): Promise<void> {
    await this.stopServices(nodes);
    this.resetDied();
    this.site = undefined;
    for (const node of nodes) this.started.forget(node);
    try {
      await Promise.all(nodes.map((node) => this.ensure(node, this.shared)));
    } finally {
      await this.started.settled();
    }
  }

  /** What each service printed since a time. */
  logsSince(time: number): Record<string, string[]> {
    const logs = [...this.services.keys()].map((name) => [name, this.ctx.log(name).excerpt(30, time)] as const);
    return Object.fromEntries(logs.filter(([, lines]) => lines.length));
  }

  private resetDied(): void {
    this.died = new Promise((resolve) => (this.onDeath = resolve));
  }

  /** Every variable is known before any node starts, so that nodes can name each other's. */
  private async reserve(): Promise<void> {
    const { ctx, lane, nodes } = this;
    const { plan, databases, runId } = this.resources;
    const portOf = async (node: string, name: string, fixed?: number): Promise<number> =>
      fixed ?? (isBakedIn(plan, nodes, node) ? reserveSteadyPort(name, ctx.scope) : reservePort(ctx.scope));
    const host = plan.services.size ? background(serviceHost(plan.root)) : undefined;
    const given = identityVariables(lane, runId, tempDir(ctx.scope, 'stack'));
    if (lane.display) {
      // A desktop app keeps its profile there, so each stack's starts empty.
      given.XDG_CONFIG_HOME = path.join(given.E2E_TMP ?? '', 'config');
      fs.mkdirSync(given.XDG_CONFIG_HOME);
    }
    if (needsXvfb(lane, ctx.env)) Object.assign(given, await startXvfb(ctx, (error) => this.onDeath(error)));
    if (databases && nodes.includes('database')) {
      this.database = await databases.reserve(ctx);
      void this.database.died.then((error) => this.onDeath(error));
      Object.assign(given, this.database.variables);
    }
    if (nodes.includes('mailbox'))
      Object.assign(
        given,
        mailboxVariables({ smtp: await portOf('mailbox', 'smtp'), http: await portOf('mailbox', 'http') }),
      );
    for (const service of nodes.flatMap((node) => plan.services.get(node) ?? [])) {
      const ports = await Promise.all(portsOf(service).map(([name, fixed]) => portOf(service.name, name, fixed)));
      Object.assign(given, serviceVariables(service, ports, await host));
    }
    this.variables = laneVariables(plan, lane, ctx.env, given);
    ctx.secrets.addCredentials(this.variables);
    for (const name of ctx.secretNames) ctx.secrets.add(this.variables[name] ?? '');
  }

  private async startNodes(): Promise<void> {
    // The mailbox and whatever the database's commands leave running outlive the services, which stop all at once.
    this.shared = this.ctx.scope.child();
    this.ctx.scope.defer(() => this.stopServices([...this.services.keys()]));
    await Promise.all(this.nodes.map((node) => this.ensure(node, this.shared)));
  }

  private async stopServices(names: string[]): Promise<void> {
    const failures = (await Promise.all(names.map((name) => this.services.get(name)?.scope.close() ?? []))).flat();
    if (failures.length) throw new Error(failures.join('; '));
  }

  private ensure(node: string, scope: Scope): Promise<void> {
    return this.started.get(node, () =>
      this.startNode(node, scope).catch(async (error: unknown) => Promise.reject(await this.explain(node, error))),
    );
  }

  /** A node's own failure is blamed on a node that it needs, if that one has broken since it became ready. */
  private async explain<E>(node: string, error: E): Promise<HarnessError | E> {
    const { plan } = this.resources;
    const sources = node === 'database' ? ['migrate', 'seed'] : [node];
    if (this.ctx.signal.aborted || !(error instanceof HarnessError) || !sources.includes(error.source ?? ''))
      return error;
    const needed = new Set(node === 'database' ? [node] : needsOf(plan, node, this.dev));
    for (const need of needed) for (const next of needsOf(plan, need, this.dev)) needed.add(next);
    const faults = [...needed].map(async (need) =>
      need === 'database' ? this.databaseFault() : this.services.get(need)?.running?.fault(),
    );
    return blameOn((await Promise.all(faults)).find(Boolean), error);
  }

  private async startNode(node: string, scope: Scope): Promise<void> {
    const { ctx, resources } = this;
    const { plan, builds } = resources;
    const isBuild = plan.builds.has(node);
    if (isBuild && !isPerLane(plan, node)) return void (await abortable(builds.ensure(node), ctx.signal));
    if (node === 'mailbox') return this.startMailbox(scope);
    const needs = needsOf(plan, node, this.dev).map((need) => this.ensure(need, scope));
    if (isBuild) {
      await abortable(Promise.all(needs), ctx.signal);
      return void (await builds.ensure(node, (this.site ??= { ctx, env: this.env })));
    }
    const ready = background(abortable(Promise.all([resources.installed(), ...needs]), ctx.signal));
    const service = plan.services.get(node);
    if (service) return ready.then(() => this.startService(service));
    const { migration, seed } = databaseSteps({ ...ctx, scope }, resources, this.lane, this.env, ready);
    await ctx.timed('database', async (span) => {
      const how = this.databaseWasStarted ? 'reset' : 'start';
      this.databaseWasStarted = true;
      const { version = '', hit } = (await this.database?.[how](migration)) ?? {};
      resources.noteTool('database', version);
      if (migration) span.hit = hit;
      await seed();
    });
    await ready;
  }

  private async startMailbox(scope: Scope): Promise<void> {
    const { E2E_SMTP_PORT, E2E_MAILBOX_URL = '' } = this.variables;
    try {
      await startMailbox({ smtp: Number(E2E_SMTP_PORT), http: Number(new URL(E2E_MAILBOX_URL).port) }, scope);
    } catch (error) {
      throw codeOf(error) === 'EADDRINUSE' ? new PortTaken((error as { port: number }).port, 'mailbox') : error;
    }
  }

  private async startService(service: Service): Promise<void> {
    const { plan } = this.resources;
    const ofBuilds = this.dev && service.dev ? askedByBuilds(plan, service.name, this.env) : {};
    const env = nodeEnv(plan, service.name, { ...this.env, ...ofBuilds });
    this.ctx.secrets.addCredentials(env);
    const ports = portsOf(service).map(([name]) => Number(this.variables[name]));
    const [port = 0] = ports;
    const entry: { scope: Scope; running?: RunningService } = { scope: new Scope() };
    this.ctx.signal.throwIfAborted();
    this.services.set(service.name, entry);
    const launch = { command: commandOf(service, this.dev), env, port, ports };
    entry.running = await this.ctx.timed(`${service.name}_ready`, () =>
      RunningService.start({ ...this.ctx, scope: entry.scope }, service, launch),
    );
    void entry.running.died.then((error) => this.explain(service.name, error)).then((error) => this.onDeath(error));
  }

  private async databaseFault(): Promise<HarnessError | undefined> {
    if (!this.database || (await this.database.alive())) return undefined;
    const log = this.ctx.log('database').tail();
    const fix = 'Check the database server, and that the machine has memory and disk space left.';
    return new HarnessError('environment', 'The database no longer answers.', { fix, log, source: 'database' });
  }
}
