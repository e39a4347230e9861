// Chooses the tests and browsers of a `test` or `reuse` run: the lane's tests, less those whose risk is not authorised.
import { isOn } from '../base/env.js';
import { HarnessError } from '../base/errors.js';
import { escapeRegExp, plural } from '../base/text.js';
import {
  type BrowserNeed,
  type Catalog,
  isNeverAutomatic,
  isWholeFile,
  type ProjectFacts,
  supportingTests,
  supportOf,
  type TestCase,
} from '../plan/catalog.js';
import { Membership } from '../plan/membership.js';
import { decide } from '../plan/select.js';
import type { Lane } from '../plan/types.js';
import { possibleProjects, projectsNamed } from '../run/assignment.js';
import { authorizedRisks } from '../run/request.js';
import type { Invocation } from './invocation.js';

export interface Narrowing {
  /** The tests that may run, with their set-up. */
  tests: TestCase[];
  notice?: string;
}

/** Whether the lane says which tests run. The arguments do where they name files. */
function picksTests({ named, args }: Invocation): boolean {
  return named && !args.namesFiles;
}

export function filesToLoad(invocation: Invocation, catalog: Catalog): TestCase[] {
  const { plan, lane } = invocation;
  return picksTests(invocation) ? new Membership(plan, catalog, lane.config).toLoad(lane, false) : catalog.tests;
}

/** `catalog` holds the tests that the person's own arguments selected. `guarded`: the stack's data outlives the run. */
export function narrow(invocation: Invocation, catalog: Catalog, guarded: boolean): Narrowing {
  const { plan, lane, args } = invocation;
  const found = catalog.tests.filter((test) => !isWholeFile(test));
  const picks = picksTests(invocation);
  if (!picks && !guarded) return { tests: found };

  const membership = new Membership(plan, catalog, lane.config);
  const taken = found.filter((test) => !picks || (membership.runs(lane, test) && !isNeverAutomatic(test)));
  const brought = supportOf(catalog, taken);
  const candidates = taken.filter(({ project }) => !brought.has(project));
  const refused = guarded ? refusals(invocation, catalog, membership) : new Map<TestCase, string>();
  const tests = candidates.filter((test) => !refused.has(test));
  const reasons = candidates.flatMap((test) => refused.get(test) ?? []);
  const notice = reasons.length
    ? `Left out: ${plural(reasons.length, 'test')}. ${[...new Set(reasons)].join(' ')}`
    : undefined;
  // If Playwright found no test, it says why itself. UI mode stays open.
  if (!tests.length && found.length && !args.interactive)
    throw new HarnessError('usage', `The lane ${lane.name} has no test that may run.`, { fix: notice });
  return { tests: [...supportingTests(catalog, tests), ...tests], notice };
}

/** A lane's `risk` speaks for its own tests. Any other test has the risk that its lanes give it, or none that is known. */
function refusals(
  { plan, lane, env, named }: Invocation,
  catalog: Catalog,
  membership: Membership,
): Map<TestCase, string> {
  const policy = { authorized: authorizedRisks(env), attended: true };
  const own = new Set(named ? membership.testsOf(lane) : []);
  const foreign = (tests: TestCase[]): TestCase[] => tests.filter((test) => !own.has(test) && !isWholeFile(test));
  const stating = [...plan.lanes.values()].filter(
    (other) => other.risk && !other.command && other.config === lane.config,
  );
  const judged: [Lane, TestCase[]][] = [
    [lane, [...own]],
    [{ ...lane, risk: lane.target ? 'mutating' : undefined }, foreign(catalog.tests)],
    ...stating.map((other): [Lane, TestCase[]] => [other, foreign(membership.testsOf(other))]),
  ];
  const decisions = judged.flatMap(([by, tests]) => decide(by, tests, catalog, {}, policy));
  return new Map(
    decisions.flatMap(({ test, action, reason = '' }) => (action === 'skip' ? [[test, reason] as const] : [])),
  );
}

/** The projects that the run may reach, with their set-up. */
export function projectsFor({ args, lane }: Invocation, catalog: Catalog): ProjectFacts[] {
  if (!args.projects.length) return possibleProjects(lane, catalog);
  const patterns = args.projects.map((name) => new RegExp(`^${name.split('*').map(escapeRegExp).join('.*')}$`, 'i'));
  const names = catalog.projects.map(({ name }) => name).filter((name) => patterns.some((each) => each.test(name)));
  return projectsNamed(catalog, names);
}

/** The browsers of these projects, and the full browsers where a window opens. */
export function browsersFor(
  { args, env }: Invocation,
  projects: ProjectFacts[],
): { browsers: BrowserNeed[]; video: boolean } {
  const chosen = (['chromium', 'firefox', 'webkit'] as const).filter((name) =>
    [name, 'all'].includes(args.browser ?? ''),
  );
  const needs = chosen.length
    ? chosen.map((name) => ({ name, headed: false }))
    : projects.flatMap((project) => project.browsers);
  const isDebugged = isOn(env.PWDEBUG);
  // The inspector and UI mode are Chromium windows, whatever the tests use.
  const windows = [...needs, ...(args.interactive || isDebugged ? [{ name: 'chromium' as const }] : [])];
  return {
    browsers: [...needs, ...(args.windowed || isDebugged ? windows.map((need) => ({ ...need, headed: true })) : [])],
    video: projects.some((project) => project.video),
  };
}
