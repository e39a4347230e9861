// A build's entry in the cache: a listing, and a copy of each file under the name of its digest.
import fs from 'node:fs';
import path from 'node:path';
import { isUnder, readJson } from '../base/disk.js';
import type { Secrets } from '../base/secrets.js';

const { S_IFMT, S_IFDIR, S_IFLNK, S_IFREG, COPYFILE_FICLONE } = fs.constants;
const LISTING = 'outputs.json';

export interface Item {
  /** From the plan's folder. */
  file: string;
  /** With the bits that tell a file, a folder and a link apart. */
  mode: number;
  /** A file's digest, or a link's target. */
  content: string;
  /** A file from git or an earlier step that the build left alone. The entry has no copy, and needs it unchanged. */
  found?: boolean;
  /** For a link that leads out of the outputs, a digest of what is there. The entry holds only while that is the same. */
  behind?: string;
}

export const isFolder = ({ mode }: Pick<Item, 'mode'>): boolean => (mode & S_IFMT) === S_IFDIR;
export const isLink = ({ mode }: Pick<Item, 'mode'>): boolean => (mode & S_IFMT) === S_IFLNK;

function copied(items: Item[]): Item[] {
  return items.filter(({ mode, found }) => (mode & S_IFMT) === S_IFREG && !found);
}

export async function writeEntry(entry: string, root: string, items: Item[]): Promise<void> {
  for (const [digest, file] of new Map(copied(items).map((item) => [item.content, item.file])))
    await fs.promises.copyFile(path.join(root, file), path.join(entry, digest), COPYFILE_FICLONE);
  fs.writeFileSync(path.join(entry, LISTING), JSON.stringify(items));
}

/** The entry's listing, unless an item lies outside `tops` or behind a link, where a restore must not write. */
export function readEntry(entry: string, tops: string[]): Item[] | undefined {
  const items = readJson<Item[]>(path.join(entry, LISTING));
  if (!Array.isArray(items)) return undefined;
  const folders = new Set<string>();
  const seen = new Set<string>();
  const isSound = items.every((item) => {
    const { file, content } = item;
    const isPlaced = tops.includes(file) || (folders.has(path.dirname(file)) && path.basename(file) !== '..');
    if (!isPlaced || seen.has(file) || path.normalize(file) !== file || file.endsWith('/')) return false;
    seen.add(file);
    if (isFolder(item)) folders.add(file);
    return isFolder(item) || isLink(item) || /^[0-9a-f]{64}$/.test(content);
  });
  const underLink = (top: string): boolean => [...seen].some((f) => f !== top && !folders.has(f) && isUnder(f, top));
  return isSound && tops.every((top) => seen.has(top) && !underLink(top)) ? items : undefined;
}

/** The first file that an entry would copy and in which one of these secrets can be read. */
export async function fileWithSecret(root: string, items: Item[], secrets: Secrets[]): Promise<string | undefined> {
  const overlap = 16 * 1024;
  for (const { file } of secrets.some(({ size }) => size) ? copied(items) : []) {
    let tail = '';
    for await (const chunk of fs.createReadStream(path.join(root, file), {
      encoding: 'utf8',
      highWaterMark: 1 << 20,
    })) {
      const text = tail + (chunk as string);
      if (secrets.some((known) => known.contains(text))) return file;
      tail = text.slice(-overlap);
    }
  }
  return undefined;
}
