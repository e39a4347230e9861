// Finds the files that another program created, whatever its language. The program gets a umask that takes the right to
// read from the group and leaves it to everyone else. Its own children inherit that umask, and nothing else uses such a mode.
// Overwriting a file leaves its mode alone, so the files that earlier runs found are watched by name.
import fs from 'node:fs';
import path from 'node:path';
import { lstat, readJson } from './disk.js';
import { appendEntry, entriesOf } from './journal.js';
import { noteCreated, notePlaces } from './written.js';

const { S_IRGRP, S_IROTH } = fs.constants;
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.e2e-harness']);
/** File times lag behind the clock by up to a tick. */
const CLOCK_TICK_MS = 20;

/** A folder to search, when the first marking program started, and the paths that were in the folder then. */
type Search = [root: string, since: number, older: string[]];

const announced = new Set<string>();

/** Gives the note the files that `noteMarkedFiles` found in earlier runs. */
export function recallMarkedFiles(note: string, files: string[]): void {
  if (files.length) fs.writeFileSync(earlierOf(note), JSON.stringify(files));
}

/** Call it before a marking program starts, so that `noteMarkedFiles` searches under `root`. */
export function expectMarkedFiles(note: string, root: string): void {
  if (announced.has(root)) return;
  announced.add(root);
  appendEntry(searchesOf(note), [root, Date.now() - CLOCK_TICK_MS, pathsUnder(root)]);
  const earlier = readJson<string[]>(earlierOf(note)) ?? [];
  notePlaces(
    note,
    earlier.filter((file) => lstat(file)?.isFile()),
  );
}

/** A program that `start` starts marks the files that it creates. */
export function withMarkingUmask<T>(start: () => T): T {
  const usual = process.umask(0o077);
  // Under a umask that already keeps everyone else out, no mode can serve as the mark.
  process.umask(usual & (S_IRGRP | S_IROTH) ? usual : usual | S_IRGRP);
  try {
    return start();
  } finally {
    process.umask(usual);
  }
}

/**
 * Adds the marked files to the note, gives them their usual mode, and returns them. With `new`, a file that took the place of an older
 * one is left out, since undoing it would lose both.
 */
export function noteMarkedFiles(note: string, which: 'all' | 'new'): string[] {
  let found: string[] = [];
  const searched = new Set<string>();
  for (const [root, since, olderPaths] of entriesOf<Search>(searchesOf(note))) {
    if (searched.has(root)) continue;
    searched.add(root);
    const older = new Set(which === 'new' ? olderPaths : []);
    const files = pathsUnder(root).filter((file) => unmark(file, since) === 'file' && !older.has(file));
    noteCreated(note, files);
    found = found.concat(files);
  }
  return found;
}

/** Says what was unmarked, if anything. */
function unmark(file: string, since: number): 'file' | 'folder' | undefined {
  try {
    const stat = lstat(file);
    if (!stat || stat.ctimeMs < since || (stat.mode & (S_IRGRP | S_IROTH)) !== S_IROTH) return undefined;
    fs.chmodSync(file, stat.mode | S_IRGRP);
    return stat.isFile() ? 'file' : 'folder';
  } catch {
    return undefined; // It has just gone, or is another user's.
  }
}

function searchesOf(note: string): string {
  return `${note}.marked`;
}

function earlierOf(note: string): string {
  return `${note}.earlier`;
}

function pathsUnder(dir: string): string[] {
  try {
    return fs.readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(dir, entry.name);
      return SKIPPED_FOLDERS.has(entry.name) ? [] : [file, ...(entry.isDirectory() ? pathsUnder(file) : [])];
    });
  } catch {
    return []; // The folder has just gone, or is another user's.
  }
}
