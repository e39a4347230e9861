// Proposes new locators for a failed test. A locator is proposed only if the test passes with it and can still fail.
import { HarnessError } from '../base/errors.js';
import { plural, sha256 } from '../base/text.js';
import { laneNamed } from '../plan/waves.js';
import { pageAtFailure } from '../record/page.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';
import type { SessionOptions } from '../run/types.js';
import { isRefused } from '../verify/judge.js';
import { awaitedBy, NoSuggestion } from './lost.js';
import { nearestToFailure, type Replacement, optionsFor } from './options.js';
import { addProposal, type NewProposal, type Proposal } from './proposals.js';
import { describe } from './rank.js';
import type { Edit } from './source.js';
import { Suite } from './suite.js';
import { isSameTest, type TrialResult, Trials } from './trial.js';

const MOST_OPTIONS = 3;
const MOST_TRIALS = 10;
/** After the best candidate, another is tried only if it has at least this share of the best one's score. */
const LEAST_SCORE_SHARE = 0.75;

export interface HealOptions extends SessionOptions {
  run: { dir: string; record: RunRecord };
  /** The failed test, among the run's results. */
  row: Row;
  onStep?: (message: string) => void;
}

/** The replacements that are tried together, one for each locator that the test lost. */
type Repair = Replacement[];

const editsOf = (repair: Repair): Edit[] => repair.flatMap(({ edits }) => edits);
const nameOf = (repair: Repair): string => repair.map(({ element }) => describe(element)).join(' and ');
const firstLine = ({ error, status }: Row): string => error?.message.split('\n', 1)[0] ?? status;

/** Best first. Throws, with the reasons, if there is none. */
export async function suggestLocators(options: HealOptions): Promise<Proposal[]> {
  const { run, row, ...session } = options;
  const lane = laneNamed(session.plan, row.lane);
  if (lane.command || lane.target) {
    const why = lane.command ? 'runs a command' : 'tests a deployed app, where a trial must not click on a guess';
    throw new HarnessError('usage', `No locator can be tried: the lane ${lane.name} ${why}.`);
  }
  const specs = run.record.results.flatMap(({ file, lane }) => (session.plan.lanes.get(lane)?.command ? [] : file));
  const suite = await Suite.read(session.plan.root, [...new Set(specs)]);
  const search = new Search(suite, new Trials(session, suite, row), options);
  const repairs = await search.among(await optionsFor(suite, row, pageAtFailure(run, row)), []);
  if (!repairs.length) throw new NoSuggestion(`No change that was tried mends "${row.title}".`, search.refusals);
  return repairs.map((repair, rank) => addProposal(suite.root, proposalOf(row, repair, rank)));
}

function proposalOf(row: Row, repair: Repair, rank: number): NewProposal {
  // In one order, so that tests which fail on the same helper share a proposal.
  const edits = editsOf(repair).sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  const { file, line, before, after, within, nth } = edits[0]!;
  const findings = repair.map(
    ({ lost, element, reasons }) =>
      `${lost.code} matched nothing. The page had ${describe(element)}${reasons.length ? ': ' : ''}${reasons.join('; ')}.`,
  );
  return {
    kind: 'locator',
    title: `${row.title}: use ${nameOf(repair)}`,
    reason: `${findings.join(' ')} With this change the test passed twice, and verify accepts it. Approve only if the UI was meant to change.`,
    ...{ file, line, before, after, edits, rank },
    group: sha256(JSON.stringify([file, within, before, nth])).slice(0, 12),
  };
}

class Search {
  readonly refusals: string[] = [];
  private trialsLeft = MOST_TRIALS;

  constructor(
    private readonly suite: Suite,
    private readonly trials: Trials,
    private readonly options: HealOptions,
  ) {}

  /** Tries the best options for one locator. `earlier` repairs the locators that the test lost before this one. */
  async among(options: Replacement[], earlier: Repair): Promise<Repair[]> {
    const repairs: Repair[] = [];
    let least = 0;
    for (const option of options.slice(0, MOST_OPTIONS)) {
      if (option.score < least) break;
      repairs.push(...(await this.attempt([...earlier, option])));
      // A likely element that fails the test is probably broken, and an unlikely one that passes would hide that.
      least ||= option.score * LEAST_SCORE_SHARE;
    }
    return repairs;
  }

  private async attempt(repair: Repair): Promise<Repair[]> {
    const { row, onStep } = this.options;
    if (this.trialsLeft-- <= 0) return this.refuse(repair, `the limit of ${MOST_TRIALS} trials was reached`);
    onStep?.(`Trying ${nameOf(repair)}`);
    const trial = await this.trials.spec(editsOf(repair));
    const narrower = withoutWrongUses(repair, trial.rows);
    if (narrower) return this.attempt(narrower);
    const result = trial.rows.find((each) => each.file === row.file && isSameTest(each, row));
    if (!result) return this.refuse(repair, 'the test is no longer in its spec');
    if (result.status !== 'pass') return this.repairNextLocator(repair, result, trial);
    const broken = this.brokenAmong(trial.rows, repair);
    if (broken) return this.refuse(repair, broken);

    onStep?.(`Verifying the test with ${nameOf(repair)}`);
    const verified = await this.trials.verify(editsOf(repair), trial.round);
    if (!verified || isRefused(verified.outcome))
      return this.refuse(repair, `verify refuses the test. ${verified?.detail ?? ''}`);
    return this.checkOtherSpecs(repair);
  }

  /** The test may have got further, to another locator that is lost. */
  private async repairNextLocator(repair: Repair, result: Row, trial: TrialResult): Promise<Repair[]> {
    try {
      return await this.among(
        await optionsFor(this.suite, result, pageAtFailure(trial, result), editsOf(repair)),
        repair,
      );
    } catch (error) {
      if (!(error instanceof NoSuggestion)) throw error;
      return this.refuse(repair, `the test still fails. ${awaitedBy(result) ? error.message : firstLine(result)}`);
    }
  }

  /** Runs the other specs that the edits reach. Edits in a spec that no lane can run are dropped. */
  private async checkOtherSpecs(whole: Repair): Promise<Repair[]> {
    const { suite, trials, options } = this;
    const specs = suite.specsUsing(editsOf(whole).map(({ file }) => file)).filter((spec) => spec !== options.row.file);
    const lanes = await trials.lanesOf(specs);
    const tried = [options.row.file, ...lanes.keys()].flatMap((spec) => suite.files(spec));
    const repair = keeping(whole, ({ file }) => tried.includes(file));
    if (!lanes.size) return [repair];
    options.onStep?.(`Running ${plural(lanes.size, 'other spec')} with ${nameOf(repair)}`);
    const rows = await trials.others(editsOf(repair), lanes);
    const narrower = withoutWrongUses(repair, rows);
    if (narrower) return this.attempt(narrower);
    const broken = this.brokenAmong(rows, repair);
    return broken ? this.refuse(repair, broken) : [repair];
  }

  /** Names a test that fails now and did not in the run, or that was not in the run and waits for the new locator. */
  private brokenAmong(rows: Row[], repair: Repair): string | undefined {
    const { results } = this.options.run.record;
    const broken = rows.filter(hasFailed).find((row) => {
      const earlier = results.find(({ id }) => id === row.id);
      return earlier && earlier.status !== 'not-run'
        ? !hasFailed(earlier)
        : repair.some((option) => waitsFor(row, option));
    });
    return broken && `"${broken.title}" fails. ${firstLine(broken)}`;
  }

  private refuse(repair: Repair, why: string): Repair[] {
    this.refusals.push(`With ${nameOf(repair)}, ${why}`);
    return [];
  }
}

function keeping(repair: Repair, keep: (edit: Edit) => boolean): Repair {
  return repair.map((option) => ({ ...option, edits: option.edits.filter(keep) }));
}

function waitsFor(row: Row, { element }: Replacement): boolean {
  const awaited = awaitedBy(row)?.replaceAll('\\', '') ?? '';
  return [element.name, element.placeholder].some((name) => name && awaited.includes(`'${name}'`));
}

/** Drops each edit at which the new locator matched nothing: there, the old words named an element of another page. */
function withoutWrongUses(repair: Repair, rows: Row[]): Repair | undefined {
  const wrong = repair.flatMap((option) =>
    rows.flatMap((row) => {
      const edit = waitsFor(row, option) && nearestToFailure(option.edits, row, ({ file, line }) => [file, line]);
      return edit && edit !== option.edits[0] ? edit : [];
    }),
  );
  return wrong.length ? keeping(repair, (edit) => !wrong.includes(edit)) : undefined;
}
