// Chooses the trials and draws the conclusion. The search starts no process, so it can be tested against a model.
import { plural } from '../base/text.js';
import { chanceOfExcess, rateOf, trialsToSee } from './statistics.js';
import {
  ALONE,
  filesOf,
  keyOf,
  TrialLog,
  LOADED,
  OutOfTime,
  type RunTrials,
  type Trial,
  type Unit,
} from './trial-log.js';
import { BEYOND_CHANCE, sizeOf, OrderHypothesis } from './order-hypothesis.js';
import type { Count, Finding } from './types.js';

/** The numbers of trials in the first checks. */
const FIRST = { alone: 6, loaded: 4, after: 2 };
/** For a rare failure, the trials alone go on to these totals, and those under load to half of them. */
const FURTHER = [12, 20];
/** The numbers of trials in the last checks, before a test is said never to fail after others, or never to pass. */
const LAST = { after: 6, alone: 10 };

export interface Case {
  /** What ran before the test on its stack, in the recorded run. */
  recorded: Unit[];
  /** What comes before the test when its whole lane runs on one stack. */
  earlier: Unit[];
  /** How many trials run at once. */
  width: number;
}

export interface Conclusion {
  finding: Finding;
  by: Unit[];
  /** No test can be dropped from `by`. */
  isSmallest: boolean;
  underLoad: boolean;
  thin?: string;
  counts: Count[];
  trials: number;
  /** The trial that fails most often, and how many repeats will show a failure. Absent if no trial failed. */
  shownBy?: { trial: Trial; repeat: number };
}

export async function search({ recorded, earlier, width }: Case, runTrials: RunTrials): Promise<Conclusion> {
  const log = new TrialLog(runTrials);
  const pollution = new OrderHypothesis(log, recorded, 'fail', width);
  const dependence = new OrderHypothesis(log, earlier, 'pass', width);
  try {
    await log.fill('alone', [ALONE, FIRST.alone]);
    if (neverPassesAlone(log)) await dependence.investigate(FIRST.after);
    if (!dependence.least && neverPassesAlone(log)) await log.fill('alone', [ALONE, LAST.alone]);
    if (!dependence.least && !neverPassesAlone(log)) await whyItVaries(log, pollution);
    return conclude(log, pollution, dependence, false);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return conclude(log, pollution, dependence, true);
  }
}

async function whyItVaries(log: TrialLog, pollution: OrderHypothesis): Promise<void> {
  await log.fill('alone, under CPU load', [LOADED, FIRST.loaded]);
  await pollution.investigate(FIRST.after);
  const failures = (): number => log.sample(ALONE).hits + log.sample(LOADED).hits;
  for (const count of FURTHER) {
    if (pollution.least || failsUnderLoad(log)) return;
    await log.fill('alone', [ALONE, count]);
    await log.fill('alone, under CPU load', [LOADED, count / 2]);
    if (log.sample(ALONE).hits && rateOf(log.sample(LOADED)) < 2 * rateOf(log.sample(ALONE))) return;
  }
  if (!failures()) await pollution.investigate(LAST.after);
}

function neverPassesAlone(log: TrialLog): boolean {
  const { trials, hits } = log.sample(ALONE);
  return hits > 0 && hits === trials;
}

function failsUnderLoad(log: TrialLog): boolean {
  return chanceOfExcess(log.sample(LOADED), log.sample(ALONE)) <= BEYOND_CHANCE;
}

function conclude(
  log: TrialLog,
  pollution: OrderHypothesis,
  dependence: OrderHypothesis,
  isCutShort: boolean,
): Conclusion {
  const cause = [pollution, dependence].find(({ least }) => least);
  const by = cause?.least ?? [];
  const whole = ({ all }: OrderHypothesis, where: string): [string, Trial] => [
    `after the ${plural(filesOf(all).length, 'file')} before it ${where}`,
    { before: all },
  ];
  const named: [string, Trial][] = [
    ['alone', ALONE],
    ['alone, under CPU load', LOADED],
    whole(pollution, 'in the run'),
    whole(dependence, 'in its lane'),
    [`after ${sizeOf(by)}`, { before: by }],
  ];
  const made = named
    .filter(([, trial], at) => named.findIndex(([, other]) => keyOf(other) === keyOf(trial)) === at)
    .map(([condition, trial]) => ({ condition, trial, ...log.sample(trial) }))
    .filter(({ trials }) => trials);
  const failing = made.filter(({ hits }) => hits).sort((a, b) => rateOf(b) - rateOf(a));

  const passed = made.some(({ trials, hits }) => hits < trials);
  const plain = !failing.length ? 'not-reproduced' : passed ? 'flaky' : 'broken';
  const finding = cause ? (cause === pollution ? 'polluted' : 'dependent') : plain;
  const failsAlone = failing.some(({ trial }) => !trial.before.length);
  const trial = cause ? { before: cause === pollution ? by : [] } : failing[0]?.trial;
  const lacksTurns = [ALONE, LOADED, { before: pollution.all }, { before: dependence.all }].some(
    (each) => log.sample(each).trials < log.made(each) / 2,
  );
  const doubts: [boolean, string][] = [
    [isCutShort, `The time ran out after ${plural(log.size, 'trial')}.`],
    [cause?.isSettled === false, 'Its outcome varies too much to tell which of the earlier tests matter.'],
    [
      finding === 'flaky' && !failsAlone,
      'It failed only after other tests, but too seldom to tell whether they are the cause.',
    ],
    [!cause && lacksTurns, 'In many trials the test had no turn, since something before it failed.'],
  ];
  return {
    finding,
    by,
    isSmallest: cause?.isSettled ?? false,
    underLoad: finding === 'flaky' && failsUnderLoad(log),
    thin: doubts.find(([applies]) => applies)?.[1],
    counts: made.map(({ condition, trials, hits }) => ({ condition, trials, failed: hits })),
    trials: log.size,
    shownBy: trial && { trial, repeat: trialsToSee(rateOf(log.sample(trial))) },
  };
}
