// Each test's latest outcomes and times, in a size that does not grow with the number of runs. Pure.
import type { Row, RunRecord } from '../record/types.js';

/** How many results of a test are kept. */
export const WINDOW = 50;
const FORGOTTEN_AFTER_MS = 90 * 24 * 3600_000;
/** Enough for all jobs of the runs that can still be run again, in most repositories. */
const RECORDS_REMEMBERED = 5000;

export const LETTERS = { pass: 'p', flaky: 'k', fail: 'f' } as const;

interface Results {
  /** One letter for each result, oldest first. */
  outcomes: string;
  /** The times of the results that passed without a retry, oldest first. */
  ms: number[];
  /** When the test last ran. */
  at: number;
  /** The commit on which the test last failed, and how many times in a row it has failed there. */
  failing?: [commit: string, times: number];
}

/** The results of one branch's runs, by test. */
export interface Ledger {
  version: 1;
  /** The ids of the latest records that were added, so that no record counts twice. */
  records: string[];
  tests: Record<string, Results>;
}

/** In CI `branch` has the runs of the current branch, and locally this machine's runs. */
export interface History {
  defaultBranch: Ledger;
  branch: Ledger;
}

export type TestRef = Pick<Row, 'lane' | 'id'>;

export const keyOf = ({ lane, id }: TestRef): string => `${lane} ${id}`;
export const emptyLedger = (): Ledger => ({ version: 1, records: [], tests: {} });

/** History is a hint, so an unreadable ledger counts as empty. */
export function toLedger(value: unknown): Ledger {
  const { version, records, tests } = (value ?? {}) as Partial<Ledger>;
  if (version !== 1 || !Array.isArray(records) || !tests) return emptyLedger();
  const isSound = ([, results]: [string, Results]): boolean =>
    typeof results?.outcomes === 'string' && Array.isArray(results.ms);
  return { version, records, tests: Object.fromEntries(Object.entries(tests).filter(isSound)) };
}

/** A result that was carried over, or that the environment spoilt, says nothing about its test. */
function letterOf({ status, flaky, reusedFrom }: Row): string | undefined {
  if (reusedFrom) return undefined;
  if (status === 'pass') return flaky ? LETTERS.flaky : LETTERS.pass;
  return status === 'fail' ? LETTERS.fail : undefined;
}

function withResult(before: Results | undefined, letter: string, row: Row, { commit, endedAt }: RunRecord): Results {
  const sha = commit && !commit.dirty ? commit.sha.slice(0, 12) : undefined;
  const failedHere = sha && before?.failing?.[0] === sha ? before.failing[1] : 0;
  let earlier = before?.outcomes ?? '';
  // The test failed and then passed on one commit, as after "Re-run failed jobs": those failures were flakes.
  if (failedHere && letter !== LETTERS.fail) earlier = earlier.slice(0, -failedHere) + LETTERS.flaky.repeat(failedHere);
  return {
    outcomes: (earlier + letter).slice(-WINDOW),
    ms: [...(before?.ms ?? []), ...(letter === LETTERS.pass ? [row.durationMs] : [])].slice(-WINDOW),
    at: Date.parse(endedAt),
    failing: sha && letter === LETTERS.fail ? [sha, failedHere + 1] : undefined,
  };
}

/** A copy of the ledger with these records added, oldest first. Trials break tests on purpose, and are left out. */
export function withRecords(ledger: Ledger, records: RunRecord[]): Ledger {
  const known = new Set(ledger.records);
  const added = records.filter(({ id, selection }) => !known.has(id) && !selection.adHoc);
  if (!added.length) return ledger;
  const oldest = Date.parse(added.at(-1)!.endedAt) - FORGOTTEN_AFTER_MS;
  const tests = new Map(Object.entries(ledger.tests).filter(([, { at }]) => !(at < oldest)));
  for (const record of added) {
    for (const row of record.results) {
      const letter = letterOf(row);
      if (letter) tests.set(keyOf(row), withResult(tests.get(keyOf(row)), letter, row, record));
    }
  }
  const ids = [...ledger.records, ...added.map(({ id }) => id)];
  return { version: 1, records: ids.slice(-RECORDS_REMEMBERED), tests: Object.fromEntries(tests) };
}

/** The history of these tests alone. */
export function sliceOf({ defaultBranch, branch }: History, rows: TestRef[]): History {
  const slice = ({ tests }: Ledger): Ledger => ({
    ...emptyLedger(),
    tests: Object.fromEntries(rows.map(keyOf).flatMap((key) => (tests[key] ? [[key, tests[key]]] : []))),
  });
  return { defaultBranch: slice(defaultBranch), branch: slice(branch) };
}

/** Puts slices together again. */
export function joinSlices(slices: History[]): History {
  const join = (part: keyof History): Ledger => ({
    ...emptyLedger(),
    tests: Object.assign({}, ...slices.map((slice) => slice[part].tests)) as Ledger['tests'],
  });
  return { defaultBranch: join('defaultBranch'), branch: join('branch') };
}
