// What the lanes of one command share: the context, the install, the builds, the databases and Playwright.
import { setMaxListeners } from 'node:events';
import { harnessVersion } from '../base/assets.js';
import { delayed, Once } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { childEnv, isOn } from '../base/env.js';
import { HarnessError } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import { Scope } from '../base/scope.js';
import { Secrets } from '../base/secrets.js';
import { Builds } from '../build/builds.js';
import { install } from '../build/install.js';
import { projectNodeVersions } from '../base/platform.js';
import { createStore } from '../cache/store.js';
import { stackNodes } from '../plan/graph.js';
import type { Lane, Plan } from '../plan/types.js';
import { newRunId } from '../record/store.js';
import type { Timing } from '../record/types.js';
import { createDatabases, databaseMode, type Databases } from '../stack/database/index.js';
import type { RunResources } from '../stack/resources.js';
import { identityVariables, laneVariables, type OnMissing, placeholderVariables } from '../stack/variables.js';
import type { SandboxSupport } from '../stack/sandbox/support.js';
import { repositoryRoot } from '../workspace/git.js';
import { whyNoSandbox } from './turns.js';
import { learnEnvFiles } from '../workspace/env-files.js';
import { type Attribution, createContext } from './contexts.js';
import { configDir } from '../playwright/project.js';
import { SharedPlaywright } from './shared-playwright.js';
import type { RunEvent, SessionOptions } from './types.js';

/** A cancel has 7 s in all. What is left after this is for killing, scrubbing and writing the record. */
const CANCEL_GRACE_MS = 3500;

export class Session implements RunResources {
  readonly plan: Plan;
  readonly ctx: Context;
  readonly builds: Builds;
  readonly playwright = new SharedPlaywright(this);
  readonly databases?: Databases;
  readonly fixedDatabase: boolean;
  readonly timings: Timing[] = [];
  readonly tools: Record<string, string> = { 'e2e-harness': harnessVersion(), node: projectNodeVersions().node };
  private readonly closing = new AbortController();
  private readonly tasks = new Once<unknown>();
  private scratch?: string;

  /** Logs go to `dir/logs`, or without a `dir` to a temp folder that ends with the session. */
  constructor(
    readonly options: SessionOptions,
    readonly runId = newRunId(),
    dir?: string,
  ) {
    const { plan, env, remoteCache } = options;
    this.plan = plan;
    const signal = AbortSignal.any([this.closing.signal, ...(options.signal ? [options.signal] : [])]);
    const secretNames = [
      ...new Set([...[plan, ...plan.lanes.values()].flatMap(({ secrets }) => secrets), ...(options.secretNames ?? [])]),
    ];
    const secrets = options.secrets ?? new Secrets();
    for (const name of secretNames) secrets.add(env[name] ?? '');
    secrets.addCredentials(env);
    learnEnvFiles(secrets, secretNames, plan);
    const scope = new Scope();
    const visible = childEnv(env);
    const store = createStore({
      env: visible,
      remote: remoteCache,
      signal: options.signal,
      notice: (...args) => this.ctx.notice(...args),
    });
    const ci = isOn(env.CI);
    const overtime = options.signal && delayed(options.signal, CANCEL_GRACE_MS, scope);
    if (overtime) setMaxListeners(0, overtime);
    const base = { root: plan.root, env: visible, ci, store, secrets, secretNames, overtime, scope, signal };
    this.ctx = createContext(base, () => dir ?? this.scratchDir(), this);

    this.builds = new Builds(this.ctx, plan, () => this.installed());
    this.fixedDatabase = plan.database !== undefined && databaseMode(env) === 'fixed';
    this.databases = plan.database && createDatabases(this.ctx, plan.database, env);
  }

  get built(): Builds['results'] {
    return this.builds.results;
  }

  emit(event: RunEvent): void {
    this.options.onEvent?.(event);
  }

  /** For `reuse`, whose session stays up: takes the variables of a new command, and looks at each build afresh. */
  renew(env: NodeJS.ProcessEnv): void {
    const { ctx, plan } = this;
    // In place, because every context of the session shares the object.
    for (const name of Object.keys(ctx.env)) delete ctx.env[name];
    Object.assign(ctx.env, childEnv(env));
    for (const name of ctx.secretNames) ctx.secrets.add(env[name] ?? '');
    ctx.secrets.addCredentials(env);
    learnEnvFiles(ctx.secrets, ctx.secretNames, plan);
    this.builds.renew();
  }

  noteTool(name: string, version: string): void {
    this.tools[name] = version;
  }

  /** A context with its own `logs` folder and its own lifetime, which ends with `within` at the latest. */
  laneContext(who: Attribution, dir: string, signal: AbortSignal, within = this.ctx.scope): Context {
    const own = { scope: within.child(), signal: AbortSignal.any([this.ctx.signal, signal]) };
    return createContext({ ...this.ctx, ...own }, () => dir, this, who);
  }

  /** The folder that each sandbox gets a private copy of. */
  get checkout(): string {
    return repositoryRoot(this.plan.root) ?? this.plan.root;
  }

  /** How a lane's stacks can have sandboxes here, or why they cannot. */
  async sandboxFor(lane: Lane): Promise<SandboxSupport> {
    const reason = whyNoSandbox(this, lane);
    if (reason) return { reason };
    const { env, ci } = this.ctx;
    const { sandboxSupport } = await import('../stack/sandbox/support.js');
    const { installSandboxPackages } = await import('../stack/sandbox/packages.js');
    const provide = (PATH: string): Promise<void> => installSandboxPackages(this.ctx, PATH);
    return this.once('sandbox', () => sandboxSupport({ checkout: this.checkout, env, ci, provide }));
  }

  /** Resolves when the packages of the plan's Playwright project, or of a lane's own, are in place. */
  async installed(lane?: Lane): Promise<void> {
    const { plan, ctx } = this;
    const main = configDir(plan, plan.playwright);
    await this.once('install', () => install(ctx, { dir: main, command: plan.install }));
    const dir = lane ? configDir(plan, lane) : main;
    if (dir !== main && plan.install === undefined) await this.once(`install ${dir}`, () => install(ctx, { dir }));
  }

  /** A lane's environment with stand-ins for what its stack will give. Unset variables go to `onMissing`. */
  previewEnv(lane: Lane, onMissing: OnMissing = () => undefined): Env {
    const { plan, ctx } = this;
    const given = {
      ...identityVariables(lane, this.runId, this.scratchDir()),
      ...placeholderVariables(plan, stackNodes(plan, lane)),
    };
    const env = { ...ctx.env, ...laneVariables(plan, lane, ctx.env, given, onMissing) };
    // The plan's `env` may give a secret its value.
    for (const name of ctx.secretNames) if (!(name in given)) ctx.secrets.add(env[name] ?? '');
    return env;
  }

  /** Waits for the installs, builds and cache saves that are under way. */
  async quiet(): Promise<void> {
    await this.tasks.settled();
    await this.builds.settled();
    await this.ctx.store.settled();
  }

  /** Stops what is still under way and undoes everything. Returns what could not be undone. */
  async close(): Promise<string[]> {
    this.closing.abort(new HarnessError('environment', 'The run has ended.'));
    await Promise.all([this.tasks, this.builds, this.playwright].map((work) => work.settled()));
    const failures = await this.ctx.scope.close();
    await this.ctx.store.flush();
    return failures;
  }

  /** Does a piece of work once for each key. `quiet` and `close` wait for it. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.tasks.get(key, work) as Promise<T>;
  }

  /** A temp folder that lasts as long as the session. */
  scratchDir(): string {
    return (this.scratch ??= tempDir(this.ctx.scope, 'session'));
  }

  addTiming(key: string, start: number, rest: Partial<Timing>): void {
    const startedAt = new Date(start).toISOString();
    const timing = {
      key: key.replaceAll('-', '_'),
      ...rest,
      status: rest.status ?? 0,
      startedAt,
      durationMs: Date.now() - start,
    };
    this.timings.push(timing);
    this.emit({ type: 'timing', timing });
  }
}

/** Runs `work` in a session that leaves no record, and closes the session. */
export async function withSession<T>(options: SessionOptions, work: (session: Session) => Promise<T>): Promise<T> {
  const session = new Session(options);
  try {
    return await work(session);
  } catch (error) {
    throw error instanceof HarnessError ? scrubError(error, session.ctx.secrets) : error;
  } finally {
    for (const failure of await session.close()) session.ctx.notice(`Clean-up failed: ${failure}`, 'warning');
  }
}

export function scrubError({ fault, message, fix, log, source }: HarnessError, secrets: Secrets): HarnessError {
  return new HarnessError(fault, secrets.scrub(message), { ...secrets.scrubValue({ fix, log }), source });
}
