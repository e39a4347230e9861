// For the watchdog of a killed harness: finds the JUnit files that a command lane's globs name and its command created.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../../base/disk.js';
import { noteCreated } from '../../base/written.js';
import { FileFinder } from '../../plan/globs.js';

/** Adds the JUnit files that match to the note. Older files are in it already, and a match that is not JUnit may be a person's. */
export function noteNewJunit({ note, root, patterns }: { note: string; root: string; patterns: string[] }): void {
  const files = new FileFinder(root).findAll(patterns).map((file) => path.join(root, file));
  noteCreated(
    note,
    files.filter((file) => fs.lstatSync(file).isFile() && readText(file).includes('<testsuite')),
  );
}
