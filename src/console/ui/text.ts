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

const TIME = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export function when(time: string): string {
  return Date.parse(time) ? TIME.format(new Date(time)) : time;
}

export function percent(share?: number): string {
  return share === undefined ? '–' : `${Math.round(share * 100)}%`;
}

export function amount(value: number | undefined, { unit }: Pick<Metric, 'unit'>): string {
  return value === undefined ? '–' : `${value.toLocaleString(undefined, { maximumFractionDigits: 4 })} ${unit}`.trim();
}

/** Whether every word of the search is somewhere in the fields. */
export function matches(search: string, fields: string[]): boolean {
  const text = fields.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
