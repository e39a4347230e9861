// Runs trials of one test: each on a fresh stack and one worker, with no retry, and several at once in sandboxes.
import os from 'node:os';
import { HarnessError } from '../base/errors.js';
import { Scope } from '../base/scope.js';
import type { TestCase } from '../plan/catalog.js';
import type { Lane, Plan } from '../plan/types.js';
import { laneNamed } from '../plan/waves.js';
import type { Row, RunRecord } from '../record/types.js';
import { Assigner, isGuarded } from '../run/assign.js';
import { testsToRun } from '../run/assignment.js';
import { readRequest } from '../run/request.js';
import { runPlan } from '../run/run.js';
import { withSession } from '../run/session.js';
import { BYTES_PER_WORKER } from '../run/stacks/count.js';
import type { Lineup, RunEvent, SessionOptions } from '../run/types.js';
import { startCpuLoad } from './cpu-load.js';
import type { Trial } from './trial-log.js';
import { planFor } from './recorded.js';
import type { RecordedRun } from './types.js';

/** Trials are a load on each other, so each gets two cores where the machine has them. */
function usualWidth(): number {
  const byCores = Math.min(6, Math.max(2, os.availableParallelism() / 2));
  return Math.max(1, Math.floor(Math.min(byCores, process.availableMemory() / BYTES_PER_WORKER)));
}

/** In the record of a run of trials, each trial appears as a shard of the lane. */
export function shardOf(at: number, total: number): string | undefined {
  return total > 1 ? `${at + 1}/${total}` : undefined;
}

export class TrialRunner {
  /** Why the trials have no sandboxes, if they have none. */
  unsandboxed?: string;

  private constructor(
    private readonly options: SessionOptions & { stacks?: number },
    private readonly lane: Lane,
    private readonly test: Row,
    /** The lane's tests as they are now, in Playwright's order. */
    readonly listed: TestCase[],
  ) {}

  static async open(given: RecordedRun & { stacks?: number }, test: Row): Promise<TrialRunner> {
    const plan = planFor(given.plan, given.record);
    const options = { ...given, plan };
    const lane = laneNamed(plan, test.lane);
    const request = await readRequest({ ...options, selection: { lanes: [lane.name] } });
    return withSession({ ...options, onEvent: undefined }, async (session) => {
      refuseUnfit(lane, test, isGuarded(session, lane));
      const [forecast, { way, ...lack }] = await Promise.all([
        new Assigner(session, request, { attended: false }).forecast(lane),
        session.sandboxFor(forTrials(lane)),
      ]);
      session.ctx.signal.throwIfAborted();
      const listed = testsToRun(forecast).map((each) => ({ ...each, title: session.ctx.secrets.scrub(each.title) }));
      const runner = new TrialRunner(options, lane, test, listed);
      if (!way) runner.unsandboxed = Object.values(lack).filter(Boolean).join(' ');
      return runner;
    });
  }

  /** How many trials run at once. */
  get width(): number {
    return this.unsandboxed || this.lane.exclusive ? 1 : (this.options.stacks ?? usualWidth());
  }

  /** The trials have sandboxes, which the lane does not have in a run. */
  get addsSandboxes(): boolean {
    return !this.unsandboxed && this.lane.stacks === 1;
  }

  /** The CPU is kept busy only while a trial with `load` is testing, and not while the first stacks start. */
  async run(trials: Trial[], listener: Pick<SessionOptions, 'signal' | 'onEvent'>): Promise<RunRecord> {
    const { options, lane, test } = this;
    const lineups = trials.map(({ before }, at): Lineup => ({
      lane: lane.name,
      shard: shardOf(at, trials.length),
      stacks: [[...before.map(({ id }) => id), test.id]],
      trial: { last: test.id, inSandbox: !this.unsandboxed },
    }));
    const lanes = new Map(options.plan.lanes).set(lane.name, forTrials(lane));
    const plan: Plan = { ...options.plan, lanes, concurrency: this.width };
    const scope = new Scope();
    const loaded = new Set<string | undefined>();
    let load: Scope | undefined;
    const onEvent = (event: RunEvent): void => {
      listener.onEvent?.(event);
      if (event.type !== 'lane-phase' || !trials[lineups.findIndex(({ shard }) => shard === event.shard)]?.load) return;
      if (event.phase === 'testing') loaded.add(event.shard);
      else loaded.delete(event.shard);
      if (loaded.size && !load) startCpuLoad((load = scope.child()), options.env);
      if (loaded.size) return;
      void load?.close();
      load = undefined;
    };
    try {
      return await runPlan({ ...options, plan, signal: listener.signal, onEvent, lineups, adHoc: true });
    } finally {
      await scope.close();
    }
  }
}

/** `stacks` only has to differ from 1: the lineup then decides the number of stacks and their sandboxes. */
function forTrials(lane: Lane): Lane {
  return { ...lane, stacks: 2, workers: 1, retries: 0 };
}

function refuseUnfit(lane: Lane, test: Row, isGuarded: boolean): void {
  const reasons: [unknown, string][] = [
    [lane.command, `The lane ${lane.name} runs a command, whose tests cannot be run one by one.`],
    [isGuarded || lane.mobile, `The lane ${lane.name} gets no fresh app and data, so its trials would prove nothing.`],
    [test.setup, `"${test.title}" is set-up, which runs before all of the lane's own tests.`],
    [!test.line, `The tests of ${test.file} did not load in that run.`],
  ];
  const [, reason] = reasons.find(([applies]) => applies) ?? [];
  if (reason) throw new HarnessError('usage', reason, { fix: 'Run the lane as it ran, with `e2e-harness replay`.' });
}
