// Splits a lane's tests into shards that are even in time. The same tests and times always give the same split.
import { type Catalog, supportingTests, type TestCase } from './catalog.js';

/** Tests that stay together, with the setup tests that they bring into their shard. */
interface Unit {
  key: string;
  ms: number;
  setup: TestCase[];
}

/** Bounds the search for a better split by its work, not by a clock, so that every machine ends at the same split. */
const SEARCH_STEPS = 2_000_000;

class Shard {
  readonly units = new Set<Unit>();
  private readonly setupUsers = new Map<TestCase, number>();
  load = 0;

  constructor(private readonly timeOf: (test: TestCase) => number) {}

  add(unit: Unit): void {
    this.units.add(unit);
    this.count(unit, 1);
  }

  remove(unit: Unit): void {
    this.units.delete(unit);
    this.count(unit, -1);
  }

  /** The load that the shard would have with one unit more and one less. */
  loadAfter(more?: Unit, less?: Unit): number {
    const before = this.load;
    if (more) this.count(more, 1);
    if (less) this.count(less, -1);
    const { load } = this;
    if (less) this.count(less, 1);
    if (more) this.count(more, -1);
    this.load = before;
    return load;
  }

  private count(unit: Unit, change: 1 | -1): void {
    this.load += change * unit.ms;
    for (const test of unit.setup) {
      const users = this.setupUsers.get(test) ?? 0;
      this.setupUsers.set(test, users + change);
      if (users === 0 || users + change === 0) this.load += change * this.timeOf(test);
    }
  }
}

/** Each test's shard, from 0, by its unit. The longest shard comes first; with too few units the last are empty. */
export function split(
  catalog: Catalog,
  tests: TestCase[],
  count: number,
  timeOf: (test: TestCase) => number,
): Map<string, number> {
  const units = new Map<string, Unit>();
  const setups = new Map<string, TestCase[]>();
  // A shard of skipped tests alone would have tested nothing, so they get no place of their own.
  for (const test of tests.filter(({ skipped }) => !skipped)) {
    if (!setups.has(test.project)) setups.set(test.project, supportingTests(catalog, [test]));
    const unit = units.get(test.unit) ?? { key: test.unit, ms: 0, setup: setups.get(test.project) ?? [] };
    unit.ms += Math.max(1, timeOf(test));
    units.set(test.unit, unit);
  }
  const longestFirst = [...units.values()].sort((a, b) => b.ms - a.ms || (a.key < b.key ? -1 : 1));
  const shards = Array.from({ length: Math.min(count, units.size) }, () => new Shard(timeOf));
  longestFirst.forEach((unit, index) => {
    const best = shards[index] ?? shards.reduce((a, b) => (b.loadAfter(unit) < a.loadAfter(unit) ? b : a));
    best.add(unit);
  });
  for (let steps = 0; steps < SEARCH_STEPS && shards.length > 1;) {
    const tried = improve(shards, SEARCH_STEPS - steps);
    if (!tried) break;
    steps += tried;
  }
  shards.sort((a, b) => b.load - a.load);
  return new Map(shards.flatMap((shard, index) => [...shard.units].map((unit) => [unit.key, index] as const)));
}

/** Makes one move or swap that evens out a pair of shards. Returns how many it tried, or 0 when none helps. */
function improve(shards: Shard[], limit: number): number {
  let tried = 0;
  const byLoad = [...shards].sort((a, b) => b.load - a.load);
  for (const [index, from] of byLoad.entries()) {
    for (const to of byLoad.slice(index + 1).reverse()) {
      let best: { load: number; unit?: Unit; other?: Unit } = { load: from.load };
      for (const unit of from.units) {
        for (const other of [...(from.units.size > 1 ? [undefined] : []), ...to.units]) {
          if (++tried > limit) return 0;
          const load = Math.max(from.loadAfter(other, unit), to.loadAfter(unit, other));
          if (load < best.load) best = { load, unit, other };
        }
      }
      if (!best.unit) continue;
      from.remove(best.unit);
      to.add(best.unit);
      if (best.other) {
        to.remove(best.other);
        from.add(best.other);
      }
      return tried;
    }
  }
  return 0;
}
