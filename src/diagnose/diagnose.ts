// Says why a test failed, from trials on fresh stacks.
import { HarnessError } from '../base/errors.js';
import { plural, shellQuote, someOf } from '../base/text.js';
import type { TestCase } from '../plan/catalog.js';
import type { Row } from '../record/types.js';
import { TrialRunner } from './trial-runner.js';
import { rateUnseenIn } from './statistics.js';
import { differencesOf, newFailures, otherError } from './differences.js';
import { filesOf, type Unit } from './trial-log.js';
import { findTest, predecessors, startedRows, workersOf } from './recorded.js';
import { type Conclusion, search } from './search.js';
import { TrialRounds } from './trial-rounds.js';
import type { DiagnoseOptions, Diagnosis, TestName } from './types.js';

/** A printed `replay` command names up to this many tests by id. With more, it names their files. */
const MOST_IDS = 8;
const NO_SANDBOXES = 'The trials had no sandboxes, so what one left on this machine was there for the next.';

/** Rejects if it is interrupted, or if the test cannot be run here. */
export async function diagnose(options: DiagnoseOptions): Promise<Diagnosis> {
  const { record, jobs = [record], runName = record.id } = options;
  const test = findTest(record, options.test, options.lane);
  const runner = await TrialRunner.open(options, test);
  const { listed, width } = runner;
  const place = listed.findIndex(({ id }) => id === test.id);
  const before = predecessors(record, test);
  // Playwright may not list the tests without a stack.
  const earlier = place < 0 ? before : listed.slice(0, place);
  const groups = new Map(listed.map(({ id, group }) => [id, group]));
  const groupOf = ({ id }: Unit): string => groups.get(id) ?? id;
  const unitsOf = (tests: Unit[]): Unit[] => {
    const seen = new Set([groupOf(test)]);
    return tests.filter((each) => !seen.has(groupOf(each)) && seen.add(groupOf(each)));
  };

  const recorded = unitsOf(before);
  const trials = new TrialRounds(options, runner, test);
  let evidence: Diagnosis['evidence'];
  try {
    const found = await search({ recorded, earlier: unitsOf(earlier), width }, trials.runTrials);
    if (!found.trials) {
      throw new HarnessError('usage', 'The time ran out before the first trial had ended.', {
        fix: 'Give it more with --budget.',
      });
    }
    evidence = found.shownBy && trials.evidenceOf(found.shownBy.trial);
    const culprits = new Set(found.isSmallest ? found.by.map(groupOf) : []);
    const known = new Map<string, TestCase | Row>([...earlier, ...before].map((each) => [each.id, each]));
    const byTests = [...known.values()].filter((each) => culprits.has(groupOf(each))).map(nameOf);
    const workers = workersOf(startedRows(record, test));
    const job = jobs.filter(({ lanes }) => lanes.some(({ name, shard }) => name === test.lane && shard === test.shard));
    return {
      finding: found.finding,
      by: filesOf(found.by),
      byTests,
      underLoad: found.underLoad,
      ...explain(found, byTests),
      thin: found.thin,
      counts: found.counts,
      trials: found.trials,
      replay: [runName, '--lane', test.lane, ...replayArguments(test, found)].map(shellQuote).join(' '),
      evidence,
      differences: [
        ...differencesOf(job, [], trials.first!),
        ...(runner.unsandboxed ? [`${NO_SANDBOXES} ${runner.unsandboxed}`] : []),
        ...newFailures(before, trials.othersFailed({ before: recorded })),
        ...(workers > 1 ? [`The recorded run had ${workers} tests at once on a stack, and a trial has one.`] : []),
        ...otherError(test, evidence?.error),
      ],
      test: { ...nameOf(test), lane: test.lane, shard: test.shard },
      run: record.id,
    };
  } finally {
    trials.discard(evidence?.run);
  }
}

function nameOf({ id, project, file, line, title }: TestName): TestName {
  return { id, project, file, line, title };
}

/** If no trial failed, replaying the recorded lane is the best chance to see the failure. */
function replayArguments({ id, shard }: Row, { shownBy }: Conclusion): string[] {
  if (!shownBy) return shard ? ['--shard', shard] : [];
  const { before, load } = shownBy.trial;
  const names = before.length > MOST_IDS ? filesOf(before) : before.map((unit) => unit.id);
  return [
    ...['--id', id],
    ...names.flatMap((name) => ['--after', name]),
    ...(load ? ['--cpu-load'] : []),
    ...(shownBy.repeat > 1 ? ['--repeat', String(shownBy.repeat)] : []),
  ];
}

function explain(found: Conclusion, byTests: TestName[]): Pick<Diagnosis, 'summary' | 'advice'> {
  const { finding, underLoad, trials } = found;
  const names = byTests.length
    ? byTests.map(({ file, title }) => `${JSON.stringify(title)} of ${file}`)
    : filesOf(found.by);
  const others = someOf(names) + (byTests.length > 1 ? ', together' : '');
  switch (finding) {
    case 'polluted':
      return {
        summary: `It fails after ${others}.`,
        advice: 'Find what is left behind there. Clean it up, or give this test data of its own.',
      };
    case 'dependent':
      return {
        summary: `It fails alone, and passes only after ${others}.`,
        advice: 'Have this test make what it needs, in a fixture or a setup project.',
      };
    case 'broken':
      return {
        summary: 'It fails in every trial, also alone on a fresh stack.',
        advice: 'The fault is in the product or in the test, and not in the order of the tests.',
      };
    case 'flaky':
      return underLoad
        ? {
            summary: 'It fails when the CPU is busy.',
            advice: 'Look for a fixed wait, a tight timeout, or a check that does not wait for the page.',
          }
        : {
            summary: 'It passes and fails under the same conditions.',
            advice: 'Look for a race, and for what depends on chance or the clock.',
          };
    case 'not-reproduced': {
      const rare = `${Math.ceil(100 * rateUnseenIn(trials))}%`;
      return {
        summary: `It passed ${plural(trials, 'trial')}, which can miss a failure that comes in under ${rare} of runs.`,
        advice: 'It may be mended already, or need something that only the recorded run had.',
      };
    }
  }
}
