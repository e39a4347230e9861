// Where the console finds runs: the project's runs folder, or what was downloaded of one workflow run.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { isInside, stateDir } from '../base/files.js';
import type { History } from '../history/outcomes.js';
import { historyBefore } from '../history/read.js';
import type { OpenedRun } from '../record/open.js';
import { listRuns, readRecord, RECORD_FILES, runsDir } from '../record/store.js';
import type { RunRecord } from '../record/types.js';

export interface Source {
  /** The runs that have a record, newest first. */
  ids(): string[];
  read(id: string): RunRecord;
  /** The folder that the record's paths start from. */
  dirOf(id: string): string;
  /** Changes when a record is changed, replaced or restored. */
  stamp(id: string): string;
  /** The real path of a file or folder of a run, unless it is missing, hidden or leads out of the run. */
  find(id: string, file: string): string | undefined;
  /** Where each job's files lie, relative to the run. */
  jobFolders: string[];
  /** Where digests are cached. */
  cacheDir?: () => string;
  /** Set for a download: its path, its jobs' records, and what CI knew of its tests beforehand. */
  artifact?: { path: string; jobs: RunRecord[]; history: History };
}

export const ARTIFACT_ID = 'artifact';

function realPath(file: string): string | undefined {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return undefined;
  }
}

function findIn(dir: string, file: string): string | undefined {
  const real = realPath(file);
  return real && isInside(dir, real) && !/(^|\/)\./.test(path.relative(dir, real)) ? real : undefined;
}

function noSuchRun(id: string): never {
  throw new HarnessError('usage', `There is no run ${id} here.`);
}

export function projectSource(root: string): Source {
  const find: Source['find'] = (id, file) => {
    const runs = realPath(runsDir(root));
    if (!runs || id !== path.basename(id) || id.startsWith('.')) return undefined;
    // Until it has a record, a run's files may not have been scrubbed.
    const dir = path.join(runs, id);
    return findIn(dir, path.join(dir, 'run.json')) && findIn(dir, path.join(dir, file));
  };
  const dirOf: Source['dirOf'] = (id) => find(id, '') ?? noSuchRun(id);
  return {
    ids: () => listRuns(root),
    dirOf,
    read: (id) => readRecord(dirOf(id)),
    stamp: (id) =>
      RECORD_FILES.map((name) => fs.statSync(path.join(runsDir(root), id, name), { throwIfNoEntry: false }))
        .flatMap((stat) => [stat?.size, stat?.mtimeMs])
        .join(' '),
    find,
    jobFolders: ['.'],
    cacheDir: () => path.join(stateDir(root), 'console'),
  };
}

/** The folder that was named may hold other things, so only the jobs' own folders are served. */
export function artifactSource(run: OpenedRun, root: string, given: string): Source {
  const { dir, folders, record } = run;
  return {
    ids: () => [ARTIFACT_ID],
    read: (id) => (id === ARTIFACT_ID ? record : noSuchRun(id)),
    dirOf: () => dir,
    stamp: () => '',
    find: (id, file) =>
      id === ARTIFACT_ID ? folders.map((folder) => findIn(folder, path.join(dir, file))).find(Boolean) : undefined,
    jobFolders: folders.map((folder) => path.relative(dir, folder) || '.'),
    artifact: { path: given, jobs: run.jobs, history: historyBefore(run, root) },
  };
}
