// Each lane and shard chooses its tests alone, from what its own Playwright finds. This checks afterwards that their
// choices fit together: that no test fell between them. Pure.
import type { Secrets } from '../base/secrets.js';
import { someOf } from '../base/text.js';
import type { Problem } from './types.js';

/** A test. Without a `line` it is a file that was not loaded, and without a `file` a project that was not searched. */
export interface FoundTest {
  id: string;
  project: string;
  file: string;
  line?: number;
  title: string;
}

/** What one lane, or one shard of it, found and chose. */
export interface Coverage {
  lane: string;
  /** `1/2`, in a sharded lane. */
  shard?: string;
  /** The config's path from the plan's folder. */
  config: string;
  /** The projects that it searched, and the files that it loaded for each. */
  loaded: Record<string, string[]>;
  /** The whole lane's tests, with their set-up. */
  tests: FoundTest[];
  /** What it found and left to other lanes. */
  left: (FoundTest & { to: string[] })[];
  /** In a sharded lane: the ids that were split, and this shard's share. */
  split?: { all: string[]; own: string[] };
}

const SAME_EVERYWHERE = 'Have each lane and shard find the same tests';

export function scrubCoverage(coverage: Coverage, secrets: Secrets): Coverage {
  const scrub = <T extends FoundTest>(test: T): T => ({ ...test, title: secrets.scrub(test.title) });
  return { ...coverage, tests: coverage.tests.map(scrub), left: coverage.left.map(scrub) };
}

export function coverageGaps(all: Coverage[]): Problem[] {
  const lanes = new Map<string, Coverage[]>();
  for (const one of all) lanes.set(one.lane, [...(lanes.get(one.lane) ?? []), one]);
  const problems = [...[...lanes.values()].flatMap(betweenShards), ...betweenLanes(all, lanes)];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

function betweenShards(shards: Coverage[]): Problem[] {
  const total = Number(shards[0]?.shard?.split('/')[1]);
  if (shards.length !== total) return [];
  const runs = new Map(shards.flatMap(({ split }) => split?.all.map((id): [string, number] => [id, 0]) ?? []));
  for (const id of shards.flatMap(({ split }) => split?.own ?? [])) runs.set(id, (runs.get(id) ?? 0) + 1);
  const tests = [...new Map(shards.flatMap((shard) => shard.tests.map((test) => [test.id, test]))).values()];
  const wrong = { 'no shard': (count = 1) => count === 0, 'more than one shard': (count = 1) => count > 1 };
  return Object.entries(wrong).flatMap(([who, applies]) => {
    const names = tests.filter(({ id }) => applies(runs.get(id))).map(nameOf);
    if (!names.length) return [];
    const message = `The shards of ${shards[0]?.lane} found different tests, so ${who} ran ${someOf(names, 10)}.`;
    return gap(message, `${SAME_EVERYWHERE}: keep times and random values out of titles, and out of what makes tests.`);
  });
}

function betweenLanes(all: Coverage[], lanes: Map<string, Coverage[]>): Problem[] {
  const views = new Map([...lanes].map(([name, shards]) => [name, new LaneView(shards)]));
  return all.flatMap((finder) => {
    const known = new Set([...finder.tests, ...finder.left].map(({ id }) => id));
    const standingIn = new Set<string>();
    // A test that was left to a lane outside this run cannot be judged.
    const judged = finder.left.filter(({ to }) => to.every((name) => views.has(name)));
    const missed = judged.filter(
      (test) => !test.to.some((name) => views.get(name)?.has(test, finder.config, known, standingIn)),
    );
    if (!missed.length) return [];
    const takers = someOf([...new Set(missed.flatMap(({ to }) => to))]);
    return gap(
      `No lane ran ${someOf(missed.map(nameOf), 10)}: the lane ${finder.lane} found it, and the plan gives it to ${takers}, where Playwright does not find it.`,
      `${SAME_EVERYWHERE}: give both lanes the same \`needs\` and \`env\`, or give it to ${finder.lane}, or keep it out of the config.`,
    );
  });
}

/** What a lane's shards found, indexed. */
class LaneView {
  private readonly config?: string;
  private readonly loaded = new Set<string>();
  private readonly files = new Set<string>();
  private readonly byPlace = new Map<string, Set<string>>();

  constructor(shards: Coverage[]) {
    this.config = shards[0]?.config;
    for (const [project, files] of shards.flatMap(({ loaded }) => Object.entries(loaded))) {
      for (const file of ['', ...files]) this.loaded.add(placeOf({ project, file }));
    }
    for (const test of shards.flatMap(({ tests }) => tests)) {
      this.files.add(test.file);
      this.byPlace.set(placeOf(test), (this.byPlace.get(placeOf(test)) ?? new Set<string>()).add(test.id));
    }
  }

  /**
   * A title may hold a lane's own variable. So a test from the same line, which the other lane does not know, stands
   * in for one test; `standingIn` notes those that already do.
   */
  has(test: FoundTest, config: string, known: Set<string>, standingIn: Set<string>): boolean {
    if (config !== this.config) return this.files.has(test.file);
    if (test.line === undefined) return this.loaded.has(placeOf(test));
    const ids = this.byPlace.get(placeOf(test)) ?? new Set();
    if (ids.has(test.id)) return true;
    const other = [...ids].find((id) => !known.has(id) && !standingIn.has(id));
    if (other) standingIn.add(other);
    return other !== undefined;
  }
}

function placeOf({ project, file, line }: Pick<FoundTest, 'project' | 'file' | 'line'>): string {
  return JSON.stringify([project, file, line]);
}

function nameOf({ project, file, line, title }: FoundTest): string {
  if (!file) return `the project "${project}"`;
  return `${project && `[${project}] `}${file}${line === undefined ? '' : ` › ${title}`}`;
}

function gap(message: string, fix: string): Problem {
  return { fault: 'product', source: 'coverage', message, fix };
}
