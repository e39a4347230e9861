// Deals a lane's tests to its stacks while they run.
//
// Each stack goes through all tests in Playwright's order, and asks for each batch whether to run it. A batch goes to the
// first stack that asks, so no stack idles while there is work, whatever the estimates were. They serve one purpose: a
// stack leaves a batch to the others when a long one further on must start now in order to end in time.
import type { TestCase } from '../../plan/catalog.js';

/** Units beyond the longest few only fill gaps. */
const MOST_PLANNED = 48;
/** Leaving a batch cannot be undone, so it must gain more than the estimates err. */
const LEAST_GAIN = 1.01;

/** Tests that stay on one stack. */
interface Unit {
  /** Its place in Playwright's order. */
  at: number;
  ms: number;
  owner?: number;
  /** The stacks that have gone past it. */
  passedBy: Set<number>;
}

export class Dealer {
  private readonly unitOf = new Map<string, Unit>();
  private readonly times = new Map<string, number>();
  /** The units that no stack has, the longest first. */
  private readonly open: Set<Unit>;
  private openMs = 0;
  /** For each stack that is still at work: the time of the tests that it has taken and not ended, and since when. */
  private readonly loads: Map<number, { ms: number; since: number }>;
  /** What the ended tests were expected to take, and what they took. */
  private readonly done = { expected: 1, took: 1 };

  /** Stacks count from 1. */
  constructor(
    tests: TestCase[],
    stacks: number[],
    timeOf: (test: TestCase) => number,
    private readonly now = Date.now,
  ) {
    const units = new Map<string, Unit>();
    for (const test of tests) {
      const unit = units.get(test.unit) ?? { at: units.size, ms: 0, passedBy: new Set<number>() };
      const ms = test.skipped ? 0 : timeOf(test);
      unit.ms += ms;
      this.openMs += ms;
      units.set(test.unit, unit);
      this.unitOf.set(test.id, unit);
      this.times.set(test.id, ms);
    }
    this.open = new Set([...units.values()].sort((a, b) => b.ms - a.ms));
    this.loads = new Map(stacks.map((stack) => [stack, { ms: 0, since: now() }]));
  }

  /** Whether this stack is to run these tests. `due` is the stack that must, where that is settled beforehand. */
  claim(stack: number, ids: string[], due?: number): boolean {
    const units = [...new Set(ids.flatMap((id) => this.unitOf.get(id) ?? []))];
    const owner = units.find((unit) => unit.owner !== undefined)?.owner;
    if (owner !== undefined) return owner === stack;
    const taking = this.endIf(units, (other) => other === stack);
    const leaving = this.endIf(units, (other) => other !== stack);
    if (due ? due !== stack : leaving * LEAST_GAIN < taking) {
      for (const unit of units) unit.passedBy.add(stack);
      return false;
    }
    for (const unit of units) {
      unit.owner = stack;
      this.open.delete(unit);
      this.openMs -= unit.ms;
      this.addLoad(stack, unit.ms);
    }
    return true;
  }

  ownerOf(id: string): number | undefined {
    return this.unitOf.get(id)?.owner;
  }

  ended(id: string): void {
    const [load, ms] = [this.loads.get(this.ownerOf(id) ?? 0), this.times.get(id)];
    if (!load || ms === undefined) return;
    this.done.expected += ms;
    this.done.took += this.now() - load.since;
    this.addLoad(this.ownerOf(id)!, -ms);
    this.times.delete(id);
  }

  /** The stack will ask for nothing more. */
  leave(stack: number): void {
    this.loads.delete(stack);
  }

  private addLoad(stack: number, ms: number): void {
    const load = this.loads.get(stack);
    if (load) this.loads.set(stack, { ms: load.ms + ms, since: this.now() });
  }

  /**
   * When the last stack would end, if `asked` went to one that `mayTake` it and each long unit to the least loaded.
   * The units are tried longest first and in Playwright's order, and the better plan counts.
   */
  private endIf(asked: Unit[], mayTake: (stack: number) => boolean): number {
    const pace = this.done.expected / this.done.took;
    const present = [...this.loads].map(
      ([stack, { ms, since }]) => [stack, Math.max(0, ms - (this.now() - since) * pace)] as const,
    );
    const mean = present.reduce((sum, [, ms]) => sum + ms, this.openMs) / present.length;
    const longest = new Set<Unit>();
    for (const unit of this.open) if (longest.add(unit).size === MOST_PLANNED) break;
    const planned = [...new Set([...longest, ...asked])];

    const endOf = (order: Unit[]): number => {
      const loads = new Map(present);
      for (const unit of order) {
        const able = [...loads].filter(
          ([stack]) => !unit.passedBy.has(stack) && (!asked.includes(unit) || mayTake(stack)),
        );
        const [stack, load] = able.reduce((a, b) => (b[1] < a[1] ? b : a), [0, Infinity]);
        // One that no stack can reach any more is lost either way.
        if (!stack && asked.includes(unit)) return Infinity;
        if (stack) loads.set(stack, load + unit.ms);
      }
      return Math.max(mean, ...loads.values());
    };
    return Math.min(endOf(planned), endOf([...planned].sort((a, b) => a.at - b.at)));
  }
}
