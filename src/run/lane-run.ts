// One lane, or one shard of it, in one run: its stack, its tests, its clean-up and its part of the record.
import fs from 'node:fs';
import path from 'node:path';
import { abortable } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { stateDir } from '../base/files.js';
import { lock } from '../base/lock.js';
import { formatDuration } from '../base/text.js';
import { watch } from '../base/watchdog.js';
import { addBaselines } from '../history/history.js';
import { stackNodes } from '../plan/graph.js';
import type { TestCase } from '../plan/catalog.js';
import type { Lane } from '../plan/types.js';
import type { LaneRecord, Problem, Row } from '../record/types.js';
import { isGreen, shardStatus } from '../record/verdict.js';
import type { Assigner } from './assign.js';
import {
  type Assignment,
  browserNeeds,
  possibleProjects,
  projectsOf,
  selectedTests,
  testsToRun,
} from './assignment.js';
import { Chooser } from './chooser.js';
import { addPageErrors, locateEvidence, scrubProblems, scrubRow, sealFolder } from './evidence.js';
import { installedArtifact } from './mobile/installed.js';
import { secretsNeverSet } from './preflight/secrets.js';
import { applyQuarantine } from './quarantine.js';
import { type Outcome, problemOf, sourceOf } from '../record/rows.js';
import type { LaneResult } from './lane-result.js';
import type { Session } from './session.js';
import { LaneStacks } from './stacks/lane-stacks.js';
import { notRunRows, settledRows, testLane } from './test-lane.js';
import { turnReason } from './turns.js';
import type { LaneRef, Lineup, RunEvent, RunOptions } from './types.js';

/** What the lanes of a run have in common. */
export interface RunFrame {
  session: Session;
  options: RunOptions;
  assigner: Assigner;
  dir: string;
  /** Only some of the lanes' tests were asked for. */
  picksTests: boolean;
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
  private hasTurn?: Promise<void>;
  private artifact?: LaneRecord['artifact'];

  constructor(
    private readonly frame: RunFrame,
    readonly wave: string,
    /** What it is expected to run. It stands until the lane's own Playwright has found the tests. */
    public forecast: Assignment,
    readonly shard = { index: 1, total: 1 },
    readonly lineup?: Lineup,
  ) {
    const { session, assigner } = frame;
    const { lane } = forecast;
    const { name } = lane;
    this.ref = { lane: name, shard: shard.total > 1 ? `${shard.index}/${shard.total}` : undefined };
    this.folder = shard.total > 1 ? `${name}/shard-${shard.index}` : name;
    this.ctx = session.laneContext({ wave, ...this.ref }, this.dir, this.stop.signal);
    this.stacks = new LaneStacks(this.ctx, session, { lane, who: { wave, ...this.ref }, dir: this.dir, lineup });
    const share = (whole: Assignment): Assignment => frame.share(whole, this);
    this.chooser = new Chooser({ session, assigner, share, awaitTurn: (found) => this.awaitTurn(found) }, lane);
  }

  get lane(): Lane {
    return this.forecast.lane;
  }

  get assignment(): Assignment {
    return this.chooser.own ?? this.forecast;
  }

  /** What its Playwright found of the whole lane, if it got that far. */
  get found(): Assignment | undefined {
    return this.chooser.whole;
  }

  /** Why it probably cannot run beside another lane that has such a reason, unless both are in sandboxes. */
  get turn(): string | undefined {
    return turnReason(this.frame.session, this.forecast);
  }

  get isSandboxed(): boolean {
    return this.stacks.areSandboxed;
  }

  /** What a Playwright lane has to run shows only once its stack is up. */
  get needsStack(): boolean {
    const { lane, forecast } = this;
    return !forecast.problems.length && (!lane.command || testsToRun(forecast).length > 0);
  }

  /** It turned out to have nothing to run, and rightly so: a filter or the other shards took all. */
  get isSpare(): boolean {
    const { found, assignment, shard, frame } = this;
    if (!found || assignment.carried?.length || selectedTests(assignment).length) return false;
    return shard.index > 1 || (frame.picksTests && !selectedTests(found).length);
  }

  private get dir(): string {
    return path.join(this.frame.dir, this.folder);
  }

  /** Starts its stack ahead of its turn. A failure is heard when the lane runs. */
  prepare(): void {
    this.stacks.prepare();
  }

  /** Takes in what it will probably run, beside so many lanes at once. */
  async expect(forecast: Assignment, neighbours: number): Promise<void> {
    this.forecast = forecast;
    await this.stacks.arrange(forecast, neighbours, this.frame.timeOf(this.lane));
  }

  /** `onTesting` is called when its stack is ready. */
  async run(onTesting: () => void): Promise<LaneResult> {
    const start = Date.now();
    const { ref } = this;
    // If the harness is killed, nobody scrubs these.
    const unwatch = ['playwright-report', 'assisted', ...this.stacks.resultFolders].map((name) =>
      watch({ kind: 'path', path: path.join(this.dir, name) }),
    );
    let outcome: Outcome = { rows: [], problems: this.forecast.problems };
    try {
      if (this.needsStack) outcome = await this.test(onTesting);
    } catch (error) {
      if (!this.frame.options.signal?.aborted) outcome.problems = [problemOf(toHarnessError(error))];
    }
    const blocker = outcome.problems[0] ? (outcome.problems[0].source ?? 'environment') : 'interrupted';
    const rows = [...outcome.rows, ...settledRows(ref, this.assignment.decisions)];
    // A command's report takes the place of the one test that stood for it.
    if (!this.lane.command || !rows.length) rows.push(...notRunRows(ref, this.assignment, [blocker], rows));
    const result = await this.finish(rows, outcome.problems, start);
    for (const withdraw of unwatch) withdraw();
    return result;
  }

  /** Whether all its tests have a result from an earlier run. */
  get isCarried(): boolean {
    return Boolean(this.assignment.carried?.length) && !this.assignment.decisions.length;
  }

  /** Ends it with those results. */
  carry(): Promise<LaneResult> {
    return this.finish([], []);
  }

  /** It never gets its turn. */
  skip(blockedBy: string[]): Promise<LaneResult> {
    return this.finish(notRunRows(this.ref, this.assignment, blockedBy), []);
  }

  /** How it stands in a record that is written before it has had its turn. */
  pending(): LaneResult {
    const rows = notRunRows(this.ref, this.assignment, ['interrupted']).map((row) => scrubRow(row, this.ctx.secrets));
    return { record: this.record('not-run'), rows: [...this.carriedRows(), ...rows], files: [], cleanupFailures: [] };
  }

  /** Leaves no trace of a lane or shard that has ended as a spare. */
  discard(): void {
    fs.rmSync(this.dir, { recursive: true, force: true });
  }

  /** Ends its stack. Returns what could not be undone. */
  private async close(): Promise<string[]> {
    this.stop.abort(new HarnessError('environment', 'The lane has ended.'));
    await Promise.all([this.stacks.runner.settled(), this.hasTurn?.catch(() => undefined)]);
    return this.ctx.scope.close();
  }

  /** The schedule goes by the forecast. This lock also holds where that was wrong, and against other runs. */
  private async awaitTurn(assignment: Assignment): Promise<void> {
    const { ctx, lane } = this;
    const { session } = this.frame;
    if (this.stacks.areSandboxed || !turnReason(session, assignment)) return;
    await abortable(session.builds.awaitEarlierRuns(stackNodes(session.plan, lane)), ctx.signal);
    const onWait = (): void => ctx.notice('Waiting for another run in this checkout.');
    const take = async (): Promise<void> =>
      void ctx.scope.defer(await lock(path.join(stateDir(ctx.root), 'turn'), { signal: ctx.signal, onWait }));
    await (this.hasTurn ??= take());
  }

  private async test(onTesting: () => void): Promise<Outcome> {
    const { ctx, lane, ref, dir, stacks, chooser } = this;
    const { runner } = stacks;
    const { session, options } = this.frame;
    await this.awaitTurn(this.forecast);
    this.emit({ type: 'lane-phase', phase: 'preparing', ...ref });
    const timer = setTimeout(() => {
      const error = timeLimitReached(lane);
      runner.giveUp(problemOf(error));
      // The runner hears of it first, so that it can tell a time limit from an interruption.
      setImmediate(() => this.stop.abort(error));
    }, lane.timeoutMs);
    try {
      const env = await stacks.makeReady();
      if (lane.mobile) this.artifact = installedArtifact(session.scratchDir(), env.E2E_MOBILE_ARTIFACT);
      const browserEnv = lane.command ? {} : await abortable(this.likelyBrowsers(), ctx.signal);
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

  /** A global setup may launch a browser before the tests are known. One that the tests lack is an error then. */
  private async likelyBrowsers(): Promise<Env> {
    const { lane, forecast, frame } = this;
    // The config may have needed a build in order to load.
    const known = forecast.catalog.projects.length ? forecast : await frame.assigner.forecast(lane, 'built');
    const projects = projectsOf(known);
    if (!projects.length && !known.catalog.globalSetup) return {};
    const { browsers, video } = browserNeeds(known, projects.length ? projects : possibleProjects(lane, known.catalog));
    return frame.session.browserEnv(lane, browsers, video).catch(() => ({}));
  }

  private async finish(found: Row[], problems: Problem[], start?: number): Promise<LaneResult> {
    const { ctx, ref } = this;
    const { session, options, dir, isDefaultBranch } = this.frame;
    const { plan } = session;
    if (start) this.emit({ type: 'lane-phase', phase: 'cleaning', ...ref });
    const cleanupFailures = await (this.stacks.haveStarted ? ctx.timed('cleanup', () => this.close()) : this.close());
    const sealed = await sealFolder(ctx, dir, this.folder, {
      withholdMedia: plan.withholdMedia,
      signal: options.signal,
    });
    const located = found.map((row) => locateEvidence(row, sealed));
    await addPageErrors(dir, located, options.signal);
    const rows = located.map((row) =>
      scrubRow(applyQuarantine(row, options.adHoc ? [] : plan.quarantine), ctx.secrets),
    );
    if (!options.adHoc) await addBaselines(ctx, plan, rows, isDefaultBranch);
    rows.unshift(...this.carriedRows());

    const status = start || this.isCarried ? this.judge(rows, problems) : 'not-run';
    const record = { ...this.record(status), withheld: sealed.withheld };
    if (this.isCarried) record.reusedFrom = sourceOf(rows);
    record.problems = scrubProblems(
      status === 'fail' && !problems.length ? nothingTested(rows, options.shard && ref.shard) : problems,
      ctx.secrets,
    );
    if (start) {
      record.startedAt = new Date(start).toISOString();
      record.endedAt = new Date().toISOString();
      session.addTiming('suite', start, { wave: this.wave, ...ref, status: isGreen(status) ? 0 : 1 });
    }
    session.emit({ type: 'lane-end', lane: record, rows, files: sealed.files });
    const coverage = problems.length ? undefined : this.chooser.own?.coverage;
    return (this.result = { record, rows, files: sealed.files, cleanupFailures, coverage, knew: sealed.knew });
  }

  private judge(rows: Row[], problems: Problem[]): LaneRecord['status'] {
    const others = this.frame.runs().filter((run) => run !== this && run.lane === this.lane);
    const states = others.map(({ result }) => result?.record.status);
    // A spare shard that is the last to end still speaks for a lane in which nothing was tested.
    const isAlone = !others.length || !selectedTests(this.found ?? this.forecast).length;
    return this.isSpare && isAlone && !problems.length ? 'skipped' : shardStatus(rows, problems, states);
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
    const { secrets } = this.ctx;
    if (event.type === 'test-start') event = { ...event, title: secrets.scrub(event.title) };
    if (event.type === 'test-end') {
      event = {
        ...event,
        row: scrubRow(
          { ...event.row, error: undefined, serviceLogs: undefined, attempts: undefined, evidence: [] },
          secrets,
        ),
      };
    }
    this.frame.session.emit(event);
  }
}

function timeLimitReached({ timeoutMs }: Lane): HarnessError {
  return new HarnessError('environment', `The lane reached its time limit of ${formatDuration(timeoutMs)}.`, {
    fix: 'Find what hangs, which may be the product; or raise the `timeout` of the lane, or give it `shards`.',
    source: 'timeout',
  });
}

/** Says why a lane is red although none of its rows blocks. `shard` is given where it runs without the others. */
function nothingTested(rows: Row[], shard?: string): Problem[] {
  if (rows.some((row) => row.status === 'fail' && !row.excused)) return [];
  if (shard) {
    const message = `Shard ${shard} tested nothing: every test was skipped or excused. Its job cannot see whether another shard tested something, so it is red.`;
    const fix = 'Give the lane fewer `shards`, or keep the tests that skip here out of it, by `tags` or `exclude`.';
    return [{ fault: 'product', message, fix }];
  }
  const fix = 'A lane needs one passing test that is not set-up. The notes of its tests say why each did not count.';
  return [{ fault: 'product', message: 'The lane tested nothing: every test was skipped or excused.', fix }];
}
