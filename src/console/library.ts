import type { Plan } from '../plan/types.js';
import { looksLikeSpec, SpecFiles } from '../plan/specs.js';
import type { Failure, Library, TestInfo } from './api.js';
import type { Archive, Indexed } from './archive.js';
import { failureOf } from './failure.js';
import { latestResults, trendOf } from './history.js';
import type { Project } from './project.js';
import { testKey } from './rows.js';

/** Playwright is asked again when the library is opened, but not more often than this. */
const LIST_AGE_MS = 10_000;

function infoOf({ id, lane, project, file, line, title, tags, setup }: TestInfo): TestInfo {
  return { id, lane, project, file, line, title, tags, setup };
}

/** `listed` are those that only Playwright's list shows, as when lanes pick tests by tag. */
function untakenSpecs(plan: Plan, listed: string[]): Library['untaken'] {
  const specs = new SpecFiles(plan);
  const taken = new Set([...plan.lanes.values()].flatMap((lane) => specs.of(lane)));
  const excluded = specs.finder.findAll(plan.exclude).filter((file) => looksLikeSpec(file) && !taken.has(file));
  return [
    ...[...new Set([...specs.unassigned(), ...listed])].map((file) => ({ file, excluded: false })),
    ...excluded.map((file) => ({ file, excluded: true })),
  ];
}

/** The project's tests: Playwright's own list, and the records for each lane that it has not listed. */
export class TestLibrary {
  /** Counts the lists that have arrived. */
  revision = 0;
  /** Resolves when no listing is under way. */
  listed: Promise<void> = Promise.resolve();
  private listing = false;
  private listedAt = 0;
  private tests: TestInfo[] = [];
  private unassigned: string[] = [];
  private problems: Failure[] = [];

  constructor(
    private readonly project: Project,
    private readonly archive: Archive,
    private readonly signal: AbortSignal,
  ) {}

  planName(): string | undefined {
    return this.plan()?.name;
  }

  find(key: string): TestInfo | undefined {
    return this.tests.find((test) => testKey(test) === key);
  }

  view({ relist }: { relist: boolean }): Library {
    const plan = this.plan();
    const stale = !this.listing && Date.now() > this.listedAt + LIST_AGE_MS;
    if (relist && stale && !this.archive.source.artifact && this.project.exists()) this.listed = this.list();
    const runs = this.archive.history(plan?.name);
    const results = latestResults(runs);
    const tests = [...this.tests, ...this.recorded(runs, plan)].map((test) => ({
      ...test,
      ...trendOf(results[this.archive.numberOf(testKey(test))] ?? []),
    }));
    const { listing, problems } = this;
    return {
      tests,
      listing,
      problems,
      untaken: plan ? untakenSpecs(plan, this.unassigned) : [],
      canRerun: Boolean(plan),
    };
  }

  /** An artifact may be of any commit, so the project's plan says nothing about it. */
  private plan(): Plan | undefined {
    return this.archive.source.artifact ? undefined : this.project.draft();
  }

  /** A lane's tests are those of its latest unfiltered run, or else of its latest run. */
  private recorded(runs: Indexed[], plan?: Plan): TestInfo[] {
    const listed = new Set(this.tests.map((test) => test.lane));
    const lanes = plan ? [...plan.lanes.keys()] : [...new Set(runs.flatMap((run) => run.lanes))];
    return lanes.flatMap((lane) => {
      const having = listed.has(lane) ? [] : runs.filter((run) => run.lanes.includes(lane));
      const run = having.find(({ summary }) => summary.selection.filters.length === 0) ?? having[0];
      const rows = run ? this.archive.record(run.id).results.filter((row) => row.lane === lane) : [];
      return [...new Map(rows.map((row) => [row.id, infoOf(row)])).values()];
    });
  }

  private async list(): Promise<void> {
    this.listing = true;
    try {
      const { listTests } = await import('../run/list.js');
      const session = this.project.session();
      const selection = { lanes: [...session.plan.lanes.keys()] };
      const { waves, problems, unassigned } = await listTests({ ...session, selection, signal: this.signal });
      const lanes = waves.flatMap((wave) => wave.lanes);
      // An entry without a line stands for a command, or for a file that did not load.
      this.tests = lanes.flatMap(({ name, tests }) =>
        tests.filter((test) => test.line).map((test) => infoOf({ ...test, lane: name })),
      );
      this.problems = [...new Map(problems.map((problem) => [problem.message, problem])).values()];
      this.unassigned = unassigned.map((test) => test.file);
    } catch (error) {
      this.problems = [failureOf(error)];
    }
    this.listing = false;
    this.listedAt = Date.now();
    this.revision++;
  }
}
