// The statistics by which `diagnose` reads counts of trials. Pure.

/** `hits` is the number of trials that had the outcome in question. */
export interface Sample {
  trials: number;
  hits: number;
}

/** No rate counts as 0 or 1, so one trial never outweighs any number of others. */
const LEAST_RATE = 0.02;

export function rateOf({ trials, hits }: Sample): number {
  return trials ? hits / trials : 0;
}

function choose(n: number, k: number): number {
  let ways = 1;
  for (let step = 1; step <= k; step++) ways *= (n - k + step) / step;
  return k > n ? 0 : ways;
}

/** How likely `one` would have this many hits, or more, if both samples had the same rate: Fisher's one-sided test. */
export function chanceOfExcess(one: Sample, other: Sample): number {
  const hits = one.hits + other.hits;
  let ways = 0;
  for (let own = one.hits; own <= Math.min(hits, one.trials); own++)
    ways += choose(one.trials, own) * choose(other.trials, hits - own);
  return ways / choose(one.trials + other.trials, hits);
}

/** How many times likelier a sample is at the rate of `high` than at that of `low`. */
export function oddsOf({ trials, hits }: Sample, high: Sample, low: Sample): number {
  const likelihood = (of: Sample): number => {
    const rate = Math.min(1 - LEAST_RATE, Math.max(LEAST_RATE, rateOf(of)));
    return rate ** hits * (1 - rate) ** (trials - hits);
  };
  return likelihood(high) / likelihood(low);
}

/** How many trials show an event of this rate at least once, 19 times out of 20. */
export function trialsToSee(rate: number): number {
  return Math.max(1, Math.ceil(Math.log(0.05) / Math.log(1 - rate)));
}

/** The highest rate that stays unseen in so many trials, one time out of 20. */
export function rateUnseenIn(trials: number): number {
  return 1 - 0.05 ** (1 / trials);
}
