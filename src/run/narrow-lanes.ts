// Which lanes a run that picks tests has to start. Only `--id` can rule out a Playwright lane before its stack is up.
import { EMPTY_CATALOG, supportingProjects, type TestCase } from '../plan/catalog.js';
import { Membership } from '../plan/membership.js';
import type { Lane, Plan } from '../plan/types.js';
import { type Assignment, selectedTests } from './assignment.js';
import { type Request, unknownIds } from './request.js';

/**
 * An id is a hash of a test's project, file and title, so any list that has the id proves the project and the file. The plan
 * then says which lanes could take the test: those start `first`. The others could run it only as set-up, and are `deferred`.
 */
export function lanesToStart(
  plan: Plan,
  request: Request,
  forecasts: Assignment[],
): { first: Lane[]; deferred: Lane[] } {
  const named = namedTests(request, forecasts);
  const isSettled = request.ids.every((id) => named.some((test) => test.id === id)) && !namesSetUp(request, forecasts);
  const lanes = forecasts.filter((one) => !one.lane.command || selectedTests(one).length).map(({ lane }) => lane);
  const deferred = lanes.filter(
    (lane) =>
      isSettled &&
      !lane.command &&
      request.filtersFor(lane).ids?.length &&
      !named.some((test) => couldTake(plan, lane, test)),
  );
  return { first: lanes.filter((lane) => !deferred.includes(lane)), deferred };
}

/** Whether the deferred lanes must run after all, given what the first lanes' own Playwrights have found. */
export function needsDeferredLanes(request: Request, found: Assignment[]): boolean {
  return unknownIds(request, found).length > 0 || namesSetUp(request, found);
}

function namedTests({ ids }: Request, lists: Assignment[]): TestCase[] {
  return lists.flatMap(({ catalog }) => catalog.tests.filter(({ id }) => ids.includes(id)));
}

/** Whether any project depends on the project of a named test. */
function namesSetUp(request: Request, lists: Assignment[]): boolean {
  const dependencies = lists.flatMap(({ catalog }) => [
    ...supportingProjects(
      catalog,
      catalog.projects.map(({ name }) => name),
    ),
  ]);
  return namedTests(request, lists).some(({ project }) => dependencies.includes(project));
}

/** By the plan alone. Only the loaded config knows whether a project has `default: false`, so both cases are tried. */
function couldTake(plan: Plan, lane: Lane, test: TestCase): boolean {
  return [true, false].some((isDefault) => {
    const project = {
      name: test.project,
      isDefault,
      isNarrowed: false,
      dependencies: [],
      testDir: '',
      browsers: [],
      video: false,
    };
    return new Membership(plan, { ...EMPTY_CATALOG, projects: [project] }, lane.config).mayTake(lane, test);
  });
}
