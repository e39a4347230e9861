// Finds the run and the failed test that the arguments of a tool name.
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import type { Plan } from '../plan/types.js';
import { latestRecord, listRuns, readRecord, runsDir } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';

export interface Run {
  dir: string;
  record: RunRecord;
}

/** Default: the latest. */
export function findRun(plan: Plan, id?: string): Run {
  const dir = id && listRuns(plan.root).includes(id) ? path.join(runsDir(plan.root), id) : undefined;
  const run = id ? dir && { dir, record: readRecord(dir) } : latestRecord(plan.root, plan.name);
  if (!run)
    throw new HarnessError('usage', id ? `There is no run ${id}.` : 'Nothing has run yet.', { fix: 'Call run_tests.' });
  return run;
}

/** By id or by part of the title. Default: the first. `others` count after those that failed. */
export function findFailure({ record }: Run, test = '', others: Row[] = []): Row {
  const failures = [...record.results.filter(hasFailed), ...others];
  const row = failures.find(({ id }) => id === test) ?? failures.find(({ title }) => title.includes(test));
  if (row) return row;
  throw new HarnessError('usage', `Run ${record.id} has no failed test${test && ` like "${test}"`}.`, {
    fix: 'Call read_run.',
  });
}
