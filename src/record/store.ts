// Run folders: each is made once, and its record is written once.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError, messageOf } from '../base/errors.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { csvDisagreement, toCsv } from './csv.js';
import { type RunRecord, STATES } from './types.js';
import { blocks, countRows } from './verdict.js';

export function runsDir(root: string): string {
  return path.join(root, '.e2e-harness', 'runs');
}

/** Such as `20270102-081500-123-9f3a`: the time in UTC, so that ids sort. */
export function newRunId(): string {
  const time = new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
  return `${time}-${randomBytes(2).toString('hex')}`;
}

export function createRunDir(root: string, id: string): string {
  stateDir(root);
  const dir = path.join(runsDir(root), id);
  fs.mkdirSync(path.dirname(dir), { recursive: true });
  fs.mkdirSync(dir);
  return dir;
}

export const RECORD_FILES = ['results.csv', 'run.json'];

/** Returns the files that it wrote. run.json comes last, so that its presence means a whole record. */
export function writeRecord(dir: string, record: RunRecord): string[] {
  writeAtomically(path.join(dir, 'results.csv'), toCsv(record.results));
  writeAtomically(path.join(dir, 'run.json'), `${JSON.stringify(record, null, 2)}\n`);
  return RECORD_FILES;
}

/** The ids of the runs that have a record, newest first. */
export function listRuns(root: string): string[] {
  const dir = runsDir(root);
  const ids = fs.existsSync(dir) ? fs.readdirSync(dir) : [];
  return ids
    .filter((id) => fs.existsSync(path.join(dir, id, 'run.json')))
    .sort()
    .reverse();
}

/** A plan's records, newest first, trials aside. Each is read only when it is asked for. */
export function* recordsOf(root: string, planName?: string): Generator<{ dir: string; record: RunRecord }, undefined> {
  for (const id of listRuns(root)) {
    const dir = path.join(runsDir(root), id);
    const record = readRecord(dir);
    if (!record.selection.adHoc && (planName ?? record.plan.name) === record.plan.name) yield { dir, record };
  }
}

export function latestRecord(root: string, planName?: string): { dir: string; record: RunRecord } | undefined {
  return recordsOf(root, planName).next().value;
}

/** Reads a run's folder. It refuses a record that is not consistent with itself and with its CSV. */
export function readRecord(dir: string): RunRecord {
  try {
    const record = JSON.parse(fs.readFileSync(path.join(dir, 'run.json'), 'utf8').replace(/^\uFEFF/, '')) as RunRecord;
    const fault =
      inconsistency(record) ?? csvDisagreement(fs.readFileSync(path.join(dir, 'results.csv'), 'utf8'), record.results);
    if (fault) throw new Error(fault);
    return record;
  } catch (error) {
    const fix = 'Restore the folder as it was written, or run again.';
    throw new HarnessError('usage', `The record in ${dir} cannot be trusted: ${messageOf(error)}.`, { fix });
  }
}

/** How a record contradicts itself, if it does. */
export function inconsistency(record: RunRecord): string | undefined {
  if (record.version !== 1) return `its format is version ${String(record.version)}, and this release reads version 1`;
  if (!Array.isArray(record.results) || !Array.isArray(record.lanes)) return 'it has no results';
  const counts = countRows(record.results);
  const total = STATES.reduce((sum, state) => sum + record.counts[state], 0);
  if (total !== record.results.length || STATES.some((state) => counts[state] !== record.counts[state])) {
    return 'its counts disagree with its rows';
  }
  return record.verdict === 'pass' && record.results.some(blocks) ? 'its verdict disagrees with its rows' : undefined;
}
