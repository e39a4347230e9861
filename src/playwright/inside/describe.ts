// Turns Playwright's suites and projects into the harness's catalog.
import path from 'node:path';
import type { FullProject, Suite, TestCase as PlaywrightTest } from '@playwright/test/reporter';
import { escapeRegExp } from '../../base/text.js';
import { type BrowserNeed, type ProjectFacts, type TestCase, testId } from '../../plan/catalog.js';
import type { Settings } from '../protocol.js';

type Options = FullProject['use'];

/**
 * Two fields that reporters are not promised, though every supported version has them. Without `_parallelMode`
 * a file stays whole; without `_use` only the config decides which browsers are fetched.
 */
type InnerSuite = Suite & {
  _parallelMode?: 'none' | 'default' | 'serial' | 'parallel';
  _use?: { fixtures?: Options }[];
};

/** The suites around a test, from the project inwards. */
function suitesOf(test: PlaywrightTest): InnerSuite[] {
  const suites: InnerSuite[] = [];
  for (let suite: Suite | undefined = test.parent; suite?.parent; suite = suite.parent) suites.unshift(suite);
  return suites;
}

export function describeTests(
  { root, volatile }: Settings,
  projects: FullProject[],
  tests: PlaywrightTest[],
): TestCase[] {
  const steady = withoutValues(volatile);
  const firstOf = new Map<Suite, string>();
  return tests.map((test) => {
    const suites = suitesOf(test);
    const [projectSuite, fileSuite] = suites;
    const project = test.parent.project();
    const name = projectSuite?.title ?? '';
    const file = path.relative(root, fileSuite?.location?.file ?? test.location.file);
    const titles = [
      ...suites
        .slice(2)
        .map((suite) => suite.title)
        .filter(Boolean),
      test.title,
    ];
    const twin = projects.filter((other) => other.name === name).findIndex((other) => other === project);
    const id = testId(
      name,
      file,
      ...titles.map(steady),
      ...(twin > 0 || test.repeatEachIndex ? [twin, test.repeatEachIndex] : []),
    );
    /** A suite is named after its first test. */
    const keyOf = (suite: Suite | undefined): string => {
      if (suite && !firstOf.has(suite)) firstOf.set(suite, id);
      return (suite && firstOf.get(suite)) ?? id;
    };
    const inMode = (...modes: string[]): Suite | undefined =>
      suites.find((suite) => modes.includes(suite._parallelMode ?? 'serial'));
    const unit = inMode('parallel') ? keyOf(inMode('serial', 'default')) : testId(name, file);
    return {
      id,
      project: name,
      file,
      line: test.location.file === fileSuite?.location?.file ? test.location.line : 1,
      title: titles.join(' › '),
      tags: [...new Set(test.tags)],
      group: keyOf(inMode('serial')),
      unit,
      skipped: test.expectedStatus === 'skipped' || undefined,
      steps: test.tags.includes('@manual')
        ? test.annotations.map(({ type, description }) => description ?? type)
        : undefined,
    };
  });
}

/** Puts each variable's name in place of its value. */
function withoutValues(names: string[]): (title: string) => string {
  const byValue = new Map(names.flatMap((name) => (process.env[name] ? [[process.env[name], `$${name}`]] : [])));
  const values = new RegExp(`(?<!\\d)(${[...byValue.keys()].map(escapeRegExp).join('|') || '(?!)'})(?!\\d)`, 'g');
  return (title) => title.replace(values, (value) => byValue.get(value) ?? value);
}

export function describeProject(
  project: FullProject,
  tests: PlaywrightTest[],
  written: Pick<ProjectFacts, 'isDefault' | 'isNarrowed'>,
): ProjectFacts {
  const parents = new Map(
    tests
      .filter((test) => test.parent.project() === project && test.expectedStatus !== 'skipped')
      .map((test) => [test.parent, test]),
  );
  const uses = [...parents.values()].map((test) => optionsOf(project, test));
  if (!uses.length) uses.push(project.use);
  const { baseURL, storageState } = project.use;
  return {
    name: project.name,
    dependencies: project.dependencies,
    teardown: project.teardown,
    ...written,
    testDir: project.testDir,
    baseURL: typeof baseURL === 'string' ? baseURL : undefined,
    storageState: typeof storageState === 'string' ? storageState : undefined,
    browsers: [...new Map(uses.flatMap(browserOf).map((need) => [JSON.stringify(need), need])).values()],
    video: uses.some(({ video }) => (typeof video === 'object' ? video.mode : (video ?? 'off')) !== 'off'),
  };
}

/** The project's options, with the plain values that `test.use` puts over them. */
function optionsOf(project: FullProject, test: PlaywrightTest): Options {
  const overrides = suitesOf(test)
    .flatMap((suite) => suite._use ?? [])
    .flatMap(({ fixtures }) => Object.entries(fixtures ?? {}));
  const plain = overrides.filter(([, value]) => typeof value !== 'function' && !Array.isArray(value));
  return { ...project.use, ...Object.fromEntries(plain) };
}

function browserOf(use: Options): BrowserNeed[] {
  const { launchOptions = {} } = use;
  if (use.connectOptions || launchOptions.executablePath || process.env.PW_TEST_CONNECT_WS_ENDPOINT) return [];
  const name = use.browserName ?? use.defaultBrowserType ?? 'chromium';
  return [
    { name, channel: use.channel ?? launchOptions.channel, headed: (use.headless ?? launchOptions.headless) === false },
  ];
}
