// Tests the hypothesis that earlier tests cause a test's outcome, and narrows them down to the fewest that do.
import { plural } from '../base/text.js';
import { chanceOfExcess, oddsOf, rateOf, type Sample } from './statistics.js';
import { ALONE, filesOf, type TrialLog, LOADED, type Outcome, type Trial, type Unit } from './trial-log.js';

/** A difference counts if chance explains it this seldom. */
export const BEYOND_CHANCE = 0.02;
/** A stricter limit for a test that also varies alone, where a flake is the simpler explanation. */
const BEYOND_FLAKE = 0.005;
/** The number of trials of each condition when the first few disagree. */
const WHEN_UNCLEAR = 12;
/** A step of the search goes on when one answer is this many times likelier than the other. */
const ENOUGH_ODDS = 40;

/** Tests that the search keeps or drops together. */
type Part = Unit[];

export class OrderHypothesis {
  /** The fewest tests seen to cause the outcome. Absent while there is no sign that any do. */
  least?: Unit[];
  /** No test can be dropped from `least`, and further trials have borne that out. */
  isSettled = false;

  /** After `all`, the test is thought to end as `outcome`. `width` is the number of trials that run at once. */
  constructor(
    private readonly log: TrialLog,
    readonly all: Unit[],
    readonly outcome: Outcome,
    private readonly width: number,
  ) {}

  /** `trials` is how often to try all the earlier tests before the hypothesis is dropped. */
  async investigate(trials: number): Promise<void> {
    if (!this.all.length || !(await this.holds(trials))) return;
    // A step may have erred, where the outcome varies. The second search knows the rates better.
    for (const more of [WHEN_UNCLEAR, 2 * WHEN_UNCLEAR]) {
      const least = await this.narrow();
      if (!least) return;
      if (await this.confirm(least)) {
        this.least = least;
        this.isSettled = least.length === 1 || this.isSteady(least);
        return;
      }
      if (!(await this.holds(more))) return;
    }
  }

  private sample(before: Unit[]): Sample {
    return this.log.sample({ before }, this.outcome);
  }

  /** Whether the outcome has so far always come after `all` and after `some`, and never alone. */
  private isSteady(some = this.all): boolean {
    const always = [this.all, some].every((units) => rateOf(this.sample(units)) === 1);
    return always && !this.sample([]).hits && !this.log.sample(LOADED, this.outcome).hits;
  }

  private differs(after: Sample, alone: Sample): boolean {
    return chanceOfExcess(after, alone) <= (alone.hits ? BEYOND_FLAKE : BEYOND_CHANCE);
  }

  /** Whether the outcome is more frequent after all the earlier tests than alone. */
  private async holds(trials: number): Promise<boolean> {
    const { log, all } = this;
    const doing = `after the ${plural(filesOf(all).length, 'file')} before it`;
    await log.fill(doing, [{ before: all }, trials]);
    let holds = this.sample(all).hits > 0;
    if (holds && !this.isSteady()) {
      const count = Math.max(trials, WHEN_UNCLEAR);
      await log.fill(`${doing}, and alone`, [{ before: all }, count], [ALONE, count + WHEN_UNCLEAR / 2]);
      holds = this.differs(this.sample(all), this.sample([]));
    }
    this.least = holds ? all : undefined;
    return holds;
  }

  /** Narrows the cause down to files, and then within each file to tests. */
  private async narrow(): Promise<Unit[] | undefined> {
    const ofFile = (file: string): Part => this.all.filter((unit) => unit.file === file);
    let least = await this.fewest(filesOf(this.all).map(ofFile), []);
    for (const file of filesOf(least ?? [])) {
      const others = least?.filter((unit) => unit.file !== file);
      const tests = ofFile(file).map((unit) => [unit]);
      least = others && (await this.fewest(tests, others));
    }
    return least;
  }

  /** `kept` plus the fewest `parts` that cause the outcome. A single part is tried first: that is usual, and quick to find. */
  private async fewest(parts: Part[], kept: Unit[]): Promise<Unit[] | undefined> {
    let one = await this.single(parts, kept);
    if (!one && !(await this.stillHolds())) return undefined;
    one ??= await this.single(parts, kept);
    return this.inOrder([...kept, ...(one ?? (await this.several(parts, kept)))]);
  }

  /** Checks the hypothesis again, since the first trials may have agreed by luck. */
  private async stillHolds(): Promise<boolean> {
    const { least } = this;
    if (!(await this.holds(5))) return false;
    this.least = least;
    return true;
  }

  /** Looks for one guilty part: splits the parts, and tries all groups but one at once. If none shows the outcome, that one must. */
  private async single(parts: Part[], kept: Unit[]): Promise<Part | undefined> {
    if (parts.length === 1) return (await this.probe([[...kept, ...parts[0]!]]))[0] ? parts[0] : undefined;
    const [rest, ...tried] = split(parts, Math.min(this.width, 2) + 1);
    const shown = await this.probe(tried.map((share) => [...kept, ...share.flat()]));
    return this.single(tried[shown.lastIndexOf(true)] ?? rest!, kept);
  }

  /** Delta debugging: where neither half causes the outcome alone, each is narrowed with the other in place. */
  private async several(parts: Part[], kept: Unit[]): Promise<Unit[]> {
    if (parts.length === 1) return parts[0]!;
    const halves = split(parts, 2) as [Part[], Part[]];
    const shown = await this.probe(halves.map((half) => [...kept, ...half.flat()]));
    const enough = halves[shown.lastIndexOf(true)];
    if (enough) return this.several(enough, kept);
    const early = await this.several(halves[0], [...kept, ...halves[1].flat()]);
    return [...early, ...(await this.several(halves[1], [...kept, ...early]))];
  }

  /** Whether each set of tests causes the outcome. One trial decides where the outcome has never varied, and more where it has. */
  private async probe(sets: Unit[][]): Promise<boolean[]> {
    const { log } = this;
    const trials = sets.map((set): Trial => ({ before: this.inOrder(set) }));
    const odds = ({ before }: Trial): number => oddsOf(this.sample(before), this.sample(this.all), this.sample([]));
    const isOpen = (trial: Trial): boolean =>
      Math.max(odds(trial), 1 / odds(trial)) < ENOUGH_ODDS && log.made(trial) < WHEN_UNCLEAR;
    try {
      for (let open = trials.filter(isOpen); open.length; open = open.filter(isOpen)) {
        const doing = `after ${open.map(({ before }) => sizeOf(before)).join(', and after ')}`;
        await log.fill(doing, ...open.map((trial): [Trial, number] => [trial, log.made(trial) + 1]));
      }
    } finally {
      for (const { before } of trials.filter((trial) => odds(trial) > 1))
        if (before.length < (this.least?.length ?? 0)) this.least = before;
    }
    return trials.map((trial) => odds(trial) > 1);
  }

  private async confirm(least: Unit[]): Promise<boolean> {
    const { log } = this;
    const [trial, doing] = [{ before: least }, `again after ${sizeOf(least)}`];
    // One polluter that strikes only sometimes can look like several, so several get more trials.
    await log.fill(doing, [trial, least.length > 1 ? 6 : 3]);
    const [after, alone] = [this.sample(least), this.sample([])];
    if (this.isSteady(least)) return this.differs(after, alone);
    // The trials so far chose these tests, so only new ones can speak for them.
    const since = (then: Sample, now: Sample): Sample => ({
      trials: now.trials - then.trials,
      hits: now.hits - then.hits,
    });
    for (let round = 0; round < 2; round++) {
      const more = (each: Trial): [Trial, number] => [each, log.made(each) + WHEN_UNCLEAR];
      await log.fill(`${doing}, and alone`, more(trial), more(ALONE));
      if (this.differs(since(after, this.sample(least)), since(alone, this.sample([])))) return true;
    }
    return false;
  }

  private inOrder(units: Unit[]): Unit[] {
    const chosen = new Set(units);
    return this.all.filter((unit) => chosen.has(unit));
  }
}

export function sizeOf(units: Unit[]): string {
  const files = filesOf(units);
  return `${plural(units.length, 'test')} of ${files.length > 2 ? `${files.length} files` : files.join(' and ')}`;
}

/** Splits into at most `most` groups of nearly equal size, none empty. */
function split<T>(items: T[], most: number): T[][] {
  const count = Math.min(most, items.length);
  const edge = (at: number): number => Math.ceil((at * items.length) / count);
  return Array.from({ length: count }, (_, at) => items.slice(edge(at), edge(at + 1)));
}
