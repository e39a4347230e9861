// Checkpoints on what an element holds or is: its value, text, count, and whether it is checked or enabled.
import { isDeepStrictEqual } from 'node:util';
import type { Locator } from '@playwright/test';
import { VALUE } from '../page/types.js';
import { chainInto, find, identify, matchesByFrame, type Target } from '../recorder/actions.js';
import { poll } from '../recorder/frames.js';
import { type Chain, chainOf, resolve } from '../recorder/locator.js';
import { tidy } from '../recorder/snapshot.js';
import type { Evidence, State } from '../recorder/steps.js';
import { type Comparison, LOOK_AGAIN, refuse } from './comparison.js';

export async function textsOf(locator: Locator): Promise<string[]> {
  return (await locator.allTextContents()).map(tidy);
}

function isAboutAll({ matcher, expected }: State): boolean {
  return matcher === 'toHaveCount' || Array.isArray(expected);
}

/** What the matcher would compare, on the page or in a copy. Undefined if it needs one element and there is not one. */
async function read(locator: Locator, state: State): Promise<State['expected'] | undefined> {
  const count = await locator.count();
  if (isAboutAll(state)) return state.matcher === 'toHaveCount' ? count : textsOf(locator);
  if (count !== 1) return undefined;
  if (state.matcher === 'toBeChecked') return locator.isChecked();
  if (state.matcher === 'toBeEnabled') return locator.isEnabled();
  if (state.matcher !== 'toHaveValue') return (await textsOf(locator))[0];
  if ((await locator.getAttribute('type')) === 'password') {
    refuse("a password's value is never read", 'Check what the password leads to.');
  }
  return (await locator.getAttribute(VALUE)) ?? locator.inputValue();
}

export async function stateChange(comparison: Comparison, target: Target, is: State): Promise<Evidence> {
  const { recording, action } = comparison;
  if (target.ref && isAboutAll(is)) refuse('a ref is one element', 'Describe the elements, by their role or test id.');
  const chain = await waitForState(comparison, target, is);
  if (
    is.matcher === 'toHaveValue' &&
    action.method === 'fill' &&
    action.args[0] === is.expected &&
    !comparison.navigated
  )
    refuse('it is only the text that was typed', 'Submit it, then check the result.');

  const before = await comparison.before(chain, (locator) => read(locator, is));
  const guarded = comparison.samePage && !isAboutAll(is);
  const absent = !(await comparison.before(chain, (all) => all.count()));
  const was = absent ? 'hidden' : before === undefined ? undefined : 'opposite';
  if (!isDeepStrictEqual(before, is.expected)) return { type: 'state', chain, is, was: guarded ? was : undefined };
  // A field that was filled, saved and loaded again was the same before the save, but not before that.
  for (const earlier of comparison.navigated ? recording.steps.filter((step) => step.kind === 'action') : []) {
    const then = await comparison.before(chain, (locator) => read(locator, is), earlier);
    const differed = then !== undefined && !isAboutAll(is) && !isDeepStrictEqual(then, is.expected);
    if (differed) return { type: 'state', chain, is };
  }
  return refuse('it was so before the last action', 'Name something that only the action changes.');
}

/**
 * Returns the locator for the spec. A text or a count keeps the agent's own locator, as a derived one may contain the
 * text.
 */
async function waitForState(comparison: Comparison, target: Target, is: State): Promise<Chain> {
  const { recording, limits } = comparison;
  const asGiven = !target.ref && /Text|Count/.test(is.matcher);
  const element = asGiven ? undefined : await find(recording.page, target, false, limits);
  let seen = 'nothing matches';
  const holds = async (locator: Locator): Promise<boolean> => {
    const actual = await read(locator, is);
    seen = actual === undefined ? `${await locator.count()} elements match` : `it is ${JSON.stringify(actual)}`;
    return isDeepStrictEqual(actual, is.expected);
  };
  const chain = await poll(limits, async () => {
    if (element) return (await holds(element)) ? identify(recording, target, limits) : undefined;
    const own = chainOf(target);
    for (const [frame] of await matchesByFrame(recording.page, own)) {
      if (await holds(resolve(frame, own)))
        return [...(await recording.inTurn(() => chainInto(recording, frame))), ...own];
    }
  });
  return chain ?? refuse(seen, LOOK_AGAIN);
}
