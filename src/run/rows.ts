import type { HarnessError } from '../base/errors.js';
import type { TestCase } from '../plan/catalog.js';
import type { Problem, Row } from '../record/types.js';
import type { LaneRef } from './types.js';

export function rowOf({ lane, shard }: LaneRef, test: TestCase, outcome: Pick<Row, 'status'> & Partial<Row>): Row {
  const { id, project, file, line, title, tags } = test;
  const blank = { flaky: false, durationMs: 0, blockedBy: [], evidence: [], notes: '' };
  return { id, lane, shard, project, file, line, title, tags, ...blank, ...outcome };
}

export function problemOf({ fault, message, source, fix, log }: HarnessError): Problem {
  return { fault, message, source: source ?? (fault === 'usage' ? 'plan' : undefined), fix, log };
}

/** What a driver found. Paths in `evidence` are still absolute, and nothing is scrubbed yet. */
export interface Outcome {
  rows: Row[];
  problems: Problem[];
}
