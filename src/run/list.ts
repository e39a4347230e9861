// `run --list`: what a run would do, as far as Playwright can tell without a stack or a build.
import { someOf } from '../base/text.js';
import type { ProjectFacts, TestCase } from '../plan/catalog.js';
import type { Decision } from '../plan/select.js';
import { lanesOf } from '../plan/waves.js';
import type { Problem, RunRecord } from '../record/types.js';
import { Assigner } from './assign.js';
import { type Assignment, selectedTests, setupFor, testsToRun } from './assignment.js';
import { scrubProblems } from './evidence.js';
import { noMatch, readRequest, unknownIds } from './request.js';
import { withSession } from './session.js';
import type { RunOptions } from './types.js';

export type TestView = Pick<TestCase, 'id' | 'project' | 'file' | 'line' | 'title' | 'tags'>;
export type ListedTest = TestView & Pick<Decision, 'action' | 'reason'> & { setup?: boolean };

export interface Listing {
  /** `listed` is false for a lane whose tests Playwright could not tell: its `tests` are then a guess at its files. */
  waves: { name: string; lanes: { name: string; listed: boolean; tests: ListedTest[] }[] }[];
  /** Tests that no lane takes. */
  unassigned: TestView[];
  projects: ProjectFacts[];
  /** Whether a config starts the app itself, by a `webServer` or a global setup. */
  configServes: boolean;
  /** What would keep a lane from passing. */
  problems: Problem[];
  selection: RunRecord['selection'];
  /** The version of Playwright, if it is installed. */
  playwright?: string;
}

/** The files of a lane's own tests. */
export function specsOf(tests: Pick<ListedTest, 'file' | 'setup'>[]): string[] {
  return [...new Set(tests.filter(({ setup }) => !setup).map(({ file }) => file))].sort();
}

export async function listTests(options: RunOptions, attended = false): Promise<Listing> {
  const request = await readRequest(options);
  return withSession(options, async (session) => {
    const { secrets, signal } = session.ctx;
    const assigner = new Assigner(session, request, { attended });
    const previews = await Promise.all(lanesOf(request.waves).map((lane) => assigner.preview(lane)));
    signal.throwIfAborted();
    const problems = scrubProblems(
      previews.flatMap((one) => one.problems),
      secrets,
    );
    if ((request.picksTests || request.narrowsLanes) && !problems.length) {
      const unknown = unknownIds(request, previews);
      if (unknown.length) throw noMatch(`--id ${someOf(unknown)}`);
      if (!previews.flatMap(selectedTests).length) throw noMatch(request.selection.filters.join(' '));
    }
    const view = ({ id, project, file, line, title, tags }: TestCase): TestView => ({
      id,
      project,
      file,
      line,
      ...secrets.scrubValue({ title, tags }),
    });
    const testsOf = (one: Assignment): ListedTest[] => [
      ...setupFor(one.catalog, testsToRun(one)).map((test): ListedTest => ({
        ...view(test),
        action: 'run',
        setup: true,
      })),
      ...one.decisions.map(({ test, ...decision }) => ({ ...view(test), ...decision })),
    ];
    const isListed = ({ catalog }: Assignment): boolean => catalog.projects.length > 0 && !catalog.errors.length;
    const catalogs = previews.map(({ catalog }) => catalog);
    return {
      waves: request.waves.map(({ name, lanes }) => ({
        name,
        lanes: previews
          .filter(({ lane }) => lanes.includes(lane))
          .map((one) => ({ name: one.lane.name, listed: isListed(one), tests: testsOf(one) })),
      })),
      unassigned: [...new Map(previews.flatMap((one) => one.unassigned).map((test) => [test.id, view(test)])).values()],
      projects: [...new Map(catalogs.flatMap(({ projects }) => projects).map((one) => [one.name, one])).values()],
      configServes: catalogs.some(({ webServers, globalSetup }) => webServers.length > 0 || globalSetup),
      problems,
      selection: { ...request.selection, filters: secrets.scrubValue(request.selection.filters) },
      playwright: session.tools.playwright,
    };
  });
}
