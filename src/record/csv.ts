// results.csv: a record's rows for a spreadsheet.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Row } from './types.js';

const COLUMNS = [
  'id',
  'lane',
  'shard',
  'project',
  'file',
  'title',
  'status',
  'flaky',
  'durationMs',
  'blockedBy',
  'evidence',
  'excused',
  'reusedFrom',
  'notes',
];

export function toCsv(rows: Row[]): string {
  const lines = rows.map((row) => ({ ...row, blockedBy: row.blockedBy.join(' '), evidence: row.evidence.join('\n') }));
  return stringify(lines, { header: true, columns: COLUMNS, escape_formulas: true, cast: { boolean: String } });
}

/** The first way in which a CSV differs from the rows in their number, keys or states. */
export function csvDisagreement(csv: string, rows: Row[]): string | undefined {
  const lines = parse<Record<string, string>>(csv, { columns: true, bom: true, skip_empty_lines: true });
  if (lines.length !== rows.length) return `run.json has ${rows.length} rows and results.csv has ${lines.length}`;
  const key = ({ lane, shard = '', id }: Partial<Row>): string => [lane, shard, id].join(' ');
  const states = new Map(lines.map((line) => [key(line), line.status]));
  const row = rows.find((candidate) => states.get(key(candidate)) !== candidate.status);
  return (
    row &&
    `test ${row.id} of ${row.lane} is ${row.status} in run.json and ${states.get(key(row)) ?? 'missing'} in results.csv`
  );
}
