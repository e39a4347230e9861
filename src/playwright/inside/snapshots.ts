// Finds the snapshots that an attempt made. Not promised: the attachment `NAME-expected.EXT` has the path at which the
// spec looks, and `NAME-actual.EXT` has what the test saw.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { TestResult } from '@playwright/test/reporter';
import { sha256 } from '../../base/text.js';
import type { Attachment } from '../../record/types.js';

const MISSING = /A snapshot doesn't exist at (.+?)(, writing actual)?\.$/m;
const PART = /^(.*)-(expected|actual|previous)(\.[^.]*)?$/;

function isSame(...files: [string, string]): boolean {
  return files.every((file) => fs.existsSync(file)) && fs.readFileSync(files[0]).equals(fs.readFileSync(files[1]));
}

/** The attachments, with each snapshot marked. One that Playwright does not attach is copied into `dir` and added. */
export function withSnapshots(known: Attachment[], result: TestResult, root: string, dir: string): Attachment[] {
  const { attachments, errors } = result;
  const missing = errors
    .map(({ message = '' }) => MISSING.exec(stripVTControlCharacters(message)))
    .flatMap((found) => (found ? { file: path.resolve(found[1]!), written: Boolean(found[2]) } : []));
  const byName = new Map<string, Record<string, string | undefined>>();
  for (const { name, path: file } of attachments) {
    const [, stem, part, extension = ''] = PART.exec(name) ?? [];
    if (part) byName.set(stem + extension, { ...byName.get(stem + extension), [part]: file });
  }
  const made = new Map<string, string>();
  const unwritten = missing.filter(({ written }) => !written);
  for (const [name, { expected, actual, previous }] of byName) {
    // `previous` means that the page never stood still, so no picture of it is right.
    if (!actual || previous) continue;
    // Under `updateSnapshots: 'none'` only the error names the place.
    const place = expected ?? unwritten.find(({ file }) => path.basename(file).startsWith(path.parse(name).name))?.file;
    // A test that passed got over a mismatch, as inside `toPass`. Only what Playwright wrote to its place counts then.
    if (place && (errors.length || isSame(place, actual))) made.set(place, actual);
  }
  for (const { file, written } of missing) {
    // A new aria snapshot is only written to its place.
    if (!written || made.has(file) || !fs.existsSync(file)) continue;
    const copy = path.join(dir, `snapshot-${sha256(file).slice(0, 12)}`, path.basename(file));
    fs.cpSync(file, copy);
    made.set(file, copy);
  }
  const all = new Map(known.map((attachment) => [attachment.file, attachment]));
  for (const [place, file] of made) {
    if (!fs.existsSync(file)) continue;
    const snapshot = { place: path.relative(root, place) };
    all.set(file, { name: path.basename(file), file, ...all.get(file), snapshot });
  }
  return [...all.values()];
}
