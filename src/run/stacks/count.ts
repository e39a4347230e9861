// How many stacks `stacks: auto` starts. Pure.
import type { Load } from '../../history/load.js';

/** An app, a Playwright and a browser. */
export const BYTES_PER_WORKER = 800e6;
const MOST_PER_CORE = 3;
/** What a first run assumes. In public suites, one worker with its browser and app keeps more than a core busy. */
const GUESS = { coresPerWorker: 1.4, testCpuMs: 1500, setupCpuMs: 2500 };
/** A further stack must shorten the run by this much. */
const LEAST_GAIN = 1.05;

export interface Situation {
  cores: number;
  freeBytes: number;
  /** Playwright's workers on each stack. */
  workers: number;
  tests: number;
  /** Into how many parts the tests can be split. */
  units: number;
  /** The lane's latest run. */
  earlier?: Load;
}

/** Stacks that each want `demand` of the machine fill it less than their sum, since they sometimes want it together. */
function busyAt(demand: number): number {
  return demand / (1 + demand ** 4) ** 0.25;
}

function demandAt(busy: number): number {
  return busy / (1 - Math.min(busy, 0.98) ** 4) ** 0.25;
}

export function autoCount({ cores, freeBytes, workers, tests, units, earlier }: Situation): number {
  const demand = earlier
    ? (demandAt(earlier.busy) * earlier.cores) / earlier.stacks / cores
    : (workers * GUESS.coresPerWorker) / cores;
  // Until a run has shown idle cores, a suite with a worker for each is left as it is.
  if (!earlier && workers >= cores) return 1;
  const { testCpuMs, setupCpuMs } = earlier ?? GUESS;
  const timeWith = (stacks: number): number =>
    (stacks * setupCpuMs + (tests * testCpuMs) / busyAt(stacks * Math.max(demand, 0.01))) / cores;
  const most = Math.min(units, cores * MOST_PER_CORE, freeBytes / (workers * BYTES_PER_WORKER));
  let count = 1;
  while (count + 1 <= most && timeWith(count + 1) * LEAST_GAIN < timeWith(count)) count++;
  return count;
}
