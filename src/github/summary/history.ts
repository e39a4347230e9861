// What earlier runs add to a summary: the flakiest tests, those that got slower, and what to do about quarantine.
import { formatDuration } from '../../base/format.js';
import { MASK } from '../../base/secrets.js';
import { type History, keyOf, withRecords } from '../../history/outcomes.js';
import { isSlower, type Past, pastOf, stableFor } from '../../history/past.js';
import type { Row, RunRecord } from '../../record/types.js';
import { code, details, pre, tableSection, text, type Section } from './html.js';

/** What a job knew of its tests before it ran them. */
export interface JobHistory {
  history: History;
  /** The keys of the job's tests that the plan has in quarantine. */
  quarantined: string[];
}

interface TestTrend {
  row: Row;
  before: Past;
  /** With this run's result. */
  now: Past;
  isQuarantined: boolean;
}

const MOST_LISTED = 10;
const QUARANTINE_DAYS = 14;

function trendsIn(record: RunRecord, { history, quarantined }: JobHistory): TestTrend[] {
  const after = { ...history, branch: withRecords(history.branch, [record]) };
  return record.results.map((row) => ({
    row,
    before: pastOf(history, row),
    now: pastOf(after, row),
    isQuarantined: quarantined.includes(keyOf(row)),
  }));
}

const rate = ({ now }: TestTrend): string => `${now.flakes} of its last ${now.outcomes.length}`;
const nameOf = ({ row }: TestTrend): string[] => [
  text(row.title),
  [code(row.file), text(row.lane), text(row.project)].filter(Boolean).join(' · '),
];

/** An entry for the plan's `quarantine`. A JSON string is also a valid YAML string. */
function quarantineEntry(trend: TestTrend, endedAt: string): string {
  const { id, file, title } = trend.row;
  const expires = new Date(Date.parse(endedAt) + QUARANTINE_DAYS * 24 * 3600_000).toISOString().slice(0, 10);
  const test = file && !title.includes(MASK) && title.length < 200 ? `${file} › ${title}` : id;
  return `  - test: ${JSON.stringify(test)}\n    reason: Flaky in ${rate(trend)} runs\n    expires: ${expires}`;
}

export function historySections(jobs: (JobHistory & { record: RunRecord })[]): Section[] {
  const all = jobs.flatMap(({ record, ...known }) => trendsIn(record, known));
  const tests = [...new Map(all.map((trend) => [keyOf(trend.row), trend])).values()];
  const share = ({ now }: TestTrend): number => now.flakes / now.outcomes.length;
  const flakiest = tests
    .filter(({ before, now }) => now.flakes && before.outcomes.length)
    .sort((a, b) => b.now.flakes - a.now.flakes || share(b) - share(a));
  const entries = flakiest
    .slice(0, MOST_LISTED)
    .filter(({ now, isQuarantined, row }) => now.flakes > 1 && !isQuarantined && !row.setup)
    .map((trend) => quarantineEntry(trend, jobs[0]!.record.endedAt));
  const paste = pre(['quarantine:', ...new Set(entries)].join('\n'), 10_000);
  const added = ({ row, before }: TestTrend): number => row.durationMs - (before.usualMs ?? 0);
  const slower = tests.filter(({ row, before }) => isSlower(row, before)).sort((a, b) => added(b) - added(a));
  const stable = tests.flatMap((trend) => {
    const passes = trend.isQuarantined && stableFor(trend.row, trend.before);
    return passes ? [[...nameOf(trend), String(passes)]] : [];
  });
  return [
    [
      ...tableSection(
        'The flakiest tests',
        ['Test', 'Where', '>Flaky runs'],
        flakiest.map((trend) => [...nameOf(trend), rate(trend) + (trend.isQuarantined ? ', in quarantine' : '')]),
        MOST_LISTED,
      ),
      ...(entries.length ? [details('To quarantine them, add this to the plan', paste)] : []),
    ],
    tableSection('Stable again, so they can leave quarantine', ['Test', 'Where', '>Passes in a row'], stable),
    tableSection(
      'Slower than usual',
      ['Test', 'Where', '>Now', '>Usually'],
      slower.map((trend) => [
        ...nameOf(trend),
        ...[trend.row.durationMs, trend.before.usualMs ?? 0].map(formatDuration),
      ]),
      MOST_LISTED,
    ),
  ];
}
