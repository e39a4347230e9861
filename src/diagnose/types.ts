// What a front end gives `diagnose`, and what it gets back. `diagnose --json` prints a `Diagnosis`.
import type { Row, RunRecord } from '../record/types.js';
import type { SessionOptions } from '../run/types.js';

export type Finding = 'broken' | 'flaky' | 'polluted' | 'dependent' | 'not-reproduced';

export type TestName = Pick<Row, 'id' | 'project' | 'file' | 'line' | 'title'>;

/** A recorded run, with the plan as it is now. The record's own profile applies. */
export interface RecordedRun extends SessionOptions {
  record: RunRecord;
  /** The records of a workflow run's jobs, which may differ in their tools. */
  jobs?: RunRecord[];
  /** How a command names the record. Default: by its id. */
  runName?: string;
}

export interface DiagnoseOptions extends RecordedRun {
  /** The test's id, or a part of its title that no other test has. */
  test: string;
  /** For a test that several lanes ran. Default: the lane in which the test failed. */
  lane?: string;
  /** After this time the trials stop, and those that have ended decide. Default: 10 minutes. */
  budgetMs?: number;
  /** How many trials run at once. Default: by the machine. */
  stacks?: number;
  onProgress?: (progress: DiagnosisProgress) => void;
}

/** Sent when trials start, and as each ends. */
export interface DiagnosisProgress {
  /** What is being tried, such as "alone, under CPU load". */
  doing: string;
  /** The trials of this step: all, those that have ended, and those in which the test failed. */
  total: number;
  done: number;
  failed: number;
}

export interface Count {
  /** Such as "alone". */
  condition: string;
  trials: number;
  failed: number;
}

export interface Diagnosis {
  finding: Finding;
  /** The files after which the test fails, if `polluted`, or passes, if `dependent`. */
  by: string[];
  /** The tests in those files that cause the outcome. Empty if the search did not get that far. */
  byTests: TestName[];
  /** With `flaky`: the test fails more often when the CPU is busy. */
  underLoad: boolean;
  /** The finding in a sentence, and what to do about it. */
  summary: string;
  advice: string;
  /** Why the evidence is too thin to rely on, if it is. */
  thin?: string;
  counts: Count[];
  /** All trials, with those that narrowed the search. */
  trials: number;
  /** The arguments of `replay` that show the failure, quoted for a shell. */
  replay: string;
  /** The local run that holds a failed trial's evidence, with that trial's error. */
  evidence?: { run: string; error: string };
  /** Where the trials differ from the recorded run. */
  differences: string[];
  test: TestName & Pick<Row, 'lane' | 'shard'>;
  run: string;
}
