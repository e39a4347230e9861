// The data of the Tests page.
import { keyOf } from '../history/outcomes.js';
import type { Plan } from '../plan/types.js';
import { looksLikeSpec, SpecFiles } from '../plan/specs.js';
import type { Failure, Library, TestInfo } from './api.js';
import type { Archive, IndexedRun } from './archive.js';
import { failureOf } from './failure.js';
import { earlierInCi, latestResults, trendOf } from './history.js';
import type { Project } from './project.js';
import { isPlaceholder } from './rows.js';

/** Playwright is asked again when the library is opened, but not more often than this. */
const LIST_AGE_MS = 10_000;

function infoOf({ id, lane, project, file, line, title, tags, setup }: TestInfo): TestInfo {
  return { id, lane, project, file, line, title, tags, setup };
}

/** `listed` are the untaken specs that only Playwright's list shows, as when lanes pick tests by tag. */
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

  /** An artifact may be of any commit, so the project's plan says nothing about it. */
  plan(): Plan | undefined {
    return this.archive.source.artifact ? undefined : this.project.draft();
  }

  /** Starts to ask Playwright, unless its last answer is recent. */
  relist(): void {
    const stale = !this.listing && Date.now() > this.listedAt + LIST_AGE_MS;
    if (stale && !this.archive.source.artifact && this.project.exists()) this.listed = this.list();
  }

  /** Looks for a test in Playwright's last list, or else in any run. */
  find(key: string): TestInfo | undefined {
    const listed = this.tests.find((test) => keyOf(test) === key);
    const number = this.archive.numberOf(key);
    const run = listed
      ? undefined
      : this.archive.history(this.plan()?.name).find(({ tests }) => tests.includes(number));
    return run ? infoOf(this.archive.record(run.id).results[run.tests.indexOf(number)]!) : listed;
  }

  view(): Library {
    const plan = this.plan();
    const runs = this.archive.history(plan?.name);
    const results = latestResults(runs);
    const lanes = plan ? [...plan.lanes.keys()] : [...new Set(runs.flatMap((run) => run.lanes))];
    const tests = lanes
      .flatMap((lane) => this.testsOf(lane, runs, plan))
      .map((test) => {
        const own = results[this.archive.numberOf(keyOf(test))] ?? [];
        return { ...test, ...trendOf(own, earlierInCi(this.archive.source, test)) };
      });
    const { listing, problems } = this;
    return {
      tests,
      lanes,
      listing,
      problems,
      untaken: plan ? untakenSpecs(plan, this.unassigned) : [],
      canRerun: Boolean(plan),
    };
  }

  /** A lane's tests: from the list, or else from its fullest recent run. Placeholders are the last resort. */
  private testsOf(lane: string, runs: IndexedRun[], plan?: Plan): TestInfo[] {
    const listed = this.tests.filter((test) => test.lane === lane);
    const isOneTest = plan?.lanes.get(lane)?.command?.junit.length === 0;
    if (listed.some((test) => isOneTest || !isPlaceholder(test))) return listed;
    const whole = runs.filter(({ fullyListedLanes }) => fullyListedLanes.includes(lane));
    const run =
      whole.find(({ summary }) => summary.selection.filters.length === 0) ??
      whole[0] ??
      runs.find(({ lanes }) => lanes.includes(lane));
    const rows = run ? this.archive.record(run.id).results.filter((row) => row.lane === lane) : [];
    const real = rows.filter((row) => !isPlaceholder(row));
    const tests = [real, listed, rows].find(({ length }) => length) ?? [];
    return [...new Map(tests.map((test) => [test.id, infoOf(test)])).values()];
  }

  private async list(): Promise<void> {
    this.listing = true;
    let mistakes: Failure[] = [];
    try {
      const { listTests } = await import('../run/list.js');
      const { session, error } = this.project.sessionToList();
      if (error) mistakes = [failureOf(error)];
      const selection = { lanes: [...session.plan.lanes.keys()] };
      const { waves, problems, unassigned } = await listTests({ ...session, selection, signal: this.signal });
      const lanes = waves.flatMap((wave) => wave.lanes);
      this.tests = lanes.flatMap(({ name, tests }) => tests.map((test) => infoOf({ ...test, lane: name })));
      const others = problems.filter(({ source }) => !error || source !== 'plan');
      this.problems = [...mistakes, ...new Map(others.map((problem) => [problem.message, problem])).values()];
      this.unassigned = unassigned.map((test) => test.file);
    } catch (error) {
      this.problems = mistakes.length ? mistakes : [failureOf(error)];
    }
    this.listing = false;
    this.listedAt = Date.now();
    this.revision++;
  }
}
