// What the console's server and its page say to each other.
import type { Diagnosis } from '../diagnose/types.js';
import type { Counts, LaneRecord, Metric, Row, RunRecord, Verdict } from '../record/types.js';
import type { Blocker } from '../render/blockers.js';
import type { AttemptDetails } from '../render/failure.js';
import type { LaneProgress } from '../render/progress.js';
import type { Outcome } from '../render/results.js';

export interface Failure {
  message: string;
  fix?: string;
  log?: string[];
  /** A command that shows whether the fix worked. */
  verify?: string;
}

export type { Outcome };

/** The state that the page polls each second. */
export interface ConsoleState {
  version: string;
  project: string;
  /** The commands that empty pages suggest. */
  commands: { run: string; suggest: string };
  /** Set when the console shows a downloaded artifact. */
  artifact?: string;
  /** Changes whenever any data that the pages show has changed. */
  revision: string;
  /** How many records are still being read. */
  unread: number;
  pendingProposals: number;
  live?: Live;
  suggestion?: Suggestion;
}

/** The search for a new locator that the console started last. */
export interface Suggestion {
  run: string;
  index: number;
  /** The present step. Absent once the search has ended. */
  step?: string;
  /** The proposals that the search made. */
  ids: string[];
  failure?: Failure;
}

export interface Rerun {
  lanes: string[];
  ids?: string[];
  /** A run's id: reruns the tests that did not pass in that run, each in its own lane. */
  failuresOf?: string;
  profile?: string;
}

/** The run or the diagnosis that the console started last. */
export interface Live {
  startedAt: string;
  state: 'running' | 'cancelling' | 'ended';
  lanes: LaneProgress[];
  counts: Counts;
  /** The latest lines. */
  log: { outcome?: Outcome; text: string }[];
  result?: { run: string; verdict: Verdict; causes: Failure[] };
  /** The title of the test that is diagnosed. */
  diagnosing?: string;
  /** `command` reproduces the failure. */
  diagnosis?: Diagnosis & { command: string };
  failure?: Failure;
}

export function isBusy(live: Pick<Live, 'state'> | undefined): boolean {
  return live !== undefined && live.state !== 'ended';
}

export interface RunSummary extends Pick<RunRecord, 'verdict' | 'counts' | 'startedAt' | 'endedAt' | 'commit'> {
  plan: string;
  selection: RunRecord['selection'];
  flaky: number;
  /** How many results were carried over from earlier runs. */
  reused: number;
}

export const RUNS_PER_PAGE = 25;

export interface RunList {
  total: number;
  /** From 0. A request beyond the end gets the last page. */
  page: number;
  runs: { id: string; summary?: RunSummary; failure?: Failure }[];
}

export interface ResultLine extends Pick<
  Row,
  'lane' | 'shard' | 'project' | 'file' | 'title' | 'durationMs' | 'excused' | 'reusedFrom'
> {
  /** The row's index in the record. */
  index: number;
  outcome: Outcome;
  /** The test failed, and no quarantine excuses it. */
  isFailure: boolean;
  /** One line on why it did not pass. */
  reason: string;
}

export interface EvidenceFile {
  name: string;
  kind: 'image' | 'video' | 'trace' | 'other';
  /** Absent when the file is gone. */
  url?: string;
  /** Playwright's viewer, with this trace. */
  viewer?: string;
}

export interface RunView extends Omit<RunRecord, 'results' | 'lanes'> {
  lanes: (LaneRecord & { report?: string; logs: EvidenceFile[]; rerun?: Rerun })[];
  results: ResultLine[];
  metrics: (Pick<Row, 'title' | 'lane' | 'project'> & { metrics: Metric[] })[];
  /** What went wrong outside any test. */
  causes: Failure[];
  /** The logs of the steps that lanes share, such as builds. */
  logs: EvidenceFile[];
  csv?: string;
  missingEvidence?: string;
  failures?: Rerun;
}

export type AttemptView = Omit<AttemptDetails, 'attachments'> & { files: EvidenceFile[] };

export interface ResultView {
  row: Row;
  runStartedAt: string;
  blockedBy: Blocker[];
  attempts: AttemptView[];
  /** One sentence on whether the failure is new or known. */
  historyNote?: string;
  logs: EvidenceFile[];
  withheld: LaneRecord['withheld'];
  command: string;
  /** The test failed on a locator that matched nothing, in a plan that can be run here. */
  canSuggest: boolean;
  canDiagnose: boolean;
  rerun?: Rerun;
}

export type TestInfo = Pick<Row, 'id' | 'lane' | 'project' | 'file' | 'line' | 'title' | 'tags' | 'setup'>;

export interface Trend {
  /** The latest outcomes, oldest first. */
  recent: Outcome[];
  /** Of the recent runs in which it ran, the share that passed only on a retry. */
  flakeRate?: number;
  durationMs?: number;
}

export interface Library {
  tests: (TestInfo & Trend)[];
  lanes: string[];
  untaken: { file: string; excluded: boolean }[];
  /** Playwright is still listing the tests, so these come from the records. */
  listing: boolean;
  problems: Failure[];
  canRerun: boolean;
}

export interface Point {
  run: string;
  index: number;
  startedAt: string;
}

export interface TestHistory extends Trend {
  test: TestInfo;
  /** Oldest first. */
  points: (Point & { outcome: Outcome; durationMs: number })[];
  /** The test's results in CI before an artifact's run, oldest first, and the median time of their passes. */
  earlier?: { outcomes: Outcome[]; usualMs?: number };
  canRerun: boolean;
}

export interface MetricHistory extends Pick<Row, 'lane' | 'project' | 'file' | 'title'> {
  /** Points are oldest first. A series is retired when its test is gone or no longer measures it. */
  series: { points: (Point & Metric)[]; retired: boolean }[];
}
