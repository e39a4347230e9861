// Reads folders and files as they are on disk. Links are never followed.
import { createHash, type Hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from './errors.js';

const STREAM_FROM_BYTES = 1024 * 1024;

export function lstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** The file went away just now, or is another user's, which a build could not read either. */
export function isOutOfReach(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'EACCES';
}

/** Each file, link and folder at or under `tops`, by its path from `root`. A folder comes before its content. */
export function scanTree(root: string, tops: string[], skip: string[] = []): Map<string, fs.Stats> {
  const found = new Map<string, fs.Stats>();
  const visit = (file: string): void => {
    const stat = skip.includes(file) ? undefined : lstat(path.join(root, file));
    if (!stat || !(stat.isFile() || stat.isDirectory() || stat.isSymbolicLink())) return;
    found.set(file, stat);
    if (stat.isDirectory()) for (const name of fs.readdirSync(path.join(root, file)).sort()) visit(`${file}/${name}`);
  };
  tops.forEach(visit);
  return found;
}

/** A text that changes whenever the file is written or replaced. A file with the same stamp need not be read again. */
export function stampOf(stat: fs.Stats | undefined): string {
  return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}:${stat.ctimeMs}` : '';
}

export async function hashFile(file: string, size: number, hash: Hash = createHash('sha256')): Promise<string> {
  if (size < STREAM_FROM_BYTES) hash.update(fs.readFileSync(file));
  else for await (const chunk of fs.createReadStream(file, { highWaterMark: STREAM_FROM_BYTES })) hash.update(chunk);
  return hash.digest('hex');
}

/** A file's SHA-256, a link's target, or nothing for a folder. */
export async function contentOf(file: string, stat: fs.Stats): Promise<string> {
  if (stat.isDirectory()) return '';
  return stat.isSymbolicLink() ? fs.readlinkSync(file) : hashFile(file, stat.size);
}

/** Whether a path is `dir` or lies in it. Both are normalised, and '' holds everything. */
export function isUnder(dir: string, file: string): boolean {
  return dir === '' || (file.startsWith(dir) && (file.length === dir.length || file[dir.length] === '/'));
}

/** The text of a file, or nothing where it cannot be read. */
export function readText(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}

/** For state that is only a shortcut: a missing or damaged file reads as absent. */
export function readJson<T>(file: string): T | undefined {
  try {
    return (JSON.parse(readText(file).trimStart()) as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}
