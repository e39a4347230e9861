// Whether a lane or shard that has had its turn is green, and what to tell the user if it tested nothing.
import { someOf } from '../base/text.js';
import type { Catalog, TestCase } from '../plan/catalog.js';
import { possibleSetUp } from '../plan/set-up.js';
import type { LaneRecord, Problem, Row, State } from '../record/types.js';
import { shardStatus } from '../record/verdict.js';

export interface LaneOutcome {
  catalog: Catalog;
  /** The selected tests of the whole lane, in all its shards. */
  selected: TestCase[];
  rows: Row[];
  problems: Problem[];
  /** The states of the lane's other shards in this run, undefined for a shard that has not ended. */
  otherShards: (State | undefined)[];
  /** `1/2`, if the shard runs in a CI job that cannot see the other shards. */
  loneShard?: string;
}

export function judgeLane(outcome: LaneOutcome): Pick<LaneRecord, 'status' | 'problems'> {
  const { catalog, selected, rows, problems, otherShards, loneShard } = outcome;
  const projects = selected.map(({ project }) => project);
  const dependencies = possibleSetUp(catalog, projects);
  // A login that passes must not make a lane green whose real tests were all skipped.
  const counted = rows.map((row) => (dependencies.has(row.project) ? { ...row, setup: true } : row));
  const status = shardStatus(counted, problems, otherShards);
  const isExplained = problems.length || rows.some((row) => row.status === 'fail' && !row.excused);
  if (status !== 'fail' || isExplained) return { status, problems };
  const passed = rows.filter((row) => row.status === 'pass' && !row.setup).map(({ project }) => project);
  return { status, problems: [testedNothing([...new Set(passed)], loneShard)] };
}

/** `passed` are the projects whose passes did not count. */
function testedNothing(passed: string[], loneShard?: string): Problem {
  const besides = passed.length ? ` but ${someOf(passed)}, which its other tests depend on` : '';
  const what = `tested nothing${besides}: every ${passed.length ? 'other ' : ''}test was skipped or excused.`;
  if (loneShard) {
    const message = `Shard ${loneShard} ${what} Its job cannot see whether another shard tested something, so it is red.`;
    const fix = 'Give the lane fewer `shards`, or keep the tests that skip here out of it, by `tags` or `exclude`.';
    return { fault: 'product', message, fix };
  }
  const fix = passed.length
    ? 'If those are real tests, move the skipped ones to an on-demand lane, or `exclude` them.'
    : 'A lane needs one passing test that is not set-up. The notes of its tests say why each did not count.';
  return { fault: 'product', message: `The lane ${what}`, fix };
}
