// Makes what a lane leaves behind safe to show: its folder first, since traces teach secrets, then its rows.
import fs from 'node:fs';
import path from 'node:path';
import { delayed } from '../base/async.js';
import type { Context } from '../base/context.js';
import { Scope } from '../base/scope.js';
import type { Secrets } from '../base/secrets.js';
import { addBaselines } from '../history/baselines.js';
import { pageErrorsIn } from '../playwright/inside/trace-errors.js';
import { scrubFolder, type ScrubOptions } from '../record/scrub/index.js';
import type { LaneRecord, Row, RowError } from '../record/types.js';
import type { LaneResult } from './lane-result.js';
import { applyQuarantine } from './quarantine.js';
import type { RunEvent, RunOptions } from './types.js';

const LONGEST_TEXT = 20_000;
const MOST_TRACES_READ = 50;
/** After a cancel, the second scrubbing gets this long. */
const RESEALING_GRACE_MS = 750;

export interface Sealed {
  /** Relative to the run's folder. */
  files: string[];
  withheld: LaneRecord['withheld'];
  /** How many secrets were known when the folder was scrubbed. */
  knew?: number;
  /** Where a file is now, relative to the run's folder, if it was kept. `file` is absolute, or relative to that folder. */
  locate(file: string): string | undefined;
  /** Whether scrubbing changed the file's content. */
  wasRewritten(file: string): boolean;
}

/** `folder` is relative to the run's. Only the caller's signal cuts the work short, not a lane's time limit. */
export async function sealFolder(ctx: Context, runDir: string, folder: string, options: ScrubOptions): Promise<Sealed> {
  const dir = path.join(runDir, folder);
  if (!fs.existsSync(dir)) return { files: [], withheld: [], locate: () => undefined, wasRewritten: () => false };
  const { files, unchecked, withheld, renamed, rewritten, knew } = await scrubFolder(dir, ctx.secrets, options);
  const kept = new Set([...files, ...unchecked]);
  const nameOf = (file: string): string => path.relative(dir, path.resolve(runDir, file));
  return {
    knew,
    files: files.map((file) => `${folder}/${file}`),
    withheld: withheld.map(({ file, reason }) => ({ file: `${folder}/${file}`, reason })),
    wasRewritten: (file) => rewritten.has(nameOf(file)),
    locate: (file) => {
      const now = renamed.get(nameOf(file)) ?? nameOf(file);
      return kept.has(now) ? `${folder}/${now}` : undefined;
    },
  };
}

/** Scrubs a lane's folder, and returns the lane's rows as the record has them: with quarantine and baselines applied. */
export async function sealLane(
  ctx: Context,
  run: { dir: string; options: RunOptions; isDefaultBranch(): Promise<boolean> },
  folder: string,
  found: Row[],
): Promise<{ rows: Row[]; sealed: Sealed }> {
  const { plan, signal, adHoc } = run.options;
  const sealed = await sealFolder(ctx, run.dir, folder, { withholdMedia: plan.withholdMedia, signal });
  const located = found.map((row) => locateEvidence(row, sealed));
  await addPageErrors(run.dir, located, signal);
  const rows = located.map((row) => scrubRow(applyQuarantine(row, adHoc ? [] : plan.quarantine), ctx.secrets));
  if (!adHoc) await addBaselines(ctx, plan, rows, run.isDefaultBranch);
  return { rows, sealed };
}

/**
 * A lane's files may hold a token that only the trace of a later lane showed to be one. So each lane that ended before
 * the last secret was known is scrubbed again, and its result is brought up to date.
 */
export async function resealLanes(
  ctx: Context,
  runDir: string,
  lanes: LaneResult[],
  cancel?: AbortSignal,
): Promise<void> {
  const scope = new Scope();
  const signal = cancel && delayed(cancel, RESEALING_GRACE_MS, scope);
  for (const lane of lanes.filter(({ knew = Infinity }) => knew < ctx.secrets.size)) {
    const { record, rows } = lane;
    const sealed = await sealFolder(ctx, runDir, record.dir, { withholdMedia: false, signal, again: true });
    lane.files = sealed.files;
    record.withheld = [...ctx.secrets.scrubValue(record.withheld), ...sealed.withheld];
    for (const row of rows) Object.assign(row, locateEvidence(row, sealed));
  }
  await scope.close();
}

/** A copy of the row with its files' present paths, and without the files that were withheld. */
function locateEvidence(row: Row, { locate, wasRewritten }: Sealed): Row {
  const attempts = row.attempts?.map((attempt) => ({
    ...attempt,
    attachments: attempt.attachments.flatMap((attachment) => {
      const file = locate(attachment.file);
      const { snapshot } = attachment;
      const mark = snapshot && wasRewritten(attachment.file) && { snapshot: { ...snapshot, scrubbed: true } };
      return file ? { ...attachment, file, ...mark } : [];
    }),
  }));
  return { ...row, attempts, evidence: row.evidence.flatMap((file) => locate(file) ?? []) };
}

/** Reads the traces of a lane's first failures. The traces are scrubbed by now, so cutting a text leaves no half of a secret. */
async function addPageErrors(runDir: string, rows: Row[], signal?: AbortSignal): Promise<void> {
  const failed = rows.flatMap((row) => row.attempts ?? []).filter(({ status }) => status === 'fail');
  for (const attempt of failed.slice(0, MOST_TRACES_READ)) {
    const trace = attempt.attachments.find(({ name }) => name === 'trace');
    const found = trace && !signal?.aborted ? await pageErrorsIn(path.join(runDir, trace.file)) : [];
    if (found.length) attempt.pageErrors = found;
  }
}

/** Ids, states and the names by which a row is found are never rewritten. */
export function scrubRow(row: Row, secrets: Secrets): Row {
  const { title, tags, notes, serviceLogs, metrics } = row;
  const scrubError = (error?: RowError): RowError | undefined => {
    const clean = secrets.scrubValue(error);
    const isLong = clean && clean.message.length > LONGEST_TEXT;
    return isLong ? { ...clean, message: `${clean.message.slice(0, LONGEST_TEXT)}…` } : clean;
  };
  const attempts = row.attempts?.map((attempt) => ({
    ...attempt,
    attachments: attempt.attachments.map(({ file, ...rest }) => ({ ...secrets.scrubValue(rest), file })),
    error: scrubError(attempt.error),
    serviceLogs: secrets.scrubValue(attempt.serviceLogs),
    pageErrors: attempt.pageErrors?.map(({ kind, text }) => ({ kind, text: secrets.scrub(text) })),
  }));
  const texts = secrets.scrubValue({ title, tags, notes, serviceLogs, metrics });
  return { ...row, ...texts, attempts, error: scrubError(row.error) };
}

/** Events go out before the traces have taught their secrets, so a row in an event has no error, log or file. */
export function scrubEvent(event: RunEvent, secrets: Secrets): RunEvent {
  if (event.type === 'test-start') return { ...event, title: secrets.scrub(event.title) };
  if (event.type !== 'test-end') return event;
  const row = { ...event.row, error: undefined, serviceLogs: undefined, attempts: undefined, evidence: [] };
  return { ...event, row: scrubRow(row, secrets) };
}

export function scrubProblems(problems: LaneRecord['problems'], secrets: Secrets): LaneRecord['problems'] {
  const distinct = new Map(problems.map((problem) => [problem.message, problem]));
  return [...distinct.values()].map(({ message, fix, log, ...rest }) => ({
    ...rest,
    ...secrets.scrubValue({ message, fix, log }),
  }));
}
