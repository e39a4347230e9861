// Which of a catalog's tests each lane takes, and whether the lanes take them all. Pure but for reading patterns.
import path from 'node:path';
import { someOf } from '../base/text.js';
import { type Catalog, supportOf, type TestCase } from './catalog.js';
import { matcher } from './globs.js';
import { didYouMean } from './issues.js';
import { takesWholeFiles } from './specs.js';
import type { Lane, Plan } from './types.js';

export interface Mistake {
  message: string;
  fix: string;
}

/** Any of the tags, and none that starts with `!`. */
export function matchesTags(wanted: string[], tags: Set<string>): boolean {
  const positive = wanted.filter((tag) => !tag.startsWith('!'));
  const leftOut = wanted.some((tag) => tag.startsWith('!') && tags.has(tag.slice(1)));
  return !leftOut && (!positive.length || positive.some((tag) => tags.has(tag)));
}

/** A serial group is selected as one, so it has the tags of all its tests. */
export function groupTags(tests: TestCase[]): (test: TestCase) => Set<string> {
  const groups = new Map<string, Set<string>>();
  for (const { group, tags } of tests) groups.set(group, new Set([...(groups.get(group) ?? []), ...tags]));
  return (test) => groups.get(test.group) ?? new Set();
}

export class Membership {
  private readonly tagsOf: (test: TestCase) => Set<string>;
  private readonly files: string[];
  private readonly excluded: Set<string>;
  private readonly optIn: Set<string>;
  private readonly supporting: Set<string>;
  private readonly taken = new Map<Lane, TestCase[]>();

  /** `config` is the one that the catalog comes from. */
  constructor(
    private readonly plan: Plan,
    private readonly catalog: Catalog,
    private readonly config: string | undefined,
  ) {
    this.tagsOf = groupTags(catalog.tests);
    this.files = [...new Set(catalog.tests.map((test) => test.file))];
    this.excluded = this.filesMatching(plan.exclude);
    this.optIn = new Set(catalog.projects.filter((project) => !project.isDefault).map((project) => project.name));
    this.supporting = supportOf(catalog, catalog.tests);
  }

  /** A lane's tests, less those that only run as set-up for the others. */
  testsOf(lane: Lane): TestCase[] {
    let tests = this.taken.get(lane);
    if (!tests) {
      const matching = this.matching(lane);
      const supporting = supportOf(this.catalog, matching);
      this.taken.set(lane, (tests = matching.filter((test) => !supporting.has(test.project))));
    }
    return tests;
  }

  /** Tests that no lane takes and `exclude` does not name. */
  unassigned(): TestCase[] {
    const lanes = this.playwrightLanes();
    const hasWaved = lanes.some((lane) => !lane.onDemand && lane.config === this.config);
    // An on-demand lane that takes everything, such as one for staging, would hide every forgotten spec.
    const counts = (lane: Lane): boolean =>
      !lane.onDemand || !hasWaved || Array.isArray(lane.specs) || !takesWholeFiles(lane);
    const taken = new Set(lanes.filter(counts).flatMap((lane) => this.claimOf(lane)));
    return this.catalog.tests.filter(
      (test) =>
        !taken.has(test) &&
        !this.excluded.has(test.file) &&
        !this.supporting.has(test.project) &&
        !this.optIn.has(test.project),
    );
  }

  /** What is wrong with a lane's keys, now that Playwright's list is known. */
  mistakes(lane: Lane): Mistake[] {
    const projects = this.catalog.projects.map((project) => project.name);
    const unknown = lane.projects.filter((name) => !projects.includes(name));
    const patterns = Array.isArray(lane.specs) ? lane.specs.filter((pattern) => !pattern.startsWith('!')) : [];
    const config = this.config ? path.relative(this.plan.root, this.config) : 'Playwright';
    return [
      ...unknown.map((name) => ({
        message: `The lane ${lane.name} names the project "${name}", which ${config} does not have.`,
        fix: `${didYouMean(name, projects)}Its projects are: ${someOf(projects.filter(Boolean), 20) || 'none'}.`,
      })),
      ...patterns
        .filter((pattern) => !this.filesMatching([pattern]).size)
        .map((pattern) => ({
          message: `"${pattern}" in the lane ${lane.name} matches no test that Playwright lists.`,
          fix: `Check that the file has a test, and the testDir, testMatch and testIgnore of ${this.config ? config : 'the config'}.`,
        })),
    ];
  }

  private playwrightLanes(): Lane[] {
    return [...this.plan.lanes.values()].filter((lane) => !lane.command);
  }

  /** A lane with another config claims only the files that it names. */
  private claimOf(lane: Lane): TestCase[] {
    if (lane.config === this.config) return this.matching(lane);
    return Array.isArray(lane.specs) ? this.matching({ ...lane, projects: [] }) : [];
  }

  private matching(lane: Lane): TestCase[] {
    const named = Array.isArray(lane.specs) ? this.filesMatching(lane.specs) : undefined;
    const others = this.playwrightLanes().filter((other) => !other.onDemand && other.specs !== 'rest');
    const claimed = new Set(lane.specs === 'rest' ? others.flatMap((other) => this.claimOf(other)) : []);
    return this.catalog.tests.filter(
      (test) =>
        (named ? named.has(test.file) : !this.excluded.has(test.file) && !claimed.has(test)) &&
        (lane.projects.length ? lane.projects.includes(test.project) : !this.optIn.has(test.project)) &&
        (lane.specs !== 'rest' || lane.projects.length > 0 || !this.supporting.has(test.project)) &&
        matchesTags(lane.tags, this.tagsOf(test)),
    );
  }

  private filesMatching(patterns: string[]): Set<string> {
    return new Set(this.files.filter(matcher(this.plan.root, patterns)));
  }
}
