// Runs inside Playwright: keeps the lanes of a run from writing their own reporters' output to one file.
import fs from 'node:fs';
import path from 'node:path';
import type { ReporterDescription } from '@playwright/test';
import { appendEntry, entriesOf } from '../../base/journal.js';
import { notePlaces } from '../../base/written.js';
import { reporterFile, scrubbable } from './output-places.js';
import type { Settings } from '../protocol.js';

/** The first claim of a place holds. */
export type Claim = [place: string, label: string];

export function labelled(file: string, label: string): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name}.${label}${ext}`);
}

/** Gives each reporter a file that no other lane writes, and notes the files for scrubbing. */
export function withOwnFiles(
  reporters: ReporterDescription[],
  { note, claims, label }: NonNullable<Settings['reporterFiles']>,
): ReporterDescription[] {
  const isOurs = (place: string): boolean => {
    appendEntry(claims, [place, label]);
    return entriesOf<Claim>(claims).find(([claimed]) => claimed === place)?.[1] === label;
  };
  const placed = reporters.map(([name, options]): ReporterDescription => {
    const { file, emptied } = reporterFile(name, options ?? {}, `report.${label}.zip`);
    if (!file || !scrubbable(file).length) return [name, options];
    if (emptied && isOurs(emptied)) removeBlobs(emptied);
    return [name, { ...options, outputFile: isOurs(file) ? file : labelled(file, label) }];
  });
  for (const [name, options] of placed) {
    // Playwright prefers this variable to the option.
    const variable = `PLAYWRIGHT_${name.toUpperCase()}_OUTPUT_FILE`;
    if (process.env[variable] && options?.outputFile) process.env[variable] = options.outputFile;
  }
  notePlaces(
    note,
    placed.flatMap(([, options]) => scrubbable(options?.outputFile)),
  );
  return placed;
}

/** Removes an earlier run's blobs, once in a run. Left to itself, the blob reporter would empty its folder after every lane. */
function removeBlobs(dir: string): void {
  const names = fs.existsSync(dir) ? fs.readdirSync(dir) : [];
  for (const name of names.filter((each) => each.endsWith('.zip'))) fs.rmSync(path.join(dir, name), { force: true });
}
