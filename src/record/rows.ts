// What drivers make of tests, before it is scrubbed and recorded.
import type { HarnessError } from '../base/errors.js';
import type { Problem, Row } from './types.js';

/** A lane, or one shard of it. */
export interface LaneRef {
  lane: string;
  shard?: string;
}

/** How a lane's tests are going. */
export type TestEvent =
  | ({ type: 'lane-phase'; phase: 'preparing' | 'testing' | 'cleaning'; tests?: number } & LaneRef)
  | ({ type: 'test-start'; id: string; file: string; title: string } & LaneRef)
  /** Without the error and logs, which are safe to show only once the lane's traces have been read. */
  | { type: 'test-end'; row: Row };

export function rowOf(
  { lane, shard }: LaneRef,
  test: Pick<Row, 'id' | 'project' | 'file' | 'line' | 'title' | 'tags'>,
  outcome: Pick<Row, 'status'> & Partial<Row>,
): Row {
  const { id, project, file, line, title, tags } = test;
  const blank = { flaky: false, durationMs: 0, blockedBy: [], evidence: [], notes: '' };
  return { id, lane, shard, project, file, line, title, tags, ...blank, ...outcome };
}

/** Whether `--id` can run this test alone. Only Playwright's own tests have a line, and set-up never runs alone. */
export function isSelectable({ line, setup }: Pick<Row, 'line' | 'setup'>): boolean {
  return Boolean(line) && !setup;
}

export function problemOf({ fault, message, source, fix, log }: HarnessError): Problem {
  return { fault, message, source: source ?? (fault === 'usage' ? 'plan' : undefined), fix, log };
}

/** What a driver found. Paths in `evidence` are still absolute, and nothing is scrubbed yet. */
export interface Outcome {
  rows: Row[];
  problems: Problem[];
}

/** The newest of the runs that these rows come from. Run ids sort by time. */
export function sourceOf(rows: Row[]): string | undefined {
  return rows
    .flatMap(({ reusedFrom }) => reusedFrom ?? [])
    .sort()
    .at(-1);
}
