// Lets the harness choose among the tests that Playwright finds, at the moment at which `--shard` would.
// Playwright promises no such hook before 1.62, and none for files or set-up projects. So this watches the fields of
// its inner `TestRun` object, of which a command has one, and UI mode one for each list and run.
import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '@playwright/test';
import type { FullConfig, FullProject, Suite, TestCase } from '@playwright/test/reporter';
import { type Catalog, supportingProjects, wholeFile } from '../../plan/catalog.js';
import { type Answer, type Discovery, type Settings, unsupported } from '../protocol.js';
import { ask } from './channel.js';
import { describeProject, describeTests } from './describe.js';
import { claimBeforeRunning, type Dispatcher, moveFileLast, muteReporters, prune, type Reporters } from './stacks.js';

/** Set for the workers once the harness has chosen. */
export const CHOSEN_VARIABLE = 'E2E_HARNESS_CHOSEN';

/** The harness's id of each test that has been chosen. */
export const chosenIds = new WeakMap<TestCase, string>();

/** What only the config's wrapper can see. */
export type RawConfig = Pick<Catalog, 'webServers' | 'shutdownMs' | 'components' | 'outputDirs'> & {
  /** The projects as they are written, before Playwright fills in what they inherit. */
  projects: Project[];
};

interface Preprocessing {
  testRun: { exclude(target: Suite | TestCase): void };
}

interface TestRun {
  config: { config: FullConfig };
  reporter: Reporters & { preprocess?(params: Preprocessing): Promise<void> };
  projectFiles: Map<{ project: FullProject }, string[]>;
  rootSuite: Suite;
  phases: { dispatcher: Dispatcher }[];
}

export function letHarnessChoose(settings: Settings, raw: RawConfig): void {
  // Nothing hands the object out. It is known by a field that its constructor assigns.
  Object.defineProperty(Object.prototype, 'projectSuites', {
    configurable: true,
    set(this: TestRun, value: unknown) {
      Object.defineProperty(this, 'projectSuites', { value, writable: true, enumerable: true, configurable: true });
      if ('phases' in this) new Choice(settings, raw).attend(this);
    },
  });
}

class Choice {
  private config!: FullConfig;
  private searched: string[] = [];
  private unloaded: Catalog['tests'] = [];
  /** The tests that a reporter has excluded, each with that reporter's name. */
  private readonly excluded = new Map<TestCase, string>();
  private readonly dealt = new Map<TestCase, string>();

  constructor(
    private readonly settings: Settings,
    private readonly raw: RawConfig,
  ) {}

  attend(run: TestRun): void {
    onSet(run, 'config', ({ config }) => {
      this.config = config;
      if (tell('config', this.catalog([])).stop) process.exit(1);
    });
    onSet(run, 'reporter', (reporter) => {
      if (this.settings.stack) muteReporters(reporter);
      this.noteExclusions(reporter);
    });
    onSet(run, 'projectFiles', (files) => this.chooseFiles(files));
    onSet(run, 'rootSuite', (root) => this.chooseTests(root));
    if (!this.settings.stack) return;
    run.phases.push = (phase) => {
      if (!('_runJobInWorker' in phase.dispatcher)) throw new Error(unsupported(this.config.version));
      claimBeforeRunning(phase.dispatcher, this.dealt);
      return Array.prototype.push.call(run.phases, phase);
    };
  }

  private chooseFiles(found: TestRun['projectFiles']): void {
    const entryOf = (project: FullProject, file: string): Catalog['tests'][number] =>
      wholeFile(project.name, path.relative(this.settings.root, file));
    this.searched = [...found.keys()].map(({ project }) => project.name);
    const all = [...found].flatMap(([{ project }, files]) => files.map((file) => entryOf(project, file)));
    const { stop, keep } = tell('files', this.catalog(all));
    const kept = new Set(stop ? [] : (keep ?? all.map(({ id }) => id)));
    for (const [inner, files] of found) {
      // The tests of a compiled spec go by the name of its source, which shows only once it is loaded.
      const compiled = files.filter((file) => !stop && fs.existsSync(`${file}.map`));
      for (const file of compiled) kept.add(entryOf(inner.project, file).id);
      found.set(
        inner,
        files.filter((file) => kept.has(entryOf(inner.project, file).id)),
      );
    }
    this.unloaded = all.filter(({ id }) => !kept.has(id));
  }

  private chooseTests(root: Suite): void {
    const tests = [...root.allTests(), ...this.excluded.keys()];
    const described = describeTests(this.settings, this.config.projects, tests);
    tests.forEach((test, at) => Object.assign(described[at]!, { excludedBy: this.excluded.get(test) }));
    const catalog = this.catalog([...described, ...this.unloaded], tests);
    const { stop, keep, env, dealt, last } = tell('tests', catalog);
    const kept = new Set(stop ? [] : (keep ?? described.map(({ id }) => id)));
    described.forEach(({ id }, at) => kept.has(id) && chosenIds.set(tests[at]!, id));
    const shared = new Set(dealt);
    described.forEach(({ id }, at) => shared.has(id) && this.dealt.set(tests[at]!, id));

    // A project waits for the suites of its dependencies, even for empty ones.
    const running = root.suites
      .filter((project) => prune(project, (test) => chosenIds.has(test)))
      .map(({ title }) => title);
    const needed = new Set([...running, ...supportingProjects(catalog, running)]);
    Object.assign(root, { _entries: root.suites.filter(({ title }) => needed.has(title)) });
    for (const test of tests) if (last && chosenIds.get(test) === last) moveFileLast(test.parent);
    if (!root.allTests().every((test) => chosenIds.has(test))) throw new Error(unsupported(this.config.version));
    Object.assign(process.env, env, { [CHOSEN_VARIABLE]: '1' });
  }

  private noteExclusions(reporter: TestRun['reporter']): void {
    const preprocess = reporter.preprocess?.bind(reporter);
    if (!preprocess) return;
    reporter.preprocess = (params) => {
      const exclude = params.testRun.exclude.bind(params.testRun);
      params.testRun.exclude = (target) => {
        const tests = 'allTests' in target ? target.allTests() : [target];
        exclude(target);
        const name = this.callingReporter();
        for (const test of tests) if (!this.excluded.has(test)) this.excluded.set(test, name);
      };
      return preprocess(params);
    };
  }

  private callingReporter(): string {
    const { stack = '' } = new Error();
    const theirs = this.config.reporter
      .map(([name]) => name)
      .filter((name) => path.isAbsolute(name) && name !== __filename);
    const callers = theirs.filter((file) => stack.includes(file));
    return (callers.length ? callers : theirs).map((file) => path.relative(this.settings.root, file)).join(' or ');
  }

  private catalog(tests: Catalog['tests'], loaded: TestCase[] = []): Catalog {
    const { config, searched } = this;
    const { projects: written, ...raw } = this.raw;
    return {
      ...raw,
      projects: config.projects.map((project) => {
        const own = written.filter(({ name = '' }) => name === project.name);
        return describeProject(project, loaded, {
          isDefault: own.every((each) => each.default !== false),
          isNarrowed: own.some(({ testDir, testMatch, grep }) => testDir ?? testMatch ?? grep),
        });
      }),
      searched,
      tests,
      globalSetup: Boolean(config.globalSetup ?? config.globalTeardown),
      workers: config.workers,
      failOnFlakyTests: Boolean(config.failOnFlakyTests),
      errors: [],
    };
  }
}

function tell(stage: Discovery['stage'], catalog: Catalog): Answer {
  return ask({ stage, catalog, env: process.env as Discovery['env'] });
}

function onSet<K extends keyof TestRun>(run: TestRun, field: K, listener: (value: TestRun[K]) => void): void {
  let value = run[field];
  Object.defineProperty(run, field, {
    enumerable: true,
    configurable: true,
    get: () => value,
    set: (given: TestRun[K]) => listener((value = given)),
  });
}
