// Computes a tour's metrics from its samples.
import type { Finding, Judge } from './budgets.js';
import { toRegExp } from './patterns.js';
import { p95, totalShift, worstShiftWindow } from './statistics.js';
import type { Budgets, Observations, Sample, Tour, UrlPattern } from './types.js';

export function bootstrapRequests(tour: Tour): { url: UrlPattern; times: number }[] {
  return (tour.bootstrap ?? []).map((item) =>
    typeof item === 'object' && 'url' in item ? item : { url: item, times: 1 },
  );
}

function repeats(tour: Tour, loads: string[][]): { url: UrlPattern; count: number }[] {
  return bootstrapRequests(tour).map(({ url, times }) => {
    const pattern = toRegExp(url);
    const counts = loads.map((urls) => urls.filter((one) => pattern.test(one)).length);
    if (!counts.some(Boolean)) {
      throw new Error(`The page never asked for the bootstrap request ${url} by fetch or XHR. Check the pattern.`);
    }
    return { url, count: counts.reduce((sum, count) => sum + Math.max(0, count - times), 0) };
  });
}

function worst(samples: Sample[], value: (sample: Sample) => number): string {
  return `worst: ${samples.reduce((a, b) => (value(b) > value(a) ? b : a)).navigation}`;
}

function list(items: string[]): string {
  return [...new Set(items)].join(', ');
}

export function findingsOf(tour: Tour, seen: Observations, judge: Record<keyof Budgets, Judge>): Finding[] {
  const { samples } = seen;
  const duration = (kind: Sample['kind'], judgeIt: Judge, value: (sample: Sample) => number): Finding => {
    const some = samples.filter((sample) => sample.kind === kind);
    return { metric: judgeIt(p95(some.map(value), kind)), hint: worst(some, value) };
  };
  const durations = [
    duration('hot', judge.hotP95Ms, (sample) => sample.durationMs),
    duration('cold', judge.coldP95Ms, (sample) => sample.durationMs - sample.delayMs),
  ];
  const blank = samples.filter((sample) => sample.blankFrames > 0);
  const repeated = repeats(tour, seen.loads).filter(({ count }) => count > 0);
  const reloaded = samples.filter((sample) => sample.fullLoad).map((sample) => sample.navigation);
  const shifts = worstShiftWindow(seen.shifts);
  const tasks = samples.map((sample) => sample.longestTaskMs);
  const taskHint = worst(samples, (sample) => sample.longestTaskMs);
  const requests = {
    metric: judge.repeatedRequests(repeated.reduce((sum, { count }) => sum + count, 0)),
    hint:
      list(repeated.map(({ url }) => String(url))) +
      (reloaded.length ? `; a new document loaded for ${list(reloaded)}` : ''),
  };
  return [
    ...durations,
    {
      metric: judge.blankFrames(blank.reduce((sum, sample) => sum + sample.blankFrames, 0)),
      hint: `in ${list(blank.map((sample) => sample.navigation))}`,
    },
    // With no request named there is nothing to count, and a zero would claim otherwise.
    ...(tour.bootstrap?.length ? [requests] : []),
    { metric: judge.layoutShift(totalShift(shifts)), hint: `moved: ${list(shifts.flatMap((shift) => shift.sources))}` },
    { metric: judge.longTaskP95Ms(p95(tasks, 'task')), hint: taskHint },
    { metric: judge.longTaskMaxMs(Math.max(...tasks)), hint: taskHint },
  ];
}
