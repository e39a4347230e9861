// Each metric over time.
import type { MetricHistory } from './api.js';
import type { IndexedRun } from './archive.js';
import { CHART_POINTS, resultAt } from './history.js';

/** Whether `run` would have run every test of a lane that `earlier` ran. */
function covers(run: IndexedRun, earlier: IndexedRun, lane: string): boolean {
  const isShared = (filter: string): boolean =>
    filter.startsWith('--profile ') && earlier.summary.selection.filters.includes(filter);
  return run.fullyListedLanes.includes(lane) && run.summary.selection.filters.every(isShared);
}

/** Whether a run after `last` no longer had the test, or had it pass without the metric. */
function isRetired(runs: IndexedRun[], last: IndexedRun, lane: string, test: number): boolean {
  return runs.slice(0, runs.indexOf(last)).some((run) => {
    const index = run.tests.indexOf(test);
    if (index < 0) return covers(run, last, lane);
    return ['pass', 'flaky'].includes(resultAt(run, index)?.outcome ?? '');
  });
}

/** `runs` are newest first. `lanes` are the plan's, if there is one. */
export function metricHistories(runs: IndexedRun[], lanes?: string[]): MetricHistory[] {
  const tests = new Map<number, MetricHistory>();
  for (const run of runs) {
    for (const { index, metrics, ...about } of run.metrics) {
      const number = run.tests[index]!;
      const test = tests.get(number) ?? { ...about, series: [] };
      tests.set(number, test);
      for (const metric of metrics) {
        const point = { ...metric, run: run.id, index, startedAt: run.summary.startedAt };
        const series = test.series.find(({ points }) => points[0]!.name === metric.name);
        if (!series) {
          const retired = lanes?.includes(about.lane) === false || isRetired(runs, run, about.lane, number);
          test.series.push({ points: [point], retired });
        } else if (series.points.length < CHART_POINTS) series.points.unshift(point);
      }
    }
  }
  return [...tests.values()];
}
