// What a pattern of the plan means, for every key that takes one. It is anchored at the plan's folder and matches
// dotfiles; a folder's name matches all under it; `!` leaves files out; a later pattern overrules an earlier one.
import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.e2e-harness']);

export interface Glob {
  /** The leading part without wildcards, as an absolute path. */
  base: string;
  rest: string[];
  leavesOut: boolean;
}

const hasWildcard = (segment = ''): boolean => /[*?[{(]/.test(segment);

/** A segment that exists as written, such as `[id]` or `(shop)`, is a name and not a pattern. */
export function parseGlob(root: string, pattern: string): Glob {
  const text = pattern.replace(/^!/, '');
  const rest = text.split('/').filter(Boolean);
  let base = path.isAbsolute(text) ? '/' : root;
  while (rest[0] && (!hasWildcard(rest[0]) || fs.existsSync(path.join(base, rest[0])))) {
    base = path.join(base, rest.shift()!);
  }
  return { base, rest, leavesOut: text !== pattern };
}

/** Tests a path that is relative to `dir`, whether the glob takes it or leaves it out. */
export function globMatcher(dir: string, { base, rest }: Glob): (file: string) => boolean {
  const below = pathBelow(dir, base);
  if (!rest.length) return (file) => below(file) !== undefined;
  // Folders such as `(group)` are common in web apps; only `@(a|b)` and its kin are groups.
  const pattern = rest.join('/').replace(/(?<![@!+*?\\])\(([^()|]*)\)/g, '\\($1\\)');
  const matches = picomatch(hasWildcard(rest.at(-1)) ? pattern : [pattern, `${pattern}/**`], { dot: true });
  // Most files are ruled out by their first letters, at a fraction of the cost.
  const start = /^[\w.-]*/.exec(pattern)![0];
  return (file) => {
    const tail = below(file);
    return !!tail && tail.startsWith(start) && matches(tail);
  };
}

/** Turns a path from `dir` into one from `base`, or into nothing if it lies elsewhere. */
function pathBelow(dir: string, base: string): (file: string) => string | undefined {
  const from = path.relative(dir, base);
  const inside = (file: string): string | undefined => (file.startsWith('../') ? undefined : file);
  if (!from) return inside;
  if (path.basename(from) === '..') return (file) => inside(path.relative(base, path.join(dir, file)));
  const prefix = `${from}/`;
  return (file) => (file === from || file.startsWith(prefix) ? file.slice(prefix.length) : undefined);
}

/** Tests a path relative to `root`. Patterns that only leave out start from everything. */
export function matcher(root: string, patterns: string[]): (file: string) => boolean {
  const globs = patterns.map((pattern) => parseGlob(root, pattern));
  const rules = globs.map((glob) => ({ takes: !glob.leavesOut, matches: globMatcher(root, glob) }));
  const otherwise = rules.length > 0 && !rules.some(({ takes }) => takes);
  return (file) => rules.findLast(({ matches }) => matches(file))?.takes ?? otherwise;
}

/** Finds files on disk by pattern. Each folder is read once, however many patterns lead into it. */
export class FileFinder {
  private readonly trees = new Map<string, string[]>();

  constructor(readonly root: string) {}

  /** The files that one pattern matches. */
  find(pattern: string): string[] {
    const glob = parseGlob(this.root, pattern);
    const base = path.relative(this.root, glob.base) || '.';
    if (glob.rest.length) return this.under(base).filter(globMatcher(this.root, glob));
    const stat = fs.statSync(glob.base, { throwIfNoEntry: false });
    return stat?.isDirectory() ? this.under(base) : stat ? [base] : [];
  }

  findAll(patterns: string[]): string[] {
    const positive = patterns.filter((pattern) => !pattern.startsWith('!'));
    const found = [...new Set(positive.flatMap((pattern) => this.find(pattern)))];
    return positive.length < patterns.length ? found.filter(matcher(this.root, patterns)) : found;
  }

  under(folder: string): string[] {
    let files = this.trees.get(folder);
    if (!files) this.trees.set(folder, (files = this.read(folder)));
    return files;
  }

  private read(folder: string): string[] {
    const dir = path.join(this.root, folder);
    const entries = fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory()
      ? fs.readdirSync(dir, { withFileTypes: true })
      : [];
    return entries.flatMap((entry) => {
      const file = folder === '.' ? entry.name : `${folder}/${entry.name}`;
      return !entry.isDirectory() ? file : SKIPPED_FOLDERS.has(entry.name) ? [] : this.under(file);
    });
  }
}
