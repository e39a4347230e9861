// What a front end gives the engine, and what it hears back. Everything in an event is already scrubbed.
import type { RemoteCache } from '../base/context.js';
import type { Secrets } from '../base/secrets.js';
import type { Automation, Plan, Risk } from '../plan/types.js';
import type { Observers } from '../playwright/protocol.js';
import type { Coverage } from '../record/coverage.js';
import type { LaneRef, TestEvent } from '../record/rows.js';
import type { LaneRecord, Row, RunRecord, Timing } from '../record/types.js';

export type { LaneRef };

export type RunEvent =
  | { type: 'run-start'; id: string; dir: string }
  | { type: 'notice'; level: 'info' | 'warning'; message: string; lane?: string }
  | { type: 'timing'; timing: Timing }
  | TestEvent
  /** A line from a build, a service or the test runner. Sent only with `verbose`. */
  | { type: 'output'; source: string; line: string; lane?: string }
  /** `files` are the lane's files that are safe to upload, relative to the run's folder. */
  | { type: 'lane-end'; lane: LaneRecord; rows: Row[]; files: string[] }
  /**
   * `files` are all the run's files that are safe to upload, the record included. Where lanes run as separate jobs,
   * `coverageGaps` must be given the `coverage` of them all.
   */
  | { type: 'run-end'; record: RunRecord; dir: string; files: string[]; coverage: Coverage[] };

/** What every command of the engine needs. */
export interface SessionOptions {
  plan: Plan;
  /** The process's variables. */
  env: NodeJS.ProcessEnv;
  /** Abort the signal to interrupt. The engine then cleans up and still writes a record. */
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
  remoteCache?: RemoteCache;
  /** Variables that are secret besides those that the plan names. */
  secretNames?: string[];
  /** Secrets that are known already, which the session then adds to. */
  secrets?: Secrets;
  /** Lanes run as usual, but nothing is learnt, and the record never counts as the latest run. */
  trial?: boolean;
  verbose?: boolean;
}

export interface Selection {
  /** Empty: every lane that is not on demand. */
  lanes?: string[];
  tags?: string[];
  ids?: string[];
  /** Spec files, relative to the plan's folder. */
  files?: string[];
  maxRisk?: Risk;
  automation?: Automation[];
  /** What did not pass in the latest run. */
  failed?: boolean;
  /** The run that `failed` goes by, in place of the latest. */
  failedIn?: RunRecord;
  /** The lanes that the changes since a git ref can affect; `true` picks the default branch. */
  changed?: string | true;
}

/** Somebody at the terminal, for `@assisted` and `@manual` tests. */
export interface Person {
  /** Resolves when they are ready to watch these tests run in a window. */
  ready(titles: string[], signal: AbortSignal): Promise<void>;
  verdict(
    test: { title: string; file: string; steps: string[]; url?: string },
    signal: AbortSignal,
  ): Promise<{ passed: boolean; notes: string }>;
}

/** A lane or shard whose tests are settled beforehand, as in a replay. Its lane's `stacks` must allow for them. */
export interface Lineup extends LaneRef {
  /** The ids of each stack's tests. A serial group runs whole, and a command lane all that it has. */
  stacks: string[][];
  /** A trial runs the file of its `last` test last. No reporter hears of it, and what it writes in a sandbox is dropped. */
  trial?: { last: string; inSandbox: boolean };
}

export interface RunOptions extends SessionOptions {
  selection?: Selection;
  /** Runs just these lineups, in place of a selection. With `adHoc`, nothing is excused or learnt. */
  lineups?: Lineup[];
  keepGoing?: boolean;
  /** Run the lanes whose preflight passed. */
  partial?: boolean;
  person?: Person;
  /** Run one shard of the one named lane. Every shard of a run must get the same `timings`, from `planJobs`. */
  shard?: { index: number; total: number; timings: string };
  /** One of the jobs from `planJobs`. The job may have nothing to run, since other jobs share the run. */
  isJob?: boolean;
  /** False forbids `skip-unchanged`, whatever the plan says. */
  allowReuse?: boolean;
  /** Whether this run's metrics become the baseline. Default: whether the default branch is checked out. */
  defaultBranch?: boolean;
  /**
   * Tries `selection.files` in one lane, whether or not a lane takes them: the named lane, else the first that takes
   * them, else a lane with the plan's defaults. Nothing is retried, reused, excused or learnt.
   */
  adHoc?: boolean;
  /** The number of retries under `adHoc`. Default: none. */
  adHocRetries?: number;
  /** More variables for the test runner alone. */
  testEnv?: Record<string, string>;
  observers?: Observers;
}

/** One job of a CI matrix. */
export interface Job extends LaneRef {
  runsOn?: string | string[];
  timeoutMs: number;
}

export interface JobPlan {
  /** Waves keep the plan's names; one with nothing to run is left out. */
  waves: { name: string; jobs: Job[] }[];
  /** The recorded test times, frozen for this run, as one short line of text. */
  timings: string;
  /** Lanes that `skip-unchanged` left out, with the run in which they passed. */
  reused: { lane: string; wave: string; from: string; tests: number; coverage: Coverage[] }[];
}
