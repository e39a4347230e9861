// Playwright does not promise the formats of its traces and blob reports. In a format that has changed, a search
// could miss the secrets, so a file in an unknown format is withheld.
import { Withheld } from './content.js';

/** The entries in which Playwright records a run, and how each begins. */
const RECORDINGS: [name: RegExp, start: RegExp][] = [
  [/^([\w-]+-)?(test|trace)\.trace$/, /^\{"/],
  // Credentials are learnt from these headers.
  [/^([\w-]+-)?trace\.network$/, /^\{.*"snapshot":\{.*"request":\{/],
  [/^report\.jsonl$/, /^\{"/],
];

export function unknownFormat(what: string): string {
  return `its format is not that of any ${what} which this version of e2e-harness can search for secrets`;
}

export function isRecording(entry: string): boolean {
  return RECORDINGS.some(([name]) => name.test(entry));
}

/** Throws unless the entry of a zip begins as entries of that name always have. */
export function checkRecording(entry: string, head: string): void {
  if (head && RECORDINGS.some(([name, start]) => name.test(entry) && !start.test(head))) {
    throw new Withheld(unknownFormat('trace or blob report'));
  }
}
