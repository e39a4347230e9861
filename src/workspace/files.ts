// The project's files, their content and their changes. Paths are relative to `root`, and sorted.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { sha256 } from '../base/text.js';
import { defaultBranch, git, records, repositoryRoot } from './git.js';
import { choose } from './globs.js';
import { ignoredSources } from './ignored-sources.js';
import { isHarnessFile, type Snapshot, takeSnapshot, walk } from './snapshot.js';
import { hashFile, isOutOfReach, isUnder, lstat } from '../base/disk.js';

/** Without globs: the whole repository, less what git ignores, with `.env*` files and submodules. */
export async function listFiles(root: string, globs: string[] = []): Promise<string[]> {
  const snapshot = await takeSnapshot(root);
  return [...choose(snapshot, root, globs).files].map(seenFrom(root, snapshot.top)).sort();
}

interface InputOptions {
  /** Files and folders to leave out. */
  without?: string[];
  /** Files and folders in which only tracked files count. */
  withoutUntracked?: string[];
  /** The globs amend the whole repository. */
  fromAll?: boolean;
  /** If given, the source files that git ignores can be chosen too, except at or under these paths. */
  ignoredSourcesBut?: string[];
}

/**
 * The files of `listFiles`, each with a digest of its content and mode, which committing it does not change, and the
 * globs that matched nothing.
 */
export async function hashInputs(
  root: string,
  globs: string[],
  { without = [], withoutUntracked = [], fromAll, ignoredSourcesBut }: InputOptions = {},
): Promise<{ hashes: Map<string, string>; unmatched: string[] }> {
  const snapshot = await takeSnapshot(root);
  const sources = ignoredSourcesBut ? ignoredSources(snapshot, root, ignoredSourcesBut) : [];
  const { files, unmatched } = choose(snapshot, root, globs, fromAll, sources);
  const within = (places: string[]): ((file: string) => boolean) => {
    const dirs = places.map((place) => path.relative(snapshot.top, path.resolve(root, place)));
    return (file) => dirs.some((dir) => isUnder(dir, file));
  };
  const [isLeftOut, mustBeTracked] = [within(without), within(withoutUntracked)];
  const counts = (file: string): boolean =>
    !isLeftOut(file) && (!mustBeTracked(file) || (snapshot.files.has(file) && !snapshot.untracked.has(file)));
  const rename = seenFrom(root, snapshot.top);
  const hashes: [string, string][] = [];
  for (const file of files) {
    if (counts(file)) hashes.push([rename(file), snapshot.files.get(file) ?? (await digest(snapshot, file, counts))]);
  }
  return { hashes: new Map(hashes.sort(([a], [b]) => (a < b ? -1 : 1))), unmatched };
}

/** What differs from the merge base with `ref` (`true`: the default branch), uncommitted and untracked files included. */
export async function changedFiles(root: string, ref: string | true): Promise<string[]> {
  const top = repositoryRoot(root);
  if (!top) throw new HarnessError('usage', `Changes cannot be found: ${root} is not in a git repository.`);
  const name = ref === true ? await defaultBranch(top) : ref;
  const base = name && (await git(top, 'merge-base', '--end-of-options', name, 'HEAD'))?.trim();
  if (!base) {
    throw new HarnessError('usage', `Git finds no commit that HEAD shares with ${name ?? 'the default branch'}.`, {
      fix: 'Name a branch or commit that exists here. In a shallow clone, fetch more history first.',
    });
  }
  const outputs = await Promise.all([
    git(top, 'diff', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', base, '--'),
    git(top, 'ls-files', '--others', '--exclude-standard', '-z'),
  ]);
  if (outputs.includes(undefined)) throw new HarnessError('environment', `Git cannot compare the files with ${name}.`);
  const files = new Set(outputs.flatMap((output) => records(output)));
  return [...files]
    .filter((file) => !isHarnessFile(file))
    .map(seenFrom(root, top))
    .sort();
}

/** Turns a path from `top` into one from `root`, once per folder. */
function seenFrom(root: string, top: string): (file: string) => string {
  if (root === top) return (file) => file;
  const folders = new Map<string, string>();
  return (file) => {
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    if (!folders.has(folder))
      folders.set(folder, `${path.relative(root, path.join(top, folder))}/`.replace(/^\/$/, ''));
    return folders.get(folder) + file.slice(folder.length);
  };
}

/** The files of a folder that a link leads to. A folder that git does not list is read from disk, less its packages. */
function filesBehind({ top, files, ignoredFiles, ignoredFolders }: Snapshot, folder: string): string[] {
  const listed = (): string[] => [...files.keys(), ...ignoredFiles].filter((file) => isUnder(folder, file));
  // Of a folder above the repository, only the repository counts.
  if (/^(\.\.(\/|$))+$/.test(folder)) return [...files.keys()];
  const isUnlisted = isUnder('..', folder) || [...ignoredFolders].some((ignored) => isUnder(ignored, folder));
  return isUnlisted ? walk(top, folder, 'node_modules') : listed();
}

/** A file's mode and object id, as git's index would have them. A link's digest covers what it leads to. */
async function digest(
  snapshot: Snapshot,
  file: string,
  counts: (file: string) => boolean,
  through: string[] = [],
): Promise<string> {
  const absolute = path.join(snapshot.top, file);
  try {
    const stat = fs.lstatSync(absolute);
    if (stat.isFile()) {
      const id = await hashFile(absolute, stat.size, createHash('sha1').update(`blob ${stat.size}\0`));
      return `${stat.mode & 0o100 ? '100755' : '100644'} ${id}`;
    }
    if (!stat.isSymbolicLink()) return 'special';
    const parts = [fs.readlinkSync(absolute)];
    if (fs.existsSync(absolute) && !through.includes(file)) {
      const real = fs.realpathSync(absolute);
      const target = path.relative(snapshot.top, real);
      const behind = lstat(real)?.isFile() ? [target] : filesBehind(snapshot, target);
      for (const other of behind.filter(counts).sort()) {
        const content = snapshot.files.get(other) ?? (await digest(snapshot, other, counts, [...through, file]));
        parts.push(other.slice(target.length), content);
      }
    }
    return `120000 ${sha256(parts.join('\0'))}`;
  } catch (error) {
    if (isOutOfReach(error)) return 'unreadable';
    throw error;
  }
}
