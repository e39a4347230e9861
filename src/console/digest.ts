// The digest of a record: the few fields that the archive needs. Reading a large record takes tens of milliseconds, so
// digests are cached on disk.
import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../base/files.js';
import { keyOf } from '../history/outcomes.js';
import { withDistinctNames } from '../record/metrics.js';
import type { Metric, Row, RunRecord } from '../record/types.js';
import { flakesOf, outcomeOf } from '../render/results.js';
import type { Outcome, RunSummary } from './api.js';
import { isPlaceholder } from './rows.js';
import type { Source } from './source.js';

const FORMAT = 5;

export const OUTCOMES: (Outcome | 'reused')[] = [
  'pass',
  'flaky',
  'fail',
  'environment-fail',
  'skipped',
  'not-run',
  'reused',
];

export interface Digest {
  summary: RunSummary;
  /** The lanes that have rows in the record. */
  lanes: string[];
  /** The lanes whose rows name all their tests. A lane that broke early has only placeholders. */
  fullyListedLanes: string[];
  /**
   * `keys`, `outcomes` and `durations` have one item for each row of the record. An outcome is an index of `OUTCOMES`.
   */
  keys: string[];
  outcomes: number[];
  durations: number[];
  metrics: (Pick<Row, 'lane' | 'project' | 'file' | 'title'> & { index: number; metrics: Metric[] })[];
}

function digestOf(record: RunRecord): Digest {
  const { verdict, counts, startedAt, endedAt, commit, selection, results } = record;
  const flaky = flakesOf(record).length;
  const reused = results.filter((row) => row.reusedFrom).length;
  const lanes = [...new Set(results.map((row) => row.lane))];
  // A command's report may end where its service broke.
  const isCutShort = (row: Row): boolean => isPlaceholder(row) || (!row.line && row.status === 'environment-fail');
  const cutShort = new Set(results.filter(isCutShort).map((row) => row.lane));
  return {
    summary: { verdict, counts, startedAt, endedAt, commit, selection, flaky, reused, plan: record.plan.name },
    lanes,
    fullyListedLanes: lanes.filter((lane) => !cutShort.has(lane)),
    keys: results.map(keyOf),
    outcomes: results.map((row) => OUTCOMES.indexOf(row.reusedFrom ? 'reused' : outcomeOf(row))),
    durations: results.map((row) => Math.round(row.durationMs)),
    metrics: results.flatMap(({ metrics, lane, project, file, title, reusedFrom }, index) =>
      metrics?.length && !reusedFrom ? { index, lane, project, file, title, metrics: withDistinctNames(metrics) } : [],
    ),
  };
}

export function loadDigest(source: Source, id: string): Digest {
  if (!source.cacheDir) return digestOf(source.read(id));
  const file = path.join(source.cacheDir(), `${id}.json`);
  const stamp = `${FORMAT} ${source.stamp(id)}`;
  try {
    const kept = JSON.parse(fs.readFileSync(file, 'utf8')) as { stamp: string; digest: Digest };
    if (kept.stamp === stamp) return kept.digest;
  } catch {
    // There is none yet, or it is damaged.
  }
  const digest = digestOf(source.read(id));
  try {
    writeAtomically(file, JSON.stringify({ stamp, digest }));
  } catch {
    // A read-only project is only slower.
  }
  return digest;
}
