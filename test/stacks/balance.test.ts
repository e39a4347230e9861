import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoCount } from '../../src/run/stacks/count.js';
import { Dealer } from '../../src/run/stacks/dealer.js';

/** Plays a run in which each stack walks the files in order. Returns when the last ends, and who ran what. */
function play(seconds, count, estimates = seconds) {
  const tests = seconds.map((_, at) => ({ id: `${at}`, unit: `${at}` }));
  const stacks = Array.from({ length: count }, (_, at) => ({ stack: at + 1, now: 0, next: 0, ran: [] }));
  let clock = 0;
  const dealer = new Dealer(
    tests,
    stacks.map(({ stack }) => stack),
    ({ id }) => estimates[id],
    () => clock,
  );
  for (let open = stacks; open.length; open = open.filter(({ next }) => next <= tests.length)) {
    const one = open.reduce((a, b) => (b.now < a.now ? b : a));
    clock = one.now;
    dealer.ended(`${one.ran.at(-1)}`);
    const at = one.next++;
    if (at === tests.length) dealer.leave(one.stack);
    else if (dealer.claim(one.stack, [`${at}`])) {
      one.ran.push(at);
      one.now += seconds[at];
    }
  }
  return { end: Math.max(...stacks.map(({ now }) => now)), ran: stacks.map(({ ran }) => ran) };
}

const bestPossible = (seconds, count) => Math.max(...seconds, seconds.reduce((a, b) => a + b) / count);
/** A few long files among many short ones, as in real suites. */
const suites = fc.noBias(
  fc.array(
    fc.nat(100).map((n) => Math.round(1.04 ** n)),
    { minLength: 20, maxLength: 80, size: 'max' },
  ),
);

test('each file runs on exactly one stack, however wrong the estimates are', () => {
  const files = fc.array(fc.tuple(fc.nat(100), fc.nat(1000)), { minLength: 1, maxLength: 70, size: 'max' });
  const property = fc.property(files, fc.integer({ min: 1, max: 6 }), (drawn, count) => {
    const { ran } = play(
      drawn.map(([real]) => real),
      count,
      drawn.map(([, guess]) => guess),
    );
    expect(ran.flat().sort((a, b) => a - b)).toEqual(drawn.map((_, at) => at));
  });
  fc.assert(property, { seed: 20270102, numRuns: 200 });
});

test('a long file at the end is started in time', () => {
  expect(play([10, 10, 10, 10, 40], 2)).toEqual({ end: 40, ran: [[4], [0, 1, 2, 3]] });
});

test('a few long files are split evenly where the longest first would not be', () => {
  expect(play([8, 3, 1, 5, 7, 7], 2).end).toBe(16);
});

test('the slowest stack is near the best split: within 5% with recorded times, and 20% without', () => {
  const drawn = fc.sample(suites, { seed: 20270102, numRuns: 100 });
  const ninetieth = (estimatesOf) => {
    const ratios = drawn.map((seconds) => play(seconds, 3, estimatesOf(seconds)).end / bestPossible(seconds, 3));
    return ratios.sort((a, b) => a - b)[90];
  };
  expect(ninetieth((seconds) => seconds)).toBeLessThan(1.05);
  expect(ninetieth((seconds) => seconds.map(() => 1))).toBeLessThan(1.2);
});

const usual = { cores: 2, freeBytes: 16e9, workers: 1, tests: 100, units: 30 };
const earlier = { cores: 2, stacks: 1, busy: 0.4, setupCpuMs: 2000, testCpuMs: 1500 };

test.each([
  ['one worker on two cores', {}, 2],
  ['one worker on four cores', { cores: 4 }, 4],
  ['a worker for each core', { workers: 2 }, 1],
  ['workers that were idle', { workers: 2, earlier }, 3],
  ['a machine that one stack filled', { earlier: { ...earlier, busy: 0.97 } }, 1],
  ['tests that mostly wait', { earlier: { ...earlier, busy: 0.1 } }, 6],
  ['a start that costs more than the tests', { earlier: { ...earlier, setupCpuMs: 200_000 } }, 1],
  ['little memory', { cores: 4, freeBytes: 1.7e9 }, 2],
  ['two files', { cores: 4, units: 2 }, 2],
])('stacks: auto with %s', (_, changes, count) => {
  expect(autoCount({ ...usual, ...changes })).toBe(count);
});
