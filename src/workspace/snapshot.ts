// What a working tree holds at one moment. Git's index names the content of each unchanged file, so none is read.
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import ignore, { type Ignore } from 'ignore';
import { codeOf } from '../base/errors.js';
import { git, records, repositoryRoot } from './git.js';
import { isOutOfReach, isUnder, lstat, readText } from '../base/disk.js';

const MAX_WALKED_FILES = 1_000_000;
const HARNESS_FILE = /(^|\/)\.e2e-harness(\/|$|-[^/]*$)/;
const PACKAGES = /^(.*?\/)??node_modules(?=\/|$)/;

/** Paths are relative to `top`. */
export interface Snapshot {
  top: string;
  /** What git does not ignore, with its mode and object id where the index vouches for them. */
  files: Map<string, string | undefined>;
  /** Tells which of `files` git does not track. */
  untracked: Set<string>;
  ignoredFiles: string[];
  /** Their content is not listed. `node_modules` is always one. */
  ignoredFolders: Set<string>;
}

const upcoming = new Map<string, Promise<Snapshot>>();

/** The repository around `root`, or else `root` alone. Calls of the same tick share one reading, so none is stale. */
export async function takeSnapshot(root: string): Promise<Snapshot> {
  const top = repositoryRoot(root) ?? root;
  const next = upcoming.get(top) ?? nextTurn().then(() => (upcoming.delete(top), read(top)));
  upcoming.set(top, next);
  const snapshot = await next;
  // A project in an ignored folder is no part of the repository around it.
  const from = path.relative(top, root);
  const isApart = HARNESS_FILE.test(`${from}/`) || [...snapshot.ignoredFolders].some((dir) => isUnder(dir, from));
  return isApart ? read(root) : snapshot;
}

export function isHarnessFile(file: string): boolean {
  return file.includes('.e2e-harness') && HARNESS_FILE.test(file);
}

export function isEnvFile(file: string): boolean {
  return path.basename(file).startsWith('.env');
}

async function read(top: string): Promise<Snapshot> {
  const snapshot: Snapshot = {
    top,
    files: new Map(),
    untracked: new Set(),
    ignoredFiles: [],
    ignoredFolders: new Set(),
  };
  await addRepository(snapshot, '');
  return snapshot;
}

async function addRepository(snapshot: Snapshot, prefix: string): Promise<void> {
  const dir = path.join(snapshot.top, prefix);
  const flags = ['--untracked-files=all', '--ignored=matching', '--ignore-submodules=all', '--no-renames'];
  const [index, status] = fs.existsSync(path.join(dir, '.git'))
    ? await Promise.all([
        git(dir, 'ls-files', '--stage', '-v', '-z'),
        git(dir, '-c', 'core.fileMode=true', 'status', '--porcelain', '-z', ...flags),
      ])
    : [];
  if (index === undefined || status === undefined) return addFolder(snapshot, prefix, []);

  const nested: string[] = [];
  const addFromDisk = (file: string): void => {
    const stat = lstat(path.join(snapshot.top, file));
    if (stat?.isFile() || stat?.isSymbolicLink()) snapshot.files.set(file, undefined);
    else snapshot.files.delete(file);
  };
  for (const line of records(index)) {
    const tab = line.indexOf('\t');
    const file = prefix + line.slice(tab + 1);
    if (isHarnessFile(file)) continue;
    if (line.startsWith('160000', 2)) nested.push(`${file}/`);
    // Any other tag is a conflict, or a file whose edits git was told to overlook.
    else if (line[0] === 'H' && line.startsWith('100', 2)) snapshot.files.set(file, line.slice(2, tab - 2));
    else addFromDisk(file);
  }
  for (const line of records(status)) {
    const [state, file] = [line.slice(0, 2), prefix + line.slice(3)];
    const packages = state === '??' || state === '!!' ? PACKAGES.exec(file)?.[0] : undefined;
    if (isHarnessFile(file)) continue;
    if (state === '??') snapshot.untracked.add(file);
    if (packages) snapshot.ignoredFolders.add(packages);
    else if (state === '!!' && file.endsWith('/')) snapshot.ignoredFolders.add(file.slice(0, -1));
    else if (state === '!!') snapshot.ignoredFiles.push(file);
    else if (file.endsWith('/')) nested.push(file);
    else addFromDisk(file);
  }
  const present = nested.filter((folder) => fs.existsSync(path.join(snapshot.top, folder)));
  await Promise.all(present.map((folder) => addRepository(snapshot, folder)));
}

/** Without git, the `.gitignore` files still apply. */
function addFolder(snapshot: Snapshot, prefix: string, inherited: { prefix: string; rules: Ignore }[]): void {
  const dir = path.join(snapshot.top, prefix);
  const own = readText(path.join(dir, '.gitignore'));
  const ignores = own ? [{ prefix, rules: ignore({ ignorecase: false }).add(own) }, ...inherited] : inherited;
  for (const entry of entriesOf(dir, snapshot.files.size)) {
    const file = prefix + entry.name;
    const verdicts = ignores.map((by) =>
      by.rules.test(file.slice(by.prefix.length) + (entry.isDirectory() ? '/' : '')),
    );
    const ignored = verdicts.find((verdict) => verdict.ignored || verdict.unignored)?.ignored;
    snapshot.untracked.add(file);
    if (entry.name === 'node_modules' || (ignored && entry.isDirectory())) snapshot.ignoredFolders.add(file);
    else if (entry.isDirectory()) addFolder(snapshot, `${file}/`, ignores);
    else if (ignored) snapshot.ignoredFiles.push(file);
    else snapshot.files.set(file, undefined);
  }
}

/** Every file and link under a folder, ignored or not, less those in folders of the name `skip`. */
export function walk(top: string, folder: string, skip?: string, found: string[] = []): string[] {
  for (const entry of entriesOf(path.join(top, folder), found.length)) {
    if (entry.name === skip) continue;
    if (entry.isDirectory()) walk(top, `${folder}/${entry.name}`, skip, found);
    else found.push(`${folder}/${entry.name}`);
  }
  return found;
}

/** A folder's files, folders and links. `seen` is how many files the caller has met so far. */
export function entriesOf(dir: string, seen: number): fs.Dirent[] {
  if (seen > MAX_WALKED_FILES) throw new Error(`There are over a million files to look through, in and around ${dir}.`);
  try {
    return fs
      .readdirSync(dir, { withFileTypes: true })
      .filter((entry) => entry.isFile() || entry.isDirectory() || entry.isSymbolicLink())
      .filter((entry) => entry.name !== '.git' && !isHarnessFile(entry.name));
  } catch (error) {
    if (isOutOfReach(error) || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}
