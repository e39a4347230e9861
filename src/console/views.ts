// A record, shaped for the run page and the result page.
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { awaitedBy } from '../heal/lost.js';
import type { History } from '../history/outcomes.js';
import { historyNote } from '../history/past.js';
import { type Invocation, reproduceCommand } from '../record/reproduce.js';
import type { Row, RunRecord } from '../record/types.js';
import { isGreen } from '../record/verdict.js';
import { blockersIn } from '../render/blockers.js';
import { attemptsOf } from '../render/failure.js';
import { headlineOf } from '../render/headline.js';
import { canDiagnose, isBlockingFailure, outcomeOf } from '../render/results.js';
import type { ResultLine, ResultView, RunView } from './api.js';
import type { Evidence } from './evidence.js';
import { causesOf } from './failure.js';
import { rerunOf } from './rows.js';
import type { Source } from './source.js';

export interface RunContext {
  id: string;
  record: RunRecord;
  source: Source;
  evidence: Evidence;
  /** The lanes that can be run again here. */
  runnable: string[];
  invocation: Invocation;
  /** A test's results before this run. */
  historyOf(row: Row): History;
}

/** Says why there are no files where some would be expected. */
function missingEvidence({ id, record, source }: RunContext): string | undefined {
  const started = record.lanes.filter(({ startedAt }) => startedAt);
  const bare = started.filter(({ dir }) => !source.find(id, dir));
  if (!bare.length) return undefined;
  if (source.artifact) return 'Some jobs have no files here: they uploaded none, or theirs were not downloaded.';
  const hadFiles = id !== source.ids()[0] || record.results.some(({ evidence }) => evidence.length);
  return hadFiles && bare.length === started.length
    ? 'This run’s reports, traces and logs are no longer here. Old evidence is pruned; its record stays.'
    : undefined;
}

export function runView(context: RunContext): RunView {
  const { id, record, source, evidence, runnable } = context;
  const blockersOf = blockersIn(record);
  const reasonOf = (row: Row): string => {
    const blockers = blockersOf(row).map(({ name, cause }) => (cause ? `${name}: ${cause}` : name));
    return headlineOf(row) || (blockers.length ? `Blocked by ${blockers.join(', ')}` : '');
  };
  const line = (row: Row, index: number): ResultLine => {
    const { lane, shard, project, file, title, durationMs, excused, reusedFrom } = row;
    const same = { lane, shard, project, file, title, durationMs, excused, reusedFrom };
    return {
      ...same,
      index,
      reason: reasonOf(row).slice(0, 300),
      outcome: outcomeOf(row),
      isFailure: isBlockingFailure(row),
    };
  };
  const { profile } = record.plan;
  const canRerunFailures = record.lanes.some(({ name, status }) => !isGreen(status) && runnable.includes(name));
  return {
    ...record,
    lanes: record.lanes.map((lane) => ({
      ...lane,
      report: evidence.url(id, `${lane.dir}/playwright-report/index.html`),
      logs: evidence.logs(id, lane.dir),
      rerun: runnable.includes(lane.name) ? { lanes: [lane.name], profile } : undefined,
    })),
    results: record.results.map(line),
    metrics: record.results.flatMap(({ title, lane, project, metrics }) =>
      metrics?.length ? { title, lane, project, metrics } : [],
    ),
    causes: causesOf(record),
    logs: source.jobFolders.flatMap((folder) =>
      evidence.logs(id, folder).map((log) => ({ ...log, name: path.join(folder, log.name) })),
    ),
    csv: evidence.url(id, 'results.csv'),
    missingEvidence: missingEvidence(context),
    failures: canRerunFailures ? { lanes: [], failuresOf: id, profile } : undefined,
  };
}

export function resultView(context: RunContext, index: number): ResultView {
  const { id, record, evidence, runnable, invocation } = context;
  const row = record.results[index];
  if (!row) throw new HarnessError('usage', 'This run has no such result.');
  const lane = record.lanes.find(({ name, shard }) => name === row.lane && shard === row.shard);
  const dir = lane?.dir ?? row.lane;
  return {
    row,
    runStartedAt: record.startedAt,
    blockedBy: blockersIn(record)(row),
    attempts: attemptsOf(row).map(({ attachments, ...attempt }) => ({
      ...attempt,
      files: attachments.map(({ name, file }) => ({ ...evidence.describe(id, dir, file), name })),
    })),
    historyNote: record.selection.adHoc ? undefined : historyNote(row, context.historyOf(row)),
    logs: evidence.logs(id, dir),
    withheld: row.error ? (lane?.withheld ?? []) : [],
    canSuggest: runnable.includes(row.lane) && row.status === 'fail' && Boolean(awaitedBy(row)),
    canDiagnose: runnable.includes(row.lane) && canDiagnose(row),
    command: reproduceCommand(invocation, row),
    rerun: runnable.includes(row.lane) ? { ...rerunOf(row), profile: record.plan.profile } : undefined,
  };
}
