// Each test over time.
import { emptyLedger, type History, keyOf, type TestRef, WINDOW, withRecords } from '../history/outcomes.js';
import { type Past, pastOf } from '../history/past.js';
import { LOCAL_RECORDS } from '../history/read.js';
import type { Row, RunRecord } from '../record/types.js';
import type { Outcome, TestHistory, Trend } from './api.js';
import type { Archive, IndexedRun } from './archive.js';
import { OUTCOMES } from './digest.js';
import type { Source } from './source.js';

const RECENT = 12;
export const CHART_POINTS = 100;

type Result = { outcome: Outcome; durationMs: number };

const hasRun = (outcome: Outcome): outcome is Past['outcomes'][number] => ['pass', 'flaky', 'fail'].includes(outcome);

/** A result that was carried over, or never had its turn, says nothing new about its test. */
export function resultAt(run: IndexedRun, index: number): Result | undefined {
  const outcome = OUTCOMES[run.outcomes[index]!]!;
  return outcome === 'reused' || outcome === 'not-run' ? undefined : { outcome, durationMs: run.durations[index]! };
}

/** What CI knew of a test before an artifact's run. */
export function earlierInCi({ artifact }: Source, test: TestRef): Past | undefined {
  return artifact && pastOf(artifact.history, test);
}

/** From results that are newest first. */
export function trendOf(results: Result[], earlier?: Past): Trend {
  const outcomes = [...(earlier?.outcomes ?? []), ...results.map(({ outcome }) => outcome).reverse()].slice(-WINDOW);
  const ran = outcomes.filter(hasRun);
  return {
    recent: outcomes.slice(-RECENT),
    flakeRate: ran.length ? ran.filter((outcome) => outcome === 'flaky').length / ran.length : undefined,
    durationMs: results.find(({ outcome }) => hasRun(outcome))?.durationMs,
  };
}

/** The latest results of every test, by its number. */
export function latestResults(runs: IndexedRun[]): Result[][] {
  const byTest: Result[][] = [];
  for (const run of runs) {
    for (let index = 0; index < run.tests.length; index++) {
      const results = (byTest[run.tests[index]!] ??= []);
      const result = results.length < WINDOW && resultAt(run, index);
      if (result) results.push(result);
    }
  }
  return byTest;
}

/** Newest first. */
function pointsOf(archive: Archive, runs: IndexedRun[], test: TestRef): TestHistory['points'] {
  const number = archive.numberOf(keyOf(test));
  return runs.flatMap((run) => {
    const index = run.tests.indexOf(number);
    const result = index >= 0 && resultAt(run, index);
    return result ? { ...result, run: run.id, index, startedAt: run.summary.startedAt } : [];
  });
}

export function testHistory(archive: Archive, test: TestRef, plan?: string): Omit<TestHistory, 'test' | 'canRerun'> {
  const points = pointsOf(archive, archive.history(plan), test);
  const earlier = earlierInCi(archive.source, test);
  return { ...trendOf(points, earlier), earlier, points: points.slice(0, CHART_POINTS).reverse() };
}

/**
 * One test's history before the run `id`: CI's for an artifact, and otherwise this machine's. It equals what
 * `localHistory` gives the terminal, but comes from the archive's index, since reading the records would take seconds.
 */
export function historyBeforeRun(archive: Archive, id: string, record: RunRecord, row: Row): History {
  if (archive.source.artifact) return archive.source.artifact.history;
  const number = archive.numberOf(keyOf(row));
  const counted = new Set(archive.idsBefore(id).slice(0, LOCAL_RECORDS));
  const records = archive.history(record.plan.name).flatMap((run): RunRecord[] => {
    const result = counted.has(run.id) && run.tests.includes(number) && resultAt(run, run.tests.indexOf(number));
    if (!result) return [];
    const flaky = result.outcome === 'flaky';
    const status = result.outcome === 'flaky' ? 'pass' : result.outcome;
    const { selection, commit, endedAt } = run.summary;
    const results = [{ ...row, status, flaky, durationMs: result.durationMs, reusedFrom: undefined }];
    return [{ ...record, id: run.id, selection, commit, endedAt, results }];
  });
  return { defaultBranch: emptyLedger(), branch: withRecords(emptyLedger(), records.reverse()) };
}
