// Reads what a failed test left behind.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { projectFile } from '../base/files.js';
import type { Plan } from '../plan/types.js';
import { latestRecord, listRuns, readRecord, runsDir } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';

export interface Run {
  dir: string;
  record: RunRecord;
}

const LOGIN_HINT =
  'The page asks for a login although a saved one was given, so that login has probably expired. Run its setup test again, or record a new one (save_test with login). ';

/** Default: the latest. */
export function findRun(plan: Plan, id?: string): Run {
  const dir = id && listRuns(plan.root).includes(id) ? path.join(runsDir(plan.root), id) : undefined;
  const run = id ? dir && { dir, record: readRecord(dir) } : latestRecord(plan.root, plan.name);
  if (!run)
    throw new HarnessError('usage', id ? `There is no run ${id}.` : 'Nothing has run yet.', { fix: 'Call run_tests.' });
  return run;
}

/** By id or by part of the title. Default: the first. */
export function findFailure({ record }: Run, test = ''): Row {
  const failures = record.results.filter(hasFailed);
  const row = failures.find(({ id }) => id === test) ?? failures.find(({ title }) => title.includes(test));
  if (row) return row;
  throw new HarnessError('usage', `Run ${record.id} has no failed test${test && ` like "${test}"`}.`, {
    fix: 'Call read_run.',
  });
}

/** The page's accessibility tree at the failure, as Playwright saved it. */
export function pageAtFailure({ dir }: Run, row: Row): string {
  const name = row.evidence.findLast((each) => each.endsWith('error-context.md'));
  const file = name && projectFile(dir, name);
  const text = file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  return /^```yaml\n(.*?)^```/ms.exec(text)?.[1] ?? '';
}

/** Advice, if a page that should be logged in shows a login form. */
export function loginHint(page: string): string {
  const offers = /(button|heading) "[^"]*\b(sign|log) ?in\b/i.test(page);
  const asks = /textbox "[^"]*(password|e-?mail|user)/i.test(page);
  return (offers && asks) || /session (has )?expired|\bunauthori[sz]ed\b/i.test(page) ? LOGIN_HINT : '';
}

export function loginHintOfFailure(plan: Plan, run: Run, row: Row): string {
  const read = (file?: string): string => (file && fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
  const spec = read(projectFile(plan.root, row.file));
  const config = read((plan.lanes.get(row.lane) ?? plan.defaultLane).config);
  const signedOut = row.setup || /storageState: (undefined|\{\s*cookies: \[\])/.test(spec);
  return !signedOut && (spec + config).includes('storageState') ? loginHint(pageAtFailure(run, row)) : '';
}

export function loginHintOfRun(plan: Plan, id: string): string {
  const run = findRun(plan, id);
  const row = run.record.results.find(({ status }) => status === 'fail');
  return row ? loginHintOfFailure(plan, run, row) : '';
}
