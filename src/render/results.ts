// Which of a record's rows and steps a front end shows, and as what. The console's page imports this, so it uses
// nothing from Node.
import { isSelectable } from '../record/rows.js';
import type { Row, RunRecord, State, Timing } from '../record/types.js';
import { blocks, hasFailed } from '../record/verdict.js';

/** A row's state, with a pass that needed a retry told apart. */
export type Outcome = State | 'flaky';

/** These timings span other steps, and would be counted twice on a timeline. */
const ENCLOSING_STEPS = ['full_runner', 'wave', 'suite'];

export function outcomeOf(row: Row): Outcome {
  return row.flaky && row.status === 'pass' ? 'flaky' : row.status;
}

/** The test failed, and no quarantine excuses it. */
export function isBlockingFailure(row: Row): boolean {
  return hasFailed(row) && blocks(row);
}

/** The tests that passed only on a retry in this run. A result that was carried over is no news. */
export function flakesOf({ results }: RunRecord): Row[] {
  return results.filter((row) => outcomeOf(row) === 'flaky' && !row.reusedFrom);
}

/** Whether `diagnose` has a failure of the product to look into, in a test that it can run alone. */
export function canDiagnose(row: Row): boolean {
  return isSelectable(row) && ['fail', 'flaky'].includes(outcomeOf(row));
}

/** The row's notes, unless they only repeat its error. */
export function notesOf({ notes, error }: Row): string {
  return notes === error?.message ? '' : notes;
}

/** The steps of a timeline, earliest first. */
export function timelineSteps(timings: Timing[]): Timing[] {
  return timings
    .filter(({ key }) => !ENCLOSING_STEPS.includes(key))
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
}
