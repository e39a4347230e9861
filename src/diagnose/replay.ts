// Runs what a record ran: the same tests, on the same stacks, in the same order.
import { HarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import type { Lane } from '../plan/types.js';
import { laneNamed } from '../plan/waves.js';
import type { LaneRef } from '../record/rows.js';
import type { Row, RunRecord } from '../record/types.js';
import { runPlan } from '../run/run.js';
import type { Lineup } from '../run/types.js';
import { TrialRunner } from './trial-runner.js';
import { differencesOf } from './differences.js';
import { findTest, planFor, predecessors, startedRows, workersOf } from './recorded.js';
import type { RecordedRun } from './types.js';

export interface ReplayOptions extends RecordedRun, Partial<LaneRef> {
  /** Only the tests of this stack, from 1. */
  stack?: number;
}

export interface TestReplayOptions extends RecordedRun {
  /** The test's id, or a part of its title. */
  test: string;
  lane?: string;
  /** The files or ids of the earlier tests that are to run before it. */
  after?: string[];
  repeat?: number;
  load?: boolean;
}

export interface Replay {
  record: RunRecord;
  differences: string[];
}

export async function replay(options: ReplayOptions): Promise<Replay> {
  const { record, jobs = [record] } = options;
  const plan = planFor(options.plan, record);
  const slices = slicesOf(options);
  const lanes = new Map(plan.lanes);
  for (const name of new Set(slices.map(({ lane }) => lane))) {
    const own = slices.filter(({ lane }) => lane === name);
    lanes.set(name, asRecorded(laneNamed(plan, name), own));
  }
  const lineups = slices.map(({ lane, shard, stacks }): Lineup => ({
    lane,
    shard,
    stacks: stacks.map((rows) => rows.map(({ id }) => id)),
  }));
  const now = await runPlan({ ...options, shard: undefined, plan: { ...plan, lanes }, lineups, keepGoing: true });
  const asked = slices.filter(({ lane }) => !lanes.get(lane)?.command).flatMap(({ stacks }) => stacks.flat());
  const replayed = jobs.filter((job) => slices.some((slice) => job.results.some((row) => isOf(row, slice))));
  const merged = now.lanes
    .filter(({ name: lane, shard, stacks }) =>
      slices.some((slice) => isOf(slice, { lane, shard }) && stacks === 1 && slice.stacks.length > 1),
    )
    .map(({ name }) => `The stacks of ${name} ran as one here. --stack replays each by itself.`);
  return { record: now, differences: [...differencesOf(replayed, asked, now), ...new Set(merged)] };
}

/** Runs one test as a trial does, but in a sandbox only if its lane uses them. Each repeat appears in the record as a shard. */
export async function replayTest(options: TestReplayOptions): Promise<Replay> {
  const { record, jobs = [record], after = [], repeat = 1, load } = options;
  const test = findTest(record, options.test, options.lane);
  const earlier = predecessors(record, test);
  const stranger = after.find((name) => !earlier.some(({ id, file }) => name === id || name === file));
  if (stranger) {
    const files = someOf([...new Set(earlier.map(({ file }) => file))]) || 'none';
    throw new HarnessError('usage', `${stranger} did not run before that test on its stack.`, {
      fix: `Name a test's id or a file. The files are: ${files}.`,
    });
  }
  const before = earlier.filter(({ id, file }) => after.includes(id) || after.includes(file));
  const runner = await TrialRunner.open(options, test);
  if (runner.addsSandboxes) runner.unsandboxed = 'The lane has none.';
  const now = await runner.run(Array(repeat).fill({ before, load }), options);
  const job = jobs.filter(({ results }) => results.some((row) => isOf(row, test)));
  return { record: now, differences: differencesOf(job, [...before, test], now) };
}

interface Slice extends LaneRef {
  stacks: Row[][];
}

function isOf(row: LaneRef, { lane, shard }: LaneRef): boolean {
  return row.lane === lane && row.shard === shard;
}

function slicesOf({ record, lane, shard, stack }: ReplayOptions): Slice[] {
  const all = record.lanes
    .filter(({ startedAt }) => startedAt)
    .map(({ name, shard: own }): Slice => {
      const ref = { lane: name, shard: own };
      const started = startedRows(record, ref);
      // Where the set-up failed, the tests that it held up bring it along.
      const rows = started.length ? started : record.results.filter((row) => isOf(row, ref) && !row.setup);
      const count = rows.reduce((most, row) => Math.max(most, row.stack ?? 1), 1);
      const stacks = Array.from({ length: count }, (_, at) => rows.filter((row) => (row.stack ?? 1) === at + 1));
      return { ...ref, stacks };
    });
  const chosen = all
    .filter((slice) => isOf(slice, { lane: lane ?? slice.lane, shard: shard ?? slice.shard }))
    .map((slice) => (stack ? { ...slice, stacks: slice.stacks.slice(stack - 1, stack) } : slice))
    .filter(({ stacks }) => stacks.flat().length);
  if (chosen.length) return chosen;
  const asked = Object.entries({ lane, shard, stack }).flatMap(([name, value]) => (value ? `${name} ${value}` : []));
  const had = all.map(({ lane, shard, stacks }) =>
    [lane, shard, stacks.length > 1 && `on ${stacks.length} stacks`].filter(Boolean).join(' '),
  );
  throw new HarnessError('usage', `Run ${record.id} ran no tests${asked.length ? ` in ${asked.join(', ')}` : ''}.`, {
    fix: had.length ? `It ran: ${someOf(had, 20)}.` : 'Run the plan itself, with `e2e-harness run`.',
  });
}

/** A config often gives CI other workers and retries than a laptop, so the rows decide them. */
function asRecorded(lane: Lane, slices: Slice[]): Lane {
  if (lane.command) return lane;
  const stacks = slices.flatMap((slice) => slice.stacks);
  const failed = stacks.flat().filter(({ attempts }) => attempts?.some(({ status }) => status === 'fail'));
  const retries = failed.reduce((most, { attempts = [] }) => Math.max(most, attempts.length - 1), 0);
  return {
    ...lane,
    stacks: Math.max(...slices.map((slice) => slice.stacks.length)),
    workers: Math.max(...stacks.map(workersOf)),
    retries: failed.length ? retries : lane.retries,
  };
}
