// Writes a checkpoint as assertions. Where an earlier run's data could satisfy one, the spec also asserts the state
// before the action.
import { wholeNumbers } from '../checkpoint/readings.js';
import type { Chain } from '../recorder/locator.js';
import type { Action, Checkpoint, State } from '../recorder/steps.js';
import { splitText } from '../recorder/values.js';
import { LONGEST_LINE, type Script } from './script.js';

const OPPOSITES: Record<string, string> = { toBeVisible: 'toBeHidden', toBeEnabled: 'toBeDisabled' };

/** Writes the rest of a checkpoint, after its action. `step` is its index. */
export type Assertion = (step: number) => void;

export interface AssertionContext {
  /** Whether what was on the page before the recording will be there on a fresh stack too. */
  repeatable: boolean;
  action: Action;
}

/** Writes what comes before the action. */
export function prepare(script: Script, checkpoint: Checkpoint, { repeatable, action }: AssertionContext): Assertion {
  const { tab, evidence } = checkpoint;
  const expect = (subject: string): string => `expect(${subject}, ${script.text(checkpoint.description)})`;
  const prove = (code: string, step: number, isAbsence = false): void => {
    // While a page loads, everything is missing.
    if (isAbsence && action.loads) script.add(`await ${tab}.waitForLoadState();`);
    script.add(code, step, true);
  };
  switch (evidence.type) {
    case 'url':
      return (step) => prove(`await ${expect(tab)}.toHaveURL(${urlPattern(script, evidence)});`, step);
    case 'download': {
      const promise = script.declare('downloadPromise', `${action.tab}.waitForEvent('download')`);
      return (step) => {
        const download = script.declare('download', `await ${promise}`);
        const matcher = `${evidence.whole ? 'toBe' : 'toContain'}(${script.text(evidence.part)})`;
        prove(`${expect(`${download}.suggestedFilename()`)}.${matcher};`, step);
        script.add(`expect(await ${download}.failure()).toBeNull();`);
      };
    }
    case 'count': {
      const { chain, change } = evidence;
      const all = script.locator(tab, chain, subjectOf(chain));
      // Counted on a page that is still loading, old content would later look new.
      if (repeatable || change < 0) script.add(`await expect(${all}).not.toHaveCount(0);`);
      const before = script.declare(`${all}Count`, `await ${all}.count()`);
      const expected = `${before} ${change < 0 ? '-' : '+'} ${Math.abs(change)}`;
      return (step) => prove(`await ${expect(all)}.toHaveCount(${expected});`, step, change < 0);
    }
    case 'state': {
      const { chain, is, was } = evidence;
      const named = (): string => script.locator(tab, chain, subjectOf(chain));
      if (was)
        script.add(`await expect(${named()}).${was === 'hidden' ? 'toBeHidden()' : matcherOf(script, is, true)};`);
      return (step) => {
        const line = (locator: string): string => `await ${expect(locator)}.${matcherOf(script, is, false)};`;
        const inline = line(script.locator(tab, chain));
        const isAbsence = /Visible|Count/.test(is.matcher) && !is.expected;
        prove(inline.length > LONGEST_LINE ? line(named()) : inline, step, isAbsence);
      };
    }
  }
}

function matcherOf(script: Script, { matcher, expected }: State, negated: boolean): string {
  if (typeof expected !== 'boolean') return `${negated ? 'not.' : ''}${matcher}(${script.text(expected)})`;
  return `${expected === negated ? (OPPOSITES[matcher] ?? `not.${matcher}`) : matcher}()`;
}

function urlPattern(script: Script, { part, whole }: { part: string; whole: boolean }): string {
  if (whole) return script.text(part);
  const plain = splitText(part, script.expressions).length === 1 && /^[ -~]*$/.test(part);
  return plain ? String(new RegExp(wholeNumbers(part))) : `(url) => url.href.includes(${script.text(part)})`;
}

/** The words to name a locator's variable after: the last text in it. */
function subjectOf(chain: Chain): string {
  const texts = chain.flatMap(([method, first, options]) => {
    const named = method === 'getByRole' ? (options as { name?: unknown } | undefined)?.name : first;
    const text = method === 'filter' ? (first as { hasText?: unknown }).hasText : named;
    return typeof text === 'string' ? [text] : [];
  });
  return texts.at(-1) ?? '';
}
