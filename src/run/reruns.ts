// What `--failed` reruns. A narrowed run settles only its own tests, and does not prove that they pass with the whole lane.
import { HarnessError } from '../base/errors.js';
import { plural, shellQuote } from '../base/text.js';
import type { Filters } from '../plan/select.js';
import type { Plan } from '../plan/types.js';
import { recordsOf } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed, isGreen } from '../record/verdict.js';

/** The entry in `selection.filters` that marks a record as a replay. */
export const REPLAY = 'replay';
const MOST_RUNS = 50;

/** The lanes to rerun, each with a filter for its tests. Without a filter the whole lane reruns. */
export type Reruns = Map<string, Filters['rerun']>;

const keyOf = ({ lane, id }: Row): string => `${lane} ${id}`;

function picksTests({ selection }: RunRecord): boolean {
  return selection.filters.some((filter) => !/^(--profile |--changed|shard )/.test(filter));
}

/** The latest runs of one profile, newest first, back to the last run that did not pick tests. */
export function latestRuns({ root, name }: Plan): RunRecord[] {
  const runs: RunRecord[] = [];
  try {
    for (const { record } of recordsOf(root, name)) {
      if (record.plan.profile !== (runs[0] ?? record).plan.profile) break;
      if (runs.push(record) === MOST_RUNS || !picksTests(record)) break;
    }
  } catch (error) {
    if (!runs.length) throw error;
  }
  return runs;
}

/** Each test's rows from the newest run that has the test. */
function newestRows(runs: RunRecord[]): Row[] {
  const seen = new Set<string>();
  return runs.flatMap(({ results }) => {
    // A row without a line stands for a whole file, whose tests were not known.
    const rows = results.filter((row) => !seen.has(row.line ? keyOf(row) : `${row.lane} ${row.file}`));
    for (const row of results) seen.add(keyOf(row)).add(`${row.lane} ${row.file}`);
    return rows;
  });
}

/** The tests that failed while other tests of their lane ran, and have since passed only in narrowed runs. */
function passedOnlyAlone(runs: RunRecord[]): Row[] {
  const passed = new Set(newestRows(runs).flatMap((row) => (row.status === 'pass' ? keyOf(row) : [])));
  const inCompany = newestRows(runs.filter((run) => !picksTests(run) || run.selection.filters.includes(REPLAY)));
  const hasCompany = (row: Row): boolean =>
    inCompany.some((other) => other.lane === row.lane && other.status !== 'fail' && !other.setup && other.startedAt);
  return inCompany.filter(
    (row) => hasFailed(row) && row.line && !row.setup && passed.has(keyOf(row)) && hasCompany(row),
  );
}

/** A warning if the newest run passed a test alone that had failed with the rest of its lane. */
export function adviceAfter(runs: RunRecord[]): string | undefined {
  const ran = new Set(runs[0]?.results.map(keyOf));
  const rows = passedOnlyAlone(runs).filter((row) => ran.has(keyOf(row)));
  const [row] = rows;
  const run = runs.find(({ results }) => row && results.includes(row));
  if (!row || !run) return undefined;
  const slice = [run.id, '--lane', row.lane, ...(row.shard ? ['--shard', row.shard] : [])].map(shellQuote).join(' ');
  return [
    `${plural(rows.length, 'test')} passed here, but failed with the rest of the lane in run ${run.id}.`,
    `To run that lane as it ran: \`e2e-harness replay ${slice}\``,
    `To find the cause: \`e2e-harness diagnose ${row.id}\``,
  ].join('\n');
}

/** `attended` says whether somebody is there for the tests that need a person. */
export function rerunsOf(runs: RunRecord[], attended: boolean): Reruns {
  const [latest] = runs;
  if (!latest)
    throw new HarnessError('usage', 'There is no earlier run for --failed to go by.', { fix: 'Run without it.' });
  const results = newestRows(runs);
  const undone = results.filter((row) => !isGreen(row.status) && (row.excused !== 'unattended' || attended));
  const left = laneByLane(runs, results, undone);
  const reruns = left.size ? left : laneByLane(runs, results, passedOnlyAlone(runs));
  if (!reruns.size) throw new HarnessError('usage', `Nothing is left to rerun: everything passed in run ${latest.id}.`);
  return reruns;
}

function laneByLane(runs: RunRecord[], results: Row[], undone: Row[]): Reruns {
  const reruns: Reruns = new Map();
  for (const name of new Set(runs.flatMap(({ lanes }) => lanes.map((lane) => lane.name)))) {
    const run = runs.find(({ lanes }) => lanes.some((lane) => lane.name === name))!;
    const rows = undone.filter((row) => row.lane === name);
    const isRed = run.lanes.some((lane) => lane.name === name && !isGreen(lane.status));
    const ids = new Set(rows.map((row) => row.id));
    const files = new Set(rows.filter((row) => !row.line).map((row) => row.file));
    // The rows of a lane that never started are a forecast of its tests.
    const started = results.some((row) => row.lane === name && row.startedAt);
    if ((started || run.selection.filters.length) && rows.some((row) => !row.setup && row.file))
      reruns.set(name, (test) => ids.has(test.id) || files.has(test.file));
    else if (isRed || rows.length) reruns.set(name, undefined);
  }
  return reruns;
}
