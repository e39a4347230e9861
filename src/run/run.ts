// A run from start to end: select, preflight, waves, clean-up, record.
import fs from 'node:fs';
import path from 'node:path';
import { type HarnessError, messageOf, toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { type Commit, describeCommit } from '../workspace/git.js';
import type { Lane } from '../plan/types.js';
import { keepLanes, lanesOf } from '../plan/waves.js';
import { type Coverage, coverageGaps, scrubCoverage } from '../record/coverage.js';
import { pruneEvidence } from '../record/prune.js';
import { createRunDir, newRunId, runsDir } from '../record/store.js';
import type { Problem, Row, RunRecord } from '../record/types.js';
import { exitCodeOf } from '../record/verdict.js';
import { Assigner } from './assign.js';
import { type Assignment, partOf, selectedTests, shareOf } from './assignment.js';
import { resealLanes, sealFolder } from './evidence.js';
import { learnTimes, readTimes, shardCount, thawTimes, timeOf, type Times } from '../history/history.js';
import { LaneRun, type RunFrame } from './lane-run.js';
import type { Memory, Skipping } from './memory.js';
import { Preflight } from './preflight/preflight.js';
import { warnOfUnmatched } from './quarantine.js';
import { Recorder, type Standing } from './recorder.js';
import { noMatch, readRequest, type Request, unknownIds } from './request.js';
import { problemOf } from '../record/rows.js';
import { adviceAfter, latestRuns } from './reruns.js';
import { prepareWave, runWave } from './schedule.js';
import { Session } from './session.js';
import type { RunOptions } from './types.js';

/** On one machine a shard costs only a stack, so `auto` splits sooner than in CI. */
const LOCAL_SHARD_MS = 20_000;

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
  private readonly frame: RunFrame;
  private readonly preflight: Preflight;
  private readonly recorder: Recorder;
  private readonly memory?: Memory;
  private readonly commit: Promise<Commit | undefined>;
  private readonly problems: Problem[] = [];
  private lanes: LaneRun[] = [];
  private times: Times = {};

  constructor(
    private readonly options: RunOptions,
    private readonly request: Request,
    skipping?: Skipping,
  ) {
    const { root } = options.plan;
    const id = newRunId();
    if (options.shard) this.times = thawTimes(options.shard.timings);
    const session = (this.session = new Session(options, id, path.join(runsDir(root), id)));
    const dir = createRunDir(root, id);
    this.commit = describeCommit(root);
    const isDefaultBranch = async (): Promise<boolean> =>
      !options.trial && (options.defaultBranch ?? (await this.commit)?.isDefaultBranch ?? false);
    this.frame = {
      session,
      options,
      assigner: new Assigner(session, request, { attended: options.person !== undefined }),
      dir,
      picksTests: request.picksTests || request.narrowsLanes,
      share: (whole, run) => this.share(whole, run),
      timeOf: (lane) => timeOf(this.times, lane),
      isDefaultBranch,
      runs: () => this.lanes,
    };
    this.memory = options.trial ? undefined : skipping?.memoryOf(session, options);
    this.preflight = new Preflight(session);
    this.recorder = new Recorder(session, dir, { ...request.selection, adHoc: options.adHoc || options.trial });
  }

  async execute(): Promise<RunRecord> {
    const { session, options, frame } = this;
    session.emit({ type: 'run-start', id: session.runId, dir: frame.dir });
    this.recorder.draft({ lanes: [], problems: [], preflight: [] });
    try {
      await this.createLanes(await this.select());
      if (await this.passPreflight()) await this.runWaves();
    } catch (error) {
      if (!options.signal?.aborted) this.problems.push(problemOf(toHarnessError(error)));
    }
    const coverage = this.coverage(this.lanes);
    const unmatched = this.dropSpares();
    if (unmatched && !this.lanes.length) {
      await Promise.all([session.close(), this.recorder.discard()]);
      fs.rmSync(frame.dir, { recursive: true, force: true });
      throw unmatched;
    }
    if (unmatched) this.problems.push(problemOf(unmatched));
    await this.skip(this.lanes, options.signal?.aborted ? 'interrupted' : (this.problems[0]?.source ?? 'environment'));
    this.problems.push(...coverageGaps(coverage));
    return this.finish(coverage);
  }

  private async select(): Promise<Lane[]> {
    const { assigner } = this.frame;
    const lanes = lanesOf(this.request.waves);
    if (!this.request.picksTests) return lanes;
    const forecasts = await Promise.all(lanes.map((lane) => assigner.forecast(lane)));
    return assigner.worthStarting(forecasts).map(({ lane }) => lane);
  }

  private async createLanes(selected: Lane[]): Promise<void> {
    const { session, options, frame } = this;
    await this.memory?.open(selected, this.request.picksTests);
    // A shard's share follows from what Playwright finds, so a shard alone cannot be settled this early.
    const carried = new Map(
      selected.map((lane) => [lane, options.shard ? undefined : this.memory?.of(lane)?.wholeLane()]),
    );
    const toRun = selected.filter((lane) => !carried.get(lane));
    for (const lane of toRun) {
      void frame.assigner.forecast(lane);
      void session.sandboxFor(lane);
      session.expectBrowser(lane);
      if (lane.command) this.memory?.of(lane)?.meet(frame.assigner.guess(lane));
    }
    if (!options.shard) this.times = await readTimes(session.ctx, session.plan, toRun);
    const waves = keepLanes(this.request.waves, (lane) => selected.includes(lane));
    this.lanes = waves.flatMap(({ name, lanes }) =>
      lanes.flatMap((lane) => this.runsOf(name, lane, carried.get(lane))),
    );
    await Promise.all(this.lanes.filter((run) => run.isCarried).map((run) => run.carry()));
    await this.draft();
  }

  /** One for each shard. Until Playwright has listed the tests, their files stand in for them. */
  private runsOf(wave: string, lane: Lane, carried: Row[] | undefined): LaneRun[] {
    const { session, options, frame } = this;
    const guess = frame.assigner.guess(lane);
    if (carried) return [new LaneRun(frame, wave, { ...guess, decisions: [], carried })];
    if (options.lineups) {
      const own = options.lineups.filter((lineup) => lineup.lane === lane.name);
      return own.map((lineup) => {
        const [index = 1, total = 1] = lineup.shard?.split('/').map(Number) ?? [];
        return new LaneRun(frame, wave, guess, { index, total }, lineup);
      });
    }
    const total = options.shard?.total ?? shardCount(this.times, lane, LOCAL_SHARD_MS, session.plan.concurrency);
    const shards = options.shard
      ? [options.shard]
      : Array.from({ length: total }, (_, at) => ({ index: at + 1, total }));
    return shards.map((shard) => new LaneRun(frame, wave, shareOf(guess, shard, timeOf({}, lane)), shard));
  }

  private share(whole: Assignment, run: LaneRun): Assignment {
    const memory = this.memory?.of(whole.lane);
    memory?.meet(whole);
    const share = this.partFor(run, whole);
    return memory?.reduce(share) ?? share;
  }

  private partFor({ lineup, shard, lane }: LaneRun, whole: Assignment): Assignment {
    return lineup ? partOf(whole, lineup) : shareOf(whole, shard, this.frame.timeOf(lane));
  }

  /** Whether the waves may run. The first stacks start while Playwright lists the tests and the browsers arrive. */
  private async passPreflight(): Promise<boolean> {
    const { session, preflight, options, frame } = this;
    const open = this.lanes.filter(({ result }) => !result);
    const lanes = [...new Set(open.map(({ lane }) => lane))];
    const mayRun = ({ lane }: LaneRun): boolean =>
      options.partial ? !preflight.blocked.has(lane.name) : !preflight.blocked.size;
    const neighboursOf = ({ lane, wave }: LaneRun): number =>
      lane.exclusive
        ? 1
        : Math.min(session.plan.concurrency, open.filter((run) => run.wave === wave && !run.lane.exclusive).length);
    const lookAhead = async (lane: Lane): Promise<void> => {
      const forecast = await frame.assigner.forecast(lane);
      session.ctx.signal.throwIfAborted();
      const expecting = open
        .filter((run) => run.lane === lane)
        .map((run) => run.expect(this.partFor(run, forecast), neighboursOf(run)));
      await Promise.all([...expecting, preflight.beforeTests(forecast)]);
    };
    await session.ctx.timed('preflight', async (span) => {
      await Promise.all(lanes.map((lane) => preflight.beforeStacks(lane)));
      prepareWave(session, this.waves()[0]?.filter(mayRun) ?? []);
      await Promise.all(lanes.map(lookAhead));
      span.status = preflight.blocked.size ? 1 : 0;
    });
    const missing = preflight.findings.filter(({ ok }) => !ok).map(({ name }) => name);
    if (!missing.length) return true;
    this.problems.push({
      fault: 'environment',
      message: `Preflight failed: ${someOf([...new Set(missing)], 10)}.`,
      source: 'preflight',
      fix: 'Mend each, then check with `e2e-harness doctor`.',
    });
    await this.skip(
      open.filter((run) => !mayRun(run)),
      'preflight',
    );
    return options.partial === true;
  }

  /** Takes the lanes and shards that had nothing to run out of the record. Returns what was asked for in vain. */
  private dropSpares(): HarnessError | undefined {
    const { request, options, session } = this;
    const all = this.lanes;
    for (const run of all.filter(({ isSpare, result }) => isSpare && result?.record.status === 'skipped')) {
      const laneHasTests = run.found && selectedTests(run.found).length > 0;
      if (laneHasTests)
        session.ctx.notice(`${run.lane.name} has too few independent tests to fill shard ${run.ref.shard}.`);
      // A job of its own must still report.
      if (options.isJob || (laneHasTests && options.shard)) continue;
      this.lanes = this.lanes.filter((other) => other !== run);
      run.discard();
    }
    const sawAll = all.every(({ lane, found, result }) => lane.command || (found && !result?.record.problems.length));
    if (!this.frame.picksTests || !sawAll || this.problems.length || options.signal?.aborted) return undefined;
    const unknown = unknownIds(
      request,
      all.map((run) => run.found ?? run.forecast),
    );
    if (unknown.length) return noMatch(`--id ${someOf(unknown)}`);
    // A profile's filters do not apply to a command lane, so that lane's pass must not hide that they match nothing.
    const mustMatch = request.narrowsLanes && !request.picksTests && !options.selection?.changed;
    const isPlaywright = ({ lane }: LaneRun): boolean => !lane.command;
    const hasMatch = mustMatch && all.some(isPlaywright) ? this.lanes.some(isPlaywright) : this.lanes.length > 0;
    return hasMatch ? undefined : noMatch(request.selection.filters.join(' '));
  }

  /** What each lane and shard found, in this run or in the one whose results it carries. */
  private coverage(runs: LaneRun[]): Coverage[] {
    const all = runs.flatMap(({ lane, found, isCarried, result }) =>
      isCarried && !found ? (this.memory?.of(lane)?.coverage ?? []) : (result?.coverage ?? []),
    );
    return all.map((one) => scrubCoverage(one, this.session.ctx.secrets));
  }

  private async runWaves(): Promise<void> {
    const { session, options } = this;
    const waves = this.waves();
    for (const [index, wave] of waves.entries()) {
      await this.draft();
      const name = wave[0]?.wave ?? '';
      const start = Date.now();
      const passed = await runWave(session, wave, waves[index + 1] ?? []);
      session.addTiming('wave', start, { wave: name, status: passed ? 0 : 1 });
      if (options.signal?.aborted) return;
      if (!passed && !(options.keepGoing ?? session.plan.keepGoing)) return this.skip(this.lanes, name);
    }
  }

  /** The lanes that have not had their turn, wave by wave. */
  private waves(): LaneRun[][] {
    const waves = this.request.waves.map(({ name }) => this.lanes.filter((run) => run.wave === name && !run.result));
    return waves.filter((wave) => wave.length);
  }

  private async skip(runs: LaneRun[], blockedBy: string): Promise<void> {
    await Promise.all(runs.filter(({ result }) => !result).map((run) => run.skip([blockedBy])));
  }

  private async standing(): Promise<Omit<Standing, 'interrupted'>> {
    const lanes = this.lanes.map((run) => run.result ?? run.pending());
    return { lanes, problems: this.problems, preflight: this.preflight.findings, commit: await this.commit };
  }

  private async draft(): Promise<void> {
    this.recorder.draft(await this.standing());
  }

  private async finish(coverage: Coverage[]): Promise<RunRecord> {
    const { session, options, frame, request } = this;
    const { ctx, plan } = session;
    if (!options.adHoc && !options.trial && !request.picksTests) {
      const ran = this.lanes.filter(({ result }) => result?.record.startedAt);
      await Promise.all(
        ran.map(({ lane, shard, result }) => learnTimes(ctx, plan, lane, shard, result?.rows ?? [], this.times)),
      );
    }
    await this.memory?.save(this.lanes);
    const cleanupFailures = await ctx.timed('cleanup', () => session.close());
    const logs = await sealFolder(ctx, frame.dir, 'logs', {
      withholdMedia: plan.withholdMedia,
      signal: options.signal,
    });
    const standing = await this.standing();
    await resealLanes(ctx, frame.dir, standing.lanes, options.signal);
    const rows = standing.lanes.flatMap((lane) => lane.rows);
    const sawAll = request.selection.complete && rows.every(({ status }) => status !== 'not-run');
    if (sawAll) warnOfUnmatched(ctx, plan.quarantine, rows);
    const interrupted = options.signal?.aborted === true;
    const whole = { ...standing, interrupted, cleanupFailures };
    session.addTiming('full_runner', this.start, { status: exitCodeOf(this.recorder.compose(whole)) });
    const { record, files } = await this.recorder.write(whole);
    const all = [...files, ...logs.files, ...standing.lanes.flatMap((lane) => lane.files)];
    const advice = request.picksTests && !options.adHoc && files.length && adviceAfter(latestRuns(plan));
    if (advice) ctx.notice(advice, 'warning');
    session.emit({ type: 'run-end', record, dir: frame.dir, files: all, coverage });
    await pruneEvidence(plan.root, options.env, record.id).catch((error) => ctx.notice(messageOf(error), 'warning'));
    return record;
  }
}
