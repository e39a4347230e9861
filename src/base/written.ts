// Tells the files that a program wrote from those that were there before, and can undo the writing. A "note" is a journal
// of places (files or folders) as they were before the write. Copies of older files are kept beside the note.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { appendEntry, entriesOf } from './journal.js';

/** `copy` holds the earlier content of a place that is one file. */
type Entry = [place: string, stamps: [file: string, stamp: string][], copy?: string];

/** Notes what is in these files and folders now. Of several entries for a place, the first counts. */
export function notePlaces(note: string, places: string[]): void {
  const entries = [...new Set(places)].map((place): Entry => {
    const stamps = stampsIn(place);
    if (stamps[0]?.[0] !== place) return [place, stamps];
    const copy = `${note}.${randomUUID()}`;
    fs.copyFileSync(place, copy, fs.constants.COPYFILE_FICLONE);
    return [place, stamps, copy];
  });
  appendEntry(note, entries);
}

/** Notes files whose names became known only after they were written. */
export function noteCreated(note: string, files: string[]): void {
  appendEntry(
    note,
    files.map((file): Entry => [file, []]),
  );
}

/** For each place of the note that has any, the files that are new or have changed since. */
export function writtenSince(note: string): { place: string; files: string[] }[] {
  return firstEntries(note).flatMap(([place, stamps]) => {
    const before = new Map(stamps);
    const files = stampsIn(place).flatMap(([file, stamp]) => (before.get(file) === stamp ? [] : file));
    return files.length ? { place, files } : [];
  });
}

/** Gives the files that `shouldRestore` picks the content that they had when they were noted. */
export function restore(note: string, shouldRestore: (file: string) => boolean): void {
  for (const [place, stamps, copy] of firstEntries(note)) {
    if (!copy || !shouldRestore(place) || stampsIn(place)[0]?.[1] === stamps[0]?.[1]) continue;
    fs.mkdirSync(path.dirname(place), { recursive: true });
    fs.copyFileSync(copy, place);
  }
}

/**
 * After a kill nobody can scrub, so new files are deleted and older files get their earlier content back. Playwright
 * empties an output folder first, so an older file that is still in a noted folder is somebody else's, and stays.
 */
export function undoWritten(note: string): void {
  const entries = firstEntries(note);
  const copied = new Set(entries.flatMap(([place, , copy]) => (copy ? place : [])));
  const older = new Set(entries.flatMap(([, stamps]) => stamps.map(identityOf)));
  for (const file of writtenSince(note).flatMap(({ files }) => files)) {
    const stays = copied.has(file) || stampsIn(file).some((stamp) => older.has(identityOf(stamp)));
    if (!stays) fs.rmSync(file, { force: true });
  }
  restore(note, () => true);
}

function firstEntries(note: string): Entry[] {
  const first = new Map<string, Entry>();
  for (const entry of entriesOf<Entry[]>(note).flat()) if (!first.has(entry[0])) first.set(entry[0], entry);
  return [...first.values()];
}

/** What stays the same while a file is written to, but not when it is deleted and made again. */
function identityOf([file, stamp]: Entry[1][number]): string {
  return `${stamp.split(' ', 1)[0]} ${file}`;
}

/** Only the place itself may be a link. */
function stampsIn(file: string, look = fs.statSync): Entry[1] {
  try {
    const stat = look(file);
    if (stat.isFile()) return [[file, `${stat.ino}-${stat.birthtimeMs || stat.ctimeMs} ${stat.size} ${stat.ctimeMs}`]];
    if (!stat.isDirectory()) return [];
    return fs.readdirSync(file).flatMap((name) => stampsIn(path.join(file, name), fs.lstatSync));
  } catch {
    return []; // It is not there, or is another user's.
  }
}
