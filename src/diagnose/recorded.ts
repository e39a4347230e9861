// What a record says of how its tests ran: on which stack, in which order, and how many at once.
import { HarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { loadPlan } from '../plan/load.js';
import type { Plan } from '../plan/types.js';
import type { LaneRef } from '../record/rows.js';
import { recordsOf } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';

/** Playwright's times of two tests in a row may overlap by this much. */
const SLACK_MS = 5;

const startOf = (row: Row): number => Date.parse(row.startedAt ?? '');
const endOf = (row: Row): number => startOf(row) + Math.max(0, row.durationMs - SLACK_MS);

function wentWrong(row: Row): boolean {
  return hasFailed(row) || row.flaky;
}

/** The plan under the profile that the record ran with. */
export function planFor(plan: Plan, { plan: { profile = 'default' } }: RunRecord): Plan {
  return (plan.profile?.name ?? 'default') === profile
    ? plan
    : loadPlan({ cwd: plan.root, file: plan.file }, { profile });
}

/** A lane's or a shard's own tests that had their turn, in the order in which they started. */
export function startedRows({ results }: RunRecord, { lane, shard }: LaneRef): Row[] {
  return results
    .filter((row) => row.lane === lane && row.shard === shard && row.startedAt && !row.setup && !row.reusedFrom)
    .sort((a, b) => startOf(a) - startOf(b));
}

/** The tests that started on this test's stack before this test ended. */
export function predecessors(record: RunRecord, test: Row): Row[] {
  const rows = startedRows(record, test).filter(({ stack, status }) => stack === test.stack && status !== 'skipped');
  const place = rows.indexOf(test);
  return rows.filter((row, at) => row !== test && (at < place || startOf(row) < endOf(test)));
}

/** The largest number of these tests that ran at once on one stack. `rows` must be in starting order. */
export function workersOf(rows: Row[]): number {
  let running: Row[] = [];
  let most = 1;
  for (const row of rows) {
    running = [...running.filter((other) => endOf(other) > startOf(row)), row];
    most = Math.max(most, running.filter(({ stack }) => stack === row.stack).length);
  }
  return most;
}

function rowsNamed({ results }: RunRecord, name: string, lane?: string): Row[] {
  const rows = results.filter((row) => row.lane === (lane ?? row.lane));
  const byId = rows.filter(({ id }) => id === name);
  const named = byId.length ? byId : rows.filter(({ title }) => title.includes(name));
  return named.some(wentWrong) ? named.filter(wentWrong) : named;
}

/** Finds a test by its id or a part of its title. Among several, failed and flaky tests are preferred. */
export function findTest(record: RunRecord, name: string, lane?: string): Row {
  const rows = rowsNamed(record, name, lane);
  const [row] = rows;
  if (!row) {
    throw new HarnessError('usage', `Run ${record.id} has no test "${name}"${lane ? ` in the lane ${lane}` : ''}.`, {
      fix: "Give a test's id or a part of its title, as `e2e-harness report` shows them.",
    });
  }
  if (rows.every(({ id }) => id === row.id)) return row;
  throw new HarnessError('usage', `Several tests of run ${record.id} match "${name}".`, {
    fix: `Give one's id: ${someOf(rows.map(({ id, title }) => `${id} (${JSON.stringify(title)})`))}.`,
  });
}

/** The id of the latest run in which a test went wrong, or else of the latest run that has the test. */
export function runToDiagnose({ root, name: plan }: Plan, name: string, lane?: string): string | undefined {
  let latest: string | undefined;
  for (const { record } of recordsOf(root, plan)) {
    const rows = rowsNamed(record, name, lane);
    if (rows.some(wentWrong)) return record.id;
    if (rows.length) latest ??= record.id;
  }
  return latest;
}
