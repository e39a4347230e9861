// A job's report: the part of a record that the gate needs.
import { historyNote } from '../../history/past.js';
import type { Coverage } from '../../record/coverage.js';
import { type Invocation, reproduceCommand } from '../../record/reproduce.js';
import type { Counts, LaneRecord, Metric, Row, RunRecord, State, Verdict } from '../../record/types.js';
import { countRows } from '../../record/verdict.js';
import { laneLabel } from '../../render/lines.js';
import { problemsOf, stateOfProblem } from '../../render/problems.js';
import { flakesOf, isBlockingFailure } from '../../render/results.js';
import type { Artifact } from '../evidence.js';
import type { JobHistory } from './history.js';
import { clip } from './html.js';

/** What a summary needs to know of the job, besides its record. */
export interface JobContext {
  /** The job's name, or the lanes that were named. */
  label: string;
  /** The plan's folder, relative to the repository. */
  folder: string;
  invocation: Invocation;
  /** The address of the repository's files at the tested commit. */
  sources: string;
  attempt: number;
  artifact?: Artifact;
  jobHistory?: JobHistory;
  /** A gate follows, and its summary has the commands that open the whole run. */
  hasGate?: boolean;
}

/** One line of the table of lanes. */
export interface LaneLine {
  name: string;
  wave: string;
  /** Absent when the lane's job left no report. */
  status?: State;
  counts?: Counts;
  startedAt?: string;
  endedAt?: string;
  /** Shown in place of the timeline. */
  note?: string;
}

/** For the history, and for the artifact that holds all jobs' results. */
export interface JobResults extends JobHistory {
  record: RunRecord;
  invocation: Invocation;
  retentionDays: number;
}

export interface JobReport {
  verdict: Verdict;
  attempt: number;
  artifact?: Artifact;
  lanes: LaneLine[];
  /** The first few problems and failed tests. */
  failures: { status: State; title: string; message: string; fix?: string; command?: string; history?: string }[];
  /** For the output `failed-tests`. */
  failedTests: Pick<Row, 'id' | 'lane' | 'project' | 'file' | 'line' | 'title'>[];
  flaky: string[];
  metrics: (Metric & { test: string })[];
  /** The tests that each lane found. The gate checks that no test fell between the jobs. */
  coverage: Coverage[];
  /** The plan job's report has none. */
  results?: JobResults;
}

const MAX_ITEMS = 10;
const MAX_METRICS = 100;
export const MAX_FAILED_TESTS = 50;

export function jobResults(reports: Map<string, JobReport>): JobResults[] {
  return [...reports.values()].flatMap(({ results }) => results ?? []);
}

export function failuresOf(record: RunRecord): Row[] {
  return record.results.filter(isBlockingFailure);
}

export function failedTestsOf(record: RunRecord): JobReport['failedTests'] {
  return failuresOf(record)
    .slice(0, MAX_FAILED_TESTS)
    .map(({ id, lane, project, file, line, title }) => ({ id, lane, project, file, line, title: clip(title, 300) }));
}

export function metricsOf(record: RunRecord): JobReport['metrics'] {
  return record.results.flatMap((row) => (row.metrics ?? []).map((metric) => ({ ...metric, test: row.title })));
}

export function laneLines(record: RunRecord): LaneLine[] {
  const rows = new Map(record.lanes.map((lane): [string, Row[]] => [laneLabel(lane), []]));
  for (const row of record.results) rows.get(laneLabel(row))?.push(row);
  return record.lanes.map(({ name, shard, wave, status, startedAt, endedAt, reusedFrom }: LaneRecord) => ({
    name: laneLabel({ name, shard }),
    wave,
    status,
    counts: countRows(rows.get(laneLabel({ name, shard })) ?? []),
    ...(reusedFrom ? { note: `unchanged since run ${reusedFrom}` } : { startedAt, endedAt }),
  }));
}

/** The plan job's report, with the coverage of the unchanged lanes, which get no job. */
export function planJobReport(coverage: Coverage[], attempt: number): JobReport {
  return { verdict: 'pass', attempt, lanes: [], failures: [], failedTests: [], flaky: [], metrics: [], coverage };
}

export function jobReportOf(record: RunRecord, context: JobContext, coverage: Coverage[] = []): JobReport {
  const problems = problemsOf(record).map((problem) => {
    const { source = 'Outside any test', message, fix } = problem;
    return { status: stateOfProblem(problem), title: source, message, fix };
  });
  const failures = failuresOf(record)
    .slice(0, MAX_ITEMS)
    .map((row) => ({
      status: row.status,
      title: row.title,
      message: row.error?.message ?? row.notes,
      command: reproduceCommand(context.invocation, row),
      history: historyNote(row, context.jobHistory?.history),
    }));
  return {
    verdict: record.verdict,
    attempt: context.attempt,
    artifact: context.artifact,
    lanes: laneLines(record),
    failures: [...problems, ...failures]
      .slice(0, MAX_ITEMS)
      .map((failure) => ({ ...failure, message: clip(failure.message, 600) })),
    failedTests: failedTestsOf(record),
    flaky: flakesOf(record).map((row) => row.title),
    metrics: metricsOf(record).slice(0, MAX_METRICS),
    coverage,
  };
}
