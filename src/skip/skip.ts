// `skip-unchanged`: finds each lane's earlier results before a run, and keeps its new ones afterwards.
import { messageOf } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { describeCommit } from '../workspace/git.js';
import type { Lane } from '../plan/types.js';
import { lanesOf, type Wave } from '../plan/waves.js';
import { hasFailed } from '../record/verdict.js';
import type { LaneRun } from '../run/lane-run.js';
import type { Memory, Skipping } from '../run/memory.js';
import { type Session, withSession } from '../run/session.js';
import type { JobPlan, RunOptions } from '../run/types.js';
import { IgnoredFiles } from './ignored.js';
import { LaneMemory } from './lane-memory.js';
import { mayReuse, canBeSkipped } from './policy.js';
import { sourceOf } from '../record/rows.js';
import { isKnownToPlanJob, environmentOf } from './environment.js';
import { Tree } from '../workspace/tree.js';

export const skipping: Skipping = { memoryOf: (session, options) => new RunMemory(session, options), unchangedLanes };

class RunMemory implements Memory {
  private readonly memories = new Map<Lane, LaneMemory>();
  private tree?: Tree;
  private ignored?: IgnoredFiles;
  /** Whether the run picks single tests. Its passes do not vouch for whole files, so only its failures are kept. */
  private picksTests = false;

  constructor(
    private readonly session: Session,
    private readonly options: RunOptions,
  ) {}

  /** A lane whose environment cannot be read simply runs, and fails there if something is wrong. */
  async open(lanes: Lane[], picksTests = false): Promise<void> {
    const { session, options } = this;
    const { plan, ctx } = session;
    this.picksTests = picksTests;
    const eligible = lanes.filter((lane) => canBeSkipped(options, lane));
    if (!eligible.length) return;
    await ctx.timed('skip_unchanged', async () => {
      const reading = Tree.read(plan);
      const [tree, commit, all] = await Promise.all([
        reading,
        options.defaultBranch === undefined ? describeCommit(plan.root) : undefined,
        Promise.all(
          eligible.map(
            async (lane) => [lane, await environmentOf(session, lane, reading).catch(() => undefined)] as const,
          ),
        ),
      ]);
      const ignored = await IgnoredFiles.read(tree);
      [this.tree, this.ignored] = [tree, ignored];
      const known = all.flatMap(([lane, environment]) => (environment ? { lane, ...environment } : []));
      const exposed = known.filter(({ holdsSecrets, salted }) => (holdsSecrets || tree.hasEnvFile) && !salted);
      for (const one of known) {
        const conditions = { environment: one, ignored, localOnly: exposed.includes(one), attended: !!options.person };
        this.memories.set(one.lane, new LaneMemory(session, one.lane, tree, conditions));
      }
      if (exposed.length && ctx.store.shared) {
        const why =
          'a secret could be guessed from a key in the shared cache. Add a secret of 32 random letters and digits';
        ctx.notice(`skip-unchanged keeps its results on this machine: ${why}.`, 'warning');
      }
      if (options.verbose)
        ctx.notice(`skip-unchanged counts these variables: ${someOf(known[0]?.variables ?? [], 500)}.`);
      if (!picksTests && mayReuse(session, options, commit))
        await Promise.all([...this.memories.values()].map((one) => one.load()));
    });
  }

  of(lane: Lane): LaneMemory | undefined {
    return this.picksTests ? undefined : this.memories.get(lane);
  }

  async save(runs: LaneRun[]): Promise<void> {
    const { session, tree } = this;
    const ended = runs.filter(({ result }) => result && result.record.status !== 'not-run');
    if (!tree || !ended.length) return;
    try {
      if (this.picksTests || session.ctx.signal.aborted) return await this.forgetFailures(ended);
      const anyRan = ended.some(({ result }) => result?.record.startedAt);
      const later = anyRan ? await Tree.read(session.plan) : undefined;
      const changed = later ? tree.changesUntil(later) : [];
      if (later) await this.ignored?.noteEnd(later);
      await Promise.all(ended.map(({ lane, shard, result }) => result && this.of(lane)?.save(shard, result, changed)));
    } catch (error) {
      session.ctx.notice(`The results are not kept for skip-unchanged: ${messageOf(error)}`, 'warning');
    }
  }

  /** A failure counts even in a run whose passes do not. */
  private async forgetFailures(runs: LaneRun[]): Promise<void> {
    for (const [lane, memory] of this.memories) {
      const rows = runs.flatMap((run) => (run.lane === lane && run.result ? run.result.rows : []));
      const failed = rows.filter((row) => hasFailed(row) || row.flaky);
      if (failed.length) await memory.forget(failed);
    }
  }
}

/** The lanes that need no CI job. A lane qualifies only if this job has the variables and tools that its own had. */
function unchangedLanes(options: RunOptions, waves: Wave[]): Promise<JobPlan['reused']> {
  return withSession(options, async (session) => {
    const all = new RunMemory(session, options);
    await all.open(lanesOf(waves).filter((lane) => isKnownToPlanJob(session, lane)));
    return waves.flatMap(({ name: wave, lanes }) =>
      lanes.flatMap((lane) => {
        const memory = all.of(lane);
        const rows = memory?.wholeLane() ?? [];
        const [from, tests] = [sourceOf(rows), rows.filter(({ status }) => status === 'pass').length];
        return memory && from ? { lane: lane.name, wave, from, tests, coverage: memory.coverage } : [];
      }),
    );
  });
}
