// The machine's programs that a plan's commands name, so that a compiler which is upgraded in place changes a cache key.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Env } from '../base/context.js';
import { findProgram, isInside } from '../base/files.js';

const HEAD_BYTES = 64 * 1024;

/** A name for messages and a digest, for each word of these commands that is a program outside `root`. */
export function programsNamed(root: string, commands: string[], env: Env): [name: string, digest: string][] {
  return [...new Set(commands.flatMap((run) => run.match(/[\w./+-]+/g) ?? []))]
    .flatMap((word) => (word.startsWith('/') ? findProgram(word, {}, ['/']) : findProgram(word, env)) ?? [])
    .filter((file) => !isInside(root, file) && !file.includes('/node_modules/.bin/'))
    .map((file) => [`the program ${path.basename(file)}`, digestOfProgram(file)]);
}

/** A program's size and its first bytes, which hold its build id. Unlike a date, they are the same on every runner. */
export function digestOfProgram(file: string): string {
  try {
    const head = Buffer.alloc(HEAD_BYTES);
    const descriptor = fs.openSync(file, 'r');
    try {
      fs.readSync(descriptor, head);
      return createHash('sha256')
        .update(head)
        .update(`${fs.fstatSync(descriptor).size}`)
        .digest('hex');
    } finally {
      fs.closeSync(descriptor);
    }
  } catch {
    return '';
  }
}
