// Labels and formats of the page.
import { formatAmount, formatDuration } from '../../base/format.js';
import type { Metric, Verdict } from '../../record/types.js';
import type { Outcome } from '../api.js';

export const LABELS: Record<Outcome | Verdict, string> = {
  pass: 'Passed',
  flaky: 'Flaky',
  fail: 'Failed',
  'environment-fail': 'Environment failed',
  skipped: 'Skipped',
  'not-run': 'Not run',
  interrupted: 'Interrupted',
};

/** Pairs of value and label, for a filter. */
export function stateOptions(...without: (keyof typeof LABELS)[]): [string, string][] {
  return Object.entries(LABELS).filter(([state]) => !['interrupted', ...without].includes(state));
}

const PARTS = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
const THIS_YEAR = new Intl.DateTimeFormat(undefined, PARTS);
const ANY_YEAR = new Intl.DateTimeFormat(undefined, { ...PARTS, year: 'numeric' });

export function when(time: string): string {
  const date = new Date(time);
  if (!date.getTime()) return time;
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : ANY_YEAR).format(date);
}

/** What did not run took no time, which is not the same as 0ms. */
export function took(ms?: number): string {
  return ms ? formatDuration(ms) : '–';
}

export function percent(share?: number): string {
  return share === undefined ? '–' : `${Math.round(share * 100)}%`;
}

export function amount(value: number | undefined, { unit }: Pick<Metric, 'unit'>): string {
  return value === undefined ? '–' : formatAmount(value, unit);
}

/** Whether every word of the search is somewhere in the fields. */
export function matches(search: string, fields: string[]): boolean {
  const text = fields.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
