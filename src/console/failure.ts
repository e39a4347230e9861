// Errors and problems, in the form in which the page shows them.
import { toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import type { RunRecord } from '../record/types.js';
import { problemsOf } from '../render/problems.js';
import type { Failure } from './api.js';

const FAULTS = { usage: 'The plan', product: 'The product', environment: 'The environment' };

export function failureOf(error: unknown): Failure {
  const { message, fix, log } = toHarnessError(error);
  return { message, fix, log };
}

/** All that went wrong in a run outside its tests. */
export function causesOf(record: RunRecord): Failure[] {
  const causes = problemsOf(record).map(({ fault, lanes, file, line, message, fix, log, verify }) => {
    const where = [FAULTS[fault], lanes.length > 0 && `in ${someOf(lanes)}`, file && `at ${file}:${line ?? 1}`];
    return { message: `${where.filter(Boolean).join(', ')}: ${message}`, fix, log, verify };
  });
  return [...causes, ...record.cleanup.failures.map((message) => ({ message: `Clean-up: ${message}` }))];
}
