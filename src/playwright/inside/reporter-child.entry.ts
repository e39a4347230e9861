// Loaded into each Node program and thread that a third-party reporter starts. See reporter-children.ts.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { NOTE_VARIABLE } from './reporter-children.js';
import { noteWrites } from './reporter-writes.js';

const note = process.env[NOTE_VARIABLE];
const cwd = process.cwd();

/** What `npx` and other tools keep for themselves, in a package's folder or in a hidden folder of the user's home. */
function isToolCache(file: string): boolean {
  const isInHome = (place: string): boolean => /^(\.[^./]|Library\/)/.test(path.relative(os.homedir(), place));
  return file.includes('/node_modules/') || (isInHome(file) && !(isInHome(cwd) && file.startsWith(`${cwd}/`)));
}

// A program may outlive the run and its note.
if (note)
  noteWrites(
    note,
    () => fs.existsSync(path.dirname(note)),
    (file) => !isToolCache(file),
  );
