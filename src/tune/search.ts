// Finds the fastest settings that leave one lane's results as they are. Pure: its caller makes the runs.
import { HarnessError } from '../base/errors.js';
import { elapsed, plural } from '../base/format.js';
import { someOf } from '../base/text.js';
import type { PlanSource } from '../plan/schema.js';
import type { Lane } from '../plan/types.js';
import type { Problem, RunRecord } from '../record/types.js';
import { blocks } from '../record/verdict.js';
import { throwIfBroken } from '../verify/trial.js';
import { type Difference, differences, filesInOrder, withNeededFiles } from './compare.js';
import {
  applyEdits,
  type Edit,
  laneLosingFiles,
  type Settings,
  settingEdits,
  unsplitEdits,
  unsplitName,
} from './edits.js';

/** Single runs differ by a few percent, so a smaller gain is not told from chance. */
const LEAST_GAIN = 1.05;
/** Giving up isolation must be worth more. */
const LEAST_GAIN_OF_REUSE = 1.1;
/** Moving files to a lane of their own can show further tests that leaned on them. */
const MOST_MOVES = 3;

export interface TrialOrder {
  name: string;
  edits: Edit[];
  lanes: string[];
  files?: string[];
  reuseContext?: boolean;
}

export interface Subject {
  source: PlanSource;
  lane: Lane;
  run(order: TrialOrder): Promise<RunRecord>;
}

export interface Trial {
  name: string;
  /** The id of its record. */
  run: string;
  durationMs: number;
  /** How many times as fast as the lane as it is. */
  gain: number;
  stacks: number;
  busy?: number;
  /** The tests whose result changed. */
  differences: Difference[];
  /** What went wrong outside any test. */
  problem?: Problem;
}

export interface Findings {
  trials: Trial[];
  /** The trial that ran with the proposed edits. */
  chosen?: Trial;
  /** Tests whose result varies without any change, and so proves nothing. */
  unstable: Difference[];
  /** The tests whose result holds only on one stack, and the proposed lane that keeps their files together. */
  unsplit?: { tests: Difference[]; lane?: string; files?: string[] };
  /** `gain` is over the other settings. It is never among the edits. */
  reuseContext?: { gain: number; worthIt: boolean; differences: Difference[] };
  notes: string[];
}

interface Played {
  order: TrialOrder;
  record: RunRecord;
  trial: Trial;
}

const holds = ({ trial }: Played): boolean => !trial.differences.length && !trial.problem;
const nameOf = (settings: Settings): string =>
  Object.entries(settings)
    .map((pair) => pair.join(': '))
    .join(', ');

export class Search {
  private readonly found: Findings = { trials: [], unstable: [], notes: [] };
  private asItIs!: Played;
  /** The run whose results count as right. */
  private reference!: Played;
  private hasRepeated = false;

  constructor(private readonly subject: Subject) {}

  /** `record` is that of the lane with the edits. */
  async find(): Promise<{ found: Findings; edits: Edit[]; record: RunRecord }> {
    const { found } = this;
    await this.findReference();
    const best = (await this.findBest()) ?? this.asItIs;
    if (best !== this.asItIs) found.chosen = best.trial;
    // Without a browser there is no context.
    if (holds(best) && best.record.tools.browser) {
      const name = best === this.asItIs ? 'reuseContext' : `${best.trial.name}, reuseContext`;
      const reused = await this.compared({ ...best.order, name, reuseContext: true });
      const gain = best.trial.durationMs / reused.trial.durationMs;
      const worthIt = holds(reused) && gain >= LEAST_GAIN_OF_REUSE;
      found.reuseContext = { gain, worthIt, differences: reused.trial.differences };
    }
    return { found, edits: best.order.edits, record: best.record };
  }

  /** A lane that is split already and does not simply pass may owe that to the split, so one stack then decides. */
  private async findReference(): Promise<void> {
    this.reference = this.asItIs = await this.play({ name: 'as it is', edits: [], lanes: [this.subject.lane.name] });
    const { record, trial } = this.asItIs;
    if (trial.stacks > 1 && (trial.problem || record.results.some((row) => blocks(row) || row.flaky)))
      this.reference = await this.play(this.orderFor({ stacks: 1 }));
    const { results, id } = this.reference.record;
    throwIfBroken(this.reference.record);
    if (!results.some(({ status, setup }) => status === 'pass' && !setup)) {
      const message = `No test of ${this.subject.lane.name} passes, so its results prove nothing.`;
      throw new HarnessError('product', message, { fix: `\`e2e-harness report ${id}\` shows why.` });
    }
    const failing = results.filter(blocks).map(({ title }) => title);
    if (failing.length) this.found.notes.push(`These do not pass on one stack either: ${someOf(failing)}.`);
    await this.compare(this.asItIs);
  }

  private async findBest(): Promise<Played | undefined> {
    const { source, lane } = this.subject;
    const own = source.lanes?.[lane.name];
    const lean: Settings = lane.traces === 'full' && !own?.traces ? { traces: 'lean' } : {};
    const isWrong = !holds(this.asItIs);
    const pays = (played?: Played): played is Played =>
      played !== undefined && holds(played) && (isWrong || played.trial.gain >= LEAST_GAIN);

    const refusal = whyOneStack(lane, own?.stacks === 1);
    if (refusal) this.found.notes.push(`Stacks were not tried: ${refusal}.`);
    else if (isWrong) {
      const together = await this.keepTogether(this.asItIs, {});
      return pays(together) ? together : this.reference;
    } else if (lane.stacks === 1) {
      const settings: Settings = { stacks: 'auto', ...lean };
      const split = await this.compared(this.orderFor(settings));
      if (split.trial.stacks === 1) this.found.notes.push('`stacks: auto` started one stack on this machine.');
      else {
        const best = holds(split) ? split : await this.keepTogether(split, settings);
        if (pays(best)) return best;
        if (this.found.unsplit) this.found.unsplit = { tests: this.found.unsplit.tests };
      }
    }
    if (!lean.traces) return undefined;
    const leanAlone = await this.compared(this.orderFor(lean));
    // What lean traces change on one stack is not the split's doing.
    const isLeans = ({ id }: Difference): boolean => leanAlone.trial.differences.some((test) => test.id === id);
    const tests = this.found.unsplit?.tests.filter((test) => !isLeans(test));
    this.found.unsplit = tests?.length ? { tests } : undefined;
    return pays(leanAlone) ? leanAlone : undefined;
  }

  /** Moves the files whose results changed, and those that they lean on, to a lane with one stack. */
  private async keepTogether(split: Played, settings: Settings): Promise<Played | undefined> {
    const { source, lane } = this.subject;
    const order = filesInOrder(this.reference.record.results);
    const edits = settingEdits(source, lane.name, settings);
    const name = unsplitName(source, lane.name);
    const tests = new Map<string, Difference>();
    let [latest, files]: [Played, string[] | undefined] = [split, []];
    for (let move = 0; move < MOST_MOVES && !latest.trial.problem; move++) {
      const changed = latest.trial.differences.filter(({ file }) => order.includes(file));
      if (!changed.length) break;
      for (const test of changed) tests.set(test.id, test);
      this.found.unsplit = { tests: [...tests.values()] };
      const loser = laneLosingFiles(source, lane);
      if (loser) {
        this.found.notes.push(`A lane for their files would take them from ${loser}, which also has \`specs: rest\`.`);
        break;
      }
      const wanted: string[] = [...new Set([...files, ...changed.map(({ file }) => file)])];
      files = await withNeededFiles(wanted, order, (some) => this.holdAlone(some, tests));
      if (!files || files.length === order.length) break;
      latest = await this.compared({
        name: [nameOf(settings), `${plural(files.length, 'file')} unsplit`].filter(Boolean).join(', '),
        edits: [...edits, ...unsplitEdits(applyEdits(source, edits), lane, files)],
        lanes: [lane.name, name],
      });
      if (!holds(latest)) continue;
      Object.assign(this.found.unsplit, { lane: name, files });
      return latest;
    }
    return undefined;
  }

  private async holdAlone(files: string[], tests: Map<string, Difference>): Promise<boolean> {
    const order = {
      ...this.orderFor({ stacks: 1, ...(this.subject.lane.shards !== 1 && { shards: 1 }) }),
      name: `only ${someOf(files, 3)}`,
      files,
    };
    const { results } = await this.subject.run(order);
    return !differences(this.reference.record.results, results).some(({ id }) => tests.has(id));
  }

  private orderFor(settings: Settings): TrialOrder {
    const { source, lane } = this.subject;
    return { name: nameOf(settings), edits: settingEdits(source, lane.name, settings), lanes: [lane.name] };
  }

  private async play(order: TrialOrder): Promise<Played> {
    const record = await this.subject.run(order);
    const durationMs = elapsed(record);
    const trial: Trial = {
      name: order.name,
      run: record.id,
      durationMs,
      gain: (this.found.trials[0]?.durationMs ?? durationMs) / durationMs,
      stacks: Math.max(1, ...record.lanes.map(({ stacks = 1 }) => stacks)),
      busy: record.lanes[0]?.busy,
      differences: [],
      problem: [record, ...record.lanes].flatMap(({ problems }) => problems)[0],
    };
    this.found.trials.push(trial);
    return { order, record, trial };
  }

  private async compared(order: TrialOrder): Promise<Played> {
    const played = await this.play(order);
    await this.compare(played);
    return played;
  }

  /** The first difference is met with a second run of the reference, to tell chance from the settings. */
  private async compare({ record, trial }: Played): Promise<void> {
    const { reference, found } = this;
    const changed = differences(reference.record.results, record.results);
    if (changed.length && !trial.problem && !this.hasRepeated) {
      this.hasRepeated = true;
      const again = await this.play({ ...reference.order, name: `${reference.order.name}, again` });
      throwIfBroken(again.record);
      found.unstable = differences(reference.record.results, again.record.results);
    }
    trial.differences = changed.filter(({ id }) => !found.unstable.some((test) => test.id === id));
  }
}

function whyOneStack({ target, mobile, exclusive }: Lane, saysSo: boolean): string | undefined {
  if (target || mobile) return 'the lane has one app to test';
  if (exclusive) return 'the lane is `exclusive`, so it wants the machine to itself';
  return saysSo ? 'the lane says `stacks: 1`' : undefined;
}
