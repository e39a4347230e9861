// Tells a trial run that says something about its tests from one whose stack or set-up broke.
import { HarnessError } from '../base/errors.js';
import type { RunRecord } from '../record/types.js';

/** Throws unless a trial run gave its tests a fair turn: a broken stack or set-up says nothing about them. */
export function throwIfBroken(record: RunRecord, signal?: AbortSignal): void {
  signal?.throwIfAborted();
  const missing = record.preflight.filter(({ ok }) => !ok);
  if (missing.length) {
    const log = missing.map(({ name, seen }) => `${name}: ${seen}`);
    throw new HarnessError('environment', 'Preflight failed.', { log, fix: missing.map(({ fix }) => fix).join(' ') });
  }
  const [problem] = [record, ...record.lanes].flatMap(({ problems }) => problems);
  if (problem) throw new HarnessError(problem.fault, problem.message, problem);
  const row = record.results.find(({ status, setup }) => status === 'environment-fail' || (setup && status === 'fail'));
  if (row) {
    const message = `"${row.title}" failed, as run ${record.id} shows. ${row.error?.message ?? row.notes}`;
    throw new HarnessError(row.status === 'fail' ? 'product' : 'environment', message);
  }
}
