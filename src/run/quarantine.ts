// Applies the plan's `quarantine` to a run's rows.
import type { Context } from '../base/context.js';
import { plural, someOf } from '../base/text.js';
import type { Quarantine } from '../plan/types.js';
import type { Row } from '../record/types.js';

export function isQuarantined(row: Pick<Row, 'id' | 'file' | 'title'>, { test }: Quarantine): boolean {
  // Reports show a line number after the file, so a pasted name has one.
  const name = test.replaceAll(' > ', ' › ').replace(/:\d+(?= › )/, '');
  return [row.id, row.title, `${row.file} › ${row.title}`].some((known) => known === name || known === test);
}

/** Marks a quarantined test, and excuses its failure until the entry expires. */
export function applyQuarantine(row: Row, entries: Quarantine[], today = new Date().toISOString().slice(0, 10)): Row {
  const [entry] = entries
    .filter((candidate) => isQuarantined(row, candidate))
    .sort((a, b) => b.expires.localeCompare(a.expires));
  if (!entry) return row;
  const holds = today <= entry.expires;
  const note = `${holds ? 'Quarantined until' : 'Its quarantine expired on'} ${entry.expires}: ${entry.reason}`;
  const excused = holds && row.status === 'fail' ? 'quarantine' : row.excused;
  return { ...row, excused, notes: [row.notes, note].filter(Boolean).join(' ') };
}

export function warnOfUnmatched(ctx: Context, entries: Quarantine[], rows: Row[]): void {
  const tests = entries.filter((entry) => !rows.some((row) => isQuarantined(row, entry))).map(({ test }) => test);
  if (tests.length)
    ctx.notice(`${plural(tests.length, 'quarantine item')} matched no test: ${someOf(tests)}.`, 'warning');
}
