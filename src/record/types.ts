// The format of run.json. Records outlive releases: add optional fields, and change none.
import type { Finding } from '../base/context.js';
import type { Fault } from '../base/errors.js';

export const STATES = ['pass', 'fail', 'environment-fail', 'skipped', 'not-run'] as const;
export type State = (typeof STATES)[number];
export type Counts = Record<State, number>;
export type Verdict = 'pass' | 'fail' | 'environment-fail' | 'interrupted';

export interface Metric {
  name: string;
  value: number;
  /** `ms`, or empty for a count or a score. */
  unit: string;
  budget?: number;
  /** False when the value is only recorded. */
  gated: boolean;
  ok: boolean;
  /** The default branch's latest value. */
  baseline?: number;
}

export interface Call {
  name?: string;
  file: string;
  line: number;
}

export interface RowError {
  message: string;
  file?: string;
  line?: number;
  snippet?: string;
  /** The call stack within the project, innermost first, where it has more than one call. */
  calls?: Call[];
}

export interface Attachment {
  name: string;
  /** One of its row's `evidence`. */
  file: string;
  /** For a new or changed snapshot: where the spec looks, from the plan's folder, and whether it held a secret. */
  snapshot?: { place: string; scrubbed?: boolean };
}

export interface PageError {
  kind: 'uncaught' | 'console' | 'request';
  text: string;
}

export interface RowAttempt {
  /** `fail` is any end but the expected one, a timeout included. */
  status: 'pass' | 'fail' | 'skipped' | 'interrupted';
  worker: number;
  startedAt: string;
  durationMs: number;
  attachments: Attachment[];
  error?: RowError;
  serviceLogs?: Record<string, string[]>;
  /** From its trace, if it failed and has one. */
  pageErrors?: PageError[];
  /** It began with a saved login and failed on a page that asks for one. */
  loginExpired?: boolean;
}

export interface Row {
  /** Stable: from project, file and title path. A row's key is lane, shard and id. */
  id: string;
  lane: string;
  /** `1/2`, in a sharded lane. */
  shard?: string;
  /** The stack that ran it, from 1, in a lane with several. */
  stack?: number;
  /** Playwright's `workerIndex` in its first attempt, from 0 on each stack. A failure starts a new worker. */
  worker?: number;
  project: string;
  /** Relative to the plan's folder. */
  file: string;
  line?: number;
  /** The title path, joined by ` › `. */
  title: string;
  tags: string[];
  /** Part of a setup or teardown project. */
  setup?: boolean;
  status: State;
  flaky: boolean;
  startedAt?: string;
  durationMs: number;
  /** A test's id, a node, an earlier wave, `preflight` or `interrupted`. */
  blockedBy: string[];
  /** Files, relative to the run's folder. */
  evidence: string[];
  notes: string;
  /** Why a row that would block does not. */
  excused?: 'quarantine' | 'unattended';
  /** The run in which it passed, when it was not run again. */
  reusedFrom?: string;
  /** Of a Playwright test that had its turn, in order. */
  attempts?: RowAttempt[];
  /** Of the last attempt that failed. */
  error?: RowError;
  /** For a failure: what each service printed while the test ran. */
  serviceLogs?: Record<string, string[]>;
  metrics?: Metric[];
}

/** A failure outside any test. */
export interface Problem {
  fault: Fault;
  message: string;
  source?: string;
  fix?: string;
  log?: string[];
  file?: string;
  line?: number;
}

/** A lane, or one shard of it. */
export interface LaneRecord {
  name: string;
  shard?: string;
  wave: string;
  status: State;
  /** Absent when it never had its turn. */
  startedAt?: string;
  endedAt?: string;
  /** Its folder, relative to the run's: `ui` or `ui/shard-1`. */
  dir: string;
  problems: Problem[];
  /** Evidence that was removed, because it could not be scrubbed or the plan withholds it. */
  withheld: { file: string; reason: string }[];
  /** How many stacks shared its tests, where it has `stacks`. */
  stacks?: number;
  /** The share of the machine's cores that was busy while its tests ran, from 0 to 1. */
  busy?: number;
  /** The app that a mobile lane installed. */
  artifact?: { sha256: string };
  reusedFrom?: string;
}

export interface Timing {
  key: string;
  wave?: string;
  lane?: string;
  shard?: string;
  stack?: number;
  /** 0 when the step succeeded. */
  status: number;
  startedAt: string;
  durationMs: number;
  hit?: boolean;
}

export interface RunRecord {
  version: 1;
  /** Sorts by time. */
  id: string;
  verdict: Verdict;
  counts: Counts;
  lanes: LaneRecord[];
  results: Row[];
  startedAt: string;
  endedAt: string;
  /** `file` is relative to the plan's folder. */
  plan: { name: string; file?: string; profile?: string };
  commit?: { sha: string; branch?: string; dirty: boolean };
  selection: {
    /** Whether the whole plan was covered. */
    complete: boolean;
    /** The lanes that were named, if any. */
    lanes: string[];
    /** The options that narrowed the run, as typed. */
    filters: string[];
    /** A trial, such as those of `verify`. It never counts as the latest run. */
    adHoc?: boolean;
  };
  /** Versions, by name. */
  tools: Record<string, string>;
  builds: { name: string; fingerprint: string; hit: boolean }[];
  preflight: (Finding & { lanes: string[] })[];
  /** Those that belong to no one lane. */
  problems: Problem[];
  timings: Timing[];
  cleanup: { ok: boolean; failures: string[] };
}
