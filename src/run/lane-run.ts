// The life of one lane, or one shard of it, in a run: wait for the turn, start the stack, test, clean up.
import fs from 'node:fs';
import path from 'node:path';
import { abortable } from '../base/async.js';
import type { Context } from '../base/context.js';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { formatDuration } from '../base/text.js';
import { watch } from '../base/watchdog.js';
import type { TestCase } from '../plan/catalog.js';
import type { Lane } from '../plan/types.js';
import type { LaneRecord, Problem, Row } from '../record/types.js';
import { isGreen } from '../record/verdict.js';
import type { Assigner } from './assign.js';
import { type Assignment, selectedTests, testsToRun } from './assignment.js';
import { Chooser } from './chooser.js';
import { scrubEvent, scrubProblems, scrubRow, sealLane } from './evidence.js';
import { installedArtifact } from './mobile/installed.js';
import type { Preflight } from './preflight/preflight.js';
import { secretsNeverSet } from './preflight/secrets.js';
import { type Outcome, problemOf, sourceOf } from '../record/rows.js';
import type { LaneResult } from './lane-result.js';
import { judgeLane } from './lane-status.js';
import type { Session } from './session.js';
import { LaneStacks } from './stacks/lane-stacks.js';
import { notRunRows, settledRows, testLane } from './test-lane.js';
import { TurnLock } from './turn-lock.js';
import { turnReason } from './turns.js';
import type { LaneRef, Lineup, RunEvent, RunOptions } from './types.js';

/** What the lanes of a run have in common. */
export interface RunParts {
  session: Session;
  options: RunOptions;
  assigner: Assigner;
  preflight: Preflight;
  /** The run's folder. */
  dir: string;
  /** Only some of the lanes' tests were asked for. */
  isNarrowed: boolean;
  /** A shard's part of the whole lane, less what need not run again. */
  share(whole: Assignment, run: LaneRun): Assignment;
  /** How long a lane's tests took before. */
  timeOf(lane: Lane): (test: TestCase) => number;
  isDefaultBranch(): Promise<boolean>;
  runs(): LaneRun[];
}

export class LaneRun {
  readonly ref: LaneRef;
  result?: LaneResult;
  private readonly folder: string;
  private readonly stop = new AbortController();
  private readonly ctx: Context;
  private readonly stacks: LaneStacks;
  private readonly chooser: Chooser;
  private readonly turnLock: TurnLock;
  private artifact?: LaneRecord['artifact'];

  constructor(
    private readonly parts: RunParts,
    readonly wave: string,
    /** What this lane or shard is expected to run. The forecast stands until the lane's own Playwright has found the tests. */
    public forecast: Assignment,
    readonly shard = { index: 1, total: 1 },
    readonly lineup?: Lineup,
  ) {
    const { session, assigner, preflight } = parts;
    const { lane } = forecast;
    const { name } = lane;
    this.ref = { lane: name, shard: shard.total > 1 ? `${shard.index}/${shard.total}` : undefined };
    this.folder = shard.total > 1 ? `${name}/shard-${shard.index}` : name;
    this.ctx = session.laneContext({ wave, ...this.ref }, this.dir, this.stop.signal);
    this.stacks = new LaneStacks(this.ctx, session, { lane, who: { wave, ...this.ref }, dir: this.dir, lineup });
    this.turnLock = new TurnLock(this.ctx, session, () => this.isSandboxed);
    this.chooser = new Chooser(
      {
        session,
        assigner,
        preflight,
        share: (whole) => parts.share(whole, this),
        awaitTurn: (found) => this.turnLock.takeFor(found),
        isSandboxed: () => this.isSandboxed,
      },
      lane,
    );
  }

  get lane(): Lane {
    return this.forecast.lane;
  }

  get assignment(): Assignment {
    return this.chooser.own ?? this.forecast;
  }

  /** The whole lane's assignment, once the lane's own Playwright has found the tests. */
  get found(): Assignment | undefined {
    return this.chooser.whole;
  }

  /** Why this lane probably has to take turns. Two lanes with a reason cannot run at once, unless both are in sandboxes. */
  get turn(): string | undefined {
    return turnReason(this.parts.session, this.forecast);
  }

  get isSandboxed(): boolean {
    return this.stacks.areSandboxed;
  }

  /** A Playwright lane always needs its stack, since its tests are known only once its stack is up. */
  get needsStack(): boolean {
    const { lane, forecast } = this;
    return !forecast.problems.length && (!lane.command || testsToRun(forecast).length > 0);
  }

  /** Whether a filter, or the lane's other shards, have left this lane or shard without tests. That is no fault. */
  get isSpare(): boolean {
    const { found, assignment, shard, parts } = this;
    if (!found || assignment.carried?.length || selectedTests(assignment).length) return false;
    return shard.index > 1 || (parts.isNarrowed && !selectedTests(found).length);
  }

  private get dir(): string {
    return path.join(this.parts.dir, this.folder);
  }

  /** Starts the stack ahead of the lane's turn. A failure is reported when the lane runs. */
  prepare(): void {
    this.stacks.prepare();
  }

  /** Sets the forecast and chooses the number of stacks. `neighbours` lanes and shards, this included, may run at once. */
  async expect(forecast: Assignment, neighbours: number): Promise<void> {
    this.forecast = forecast;
    await this.stacks.arrange(forecast, neighbours, this.parts.timeOf(this.lane));
  }

  /** `onTesting` is called when the stack is ready. */
  async run(onTesting: () => void): Promise<LaneResult> {
    const start = Date.now();
    const { ref } = this;
    // If the harness is killed, nobody scrubs these folders, so the watchdog removes them.
    const unwatch = ['playwright-report', 'assisted', ...this.stacks.resultFolders].map((name) =>
      watch({ kind: 'path', path: path.join(this.dir, name) }),
    );
    let outcome: Outcome = { rows: [], problems: this.forecast.problems };
    try {
      if (this.needsStack) outcome = await this.test(onTesting);
    } catch (error) {
      if (!this.parts.options.signal?.aborted) outcome.problems = [problemOf(toHarnessError(error))];
    }
    const blocker = outcome.problems[0] ? (outcome.problems[0].source ?? 'environment') : 'interrupted';
    const rows = [...outcome.rows, ...settledRows(ref, this.assignment.decisions)];
    // A command's report takes the place of the placeholder test that stood for the command.
    if (!this.lane.command || !rows.length) rows.push(...notRunRows(ref, this.assignment, [blocker], rows));
    const result = await this.finish(rows, outcome.problems, start);
    for (const withdraw of unwatch) withdraw();
    return result;
  }

  /** Whether all the tests have a result from an earlier run. */
  get isCarried(): boolean {
    return Boolean(this.assignment.carried?.length) && !this.assignment.decisions.length;
  }

  /** Ends the lane with the results of an earlier run. */
  carry(): Promise<LaneResult> {
    return this.finish([], []);
  }

  /** Ends the lane without running it. */
  skip(blockedBy: string[]): Promise<LaneResult> {
    return this.finish(notRunRows(this.ref, this.assignment, blockedBy), []);
  }

  /** The result for a draft record, written before the lane has had its turn. */
  draftResult(): LaneResult {
    const rows = notRunRows(this.ref, this.assignment, ['interrupted']).map((row) => scrubRow(row, this.ctx.secrets));
    return { record: this.record('not-run'), rows: [...this.carriedRows(), ...rows], files: [], cleanupFailures: [] };
  }

  /** Leaves no trace of a lane or shard that has ended as a spare. */
  discard(): void {
    fs.rmSync(this.dir, { recursive: true, force: true });
  }

  /** Ends the stack. Returns what could not be undone. */
  private async close(): Promise<string[]> {
    this.stop.abort(new HarnessError('environment', 'The lane has ended.'));
    await Promise.all([this.stacks.runner.settled(), this.turnLock.settled()]);
    return this.ctx.scope.close();
  }

  private async test(onTesting: () => void): Promise<Outcome> {
    const { ctx, lane, ref, dir, stacks, chooser } = this;
    const { runner } = stacks;
    const { session, options } = this.parts;
    await this.turnLock.takeFor(this.forecast);
    this.emit({ type: 'lane-phase', phase: 'preparing', ...ref });
    const timer = setTimeout(() => {
      const error = timeLimitReached(lane);
      runner.giveUp(problemOf(error));
      // The runner is told before the abort, so that it can tell a time limit from an interruption.
      setImmediate(() => this.stop.abort(error));
    }, lane.timeoutMs);
    try {
      const env = await stacks.makeReady();
      if (lane.mobile) this.artifact = installedArtifact(session.scratchDir(), env.E2E_MOBILE_ARTIFACT);
      const browserEnv = lane.command ? {} : await abortable(chooser.browsersForGlobalSetup(this.forecast), ctx.signal);
      if (lane.exclusive) await abortable(session.quiet(), ctx.signal);
      onTesting();
      const emit = (event: RunEvent): void => {
        stacks.measure(event, chooser.own);
        this.emit(event);
      };
      const outcome = await testLane(options, { ctx, lane, ref, dir, env, browserEnv, runner, chooser, emit });
      const late = await runner.conclude();
      if (late.length) return { ...outcome, problems: [...outcome.problems, ...late] };
      await stacks.learnLoad();
      const ranThrough = outcome.rows.length && !outcome.problems.length && !ctx.signal.aborted;
      return ranThrough ? { ...outcome, problems: secretsNeverSet(ctx, lane, env) } : outcome;
    } finally {
      clearTimeout(timer);
    }
  }

  private async finish(found: Row[], problems: Problem[], start?: number): Promise<LaneResult> {
    const { ctx, ref } = this;
    const { session } = this.parts;
    if (start) this.emit({ type: 'lane-phase', phase: 'cleaning', ...ref });
    const cleanupFailures = await (this.stacks.haveStarted ? ctx.timed('cleanup', () => this.close()) : this.close());
    const { rows, sealed } = await sealLane(ctx, this.parts, this.folder, found);
    rows.unshift(...this.carriedRows());

    const judged = start || this.isCarried ? this.judge(rows, problems) : { status: 'not-run' as const, problems };
    const { status } = judged;
    const record = {
      ...this.record(status),
      problems: scrubProblems(judged.problems, ctx.secrets),
      withheld: sealed.withheld,
    };
    if (this.isCarried) record.reusedFrom = sourceOf(rows);
    if (start) {
      record.startedAt = new Date(start).toISOString();
      record.endedAt = new Date().toISOString();
      session.addTiming('suite', start, { wave: this.wave, ...ref, status: isGreen(status) ? 0 : 1 });
    }
    session.emit({ type: 'lane-end', lane: record, rows, files: sealed.files });
    const coverage = problems.length ? undefined : this.chooser.own?.coverage;
    return (this.result = { record, rows, files: sealed.files, cleanupFailures, coverage, knew: sealed.knew });
  }

  private judge(rows: Row[], problems: Problem[]): Pick<LaneRecord, 'status' | 'problems'> {
    const others = this.parts.runs().filter((run) => run !== this && run.lane === this.lane);
    // The last shard to end, even a spare one, has to report a lane in which nothing was tested.
    const isAlone = !others.length || !selectedTests(this.found ?? this.forecast).length;
    if (this.isSpare && isAlone && !problems.length) return { status: 'skipped', problems };
    const otherShards = others.map(({ result }) => result?.record.status);
    const loneShard = this.parts.options.shard && this.ref.shard;
    const whole = (!this.lineup && this.found) || this.assignment;
    return judgeLane({
      catalog: whole.catalog,
      selected: selectedTests(whole),
      rows,
      problems,
      otherShards,
      loneShard,
    });
  }

  private carriedRows(): Row[] {
    return (this.assignment.carried ?? []).map((row) => ({ ...row, ...this.ref }));
  }

  private record(status: LaneRecord['status']): LaneRecord {
    return {
      name: this.lane.name,
      shard: this.ref.shard,
      wave: this.wave,
      status,
      dir: this.folder,
      problems: [],
      withheld: [],
      ...this.stacks.facts,
      artifact: this.artifact,
    };
  }

  private emit(event: RunEvent): void {
    this.parts.session.emit(scrubEvent(event, this.ctx.secrets));
  }
}

function timeLimitReached({ timeoutMs }: Lane): HarnessError {
  return new HarnessError('environment', `The lane reached its time limit of ${formatDuration(timeoutMs)}.`, {
    fix: 'Find what hangs, which may be the product; or raise the `timeout` of the lane, or give it `shards`.',
    source: 'timeout',
  });
}
