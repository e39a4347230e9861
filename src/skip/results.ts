// What a lane leaves in the cache for later runs, and what a later run may take from it. Pure.
import type { Coverage } from '../record/coverage.js';
import type { Row } from '../record/types.js';
import type { Layout } from '../workspace/layout.js';
import type { AcceptedDigests } from './ignored.js';

/** Tests also depend on what no key holds, such as the date and other people's servers. */
const LIFETIME_MS = 7 * 24 * 60 * 60_000;

/** The ids of a lane's tests, by spec file. A command lane has one nameless file, whose tests only its report knows. */
export type TestsByFile = Record<string, string[]>;

export interface FileResult {
  key: string;
  /** When the file ran. */
  at: number;
  /** Empty if the file was not green. */
  rows: Row[];
}

/** There is one entry per shard, because in CI shards end on different machines. A shard may hold only a part of a file. */
export interface Entry {
  shards: number;
  layout: Layout;
  tests: TestsByFile;
  files: Record<string, FileResult>;
  setup: Row[];
  ignored: AcceptedDigests;
  /** The lane's files, by which a later run names what changed. */
  summary: Record<string, string>;
  coverage?: Coverage;
  /** The `listKey` of the files that the lane's Playwright loaded. */
  listKey?: string;
}

/** A pass that needed a retry or a person, or a failure that is excused, may well fail next time. */
export function isClean({ status, flaky, excused, tags }: Row): boolean {
  const byHand = tags.includes('@manual') || tags.includes('@assisted');
  return (status === 'pass' && !flaky && !byHand) || status === 'skipped' || excused === 'unattended';
}

/** A row as a later run shows it: without the times and evidence, which belong to its own run. */
export function toKeep(row: Row, runId: string): Row {
  const { id, lane, project, file, line, title, tags, setup, status, blockedBy, excused } = row;
  const blank = { flaky: false, durationMs: 0, evidence: [], notes: status === 'pass' ? '' : row.notes };
  return { id, lane, project, file, line, title, tags, setup, status, blockedBy, excused, ...blank, reusedFrom: runId };
}

/** The files whose every test was green under the present key, in whichever shard, and failed in none. */
export function greenFiles(
  entries: Entry[],
  tests: TestsByFile,
  keyOf: (file: string) => string,
): Map<string, FileResult> {
  const green = new Map<string, FileResult>();
  for (const [file, ids] of Object.entries(tests)) {
    const key = keyOf(file);
    const parts = entries
      .flatMap(({ files }) => files[file] ?? [])
      .filter((part) => part.key === key && Date.now() - part.at < LIFETIME_MS);
    if (!parts.length || parts.some(({ rows }) => !rows.length)) continue;
    const known = new Map(parts.flatMap(({ rows }) => rows.map((row) => [row.id, row] as const)));
    if (!ids.every((id) => known.has(id))) continue;
    const rows = ids.length ? ids.flatMap((id) => known.get(id) ?? []) : [...known.values()];
    green.set(file, { key, at: Math.min(...parts.map(({ at }) => at)), rows });
  }
  return green;
}

export function groupByFile<T extends { file: string }>(items: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!groups.get(item.file)?.push(item)) groups.set(item.file, [item]);
  }
  return groups;
}
