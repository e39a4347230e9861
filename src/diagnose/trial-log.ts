// The outcomes of a test's trials so far, grouped by the trials' conditions.
import type { Sample } from './statistics.js';

/** What can be run without the rest of its file: a test, or a serial group by its first test. */
export interface Unit {
  id: string;
  file: string;
}

/** The test on a fresh stack, after some others. */
export interface Trial {
  before: Unit[];
  load?: boolean;
}

export type Outcome = 'pass' | 'fail';

/**
 * Runs trials, and gives their outcomes in order. A trial in which the test had no fair turn gives `undefined`. With
 * `isLast`, the time is up.
 */
export type RunTrials = (
  trials: Trial[],
  doing: string,
) => Promise<{ outcomes: (Outcome | undefined)[]; isLast?: boolean }>;

export const ALONE: Trial = { before: [] };
export const LOADED: Trial = { before: [], load: true };

export class OutOfTime extends Error {}

export function filesOf(units: Unit[]): string[] {
  return [...new Set(units.map(({ file }) => file))];
}

export function keyOf({ before, load }: Trial): string {
  return `${load ? 'load' : ''} ${before.map(({ id }) => id).join()}`;
}

export class TrialLog {
  private readonly outcomes = new Map<string, (Outcome | undefined)[]>();

  constructor(private readonly runTrials: RunTrials) {}

  /** The number of trials that gave an outcome. */
  get size(): number {
    return [...this.outcomes.values()].flat().filter(Boolean).length;
  }

  /** How often this trial has been run, with or without an outcome. */
  made(trial: Trial): number {
    return this.outcomes.get(keyOf(trial))?.length ?? 0;
  }

  sample(trial: Trial, hit: Outcome = 'fail'): Sample {
    const all = this.outcomes.get(keyOf(trial))?.filter(Boolean) ?? [];
    return { trials: all.length, hits: all.filter((outcome) => outcome === hit).length };
  }

  /** Runs each trial until it has been run the given number of times, all in one round. */
  async fill(doing: string, ...wanted: [Trial, number][]): Promise<void> {
    const trials = wanted.flatMap(([trial, count]) => Array<Trial>(Math.max(0, count - this.made(trial))).fill(trial));
    if (!trials.length) return;
    const { outcomes, isLast } = await this.runTrials(trials, doing);
    for (const [at, key] of trials.map(keyOf).entries())
      this.outcomes.set(key, [...(this.outcomes.get(key) ?? []), outcomes[at]]);
    if (isLast) throw new OutOfTime();
  }
}
