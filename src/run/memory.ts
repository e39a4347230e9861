// The interface between a run and `skip-unchanged`, which `skip/` implements: reusing and storing passed results.
import type { Lane } from '../plan/types.js';
import type { Wave } from '../plan/waves.js';
import type { Coverage } from '../record/coverage.js';
import type { Row } from '../record/types.js';
import type { Assignment } from './assignment.js';
import type { LaneRun } from './lane-run.js';
import type { Session } from './session.js';
import type { JobPlan, RunOptions } from './types.js';

export interface LaneMemory {
  /** All the lane's earlier rows, if they still hold and the lane need not even start. */
  wholeLane(): Row[] | undefined;
  /** What the lane's Playwright found in the run that made the rows of `wholeLane`. */
  readonly coverage: Coverage[];
  /** Tells the memory which tests Playwright has found for the whole lane. */
  meet(whole: Assignment): void;
  /** Moves the tests whose earlier results still hold from a shard's `decisions` to `carried`. */
  reduce(share: Assignment): Assignment;
}

export interface Memory {
  open(lanes: Lane[], picksTests: boolean): Promise<void>;
  of(lane: Lane): LaneMemory | undefined;
  save(runs: LaneRun[]): Promise<void>;
}

export interface Skipping {
  memoryOf(session: Session, options: RunOptions): Memory;
  /** The lanes that need no job. */
  unchangedLanes(options: RunOptions, waves: Wave[]): Promise<JobPlan['reused']>;
}
