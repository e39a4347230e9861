// Errors in a plan file, each shown with its line and a hint.
import { closest, distance } from 'fastest-levenshtein';
import { HarnessError } from '../base/errors.js';

/** Keys and indexes from the top of the plan. */
export type KeyPath = PropertyKey[];

export interface PlanIssue {
  file: string;
  line: number;
  column: number;
  message: string;
  hint: string;
  /** The line as typed, and how much of it to underline. */
  source: string;
  length: number;
}

/** `onKey` points at the key, not at its value. */
export type Report = (path: KeyPath, message: string, hint: string, onKey?: boolean) => void;

const MOST_SHOWN = 50;

/** Everything that is wrong with a plan. */
export class PlanError extends HarnessError {
  constructor(readonly issues: PlanIssue[]) {
    const shown = issues.slice(0, MOST_SHOWN).map(formatIssue);
    const more = issues.length > MOST_SHOWN ? [`${issues.length - MOST_SHOWN} more errors are not shown.`] : [];
    super('usage', [...shown, ...more].join('\n\n'));
  }
}

function formatIssue({ file, line, column, message, hint, source, length }: PlanIssue): string {
  const from = Math.max(0, column - 80);
  const excerpt = source.slice(from, from + 160).replaceAll('\t', ' ');
  const underline = ' '.repeat(column - 1 - from) + '^'.repeat(Math.max(1, Math.min(length, 80)));
  return [`${file}:${line}:${column}: ${message}`, `    ${excerpt}`, `    ${underline}`, `  hint: ${hint}`].join('\n');
}

/** `Did you mean "x"? `, when one of the known words is near. */
export function didYouMean(word: string, known: string[]): string {
  const letters = (text: string): string => [...text].sort().join('');
  const swapped = known.find((other) => letters(other) === letters(word));
  const near = swapped ?? (known.length ? closest(word, known) : undefined);
  return near && distance(word, near) <= Math.max(2, word.length / 3) ? `Did you mean "${near}"? ` : '';
}
