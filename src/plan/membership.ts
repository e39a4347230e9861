// Which of a catalog's tests each lane takes, and which tests no lane takes.
import { type Catalog, isWholeFile, supportingProjects, supportOf, type TestCase } from './catalog.js';
import { matcher } from './globs.js';
import { isDeclaredSetUp, looksLikeSetUp } from './set-up.js';
import { takesWholeFiles } from './specs.js';
import { groupTags, matchesTags } from './tags.js';
import type { Lane, Plan } from './types.js';

/** A lane "claims" the tests that its `specs`, `projects` and `tags` select, and "brings" the projects that those depend on. */
export class Membership {
  private readonly tagsOf: (test: TestCase) => Set<string>;
  private readonly optIn: Set<string>;
  private readonly lanes: Lane[];
  private readonly matchers = new Map<string[], (file: string) => boolean>();
  private readonly claims = new Map<Lane, Set<TestCase>>();
  private readonly brought = new Map<Lane, Set<string>>();

  /**
   * `config` is the config that the catalog comes from. For a lane with another config, `listedBy` has the files in
   * which that config finds the lane's tests. A lane without an entry is assumed to run every file that its `specs` name.
   */
  constructor(
    private readonly plan: Plan,
    private readonly catalog: Catalog,
    private readonly config: string | undefined,
    private readonly listedBy = new Map<Lane, Set<string>>(),
  ) {
    this.tagsOf = groupTags(catalog.tests);
    this.optIn = new Set(catalog.projects.filter((project) => !project.isDefault).map((project) => project.name));
    this.lanes = [...plan.lanes.values()].filter((lane) => !lane.command);
  }

  /** Whether a lane could take a test of this project and file, whatever its tags. */
  mayTake(lane: Lane, place: Pick<TestCase, 'project' | 'file'>): boolean {
    if (!this.takesProject(lane, place.project)) return false;
    if (Array.isArray(lane.specs)) return this.matches(lane.specs, place.file);
    if (this.matches(this.plan.exclude, place.file)) return false;
    const takesAll = (other: Lane): boolean =>
      other.config === lane.config && !other.tags.length && this.mayTake(other, place);
    return lane.specs === 'all' || !this.beforeRest().some(takesAll);
  }

  /**
   * The files that a lane must load: its own and their set-up. With `orphans`, also those that no other lane would
   * load, to see whether they hold forgotten tests.
   */
  toLoad(lane: Lane, orphans: boolean): TestCase[] {
    const { tests } = this.catalog;
    const own = new Set(tests.filter((file) => this.mayTake(lane, file)));
    const setup = supportOf(this.catalog, [...own]);
    const forgotten = new Set(orphans ? this.unassigned() : []);
    return tests.filter((file) => own.has(file) || setup.has(file.project) || forgotten.has(file));
  }

  /** The tests that the plan gives a lane, apart from the set-up that they bring along. */
  testsOf(lane: Lane): TestCase[] {
    const brought = this.broughtBy(lane);
    return [...this.claimOf(lane)].filter(
      (test) => !isWholeFile(test) && !(brought.has(test.project) && looksLikeSetUp(this.catalog, test)),
    );
  }

  /** The claimed tests that `testsOf` leaves out on a guess. They must run even when no test that runs depends on them. */
  guessedSetUpOf(lane: Lane): TestCase[] {
    const own = new Set(this.testsOf(lane));
    return [...this.claimOf(lane)].filter(
      (test) => !own.has(test) && !isWholeFile(test) && !isDeclaredSetUp(this.catalog, test),
    );
  }

  /** Whether a lane runs a test, as its own or as set-up. For an unloaded file: whether the lane would load the file. */
  runs(lane: Lane, test: TestCase): boolean {
    return this.claimOf(lane).has(test) || this.broughtBy(lane).has(test.project);
  }

  /** Tests that no lane runs and `exclude` does not name. */
  unassigned(): TestCase[] {
    const inWaves = this.lanes.filter((lane) => !lane.onDemand);
    const onDemand = this.lanes.filter((lane) => lane.onDemand && this.countsAsAssigned(lane));
    // A project does not leave the pull request's run just because an on-demand lane depends on the project.
    const runsOnDemand = (lane: Lane, test: TestCase): boolean =>
      isDeclaredSetUp(this.catalog, test)
        ? this.runs(lane, test)
        : // Whether the lane's tags cover a whole file shows only once the file is loaded, and the lane may never run.
          this.claimOf(lane).has(test) && !(isWholeFile(test) && lane.tags.length);
    return this.catalog.tests.filter(
      (test) =>
        !this.optIn.has(test.project) &&
        !this.matches(this.plan.exclude, test.file) &&
        !inWaves.some((lane) => this.runs(lane, test)) &&
        !onDemand.some((lane) => runsOnDemand(lane, test)),
    );
  }

  /** The lanes in whose run Playwright looks for a project's tests. */
  searchersOf(project: string): Lane[] {
    const searches = (lane: Lane): boolean =>
      this.takesProject(lane, project) || supportingProjects(this.catalog, lane.projects).has(project);
    return this.lanes.filter((lane) => lane.config === this.config && !lane.onDemand && searches(lane));
  }

  /** Projects in which no lane's Playwright would notice a forgotten test. */
  unwatchedProjects(): string[] {
    const takenWhole = (project: string): boolean =>
      this.lanes.some(
        (lane) =>
          lane.config === this.config &&
          !Array.isArray(lane.specs) &&
          !lane.tags.length &&
          (lane.projects.includes(project) ||
            (isDeclaredSetUp(this.catalog, { project, file: '' }) && this.broughtBy(lane).has(project))),
      );
    return this.unsearched().filter((name) => !this.searchersOf(name).length && !takenWhole(name));
  }

  /** The default projects in which this catalog's Playwright did not look. */
  unsearched(): string[] {
    const { projects, searched } = this.catalog;
    return projects.filter(({ name, isDefault }) => isDefault && !searched.includes(name)).map(({ name }) => name);
  }

  /** The lanes with another config that name a file in which this config has found tests. */
  lanesOfOtherConfigs(): Lane[] {
    const files = [...new Set(this.catalog.tests.filter((test) => !isWholeFile(test)).map(({ file }) => file))];
    return this.lanes.filter(
      ({ config, specs }) =>
        config !== this.config && Array.isArray(specs) && files.some((file) => this.matches(specs, file)),
    );
  }

  /** An on-demand lane that takes everything, such as one for staging, would hide every forgotten spec. */
  private countsAsAssigned(lane: Lane): boolean {
    const hasLaneInWaves = this.lanes.some((other) => !other.onDemand && other.config === this.config);
    return !hasLaneInWaves || Array.isArray(lane.specs) || !takesWholeFiles(lane);
  }

  private beforeRest(): Lane[] {
    return this.lanes.filter((lane) => !lane.onDemand && lane.specs !== 'rest');
  }

  private takesProject({ projects }: Lane, project: string): boolean {
    return projects.length ? projects.includes(project) : !this.optIn.has(project);
  }

  private claimOf(lane: Lane): Set<TestCase> {
    let claim = this.claims.get(lane);
    if (!claim) this.claims.set(lane, (claim = new Set(this.catalog.tests.filter(this.claimFilter(lane)))));
    return claim;
  }

  private claimFilter(lane: Lane): (test: TestCase) => boolean {
    const { specs, tags, projects } = lane;
    if (lane.config !== this.config) {
      const listed = this.listedBy.get(lane);
      return (test) =>
        Array.isArray(specs) &&
        !isWholeFile(test) &&
        this.matches(specs, test.file) &&
        (listed?.has(test.file) ?? true) &&
        matchesTags(tags, this.tagsOf(test));
    }
    const others = specs === 'rest' ? this.beforeRest() : [];
    const isTaken = (test: TestCase): boolean =>
      others.some((other) =>
        !projects.length && looksLikeSetUp(this.catalog, test) ? this.runs(other, test) : this.claimOf(other).has(test),
      );
    return (test) =>
      this.mayTake(lane, test) && (isWholeFile(test) || (matchesTags(tags, this.tagsOf(test)) && !isTaken(test)));
  }

  /** The projects that run whole in a lane, before or after its own tests. */
  private broughtBy(lane: Lane): Set<string> {
    let brought = this.brought.get(lane);
    if (!brought) {
      const unseen = this.catalog.projects
        .map(({ name }) => name)
        .filter((name) => !this.catalog.searched.includes(name) && this.takesProject(lane, name));
      const own = [...unseen, ...[...this.claimOf(lane)].map(({ project }) => project)];
      this.brought.set(lane, (brought = supportingProjects(this.catalog, lane.config === this.config ? own : [])));
    }
    return brought;
  }

  private matches(patterns: string[], file: string): boolean {
    let matches = this.matchers.get(patterns);
    if (!matches) this.matchers.set(patterns, (matches = matcher(this.plan.root, patterns)));
    return matches(file);
  }
}
