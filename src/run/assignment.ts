// What a lane, or one shard of it, is to do with each of its tests.
import {
  type BrowserNeed,
  type Catalog,
  isWholeFile,
  type ProjectFacts,
  supportingProjects,
  supportingTests,
  supportOf,
  type TestCase,
} from '../plan/catalog.js';
import type { Decision } from '../plan/select.js';
import { split } from '../plan/shard.js';
import type { Lane } from '../plan/types.js';
import type { Coverage } from '../record/coverage.js';
import type { Problem, Row } from '../record/types.js';
import type { Lineup } from './types.js';

export interface Assignment {
  lane: Lane;
  catalog: Catalog;
  /** One for each of the lane's own tests, and none for a test that runs only as their set-up. */
  decisions: Decision[];
  /** Why the lane cannot run. */
  problems: Problem[];
  /** The rows of the tests that `skip-unchanged` took out of `decisions`. */
  carried?: Row[];
  coverage?: Coverage;
}

export function selectedTests({ decisions }: Pick<Assignment, 'decisions'>): TestCase[] {
  return decisions.filter(({ action }) => action !== 'left-out').map(({ test }) => test);
}

export function testsToRun({ decisions }: Pick<Assignment, 'decisions'>): TestCase[] {
  return decisions.filter(({ action }) => action === 'run' || action === 'assisted').map(({ test }) => test);
}

/** The tests that run only because these depend on them. */
export function setupFor(catalog: Catalog, tests: TestCase[]): TestCase[] {
  const own = new Set(tests);
  return supportingTests(catalog, tests).filter((test) => !own.has(test));
}

/** These projects, with their setup and teardown projects. */
export function projectsNamed(catalog: Catalog, names: string[]): ProjectFacts[] {
  const all = new Set([...names, ...supportingProjects(catalog, names)]);
  return catalog.projects.filter(({ name }) => all.has(name));
}

export function projectsOf(assignment: Assignment): ProjectFacts[] {
  return projectsNamed(
    assignment.catalog,
    testsToRun(assignment).map(({ project }) => project),
  );
}

/** The projects in which a lane may turn out to have tests. */
export function possibleProjects(lane: Lane, catalog: Catalog): ProjectFacts[] {
  const usual = catalog.projects.filter(({ isDefault }) => isDefault).map(({ name }) => name);
  return projectsNamed(catalog, lane.projects.length ? lane.projects : usual);
}

export function browserNeeds(
  assignment: Assignment,
  projects = projectsOf(assignment),
): { browsers: BrowserNeed[]; video: boolean } {
  const browsers = projects.flatMap((project) => project.browsers);
  const inWindow = assignment.decisions.some(({ action }) => action === 'assisted');
  return {
    browsers: inWindow ? [...browsers, ...browsers.map((need) => ({ ...need, headed: true }))] : browsers,
    video: projects.some((project) => project.video),
  };
}

/** A lineup's part of a lane. It has no `coverage`, since a lineup leaves tests out on purpose. */
export function partOf(assignment: Assignment, { stacks }: Lineup): Assignment {
  const ids = new Set(stacks.flat());
  const groups = new Set(assignment.catalog.tests.filter(({ id }) => ids.has(id)).map(({ group }) => group));
  const decisions = assignment.decisions.filter(({ test }) => isWholeFile(test) || groups.has(test.group));
  return { ...assignment, decisions, coverage: undefined };
}

/**
 * One shard's share. A test that will not run goes with its file, or else to the first shard. A test that others depend on
 * runs in each shard that has such dependents, and counts for the first of those shards.
 */
export function shareOf(
  assignment: Assignment,
  { index, total }: { index: number; total: number },
  timeOf: (test: TestCase) => number,
): Assignment {
  if (total === 1) return assignment;
  const { catalog, coverage } = assignment;
  const brought = supportOf(catalog, testsToRun(assignment));
  const free = testsToRun(assignment).filter(({ project }) => !brought.has(project));
  const places = split(catalog, free, total, timeOf);
  const placeOf = (test: TestCase): number => places.get(test.unit) ?? 0;
  const brings = Array.from({ length: total }, (_, at) =>
    supportOf(
      catalog,
      free.filter((test) => placeOf(test) === at),
    ),
  );
  const shardOf = (test: TestCase): number =>
    brought.has(test.project)
      ? Math.max(
          0,
          brings.findIndex((projects) => projects.has(test.project)),
        )
      : placeOf(test);
  const share = { ...assignment, decisions: assignment.decisions.filter(({ test }) => shardOf(test) === index - 1) };
  const [all, own] = [assignment, share].map((one) => selectedTests(one).map(({ id }) => id)) as [string[], string[]];
  return { ...share, coverage: coverage && { ...coverage, shard: `${index}/${total}`, split: { all, own } } };
}
