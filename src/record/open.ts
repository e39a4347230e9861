// Opens what a user names as RUN: an id, a run's folder, an artifact's zip, or all artifacts of one workflow run.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError, messageOf } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import type { Scope } from '../base/scope.js';
import { someOf } from '../base/text.js';
import { joinRecords, newestAttempts, overlaps, relocate, WORKFLOW_RUN_FILE, type WorkflowRun } from './join.js';
import { inconsistency, latestRecord, listRuns, readRecord, runsDir } from './store.js';
import type { RunRecord } from './types.js';
import { unzip } from './unzip.js';

export interface OpenedRun {
  /** Of a workflow run: the lanes and rows of all its jobs. */
  record: RunRecord;
  /** The real folder that the record's paths start from. For a zip it lives as long as the scope. */
  dir: string;
  /** The same place as the user knows it. For a zip, a path that leads into the zip. */
  shownAs: string;
  /** Whether it is one of the project's own runs. */
  isLocal: boolean;
  /** Each job's own record, as it was written, for what differs between jobs, such as `tools`. */
  jobs: RunRecord[];
  /** The folders that it was read from. */
  folders: string[];
}

export interface RunLocation {
  /** The plan's folder. */
  root: string;
  cwd: string;
  /** The plan's name. It chooses where there are runs of several plans. */
  plan?: string;
}

interface Job {
  record: RunRecord;
  folder: string;
}

const RECORD_NAMES = ['run.json', WORKFLOW_RUN_FILE];
const DEEPEST = 8;
const WHAT_TO_NAME = "Name a run's id or folder, an artifact's zip, or the folder that `gh run download` made.";

/** Without a name, or with `latest`, the project's latest run. */
export async function openRun(name: string | undefined, where: RunLocation, scope: Scope): Promise<OpenedRun> {
  const { root, cwd, plan } = where;
  if (name === undefined || name === 'latest') {
    const latest = latestRecord(root, plan);
    if (latest) return single(latest.record, fs.realpathSync(latest.dir), latest.dir, root);
    throw new HarnessError('usage', 'There is no record here yet.', { fix: 'Make one with `e2e-harness run`.' });
  }
  const named = path.resolve(listRuns(root).includes(name) ? runsDir(root) : cwd, name);
  if (!fs.existsSync(named)) throw new HarnessError('usage', `There is no run "${name}".`, { fix: WHAT_TO_NAME });
  const given = RECORD_NAMES.includes(path.basename(named)) ? path.dirname(named) : named;
  const dir = await unpacked(fs.realpathSync(given), scope);
  const folders = foldersWithRecords(dir);
  const having = (file: string): string[] => folders.filter((folder) => fs.existsSync(path.join(folder, file)));
  const uploaded = having('run.json').map((folder) => ({ folder, record: readRecord(folder) }));
  const gates = newestGates(having(WORKFLOW_RUN_FILE));
  const reported = gates
    .flatMap(({ folder, gate }) => gate.records.map((record) => ({ folder, record })))
    .filter(({ record }) => !uploaded.some((job) => job.record.id === record.id));
  const candidates = ofOneRun([...uploaded, ...reported], given, plan);
  const jobs = newestAttempts(candidates);
  refuseClashingLanes(
    candidates,
    jobs,
    gates.map(({ gate }) => gate),
    given,
  );
  const ids = new Set(candidates.map(({ record }) => record.id));
  const own = gates.filter(({ gate }) => gate.records.some(({ id }) => ids.has(id)));
  if (jobs.length === 1 && !own.length) {
    const { record, folder } = jobs[0]!;
    return single(record, folder, path.join(given, path.relative(dir, folder)), root);
  }
  const exists = (file: string): boolean => fs.existsSync(path.join(dir, file));
  const records = jobs.map(({ record, folder }) => relocate(record, path.relative(dir, folder), exists));
  return {
    record: joinRecords(
      records,
      own.map(({ gate }) => gate),
    ),
    dir,
    shownAs: given,
    isLocal: false,
    jobs: jobs.map(({ record }) => record),
    folders: [...new Set([...jobs, ...own].map(({ folder }) => folder))],
  };
}

function single(record: RunRecord, dir: string, shownAs: string, root: string): OpenedRun {
  const isLocal = fs.existsSync(runsDir(root)) && path.dirname(dir) === fs.realpathSync(runsDir(root));
  return { record, dir, shownAs, isLocal, jobs: [record], folders: [dir] };
}

/** A browser downloads each artifact as a zip, so a folder of zips counts too. */
async function unpacked(target: string, scope: Scope): Promise<string> {
  if (!fs.statSync(target).isDirectory()) return unzip(target, tempDir(scope, 'artifact'));
  const zips = fs.readdirSync(target).filter((name) => /^e2e-.*\.zip$/.test(name));
  if (!zips.length || foldersWithRecords(target).length) return target;
  const dir = tempDir(scope, 'artifact');
  for (const zip of zips) await unzip(path.join(target, zip), path.join(dir, zip));
  return dir;
}

/** Follows no link, and does not look inside a run's folder, where a test may have attached anything. */
function foldersWithRecords(dir: string, depth = 0): string[] {
  const entries = fs.readdirSync(dir, { withFileTypes: true });
  if (entries.some((entry) => entry.isFile() && RECORD_NAMES.includes(entry.name))) return [dir];
  return entries
    .filter((entry) => depth < DEEPEST && entry.isDirectory() && !['node_modules', '.git'].includes(entry.name))
    .flatMap((entry) => foldersWithRecords(path.join(dir, entry.name), depth + 1));
}

function readGate(folder: string): WorkflowRun {
  const file = path.join(folder, WORKFLOW_RUN_FILE);
  try {
    const gate = JSON.parse(fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as WorkflowRun;
    if (gate.version !== 1) throw new Error(`its format is version ${String(gate.version)}, not 1`);
    const fault = gate.records.map(inconsistency).find(Boolean);
    if (fault) throw new Error(fault);
    return gate;
  } catch (error) {
    throw new HarnessError('usage', `${file} cannot be trusted: ${messageOf(error)}.`, {
      fix: 'Download the artifact again.',
    });
  }
}

function newestGates(folders: string[]): { folder: string; gate: WorkflowRun }[] {
  const all = folders.map((folder) => ({ folder, gate: readGate(folder) }));
  all.sort((a, b) => a.gate.attempt - b.gate.attempt);
  return [...new Map(all.map((each) => [each.gate.call, each])).values()];
}

/** The jobs of one run share a plan, a profile and a commit. */
function ofOneRun(found: Job[], shownAs: string, plan?: string): Job[] {
  if (!found.length) throw new HarnessError('usage', `${shownAs} holds no run.json.`, { fix: WHAT_TO_NAME });
  const ofPlan = found.filter(({ record }) => record.plan.name === plan);
  const jobs = ofPlan.length ? ofPlan : found;
  const nameOf = ({ record: { plan, commit } }: Job): string =>
    [plan.name, plan.profile && `(${plan.profile})`, commit && `at ${commit.sha.slice(0, 12)}`]
      .filter(Boolean)
      .join(' ');
  const runs = [...new Set(jobs.map(nameOf))];
  if (runs.length === 1) return jobs;
  throw severalRuns(shownAs, someOf(runs));
}

/** A later attempt takes a job's place. Another call of the workflow with a lane of the same name must not. */
function refuseClashingLanes(all: Job[], kept: Job[], gates: WorkflowRun[], shownAs: string): void {
  const callOf = ({ record }: Job): unknown => gates.find((gate) => gate.records.some(({ id }) => id === record.id));
  const attemptOf = ({ folder }: Job): unknown => /-attempt-(\d+)-\w+(\.zip)?$/.exec(folder)?.[1];
  const isOtherCall = (a: Job, b: Job): boolean =>
    Boolean(callOf(a) && callOf(b) && callOf(a) !== callOf(b)) || (attemptOf(a) ?? NaN) === attemptOf(b);
  for (const dropped of all.filter((job) => !kept.includes(job))) {
    const rivals = kept.filter((job) => job.record.id !== dropped.record.id && isOtherCall(job, dropped));
    const others = rivals.flatMap(({ record }) => record.lanes);
    const lane = dropped.record.lanes.find((each) => others.some((other) => overlaps(each, other)));
    if (lane) throw severalRuns(shownAs, `two calls of the workflow ran a lane named ${lane.name}`);
  }
}

function severalRuns(shownAs: string, which: string): HarnessError {
  return new HarnessError('usage', `${shownAs} holds several runs: ${which}.`, {
    fix: "Download one run with the command in its summary, choose a plan with --plan, or name one artifact's folder.",
  });
}
