// The plan's patterns: anchored at its folder, matching dotfiles. A name always matches itself, so `[id].spec.ts`
// needs no escaping; a folder's name matches all under it; `!` leaves files out.
import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.e2e-harness']);

function isLiteral(root: string, pattern: string): boolean {
  return !/[*?[\]{}()]/.test(pattern) || fs.existsSync(path.join(root, pattern));
}

function anyOf(root: string, patterns: string[]): (file: string) => boolean {
  const literals = new Set(patterns.filter((pattern) => isLiteral(root, pattern)));
  const globs = patterns.filter((pattern) => !literals.has(pattern));
  // Folders such as `(group)` are common in web apps; only `@(a|b)` and its kin are groups.
  const plainParens = (glob: string): string => glob.replace(/(?<![@!+*?\\])\(([^()|]*)\)/g, '\\($1\\)');
  const matchesGlob = picomatch(globs.map(plainParens), { dot: true });
  return (file) => {
    for (let end = file.length; end > 0; end = file.lastIndexOf('/', end - 1)) {
      if (literals.has(file.slice(0, end))) return true;
    }
    return matchesGlob(file) || (literals.has('.') && !file.startsWith('../'));
  };
}

/** Tests a path relative to `root`. Patterns that only leave out start from everything. */
export function matcher(root: string, patterns: string[]): (file: string) => boolean {
  const negative = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const positive = patterns.filter((pattern) => !pattern.startsWith('!'));
  const [taken, leftOut] = [anyOf(root, positive), anyOf(root, negative)];
  return (file) => (positive.length ? taken(file) : negative.length > 0) && !leftOut(file);
}

/** Finds files on disk by pattern. Each folder is read once, however many patterns lead into it. */
export class FileFinder {
  private readonly trees = new Map<string, string[]>();

  constructor(readonly root: string) {}

  /** The files that one pattern matches, sorted. */
  find(pattern: string): string[] {
    if (isLiteral(this.root, pattern)) {
      const stat = fs.statSync(path.join(this.root, pattern), { throwIfNoEntry: false });
      return stat?.isDirectory() ? this.under(pattern) : stat ? [path.posix.normalize(pattern)] : [];
    }
    const segments = pattern.split('/');
    const fixed = segments.slice(
      0,
      segments.findIndex((segment) => /[*?[{(]/.test(segment)),
    );
    const prefix = pattern.slice(0, pattern.search(/[*?[{(@!+]/));
    const matches = matcher(this.root, [pattern]);
    return this.under(fixed.join('/') || '.').filter((file) => file.startsWith(prefix) && matches(file));
  }

  findAll(patterns: string[]): string[] {
    const positive = patterns.filter((pattern) => !pattern.startsWith('!'));
    const negative = patterns.filter((pattern) => pattern.startsWith('!'));
    const found = [...new Set(positive.flatMap((pattern) => this.find(pattern)))];
    return negative.length ? found.filter(matcher(this.root, negative)) : found;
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
