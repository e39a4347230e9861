// Puts one build in place: from the cache if possible, and otherwise by running it and caching the result.
import { randomUUID } from 'node:crypto';
import type { Context } from '../base/context.js';
import { messageOf } from '../base/errors.js';
import { withLock } from '../base/lock.js';
import { runStep } from '../base/process.js';
import { sha256, someOf } from '../base/text.js';
import { readsStack, writesJointly } from '../plan/builds.js';
import type { Build, Plan } from '../plan/types.js';
import { CompilerCaches } from './compiler-caches.js';
import { fileWithSecret, type Item, writeEntry } from './entry.js';
import { changedParts, describeChange, type Fingerprint, summarize } from './fingerprint.js';
import { jointLedgerFile, runJointly } from './joint-outputs.js';
import { Ledger } from './ledger.js';
import type { Leftovers } from './leftovers.js';
import { Outputs } from './outputs.js';
import { ownSideFiles } from './side-files.js';
import type { BuildVariables } from './variables.js';

export interface JobResult {
  /** Random where the inputs do not determine the outputs, so that nothing made from them is a cache hit later. */
  fingerprint: string;
  hit: boolean;
}

interface Job {
  build: Build;
  variables: BuildVariables;
  leftovers: Leftovers;
  /** Takes the build's fingerprint from the files as they are now. */
  measure: () => Promise<Fingerprint>;
  installed: () => Promise<void>;
  onMiss: () => void;
  /** Whether this is the first time in the run that the build's compiler caches could be saved. */
  takeFirstSave: () => boolean;
}

export class BuildJob {
  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
    private readonly job: Job,
  ) {}

  place(): Promise<JobResult> {
    const { ctx, plan } = this;
    const { build, leftovers, installed, measure } = this.job;
    const isJoint = writesJointly(plan, build.name);
    const lock = isJoint ? jointLedgerFile(plan) : new Ledger(plan, build).file;
    return withLock(lock, { signal: ctx.signal }, async () => {
      leftovers.join(lock);
      if (!build.outputs.length || isJoint) {
        await installed();
        const { digest } = await measure();
        const run = (): Promise<void> => this.run();
        await this.withCompilerCaches(isJoint ? () => runJointly(plan, build, leftovers, run) : run);
        return { fingerprint: readsStack(plan, build.name) ? unique() : digest, hit: false };
      }
      const outputs = new Outputs(plan, build, leftovers);
      const result = await this.restoreOrRun(outputs);
      leftovers.setAside(lock, build.name, await outputs.findLeftovers());
      if (outputs.replaced.length) {
        const moved = `${someOf(outputs.replaced)} differed from what the build ${build.name} writes`;
        ctx.notice(`${moved}, and went to .e2e-harness/replaced/.`);
      }
      return result;
    });
  }

  private async restoreOrRun(outputs: Outputs): Promise<JobResult> {
    const { ctx, plan } = this;
    const { build, variables, installed, measure, onMiss } = this.job;
    const isCacheable = !readsStack(plan, build.name);
    const restore = async ({ digest }: Fingerprint): Promise<string | true> => {
      const entry = isCacheable && (await ctx.store.find(this.kind, digest, { localOnly: variables.hasSecret }));
      return entry ? ((await outputs.restore(entry)) ?? true) : '';
    };
    // A restore need not wait for the install, unless they share files. An input that is missing may yet be installed.
    if ([...build.outputs, ...(build.inputs ?? [])].some((file) => /^[^!]*node_modules/.test(file))) await installed();
    const early = await measure().catch(() => undefined);
    if (early && (await restore(early)) === true) return { fingerprint: early.digest, hit: true };

    onMiss();
    await installed();
    const print = await measure();
    const obstacle = await restore(print);
    if (obstacle === true) return { fingerprint: print.digest, hit: true };
    const reason = isCacheable ? obstacle : "it can read the stack's data";
    const [{ items, doubt }] = await Promise.all([
      this.withCompilerCaches(() => outputs.produce(() => this.run(), ctx.signal)),
      reason ? ctx.notice(`Building ${build.name}: ${reason}.`) : this.explainMiss(print),
    ]);
    variables.checkBundle(print.parts.keys(), items);
    if (!isCacheable) return { fingerprint: unique(), hit: false };

    const after = await measure();
    const own = new Set(await ownSideFiles(plan, [build]));
    const changed = changedParts(print, after).filter((name) => !own.has(name));
    const why = changed.length ? `${someOf(changed)} changed while it ran` : doubt;
    const failure = why ?? (await this.save(after, items).catch(messageOf));
    ctx.signal.throwIfAborted();
    if (failure) ctx.notice(`The build ${build.name} was not cached: ${failure}.`, 'warning');
    return { fingerprint: why ? unique() : after.digest, hit: false };
  }

  private async save({ digest }: Fingerprint, items: Item[]): Promise<undefined> {
    const { ctx, plan } = this;
    const { build, variables } = this.job;
    const isForRemote = ctx.store.shared && !variables.hasSecret;
    const leak = isForRemote && (await fileWithSecret(plan.root, items, [variables.credentials(), ctx.secrets]));
    if (leak) ctx.notice(`The build ${build.name} stays out of the remote cache: ${leak} holds a credential.`);
    const localOnly = variables.hasSecret || Boolean(leak);
    await ctx.store.ensure(this.kind, digest, (entry) => writeEntry(entry, plan.root, items), { localOnly });
    return undefined;
  }

  /** Compilers store their variables and compress what they store, so a cache that could hold a secret is not uploaded. */
  private async withCompilerCaches<T>(work: () => Promise<T>): Promise<T> {
    const { ctx, plan } = this;
    const { build, variables, takeFirstSave } = this.job;
    const caches = new CompilerCaches(ctx, plan, build, variables.env);
    await caches.restore();
    const result = await work();
    if (!caches.present.length || !takeFirstSave()) return result;
    if (!variables.hasSecret && !variables.credentials().size) await caches.save();
    else ctx.notice(`The compiler cache of ${build.name} stays out of the remote cache: the build sees a credential.`);
    return result;
  }

  private async explainMiss(print: Fingerprint): Promise<void> {
    const { store, ci, notice } = this.ctx;
    const { name } = this.job.build;
    const memory = `inputs-${name}-${ci ? this.plan.name : this.plan.root}`;
    const options = { localOnly: this.job.variables.hasSecret };
    const before = (await store.readLatest(memory, options)) as Record<string, string> | undefined;
    const now = summarize(print);
    const change = before && describeChange(before, now);
    notice(`Building ${name}: ${change ? `${change} changed` : 'it is not in the cache'}.`);
    await store.writeLatest(memory, now, options);
  }

  private run(): Promise<void> {
    const { name, run: command, cwd, timeoutMs } = this.job.build;
    const { signal } = this.ctx;
    const [env, log] = [this.job.variables.env, this.ctx.log(name)];
    return runStep(`The build ${name}`, name, { command, cwd, env, log, signal, timeoutMs });
  }

  private get kind(): string {
    return `build-${this.job.build.name}`;
  }
}

function unique(): string {
  return sha256(randomUUID());
}
