// What one Playwright process has found: its config's projects and their tests.
import { sha256 } from '../base/text.js';

export interface TestCase {
  id: string;
  project: string;
  /** The spec file, relative to the plan's folder. */
  file: string;
  /** Absent when the entry stands for a whole file that was not loaded. */
  line?: number;
  title: string;
  tags: string[];
  /** Shared by the tests of a serial group, which are selected together. */
  group: string;
  /** Shared by the tests that must stay in one shard. */
  unit: string;
  /** The spec marks the test as skipped. */
  skipped?: boolean;
  /** The reporter that took the test out of the run. */
  excludedBy?: string;
  /** The annotations of a `@manual` test, for the person who carries it out. */
  steps?: string[];
}

export interface BrowserNeed {
  name: 'chromium' | 'firefox' | 'webkit';
  channel?: string;
  headed: boolean;
}

export interface ProjectFacts {
  name: string;
  /** The projects that run before and after this project. */
  dependencies: string[];
  teardown?: string;
  /** False for a project that runs only when it is named. */
  isDefault: boolean;
  /** The project sets its own `testDir`, `testMatch` or `grep`, as every set-up project has to. */
  isNarrowed: boolean;
  testDir: string;
  baseURL?: string;
  storageState?: string;
  /** Empty for a project that connects to a browser or names an executable. */
  browsers: BrowserNeed[];
  video: boolean;
}

export interface Catalog {
  projects: ProjectFacts[];
  /** The projects in which Playwright looked for tests: those that it was given, and what they depend on. */
  searched: string[];
  tests: TestCase[];
  /** The URLs that the `webServer` entries in effect wait for; an empty text for an entry without a URL or port. */
  webServers: string[];
  /** The time that their `gracefulShutdown` settings ask for, together. */
  shutdownMs?: number;
  globalSetup: boolean;
  /** The config builds and serves component tests. */
  components: boolean;
  workers: number;
  failOnFlakyTests: boolean;
  /** The config's own `outputDir` folders. */
  outputDirs: string[];
  /** What did not load. */
  errors: { message: string; file?: string; line?: number }[];
}

export const EMPTY_CATALOG: Catalog = {
  projects: [],
  searched: [],
  tests: [],
  webServers: [],
  globalSetup: false,
  components: false,
  workers: 1,
  failOnFlakyTests: false,
  outputDirs: [],
  errors: [],
};

export function testId(...parts: (string | number)[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 12);
}

/** The entry for a file whose tests are not known. */
export function wholeFile(project: string, file: string): TestCase {
  const id = testId(project, file);
  return { id, project, file, title: file, tags: [], group: id, unit: id };
}

export function isWholeFile({ line }: Pick<TestCase, 'line'>): boolean {
  return line === undefined;
}

/** The setup and teardown projects that running these projects brings along. */
export function supportingProjects(catalog: Pick<Catalog, 'projects'>, names: Iterable<string>): Set<string> {
  const found = new Set<string>();
  const visit = (name: string): void => {
    const project = catalog.projects.find((candidate) => candidate.name === name);
    for (const other of [...(project?.dependencies ?? []), ...(project?.teardown ? [project.teardown] : [])]) {
      if (found.has(other)) continue;
      found.add(other);
      visit(other);
    }
  };
  for (const name of new Set(names)) visit(name);
  return found;
}

/** The setup and teardown projects that running these tests brings along. */
export function supportOf(catalog: Pick<Catalog, 'projects'>, tests: TestCase[]): Set<string> {
  return supportingProjects(catalog, new Set(tests.map((test) => test.project)));
}

/** The setup and teardown tests that running these tests brings along. */
export function supportingTests(catalog: Catalog, tests: TestCase[]): TestCase[] {
  const projects = supportOf(catalog, tests);
  return catalog.tests.filter((test) => projects.has(test.project) && !isNeverAutomatic(test));
}

export function isNeverAutomatic({ tags }: TestCase): boolean {
  return tags.includes('@retired') || tags.includes('@manual');
}
