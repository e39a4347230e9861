// The planted set, against a model of a suite: each fault is a function from a trial to its chance of failing.
import { describe, expect, test } from 'vitest';
import { chanceOfExcess, trialsToSee } from '../../src/diagnose/statistics.js';
import { search } from '../../src/diagnose/search.js';

const FIRST_CHECKS = 12;
const range = (count) => Array.from({ length: count }, (_, at) => at);
const suite = (files, tests) =>
  range(files).flatMap((file) => range(tests).map((at) => ({ id: `${file}.${at}`, file: `f${file}` })));

function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** `fault` gives the chance of failing, or undefined where the test gets no turn. `most` is the trials that fit the time. */
async function diagnose(fault, { seed = 0, units = suite(60, 3), recorded = units, width = 2, most = Infinity } = {}) {
  const random = seeded(seed);
  let made = 0;
  const found = await search({ recorded, earlier: units, width }, async (trials) => ({
    outcomes: trials.map(({ before, load }) => {
      const chance = fault({ ran: (id) => before.some((unit) => unit.id === id), load });
      if (++made > most || chance === undefined) return undefined;
      return random() < Number(chance) ? 'fail' : 'pass';
    }),
    isLast: made >= most,
  }));
  return { ...found, by: found.by.map(({ id }) => id) };
}

/** Of 200 seeded diagnoses, the share that is right. */
async function shareRight(fault, isRight) {
  const all = await Promise.all(range(200).map((seed) => diagnose(fault, { seed })));
  return all.filter(isRight).length / all.length;
}

describe('the planted set', () => {
  test.each([1, 2, 6])('a polluter at each place among 60 files, %i trials at once', async (width) => {
    for (const file of range(60)) {
      const id = `${file}.${file % 3}`;
      const found = await diagnose(({ ran }) => ran(id), { width });
      expect(found).toMatchObject({ finding: 'polluted', by: [id], isSmallest: true, thin: undefined });
      expect(found.shownBy).toEqual({ trial: { before: [{ id, file: `f${file}` }] }, repeat: 1 });
      // With the trials that find the test within the file, and those that confirm it.
      expect(found.trials - FIRST_CHECKS).toBeLessThanOrEqual(2 * Math.log2(60 * 3));
    }
  });

  test('two that pollute only together, in two files or in one', async () => {
    const pairs = [...range(59).map((file) => [`${file}.1`, `${Math.min(59, 2 * file + 1)}.2`]), ['7.0', '7.2']];
    for (const pair of pairs) {
      const found = await diagnose(({ ran }) => pair.every(ran));
      expect(found).toMatchObject({ finding: 'polluted', by: pair, thin: undefined });
      expect(found.trials - FIRST_CHECKS).toBeLessThan(8 * Math.log2(60));
    }
  });

  test('a predecessor that the recorded shard lacked', async () => {
    const units = suite(60, 3);
    const found = await diagnose(({ ran }) => !ran('4.2'), { units, recorded: units.slice(90) });
    expect(found).toMatchObject({ finding: 'dependent', by: ['4.2'], shownBy: { trial: { before: [] }, repeat: 1 } });
  });

  test('a plain bug', async () => {
    expect(await diagnose(() => 1)).toMatchObject({ finding: 'broken', by: [], trials: 12, thin: undefined });
  });

  test('a test that fails one time in five', async () => {
    const isRight = ({ finding, underLoad }) => finding === 'flaky' && !underLoad;
    expect(await shareRight(() => 0.2, isRight)).toBeGreaterThanOrEqual(0.95);
  });

  test('a test that fails mostly under load', async () => {
    const isRight = ({ finding, underLoad, shownBy }) => finding === 'flaky' && underLoad && shownBy.trial.load;
    expect(await shareRight(({ load }) => (load ? 0.8 : 0.02), isRight)).toBeGreaterThanOrEqual(0.95);
  });
});

describe('harder cases', () => {
  const blames = ({ finding, by }) => finding === 'polluted' && by.join() === '20.1';

  test('a polluter that strikes every other time', async () => {
    expect(await shareRight(({ ran }) => (ran('20.1') ? 0.5 : 0), blames)).toBeGreaterThanOrEqual(0.8);
  });

  test('a polluter of a test that is flaky too', async () => {
    expect(await shareRight(({ ran }) => (ran('20.1') ? 1 : 0.2), blames)).toBeGreaterThanOrEqual(0.9);
  });

  test('no other test is blamed for one that fails every other time', async () => {
    expect(
      await shareRight(
        () => 0.5,
        ({ finding }) => finding === 'flaky',
      ),
    ).toBeGreaterThanOrEqual(0.98);
  });

  test('either of two polluters is enough', async () => {
    const { by } = await diagnose(({ ran }) => ran('3.0') || ran('50.1'));
    expect([['3.0'], ['50.1']]).toContainEqual(by);
  });

  test('a test that never fails, with and without predecessors', async () => {
    expect(await diagnose(() => 0)).toMatchObject({ finding: 'not-reproduced', trials: 36, shownBy: undefined });
    expect((await diagnose(() => 0, { units: [] })).counts).toEqual([
      { condition: 'alone', trials: 20, failed: 0 },
      { condition: 'alone, under CPU load', trials: 10, failed: 0 },
    ]);
  });

  test('when the time runs out, the suspects so far are named, and the evidence is called thin', async () => {
    const found = await diagnose(({ ran }) => ran('59.0'), { most: FIRST_CHECKS + 4 });
    expect(found).toMatchObject({ finding: 'polluted', isSmallest: false, thin: 'The time ran out after 16 trials.' });
    expect([found.by.includes('59.0'), found.by.length < 30]).toEqual([true, true]);
  });

  test('trials in which the test had no turn count for nothing', async () => {
    const found = await diagnose(({ ran }) => (ran('9.0') ? undefined : 0));
    expect(found).toMatchObject({ finding: 'not-reproduced', trials: 30, thin: expect.stringContaining('no turn') });
  });
});

test('the statistics give the textbook values', () => {
  // Fisher's tea tasting: four cups of four, and three of four.
  expect(chanceOfExcess({ trials: 4, hits: 4 }, { trials: 4, hits: 0 })).toBeCloseTo(1 / 70);
  expect(chanceOfExcess({ trials: 4, hits: 3 }, { trials: 4, hits: 1 })).toBeCloseTo(17 / 70);
  expect([1, 0.5, 0.2].map(trialsToSee)).toEqual([1, 5, 14]);
});
