// Chooses files of a snapshot by a list of globs.
import fs from 'node:fs';
import path from 'node:path';
import { type Glob, globMatcher, parseGlob } from '../plan/globs.js';
import { isEnvFile, isHarnessFile, type Snapshot, walk } from './snapshot.js';
import { isUnder, lstat } from '../base/disk.js';

/**
 * The chosen files, by their paths from the snapshot's top, and the globs that matched none. A later glob overrules
 * an earlier one. With `fromAll`, or no glob that adds files, the choice starts from the whole repository.
 * `extra` are ignored files that are treated like the repository's own.
 */
export function choose(
  snapshot: Snapshot,
  root: string,
  globs: string[],
  fromAll = false,
  extra: string[] = [],
): { files: Set<string>; unmatched: string[] } {
  const files = new Set(
    fromAll || globs.every((glob) => glob.startsWith('!')) ? [...everything(snapshot), ...extra] : [],
  );
  const unmatched: string[] = [];
  for (const text of globs) {
    const glob = parseGlob(root, text);
    const matches = globMatcher(snapshot.top, glob);
    if (glob.leavesOut) {
      for (const file of files) if (matches(file)) files.delete(file);
    } else {
      const found = [...candidates(snapshot, glob), ...extra].filter(matches);
      for (const file of found) files.add(file);
      if (!found.length) unmatched.push(text);
    }
  }
  return { files, unmatched };
}

function everything({ files, ignoredFiles }: Snapshot): string[] {
  return [...files.keys(), ...ignoredFiles.filter(isEnvFile)];
}

/** An ignored folder is entered only by a glob that spells its name: `web/**` does not mean `web/node_modules`. */
function candidates({ top, files, ignoredFiles, ignoredFolders }: Snapshot, { base, rest }: Glob): string[] {
  const from = path.relative(top, base);
  if (isHarnessFile(from) || !lstat(base)) return [];
  if (!fs.statSync(base, { throwIfNoEntry: false })?.isDirectory()) return [from];
  const folders = [...ignoredFolders];
  const isListed = !isUnder('..', from) && fs.realpathSync(base) === path.join(fs.realpathSync(top), from);
  if (!isListed || folders.some((folder) => isUnder(folder, from))) return walk(top, from);
  const words = rest.flatMap((segment) => segment.split(/[{},]/));
  const named = folders.filter((folder) => isUnder(from, folder) && words.includes(path.basename(folder)));
  return [...files.keys(), ...ignoredFiles, ...named.flatMap((folder) => walk(top, folder))];
}
