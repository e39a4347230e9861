// The one place that decides whether a lane and a run are green. Pure.
import {
  type Counts,
  type LaneRecord,
  type Problem,
  type Row,
  type RunRecord,
  type State,
  STATES,
  type Verdict,
} from './types.js';

type Judged = Pick<Row, 'status' | 'excused' | 'setup'> & Partial<Pick<Row, 'id' | 'blockedBy'>>;

export function countRows(rows: Pick<Row, 'status'>[]): Counts {
  const counts = Object.fromEntries(STATES.map((state) => [state, 0])) as Counts;
  for (const row of rows) counts[row.status]++;
  return counts;
}

/** Whether a row or a lane has nothing left to fix or to run. */
export function isGreen(status: State): boolean {
  return status === 'pass' || status === 'skipped';
}

/** Whether a row or a lane ran and did not pass, whoever's fault that is. */
export function hasFailed({ status }: Pick<Row, 'status'>): boolean {
  return status === 'fail' || status === 'environment-fail';
}

/** Quarantine excuses a failure of the product; an unattended run excuses a test that waits for a person. */
export function blocks({ status, excused }: Judged): boolean {
  if (status === 'fail') return excused !== 'quarantine';
  if (status === 'not-run') return excused !== 'unattended';
  return status === 'environment-fail';
}

export function laneStatus(rows: Judged[], problems: Pick<Problem, 'fault'>[]): State {
  const blocking = rows.filter(blocks).map((row) => row.status);
  // Quarantine excuses a failure, and not the tests that it kept from running.
  const failed = new Set(rows.filter((row) => row.status === 'fail').map((row) => row.id));
  const blockedByProduct = rows.some((row) => blocks(row) && row.blockedBy?.some((id) => failed.has(id)));
  if (blocking.includes('fail') || blockedByProduct || problems.some(({ fault }) => fault !== 'environment'))
    return 'fail';
  if (blocking.includes('environment-fail') || problems.length) return 'environment-fail';
  if (blocking.length) return 'not-run';
  return rows.some((row) => row.status === 'pass' && !row.setup) ? 'pass' : 'fail';
}

/**
 * `others` are the states of the lane's other shards in this run, undefined for one that has not ended. A shard that
 * tested nothing is `skipped`, unless it is the last to end and none has tested anything.
 */
export function shardStatus(rows: Judged[], problems: Pick<Problem, 'fault'>[], others: (State | undefined)[]): State {
  const status = laneStatus(rows, problems);
  const testedNothing = status === 'fail' && !problems.length && !rows.some(blocks);
  return testedNothing && others.some((other) => other !== 'skipped') ? 'skipped' : status;
}

export function verdictOf(run: {
  interrupted: boolean;
  lanes: Pick<LaneRecord, 'status'>[];
  results: Judged[];
  problems: Pick<Problem, 'fault'>[];
}): Verdict {
  if (run.interrupted) return 'interrupted';
  const states = [...run.lanes, ...run.results.filter(blocks)].map(({ status }) => status);
  if (states.includes('fail') || run.problems.some(({ fault }) => fault !== 'environment')) return 'fail';
  if (states.includes('environment-fail') || states.includes('not-run') || run.problems.length) {
    return 'environment-fail';
  }
  return run.lanes.length ? 'pass' : 'fail';
}

export const EXIT_CODES = { pass: 0, fail: 1, usage: 2, 'environment-fail': 3, interrupted: 130 } as const;

/** What a run found wrong with the plan, or with how it was started. */
export function mistakesOf(record: RunRecord): Problem[] {
  const problems = [record, ...record.lanes].flatMap((part) => part.problems);
  return record.verdict === 'interrupted' ? [] : problems.filter(({ fault }) => fault === 'usage');
}

export function exitCodeOf(record: RunRecord): number {
  return EXIT_CODES[mistakesOf(record).length ? 'usage' : record.verdict];
}

/** For a command that leaves no record. */
export function exitCodeOfFaults(problems: Pick<Problem, 'fault'>[]): number {
  const codes = { usage: EXIT_CODES.usage, product: EXIT_CODES.fail, environment: EXIT_CODES['environment-fail'] };
  return (
    Object.entries(codes).find(([fault]) => problems.some((problem) => problem.fault === fault))?.[1] ?? EXIT_CODES.pass
  );
}
