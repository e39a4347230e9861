// The builds of a run: each is put in place once, or once for each stack if lanes may want different ones.
import { once } from 'node:events';
import { background } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { withoutSecrets } from '../base/env.js';
import { toHarnessError } from '../base/errors.js';
import { isPerLane, producersOf, writesJointly } from '../plan/builds.js';
import type { Build, Plan } from '../plan/types.js';
import { programsNamed } from '../workspace/programs.js';
import { BuildJob, type JobResult } from './build-job.js';
import { type Fingerprint, readKey, type Recipe, takeFingerprint } from './fingerprint.js';
import { Leftovers } from './leftovers.js';
import { OutputUsers } from './output-users.js';
import { ownSideFiles } from './side-files.js';
import { BuildVariables, envFilesOf, ownEnv } from './variables.js';

export interface BuildResult extends JobResult {
  name: string;
}

/** The lane that a per-lane build is made for. A build is made once for each of these objects. */
export interface BuildSite {
  ctx: Context;
  /** The lane's whole environment. */
  env: Env;
}

export class Builds {
  /** The latest result of each build that was put in place. */
  readonly results = new Map<string, BuildResult>();
  readonly leftovers: Leftovers;
  private readonly users: OutputUsers;
  private readonly pending = new Set<Promise<unknown>>();
  private readonly savedCaches = new Set<string>();
  private shared = new Map<string, Promise<BuildResult>>();
  private ofSites = new WeakMap<BuildSite, Map<string, Promise<BuildResult>>>();
  private misses = new Map<string, AbortController>();

  /** `installed` resolves when the project's packages are in place. */
  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
    private readonly installed: () => Promise<void>,
  ) {
    this.users = new OutputUsers(ctx, plan);
    this.leftovers = new Leftovers(ctx);
  }

  /**
   * Leaves a build's outputs in place, after those of the builds that it needs, and keeps other runs from changing them.
   * A build that is made for each lane needs a `site`, where what it needs of the stack is up. Without one, this does
   * only what can be done ahead: the shared builds that it needs, and the wait for other runs.
   */
  async ensure(name: string, site?: BuildSite): Promise<BuildResult | undefined> {
    if (site || !isPerLane(this.plan, name)) return this.ensureFor(name, [], site);
    const build = this.buildOf(name);
    await Promise.all(build.needs.filter((need) => this.plan.builds.has(need)).map((need) => this.ensure(need)));
    await this.users.waitFor(build, this.ctx);
    return undefined;
  }

  /** Resolves once the builds among these nodes will wait for no earlier run. Call it before taking a lock that an earlier run may need. */
  async awaitEarlierRuns(nodes: string[]): Promise<void> {
    const names = nodes.filter((node) => this.plan.builds.has(node));
    if (names.length && (await this.users.isBehindOthers()))
      await Promise.allSettled(names.map((name) => this.ensure(name)));
  }

  /** Takes the shared builds that another process of the run has put in place. */
  adopt(results: BuildResult[]): void {
    for (const result of results.filter(({ name }) => !isPerLane(this.plan, name)))
      this.shared.set(result.name, Promise.resolve(result));
  }

  /** Resolves as soon as `ensure` has found that the build is not in the cache. After a hit it never resolves. */
  async missed(name: string): Promise<unknown> {
    const { signal } = this.missOf(name);
    return signal.aborted || once(signal, 'abort');
  }

  /**
   * Takes a fingerprint without building; only `key` commands run. `env` is not expanded, except for a shared build
   * of the plan. A needed build that `ensure` has put in place counts with the fingerprint that it had then.
   */
  fingerprint(of: Recipe): Promise<string> {
    const known = new Map<string, Promise<string>>();
    const measure = async (recipe: Recipe, waiting: string[]): Promise<string> => {
      const chain = [...waiting, recipe.name];
      const build = [...this.plan.builds.values()].find((candidate) => candidate === recipe);
      const builds = await Promise.all(
        this.needsOf(recipe, build ? chain : []).map(async (name): Promise<[string, string]> => {
          const ensured = this.shared.get(name)?.then((result) => result.fingerprint);
          if (!known.has(name)) known.set(name, ensured ?? measure(this.buildOf(name), build ? chain : []));
          return [name, await known.get(name)!];
        }),
      );
      if (build) return (await (await this.measurer(build, this.variablesOf(build), builds))()).digest;
      const key = await this.keyOf(recipe, { ...withoutSecrets(this.ctx.env, this.ctx.secretNames), ...recipe.env });
      return (await takeFingerprint(this.plan, recipe, { builds, key })).digest;
    };
    return measure(of, []);
  }

  /** For a stack that stays up: looks at each build afresh when it is next asked for. */
  renew(): void {
    [this.shared, this.ofSites, this.misses] = [new Map(), new WeakMap(), new Map()];
    this.release();
  }

  /** For a stack that stays up: lets other runs change the outputs. */
  release(): void {
    this.users.leave();
  }

  /** For a stack that stays up: keeps other runs from changing the outputs. Returns the function that ends this. */
  hold(): () => void {
    return this.users.hold(
      [...this.results.values()].map(({ name, fingerprint }) => [this.buildOf(name), fingerprint]),
    );
  }

  /** Resolves when no build is under way. */
  async settled(): Promise<void> {
    while (this.pending.size) await Promise.allSettled(this.pending);
  }

  private missOf(name: string): AbortController {
    const miss = this.misses.get(name) ?? new AbortController();
    this.misses.set(name, miss);
    return miss;
  }

  private ensureFor(name: string, waiting: string[], given?: BuildSite): Promise<BuildResult> {
    const site = given && isPerLane(this.plan, name) ? given : undefined;
    if (site && !this.ofSites.has(site)) this.ofSites.set(site, new Map());
    const started = site ? this.ofSites.get(site)! : this.shared;
    let result = started.get(name);
    if (!result) {
      const work = this.make(this.buildOf(name), [...waiting, name], site)
        .catch((error: unknown) => {
          throw (site?.ctx ?? this.ctx).signal.aborted ? error : toHarnessError(error, name);
        })
        .finally(() => this.pending.delete(work));
      this.pending.add(work);
      started.set(name, (result = background(work)));
    }
    return result;
  }

  private async make(build: Build, chain: string[], site?: BuildSite): Promise<BuildResult> {
    const { plan, installed, users, leftovers } = this;
    const { name } = build;
    const ctx = site?.ctx ?? this.ctx;
    const needed = await Promise.all(this.needsOf(build, chain).map((need) => this.ensureFor(need, chain, site)));
    const builds = needed.map((need): [string, string] => [need.name, need.fingerprint]);

    return ctx.timed(`${name.replaceAll('-', '_')}_cache`, async (span) => {
      span.hit = false;
      const variables = this.variablesOf(build, site);
      const measure = await this.measurer(build, variables, builds);
      const digestNow = async (): Promise<string> => (await installed().then(measure)).digest;
      const mayShare = !site && !writesJointly(plan, name);
      await users.waitFor(build, ctx, mayShare ? digestNow : undefined);
      const onMiss = (): void => this.missOf(name).abort();
      const takeFirstSave = (): boolean => !this.savedCaches.has(name) && Boolean(this.savedCaches.add(name));
      const job = new BuildJob(ctx, plan, { build, variables, leftovers, measure, installed, onMiss, takeFirstSave });
      const result = { name, ...(await job.place()) };
      // The next lane may replace a per-lane build, so other runs must go on waiting.
      if (!site) users.use(build, result.fingerprint);
      span.hit = result.hit;
      this.results.set(name, result);
      return result;
    });
  }

  private variablesOf(build: Build, site?: BuildSite): BuildVariables {
    const { ctx, plan } = this;
    const own = site || !isPerLane(plan, build.name) ? ownEnv(ctx, plan, build, site?.env) : build.env;
    ctx.secrets.addCredentials(own);
    return new BuildVariables(ctx, plan, build, own);
  }

  /** Reads the key and the variables once, and returns a function that fingerprints the files as they are then. */
  private async measurer(
    build: Build,
    variables: BuildVariables,
    builds: [string, string][],
  ): Promise<() => Promise<Fingerprint>> {
    const { plan } = this;
    const [key, env] = await Promise.all([this.keyOf(build, variables.env), variables.counted()]);
    const programs = programsNamed(plan.root, [build.run, 'node'], variables.env);
    return async () => {
      const without = await ownSideFiles(plan, [build]);
      return takeFingerprint(
        plan,
        { ...build, env },
        { builds, key, programs, without, also: envFilesOf(plan, build) },
      );
    };
  }

  private async keyOf(recipe: Recipe, env: Env): Promise<string> {
    if (recipe.key) await this.installed();
    return readKey(this.ctx, recipe, env);
  }

  private buildOf(name: string): Build {
    const build = this.plan.builds.get(name);
    if (!build) throw new Error(`There is no build named ${name}.`);
    return build;
  }

  /** The builds that a recipe names, in `needs` or by their outputs, less those that are waiting for the recipe. */
  private needsOf({ needs, inputs = [] }: Recipe, waiting: string[]): string[] {
    const names = new Set([...needs, ...inputs.flatMap((glob) => producersOf(this.plan, glob))]);
    return [...names].filter((name) => this.plan.builds.has(name) && !waiting.includes(name)).sort();
  }
}
