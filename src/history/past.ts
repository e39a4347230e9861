// What a test's earlier results say about its present one. Pure, and nothing here decides a verdict.
import { median } from '../base/median.js';
import { plural } from '../base/format.js';
import type { Row } from '../record/types.js';
import { type History, keyOf, LETTERS, type TestRef, WINDOW } from './outcomes.js';

export type Outcome = keyof typeof LETTERS;

export interface Past {
  /** The test's latest results, oldest first: the default branch's, then this branch's. */
  outcomes: Outcome[];
  /** How many of `outcomes` are flakes. */
  flakes: number;
  /** How many of `outcomes` are the default branch's, and how many of those are flakes. */
  onDefault: { runs: number; flakes: number };
  /** How many of the default branch's latest results are failures in a row. */
  failingOnDefault: number;
  /** The median time of the test's passes, once there are enough. */
  usualMs?: number;
}

/** Whether a failure, or a pass on retry, has been seen before. */
export interface Familiarity {
  kind: 'new' | 'fails-on-default' | 'known-flake' | 'unknown';
  /** One sentence. */
  text: string;
}

const OUTCOMES = Object.fromEntries(Object.entries(LETTERS).map(([name, letter]) => [letter, name as Outcome]));
const ENOUGH_TIMES = 5;
const STABLE_AFTER = 20;

const count = (outcomes: string, letter: string): number => outcomes.split(letter).length - 1;

/** Without retries a flake shows as a lone failure between passes. A single such failure may be a real break and its fix. */
function withLoneFailuresAsFlakes(outcomes: string): string {
  const lone = /(?<=[pk])f(?=[pk])/g;
  return (outcomes.match(lone) ?? []).length > 1 ? outcomes.replace(lone, LETTERS.flaky) : outcomes;
}

export function pastOf({ defaultBranch, branch }: History, test: TestRef): Past {
  const [main, own] = [defaultBranch.tests[keyOf(test)], branch.tests[keyOf(test)]];
  const all = (withLoneFailuresAsFlakes(main?.outcomes ?? '') + (own?.outcomes ?? '')).slice(-WINDOW);
  const shared = all.slice(0, Math.max(0, all.length - (own?.outcomes.length ?? 0)));
  const times = [...(main?.ms.length ? main.ms : (own?.ms ?? []))].sort((a, b) => a - b);
  return {
    outcomes: [...all].flatMap((letter) => OUTCOMES[letter] ?? []),
    flakes: count(all, LETTERS.flaky),
    onDefault: { runs: shared.length, flakes: count(shared, LETTERS.flaky) },
    failingOnDefault: /f*$/.exec(main?.outcomes ?? '')![0].length,
    usualMs: times.length >= ENOUGH_TIMES ? median(times) : undefined,
  };
}

export function familiarity({ outcomes, flakes, onDefault, failingOnDefault }: Past): Familiarity {
  const latest = (runs: number): string => (runs === 1 ? 'its last run' : `its last ${runs} runs`);
  if (failingOnDefault) {
    return {
      kind: 'fails-on-default',
      text: `Already fails on the default branch: ${latest(failingOnDefault)} there.`,
    };
  }
  if (flakes) {
    const where = onDefault.runs && !onDefault.flakes ? ', none of them on the default branch' : '';
    return {
      kind: 'known-flake',
      text: `A known flake: ${flakes} of its last ${plural(outcomes.length, 'run')}${where}.`,
    };
  }
  if (onDefault.runs) {
    const passes = passesInARow(outcomes.slice(0, onDefault.runs));
    return { kind: 'new', text: `New: it passed ${latest(passes)} on the default branch.` };
  }
  if (outcomes.at(-1) === 'pass') return { kind: 'new', text: `New: it passed ${latest(passesInARow(outcomes))}.` };
  return { kind: 'unknown', text: outcomes.length ? 'It failed in its last run too.' : 'It has no earlier result.' };
}

/** A sentence on a test that failed or needed a retry, if it has a past. A broken environment is no test's doing. */
export function historyNote(row: Row, history?: History): string | undefined {
  const past = history && (row.status === 'fail' || row.flaky) ? pastOf(history, row) : undefined;
  return past?.outcomes.length ? familiarity(past).text : undefined;
}

function passesInARow(outcomes: Outcome[]): number {
  return outcomes.length - 1 - outcomes.findLastIndex((outcome) => outcome !== 'pass');
}

/** Whether a test took at least 50% and one second longer than usual. */
export function isSlower(row: Row, { usualMs }: Past): boolean {
  const isTimed = row.status === 'pass' && !row.flaky && !row.reusedFrom;
  return isTimed && usualMs !== undefined && row.durationMs >= Math.max(usualMs * 1.5, usualMs + 1000);
}

/** How often in a row a test has passed without a retry, this time included, if that is enough to leave quarantine. */
export function stableFor(row: Row, { outcomes }: Past): number | undefined {
  const passes = row.status === 'pass' && !row.flaky && !row.reusedFrom ? passesInARow(outcomes) + 1 : 0;
  return passes >= STABLE_AFTER ? passes : undefined;
}
