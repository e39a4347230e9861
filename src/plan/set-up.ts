// Tells a login or a seed from real tests. Playwright does not: to it, both are projects that others depend on.
import { type Catalog, supportingProjects, type TestCase } from './catalog.js';
import { looksLikeSpec } from './specs.js';

type Projects = Pick<Catalog, 'projects'>;
type Location = Pick<TestCase, 'project' | 'file'>;

const SET_UP_FILE = /(set-?up|tear-?down)\.[cm]?[jt]sx?$/i;

/** The config marks the test as set-up, in one of Playwright's own ways: `teardown`, a `setup` project, `auth.setup.ts`. */
export function isDeclaredSetUp({ projects }: Projects, { project, file }: Location): boolean {
  return projects.some(({ teardown }) => teardown === project) || project === 'setup' || SET_UP_FILE.test(file);
}

/**
 * A guess about a test that others depend on. It labels the test's row and keeps the test out of `rest`. It never keeps a
 * test from running, and never makes a lane green.
 */
export function looksLikeSetUp(catalog: Projects, test: Location): boolean {
  const isNamedSo = /set-?up/i.test(test.project) || !looksLikeSpec(test.file);
  return isDeclaredSetUp(catalog, test) || (isNamedSo && isNarrowed(catalog, test.project));
}

/**
 * The dependencies of these projects that could be set-up, whatever their names. A project that takes every spec of the
 * config cannot be.
 */
export function possibleSetUp(catalog: Projects, projects: string[]): Set<string> {
  return new Set([...supportingProjects(catalog, projects)].filter((name) => isNarrowed(catalog, name)));
}

function isNarrowed({ projects }: Projects, name: string): boolean {
  return projects.some((project) => project.name === name && project.isNarrowed);
}
