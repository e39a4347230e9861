// Decides what happens to each test that a lane's Playwright has found, by the plan and the request.
import path from 'node:path';
import type { Env } from '../base/context.js';
import { toHarnessError } from '../base/errors.js';
import {
  type Catalog,
  EMPTY_CATALOG,
  isNeverAutomatic,
  isWholeFile,
  supportingTests,
  type TestCase,
  wholeFile,
} from '../plan/catalog.js';
import { stackNodes } from '../plan/graph.js';
import { Membership } from '../plan/membership.js';
import { forgottenFiles, type Mistake, unknownProjects, unmatchedPatterns } from '../plan/mistakes.js';
import { decide, type Decision } from '../plan/select.js';
import { SpecFiles } from '../plan/specs.js';
import type { Lane } from '../plan/types.js';
import { lanesOf } from '../plan/waves.js';
import { problemOutside } from '../playwright/breakdown.js';
import type { Coverage, FoundTest } from '../record/coverage.js';
import type { Problem } from '../record/types.js';
import { type Assignment, projectsOf, setupFor, testsToRun } from './assignment.js';
import { strayBaseUrls } from './base-url.js';
import { commandCase } from './command/drive.js';
import type { Request } from './request.js';
import { problemOf } from '../record/rows.js';
import type { Session } from './session.js';

/** A lane's assignment, with the tests that no lane takes. */
export type CheckedAssignment = Assignment & { unassigned: TestCase[] };

/** Whether the lane's data outlives the run, so that only authorised tests may change the data. */
export function isGuarded({ plan, fixedDatabase }: Session, lane: Lane): boolean {
  return lane.target !== undefined || (fixedDatabase && stackNodes(plan, lane).includes('database'));
}

/** Which lanes take the tests of one catalog, after asking the other configs. */
interface Memberships {
  listed: Membership;
  /** Also gives a lane with another config the files that it loads, which may have tests once its stack is up. */
  possible: Membership;
}

export class Assigner {
  /** For each lane that was listed as "another config": the files that it loaded. */
  private readonly loadedByOthers = new Map<Lane, TestCase[]>();

  constructor(
    private readonly session: Session,
    private readonly request: Request,
    private readonly options: { attended: boolean },
  ) {}

  /** An assignment from a lane's file names alone, for use before Playwright has been asked. A command lane has no other. */
  guess(lane: Lane, problems: Problem[] = []): Assignment {
    const files = new SpecFiles(this.session.plan).of(lane);
    const tests = files.length ? files.map((file) => wholeFile('', file)) : [commandCase(lane)];
    const decisions = lane.command
      ? this.decide(lane, tests, { ...EMPTY_CATALOG, tests })
      : tests.map((test): Decision => ({ test, action: 'run' }));
    return { lane, catalog: EMPTY_CATALOG, decisions, problems };
  }

  /**
   * What a lane will probably run, by a list that similar lanes share. The forecast starts browser downloads, orders the
   * lanes and names the tests of a lane that never starts. It decides no verdict, and never rejects.
   */
  async forecast(lane: Lane, round = ''): Promise<Assignment> {
    const { session } = this;
    if (lane.command) return this.guess(lane);
    try {
      await session.playwright.project(lane);
    } catch (error) {
      return this.guess(lane, [problemOf(toHarnessError(error, 'playwright'))]);
    }
    const keyOf = (one: Lane): string =>
      JSON.stringify([round, one.config, one.projects, one.target, one.baseUrl, one.webServer, one.env]);
    const similar = lanesOf(this.request.waves).filter((other) => !other.command && keyOf(other) === keyOf(lane));
    try {
      const catalog = await session.playwright.list(keyOf(lane), lane, (files) =>
        similar.flatMap((one) => this.membership(one, files).toLoad(one, false)),
      );
      const decisions = this.decide(lane, this.membership(lane, catalog).testsOf(lane), catalog);
      return { ...(decisions.length ? { lane, decisions, problems: [] } : this.guess(lane)), catalog };
    } catch {
      return this.guess(lane);
    }
  }

  /** What a lane would run as things stand, without its stack. Never rejects. */
  async preview(lane: Lane): Promise<CheckedAssignment> {
    const { session } = this;
    if (lane.command) return { ...this.guess(lane), unassigned: [] };
    try {
      const catalog = await session.playwright.list(`lane ${lane.name}`, lane, (files) => this.toLoad(lane, files));
      const checked = await this.assign(lane, catalog, session.previewEnv(lane));
      const unloaded = catalog.errors.map((error) => problemOutside(error, []));
      return unloaded.length ? { ...checked, problems: unloaded } : checked;
    } catch (error) {
      return { ...this.guess(lane, [problemOf(toHarnessError(error, 'playwright'))]), unassigned: [] };
    }
  }

  /** Of the spec files that Playwright has found, those that the lane must load. */
  toLoad(lane: Lane, files: Catalog): TestCase[] {
    return this.membership(lane, files).toLoad(lane, !this.request.selection.adHoc);
  }

  /** What a lane runs, given what its Playwright found. `env` has the variables of that Playwright. */
  async assign(lane: Lane, catalog: Catalog, env: Env): Promise<CheckedAssignment> {
    const { plan } = this.session;
    const unknown = unknownProjects(plan, lane, catalog);
    if (unknown.length) return { lane, catalog, decisions: [], problems: unknown.map(usage), unassigned: [] };

    const memberships = await this.checkedMemberships(lane, catalog);
    const membership = memberships.listed;
    const own = membership.testsOf(lane);
    const assignment: Assignment = { lane, catalog, decisions: this.decide(lane, own, catalog), problems: [] };
    const { adHoc } = this.request.selection;
    const unwatched = adHoc ? EMPTY_CATALOG : await this.listUnwatched(lane, membership, env);
    // The coverage check does not see the unwatched projects, so there only listed tests count.
    const forgotten = adHoc ? [] : [memberships.possible, (await this.checkedMemberships(lane, unwatched)).listed];
    const unassigned = forgotten.flatMap((one) => one.unassigned()).filter((test) => !isWholeFile(test));
    const problems = [
      ...unmatchedPatterns(plan, lane, catalog),
      ...forgottenFiles(unassigned, catalog),
      ...strayBaseUrls(plan, lane, env, catalog, projectsOf(assignment)),
    ].map(usage);
    // A forgotten spec that does not load has no tests by which it could be noticed.
    problems.push(...unwatched.errors.map((error) => problemOutside(error, [])));
    if (!problems.length && !own.length && !this.request.picksTests) {
      const fix = 'Check its `specs`, `tags` and `projects`, and the testDir of the config.';
      problems.push({ fault: 'product', source: 'plan', message: `The lane ${lane.name} has no tests.`, fix });
    }
    return { ...assignment, problems, unassigned, coverage: this.coverage(lane, catalog, memberships, own) };
  }

  private decide(lane: Lane, own: TestCase[], catalog: Catalog): Decision[] {
    const { session, request, options } = this;
    const filters = request.filtersFor(lane);
    const policy = { ...options, authorized: isGuarded(session, lane) ? request.authorized : undefined };
    // Set-up is a candidate too, if a filter could name it or if only a guess calls it set-up.
    const asksByName = filters.ids?.length || filters.tags?.some((tag) => !tag.startsWith('!'));
    const setup = new Set(asksByName ? setupFor(catalog, own) : this.membership(lane, catalog).guessedSetUpOf(lane));
    const decisions = decide(lane, [...setup, ...own], catalog, filters, policy);
    const brought = new Set(supportingTests(catalog, testsToRun({ decisions })));
    return decisions.flatMap((decision): Decision[] => {
      const { test, action } = decision;
      if (!brought.has(test)) return setup.has(test) && action === 'left-out' ? [] : [decision];
      return setup.has(test) || action === 'left-out' ? [] : [{ test, action: 'run' }];
    });
  }

  private membership(lane: Lane, catalog: Catalog, listedBy?: Map<Lane, Set<string>>): Membership {
    return new Membership(this.session.plan, catalog, lane.config, listedBy);
  }

  /** A lane with another config takes a file only if that config has tests in it, so that config is asked. */
  private async checkedMemberships(lane: Lane, catalog: Catalog): Promise<Memberships> {
    const [listedBy, possibleFor] = [new Map<Lane, Set<string>>(), new Map<Lane, Set<string>>()];
    for (const other of this.membership(lane, catalog).lanesOfOtherConfigs()) {
      const toLoad = (files: Catalog): TestCase[] => {
        const loaded = this.membership(other, files).toLoad(other, false);
        this.loadedByOthers.set(other, loaded);
        return loaded;
      };
      const theirs = await this.session.playwright
        .list(`other config ${other.name}`, other, toLoad)
        .catch(() => undefined);
      // If the other config cannot be listed here, the run's coverage check shows whether that lane ran the files.
      if (!theirs || theirs.errors.length) continue;
      const tests = this.membership(other, theirs).testsOf(other);
      const listed = [...tests, ...supportingTests(theirs, tests)].map(({ file }) => file);
      // The coverage check judges the files that are still empty, but not for a lane that runs only on demand.
      const withTests = new Set(theirs.tests.filter((test) => !isWholeFile(test)).map(({ file }) => file));
      const loaded = (!other.onDemand && this.loadedByOthers.get(other)) || [];
      listedBy.set(other, new Set(listed));
      possibleFor.set(other, new Set([...listed, ...loaded.flatMap(({ file }) => (withTests.has(file) ? [] : file))]));
    }
    return { listed: this.membership(lane, catalog, listedBy), possible: this.membership(lane, catalog, possibleFor) };
  }

  /** Where every lane names its projects, no lane's Playwright looks at the other projects. So those are listed apart. */
  private async listUnwatched(lane: Lane, membership: Membership, env: Env): Promise<Catalog> {
    const projects = membership.unwatchedProjects();
    if (!projects.length) return EMPTY_CATALOG;
    const toLoad = (files: Catalog): TestCase[] => this.membership(lane, files).unassigned();
    return this.session.playwright.list(`unwatched ${lane.name}`, { ...lane, projects }, toLoad, env);
  }

  private coverage(
    lane: Lane,
    catalog: Catalog,
    { listed: membership, possible }: Memberships,
    own: TestCase[],
  ): Coverage {
    const { plan } = this.session;
    const asFoundTest = ({ id, project, file, line, title }: TestCase): FoundTest => ({
      id,
      project,
      file,
      line,
      title,
    });
    const others = [...plan.lanes.values()].filter((one) => one.name !== lane.name && !one.command && !one.onDemand);
    const tests = new Set([...setupFor(catalog, own), ...own]);
    const unlisted = new Set(membership.unassigned());
    const takersOf = (test: TestCase): Lane[] =>
      others.filter((other) => (unlisted.has(test) ? possible : membership).runs(other, test));
    const left = [
      ...catalog.tests
        .filter((test) => !tests.has(test) && !isNeverAutomatic(test))
        .map((test) => ({ test, to: takersOf(test) })),
      ...membership.unsearched().map((name) => ({ test: wholeFile(name, ''), to: membership.searchersOf(name) })),
    ];
    return {
      lane: lane.name,
      config: path.relative(plan.root, lane.config ?? plan.root),
      loaded: {},
      tests: [...tests].map(asFoundTest),
      left: left
        .filter(({ to }) => to.length)
        .map(({ test, to }) => ({ ...asFoundTest(test), to: to.map(({ name }) => name) })),
    };
  }
}

export function usage(mistake: Mistake): Problem {
  return { fault: 'usage', source: 'plan', ...mistake };
}
