// A run from start to end: select, preflight, waves, clean-up, record.
import fs from 'node:fs';
import path from 'node:path';
import type { Finding } from '../base/context.js';
import { type HarnessError, messageOf, toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { learnTimes } from '../history/times.js';
import type { Lane } from '../plan/types.js';
import { lanesOf } from '../plan/waves.js';
import { type Coverage, coverageGaps } from '../record/coverage.js';
import { pruneEvidence } from '../record/prune.js';
import { problemOf } from '../record/rows.js';
import { createRunDir, newRunId, runsDir } from '../record/store.js';
import type { Problem, RunRecord } from '../record/types.js';
import { exitCodeOf } from '../record/verdict.js';
import { type Commit, describeCommit } from '../workspace/git.js';
import { Assigner } from './assign.js';
import type { Assignment } from './assignment.js';
import { resealLanes, sealFolder } from './evidence.js';
import type { LaneRun } from './lane-run.js';
import { LaneRuns } from './lane-runs.js';
import type { Memory, Skipping } from './memory.js';
import { lanesToStart, needsDeferredLanes } from './narrow-lanes.js';
import { Preflight, preflightProblem } from './preflight/preflight.js';
import { warnOfUnmatched } from './quarantine.js';
import { Recorder, type RunState } from './recorder.js';
import { noMatch, readRequest, type Request, unknownIds } from './request.js';
import { adviceAfter, latestRuns } from './reruns.js';
import { prepareWave, runWave } from './schedule.js';
import { Session } from './session.js';
import type { RunOptions } from './types.js';

/**
 * Rejects only for a wrong request, which leaves no record. Whatever else goes wrong is in the record. Without
 * `skipping`, the plan's `skip-unchanged` neither spares a test nor learns from this run.
 */
export async function runPlan(options: RunOptions, skipping?: Skipping): Promise<RunRecord> {
  return new Run(options, await readRequest(options), skipping).execute();
}

class Run {
  private readonly start = Date.now();
  private readonly session: Session;
  private readonly dir: string;
  private readonly assigner: Assigner;
  private readonly preflight: Preflight;
  private readonly lanes: LaneRuns;
  private readonly recorder: Recorder;
  private readonly memory?: Memory;
  private readonly commit: Promise<Commit | undefined>;
  private readonly problems: Problem[] = [];

  constructor(
    private readonly options: RunOptions,
    private readonly request: Request,
    skipping?: Skipping,
  ) {
    const { root } = options.plan;
    const id = newRunId();
    const session = (this.session = new Session(options, id, path.join(runsDir(root), id)));
    const dir = (this.dir = createRunDir(root, id));
    const assigner = (this.assigner = new Assigner(session, request, { attended: options.person !== undefined }));
    const preflight = (this.preflight = new Preflight(session));
    this.commit = describeCommit(root);
    this.memory = options.trial ? undefined : skipping?.memoryOf(session, options);
    const isDefaultBranch = async (): Promise<boolean> =>
      !options.trial && (options.defaultBranch ?? (await this.commit)?.isDefaultBranch ?? false);
    const parts = { session, options, assigner, preflight, dir, isNarrowed: this.isNarrowed, isDefaultBranch };
    this.lanes = new LaneRuns(parts, request.waves, this.memory);
    this.recorder = new Recorder(session, dir, { ...request.selection, adHoc: options.adHoc || options.trial });
  }

  private get isNarrowed(): boolean {
    return this.request.picksTests || this.request.narrowsLanes;
  }

  async execute(): Promise<RunRecord> {
    const { session, options, request, lanes, dir } = this;
    session.emit({ type: 'run-start', id: session.runId, dir });
    this.recorder.draft({ lanes: [], problems: [], preflight: [] });
    try {
      const { first, deferred } = await this.select();
      await this.runLanes(first);
      const found = this.foundByAll();
      if (deferred.length && found && needsDeferredLanes(request, found)) await this.runLanes(deferred);
    } catch (error) {
      if (!options.signal?.aborted) this.problems.push(problemOf(toHarnessError(error)));
    }
    const [coverage, found] = [lanes.coverage(), this.foundByAll()];
    lanes.dropSpares();
    const unmatched = this.isNarrowed && found && this.unmatchedFilter(found);
    if (unmatched && !lanes.all.length) {
      await Promise.all([session.close(), this.recorder.discard()]);
      fs.rmSync(dir, { recursive: true, force: true });
      throw unmatched;
    }
    if (unmatched) this.problems.push(problemOf(unmatched));
    await skip(lanes.pending, options.signal?.aborted ? 'interrupted' : (this.problems[0]?.source ?? 'environment'));
    this.problems.push(...coverageGaps(coverage));
    return this.finish(coverage);
  }

  private async select(): Promise<{ first: Lane[]; deferred: Lane[] }> {
    const { request } = this;
    const lanes = lanesOf(request.waves);
    if (!request.picksTests) return { first: lanes, deferred: [] };
    const forecasts = await Promise.all(lanes.map((lane) => this.assigner.forecast(lane)));
    return lanesToStart(this.session.plan, request, forecasts);
  }

  private async runLanes(selected: Lane[]): Promise<void> {
    await this.memory?.open(selected, this.request.picksTests);
    await this.lanes.add(selected);
    await this.draft();
    if (await this.passPreflight()) await this.runWaves();
  }

  /** Whether the waves may run. The first stacks start while Playwright lists the tests and the browsers arrive. */
  private async passPreflight(): Promise<boolean> {
    const { session, preflight, options } = this;
    const { pending } = this.lanes;
    const lanes = [...new Set(pending.map(({ lane }) => lane))];
    const mayRun = (lane: Lane): boolean =>
      options.partial ? !preflight.blocked.has(lane.name) : !preflight.blocked.size;
    await session.ctx.timed('preflight', async (span) => {
      await Promise.all(lanes.map((lane) => preflight.beforeStacks(lane)));
      prepareWave(session, this.lanes.pendingWaves[0]?.filter(({ lane }) => mayRun(lane)) ?? []);
      const foreseen = await Promise.all(lanes.map(async (lane) => ({ lane, missing: await this.lookAhead(lane) })));
      // A lane that starts checks its own browsers and ports. For a lane that cannot start, the forecast is all there is.
      const warnings = new Set<string>();
      for (const { lane, missing } of foreseen) {
        for (const finding of missing) {
          if (mayRun(lane))
            warnings.add(`Tests that need the ${finding.name} will not run. ${finding.seen.split('\n')[0]}`);
          else preflight.add(lane, finding);
        }
      }
      for (const warning of warnings) session.ctx.notice(warning, 'warning');
      span.status = preflight.blocked.size ? 1 : 0;
    });
    if (!preflight.blocked.size) return true;
    this.problems.push(preflightProblem(preflight.findings.filter(({ ok }) => !ok)));
    await skip(
      pending.filter(({ lane }) => !mayRun(lane)),
      'preflight',
    );
    return options.partial === true;
  }

  /** Tells a lane's shards what they will probably run. Returns the browsers and ports that they would then lack. */
  private async lookAhead(lane: Lane): Promise<Finding[]> {
    const { session, lanes } = this;
    const forecast = await this.assigner.forecast(lane);
    session.ctx.signal.throwIfAborted();
    const neighboursOf = ({ wave }: LaneRun): number =>
      Math.min(
        session.plan.concurrency,
        lanes.pending.filter((run) => run.wave === wave && !run.lane.exclusive).length,
      );
    const expecting = lanes.pending
      .filter((run) => run.lane === lane)
      .map((run) => run.expect(lanes.partFor(run, forecast), lane.exclusive ? 1 : neighboursOf(run)));
    const [missing] = await Promise.all([this.preflight.lookAhead(forecast), ...expecting]);
    return missing;
  }

  private async runWaves(): Promise<void> {
    const { session, options, lanes } = this;
    const waves = lanes.pendingWaves;
    for (const [index, wave] of waves.entries()) {
      await this.draft();
      const name = wave[0]?.wave ?? '';
      const start = Date.now();
      const passed = await runWave(session, wave, waves[index + 1] ?? []);
      session.addTiming('wave', start, { wave: name, status: passed ? 0 : 1 });
      if (options.signal?.aborted) return;
      if (!passed && !(options.keepGoing ?? session.plan.keepGoing)) return skip(lanes.pending, name);
    }
  }

  /** The tests that each lane really has, or nothing if a problem or a cancel kept any lane from finding out. */
  private foundByAll(): Assignment[] | undefined {
    const { all } = this.lanes;
    const sawAll = all.every(({ lane, found, result }) => lane.command || (found && !result?.record.problems.length));
    if (!sawAll || this.problems.length || this.options.signal?.aborted) return undefined;
    return all.map((run) => run.found ?? run.forecast);
  }

  /** The error for an id that no lane has, or for filters that leave no lane. */
  private unmatchedFilter(found: Assignment[]): HarnessError | undefined {
    const { request, options, lanes } = this;
    const unknown = unknownIds(request, found);
    if (unknown.length) return noMatch(`--id ${someOf(unknown)}`);
    // A profile's filters do not apply to a command lane, so that lane's pass must not hide that they match nothing.
    const mustMatch = request.narrowsLanes && !request.picksTests && !options.selection?.changed;
    const isPlaywright = ({ lane }: { lane: Lane }): boolean => !lane.command;
    const hasMatch = mustMatch && found.some(isPlaywright) ? lanes.all.some(isPlaywright) : lanes.all.length > 0;
    return hasMatch ? undefined : noMatch(request.selection.filters.join(' '));
  }

  private async state(): Promise<Omit<RunState, 'interrupted'>> {
    const lanes = this.lanes.all.map((run) => run.result ?? run.draftResult());
    return { lanes, problems: this.problems, preflight: this.preflight.findings, commit: await this.commit };
  }

  private async draft(): Promise<void> {
    this.recorder.draft(await this.state());
  }

  private async finish(coverage: Coverage[]): Promise<RunRecord> {
    const { session, options, request, lanes, dir } = this;
    const { ctx, plan } = session;
    if (!options.adHoc && !options.trial && !request.picksTests) {
      const ran = lanes.all.filter(({ result }) => result?.record.startedAt);
      await Promise.all(
        ran.map(({ lane, shard, result }) => learnTimes(ctx, plan, lane, shard, result?.rows ?? [], lanes.times)),
      );
    }
    await this.memory?.save(lanes.all);
    const cleanupFailures = await ctx.timed('cleanup', () => session.close());
    const logs = await sealFolder(ctx, dir, 'logs', { withholdMedia: plan.withholdMedia, signal: options.signal });
    const state = await this.state();
    await resealLanes(ctx, dir, state.lanes, options.signal);
    const rows = state.lanes.flatMap((lane) => lane.rows);
    const sawAll = request.selection.complete && rows.every(({ status }) => status !== 'not-run');
    if (sawAll) warnOfUnmatched(ctx, plan.quarantine, rows);
    const interrupted = options.signal?.aborted === true;
    const whole = { ...state, interrupted, cleanupFailures };
    session.addTiming('full_runner', this.start, { status: exitCodeOf(this.recorder.compose(whole)) });
    const { record, files } = await this.recorder.write(whole);
    const all = [...files, ...logs.files, ...state.lanes.flatMap((lane) => lane.files)];
    const advice = request.picksTests && !options.adHoc && files.length && adviceAfter(latestRuns(plan));
    if (advice) ctx.notice(advice, 'warning');
    session.emit({ type: 'run-end', record, dir, files: all, coverage });
    await pruneEvidence(plan.root, options.env, record.id).catch((error) => ctx.notice(messageOf(error), 'warning'));
    return record;
  }
}

async function skip(runs: LaneRun[], blockedBy: string): Promise<void> {
  await Promise.all(runs.map((run) => run.skip([blockedBy])));
}
