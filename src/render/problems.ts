// What went wrong in a run outside its tests, as one list for every front end.
import type { Problem, RunRecord } from '../record/types.js';
import { laneLabel } from './lines.js';

export interface RunProblem extends Problem {
  /** The lanes and shards that had the problem. Empty for a problem of the whole run. */
  lanes: string[];
  /** A command that shows whether the fix worked. */
  verify?: string;
}

/** The checks that preflight found unmet. */
export function unmetChecks({ preflight }: RunRecord): RunRecord['preflight'] {
  return preflight.filter(({ ok }) => !ok);
}

/** The problems of the run and of its lanes. A problem that several lanes had is listed once. */
export function recordedProblems({ problems, lanes }: RunRecord): RunProblem[] {
  const distinct = new Map<string, RunProblem>();
  const add = (problem: Problem, where: string[]): void => {
    const key = JSON.stringify([problem.fault, problem.message, problem.file, problem.line]);
    const first = distinct.get(key) ?? { ...problem, lanes: [] };
    distinct.set(key, { ...first, lanes: [...new Set([...first.lanes, ...where])] });
  };
  for (const problem of problems) add(problem, []);
  for (const lane of lanes) for (const problem of lane.problems) add(problem, [laneLabel(lane)]);
  return [...distinct.values()];
}

/** Both kinds in one list. The unmet checks take the place of the problem that only sums them up. */
export function problemsOf(record: RunRecord): RunProblem[] {
  const checks = unmetChecks(record).map(({ name, seen, fix, verify, lanes }): RunProblem => {
    return { fault: 'environment', source: 'preflight', message: `${name}: ${seen}`, fix, verify, lanes };
  });
  return [...checks, ...recordedProblems(record).filter(({ source }) => !checks.length || source !== 'preflight')];
}

/** The state whose colour and icon say whose fault a problem is. */
export function stateOfProblem({ fault }: Pick<Problem, 'fault'>): 'fail' | 'environment-fail' {
  return fault === 'environment' ? 'environment-fail' : 'fail';
}
