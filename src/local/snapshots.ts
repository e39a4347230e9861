// The `snapshots` command: compares a run's snapshots with the checkout's, and copies them to where the specs look.
import fs from 'node:fs';
import path from 'node:path';
import { isInside, projectFile } from '../base/files.js';
import { MASK } from '../base/secrets.js';
import type { OpenedRun } from '../record/open.js';
import { type MadeSnapshot, snapshotsOfRow } from '../record/snapshots.js';
import { git, records, repositoryRoot } from '../workspace/git.js';

export interface SnapshotChange {
  /** Where the spec looks, relative to the plan's folder. */
  file: string;
  /** What the run made, relative to the run's folder. */
  made: string;
  tests: string[];
  state: 'new' | 'changed' | 'same' | 'refused';
  /** Why it is refused. */
  reason?: string;
}

type Verdict = Pick<SnapshotChange, 'state' | 'reason'>;

const refused = (reason: string): Verdict => ({ state: 'refused', reason });

/** A record may come from anybody's pull request, so its paths are checked like any input. */
function placeOf(root: string, file: string): string | undefined {
  const checkout = repositoryRoot(root) ?? root;
  try {
    const place = projectFile(checkout, path.resolve(root, file));
    const folders = path.relative(checkout, place).toLowerCase().split('/');
    return folders.includes('.git') || folders.includes('node_modules') ? undefined : place;
  } catch {
    return undefined;
  }
}

function contentOf({ dir }: OpenedRun, { file: made }: MadeSnapshot): Buffer | undefined {
  const file = path.resolve(dir, made);
  const isThere = fs.statSync(file, { throwIfNoEntry: false })?.isFile() && isInside(dir, fs.realpathSync(file));
  return isThere ? fs.readFileSync(file) : undefined;
}

/** Whether git could give the file back. */
async function isKeptByGit(place: string): Promise<boolean> {
  const ask = (...args: string[]): Promise<string | undefined> =>
    git(path.dirname(place), '--literal-pathspecs', ...args, '-z', '--', path.basename(place));
  const [tracked, changed] = await Promise.all([ask('ls-files'), ask('diff', '--name-only')]);
  return records(tracked).length > 0 && changed === '';
}

async function judge(run: OpenedRun, root: string, copies: MadeSnapshot[]): Promise<Verdict> {
  const { place: file, scrubbed } = copies[0]!.snapshot;
  const place = placeOf(root, file);
  if (!place) return refused("It lies outside the checkout's own files.");
  if (file.includes(MASK)) return refused('Its name held a secret, which was scrubbed.');
  const [content, ...others] = copies.map((copy) => contentOf(run, copy));
  if (!content) return refused("The run's copy is missing: it was withheld, pruned or not downloaded.");
  if (scrubbed) return refused('It held a secret, which was scrubbed.');
  if (others.some((other) => other && !other.equals(content))) {
    return refused(
      'Tests made different versions of it. Give each its own name, or put {projectName} in the template.',
    );
  }
  const present = fs.statSync(place, { throwIfNoEntry: false });
  if (!present) return { state: 'new' };
  if (!present.isFile()) return refused('A folder is in its place.');
  if (fs.readFileSync(place).equals(content)) return { state: 'same' };
  return (await isKeptByGit(place))
    ? { state: 'changed' }
    : refused('Git has no copy of the present file. Add it to git, or remove it.');
}

export async function snapshotChanges(run: OpenedRun, root: string): Promise<SnapshotChange[]> {
  const byFile = new Map<string, (MadeSnapshot & { test: string })[]>();
  for (const row of run.record.results) {
    for (const each of snapshotsOfRow(row)) {
      const { place } = each.snapshot;
      byFile.set(place, [...(byFile.get(place) ?? []), { ...each, test: row.title }]);
    }
  }
  const changes: SnapshotChange[] = [];
  for (const [file, copies] of byFile) {
    const tests = [...new Set(copies.map(({ test }) => test))];
    changes.push({ file, made: copies[0]!.file, tests, ...(await judge(run, root, copies)) });
  }
  return changes.sort((a, b) => a.file.localeCompare(b.file));
}

export const isDue = ({ state }: SnapshotChange): boolean => state === 'new' || state === 'changed';

export function writeSnapshots({ dir }: OpenedRun, root: string, changes: SnapshotChange[]): void {
  for (const { file, made } of changes.filter(isDue)) {
    const place = placeOf(root, file)!;
    fs.mkdirSync(path.dirname(place), { recursive: true });
    fs.writeFileSync(place, fs.readFileSync(path.resolve(dir, made)));
  }
}
