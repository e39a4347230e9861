// The files that git ignores and no build of the plan makes. One of them may be an app that was built by hand, and its
// sources do not vouch for it: it may be older than they are. No name tells which, so all are watched.
import fs from 'node:fs';
import path from 'node:path';
import { contentOf, isOutOfReach, isUnder, lstat, stampOf } from '../base/disk.js';
import { sha256 } from '../base/text.js';
import { isNoPartOfAnApp } from './ignored-sources.js';
import { isHarnessFile } from './snapshot.js';
import type { Tree } from './tree.js';

const MOST_BYTES_TO_HASH = 256 * 1024 * 1024;

/** The files at or under each ignored path. Paths are relative to the plan's folder. */
export type Ignored = Map<string, Map<string, fs.Stats>>;

/** An ignored file that was created, written or deleted. `place` is the ignored path that holds it. */
export interface FileChange {
  place: string;
  file: string;
  before?: fs.Stats;
  now?: fs.Stats;
}

/** A path that a build's `outputs` leave out with `!` is no output, so it is read too. */
export function readIgnored(tree: Tree): Ignored {
  const { plan, snapshot, hashes, written } = tree;
  const builds = [...plan.builds.values()];
  const tidy = (place: string): string => path.relative(plan.root, path.resolve(plan.root, place));
  const ofBuilds = [...written, ...builds.flatMap(({ caches }) => caches.map(tidy))];
  const visit = (file: string, skipped: string[], found: Map<string, fs.Stats>): void => {
    if (isHarnessFile(file) || hashes.has(file) || skipped.some((place) => isUnder(place, file))) return;
    const absolute = path.join(plan.root, file);
    try {
      const stat = lstat(absolute);
      if (!stat || isNoPartOfAnApp(plan.root, file, stat.isDirectory())) return;
      if (stat.isFile() || stat.isSymbolicLink()) found.set(file, stat);
      else if (stat.isDirectory() && !tree.isResult(`${file}/_`))
        for (const name of fs.readdirSync(absolute).sort()) visit(`${file}/${name}`, skipped, found);
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  };
  const ignored: Ignored = new Map();
  const add = (place: string, skipped: string[]): void => {
    const found = new Map<string, fs.Stats>();
    visit(place, skipped, found);
    for (const file of found.keys()) if (tree.isResult(file)) found.delete(file);
    if (found.size) ignored.set(place, found);
  };
  for (const fromTop of [...snapshot.ignoredFolders, ...snapshot.ignoredFiles].sort())
    add(path.relative(plan.root, path.join(snapshot.top, fromTop)), ofBuilds);
  for (const place of builds.flatMap(({ spared }) => spared)) add(tidy(place), []);
  return ignored;
}

/** The files whose stamps differ. */
export function changesBetween(earlier: Ignored, later: Ignored): FileChange[] {
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((place) => {
    const [old, present] = [earlier.get(place), later.get(place)];
    return [...new Set([...(old?.keys() ?? []), ...(present?.keys() ?? [])])]
      .map((file) => ({ place, file, before: old?.get(file), now: present?.get(file) }))
      .filter(({ before, now }) => stampOf(before) !== stampOf(now));
  });
}

/** By content, so that it is the same on every machine, unless there is too much to read. */
export async function digestOfIgnored(root: string, files: Map<string, fs.Stats>): Promise<string> {
  const isSmall = [...files.values()].reduce((bytes, { size }) => bytes + size, 0) <= MOST_BYTES_TO_HASH;
  const parts = [];
  for (const [file, stat] of files) {
    const content = isSmall ? await contentOf(path.join(root, file), stat).catch(() => undefined) : undefined;
    parts.push(file, content ?? stampOf(stat));
  }
  return sha256(parts.join('\0'));
}
