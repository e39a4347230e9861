// Reads the history of a run: from the artifact for a CI run, and from earlier records for a local run.
import path from 'node:path';
import { readJson } from '../base/disk.js';
import type { OpenedRun } from '../record/open.js';
import { listRuns, runsDir } from '../record/store.js';
import type { RunRecord } from '../record/types.js';
import { emptyLedger, type History, joinSlices, toLedger, withRecords } from './outcomes.js';

/** The file in an artifact, beside the record, that holds the history. */
export const HISTORY_FILE = 'history.json';
export const LOCAL_RECORDS = 100;

/** The tests' results before this run, for `pastOf`. */
export function historyBefore(run: Pick<OpenedRun, 'record' | 'isLocal' | 'folders'>, root: string): History {
  if (run.isLocal) return localHistory(root, run.record);
  const slices = run.folders.map((folder) => readJson<History>(path.join(folder, HISTORY_FILE)));
  return joinSlices(
    slices.map((slice) => ({ defaultBranch: toLedger(slice?.defaultBranch), branch: toLedger(slice?.branch) })),
  );
}

/** The history in the project's older records of the same plan. */
export function localHistory(root: string, { id, plan }: RunRecord): History {
  const earlier = listRuns(root)
    .filter((other) => other < id)
    .slice(0, LOCAL_RECORDS)
    .map((other) => readJson<RunRecord>(path.join(runsDir(root), other, 'run.json')))
    .filter((record): record is RunRecord => record?.version === 1 && record.plan?.name === plan.name);
  return { defaultBranch: emptyLedger(), branch: withRecords(emptyLedger(), earlier.reverse()) };
}
