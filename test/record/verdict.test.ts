import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvDisagreement, toCsv } from '../../src/record/csv.js';
import { parseJunit, toJunit } from '../../src/record/junit.js';
import { STATES } from '../../src/record/types.js';
import { countRows, exitCodeOf, isGreen, laneStatus, shardStatus, verdictOf } from '../../src/record/verdict.js';

const check = (property) => fc.assert(property, { seed: 20270102, numRuns: 500 });
const text = fc.string({ unit: fc.constantFrom(...'a=+@,"\n\r<&> é\u001b') });
const rows = fc
  .array(
    fc.record({
      status: fc.oneof(fc.constant('pass'), fc.constantFrom(...STATES)),
      excused: fc.constantFrom(undefined, 'quarantine', 'unattended'),
      setup: fc.boolean(),
      title: text,
      notes: text,
    }),
    { maxLength: 6 },
  )
  .map((drawn) =>
    drawn.map((row, n) => ({
      ...row,
      id: `${n}e1`,
      lane: 'ui',
      file: 'a.ts',
      durationMs: 1,
      blockedBy: [],
      evidence: [],
    })),
  );
const problems = fc.array(fc.record({ fault: fc.constantFrom('usage', 'product', 'environment') }), { maxLength: 1 });

/** The rule as the docs give it. */
const isBlocking = ({ status, excused }) =>
  !['pass', 'skipped'].includes(status) && !['fail quarantine', 'not-run unattended'].includes(`${status} ${excused}`);

test('each state has its count, which is 0 when no row has that state', () => {
  const all = ['fail', 'pass', 'not-run', 'pass', 'skipped', 'pass', 'not-run'].map((status) => ({ status }));
  expect(countRows(all)).toEqual({ pass: 3, fail: 1, 'environment-fail': 0, skipped: 1, 'not-run': 2 });
});

test.each([
  [['pass', 'skipped'], [], 'pass', 0],
  [[], [], 'fail', 1],
  [['environment-fail', 'fail'], [], 'fail', 1],
  [['pass', 'environment-fail'], [], 'environment-fail', 3],
  [['pass', 'not-run'], [], 'environment-fail', 3],
  [['pass'], ['environment'], 'environment-fail', 3],
  [['pass'], ['environment', 'product'], 'fail', 1],
  [['fail'], ['usage'], 'fail', 2],
])('lanes %j with the problems %j are %s, with exit code %i', (states, faults, verdict, code) => {
  const run = {
    lanes: states.map((status) => ({ status, problems: [] })),
    problems: faults.map((fault) => ({ fault })),
    results: [],
  };
  const outcome = (interrupted) => {
    const found = verdictOf({ ...run, interrupted });
    return [found, exitCodeOf({ ...run, verdict: found })];
  };
  expect([outcome(false), outcome(true)]).toEqual([
    [verdict, code],
    ['interrupted', 130],
  ]);
});

test('no mix of results is green with a row that blocks, whatever its lanes claim', () => {
  check(
    fc.property(
      rows,
      fc.array(fc.record({ status: fc.constantFrom(...STATES) })),
      problems,
      fc.boolean(),
      (results, lanes, found, interrupted) => {
        fc.pre(results.some(isBlocking) || found.length > 0 || interrupted);
        expect(verdictOf({ results, lanes, problems: found, interrupted })).not.toBe('pass');
      },
    ),
  );
});

test('a lane passes exactly when nothing blocks and a test that is not set-up passed', () => {
  check(
    fc.property(rows, problems, (all, found) => {
      const tested = all.some(({ status, setup }) => status === 'pass' && !setup);
      expect(laneStatus(all, found) === 'pass').toBe(tested && !all.some(isBlocking) && !found.length);
    }),
  );
});

test('any title survives CSV as text, and JUnit as XML', () => {
  check(
    fc.property(rows, (results) => {
      const csv = toCsv(results.map((row) => ({ ...row, title: `=${row.title}` })));
      expect(csvDisagreement(csv, results)).toBeUndefined();
      expect(csv.match(/a\.ts,"?'=/g) ?? []).toHaveLength(results.length);
      const cases = parseJunit(
        toJunit({ id: 'r', plan: { name: 'p' }, problems: [], lanes: [{ name: 'ui', problems: [] }], results }),
        { retries: false },
      );
      expect(cases.map(({ status }) => status === 'fail')).toEqual(results.map(isBlocking));
    }),
  );
});

test('shards that end one by one are green exactly when their rows would be as one lane', () => {
  const row = fc.record({ status: fc.constantFrom('pass', 'skipped', 'skipped', 'fail'), setup: fc.boolean() });
  fc.assert(
    fc.property(fc.array(fc.array(row, { maxLength: 2 }), { minLength: 1, maxLength: 4 }), (shards) => {
      const states = shards.map(() => undefined);
      shards.forEach((rows, at) => (states[at] = shardStatus(rows, [], states.toSpliced(at, 1))));
      expect(states.every(isGreen)).toBe(laneStatus(shards.flat(), []) === 'pass');
    }),
    { seed: 1, numRuns: 500 },
  );
});
