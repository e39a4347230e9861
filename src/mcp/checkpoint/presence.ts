// Checkpoints on an element that has appeared or gone.
import type { Frame } from '@playwright/test';
import { chainInto, matchesByFrame, momentOf } from '../recorder/actions.js';
import type { Surroundings } from '../recorder/derive.js';
import { poll } from '../recorder/frames.js';
import { type Chain, chainOf, ONLY_VISIBLE, type Query } from '../recorder/locator.js';
import type { Evidence, State } from '../recorder/steps.js';
import { type Comparison, LOOK_AGAIN, refuse } from './comparison.js';
import { type Reading, readingsOf } from './readings.js';
import { textsOf } from './state.js';

/** Only the last so many matches are examined to find the new one. */
const MOST_COMPARED = 20;
const VISIBLE: State = { matcher: 'toBeVisible', expected: true };

interface Match extends Reading {
  /** The calls that lead into its frame. */
  frame: Chain;
  before: number;
  now: number;
}

export async function appearance(comparison: Comparison, query: Query, allowPreexisting: boolean): Promise<Evidence> {
  const { recording, action } = comparison;
  const match = await waitForMore(comparison, query);
  const { frame, before, now } = match;
  const chain = [...frame, ...match.chain];
  const onlyTyped = await comparison
    .now([...chain, ONLY_VISIBLE])
    .evaluateAll((all) => all.every((node) => (node as HTMLElement).isContentEditable || node.matches('textarea')));
  if (onlyTyped && action.method === 'fill')
    refuse('it is only the text that was typed', 'Submit it, then check the result.');
  if (before && allowPreexisting) {
    return { type: 'count', chain: await comparison.withoutHidden(chain), change: now - before };
  }

  // An element with a value that was generated for this run cannot be left over from an earlier run.
  const own = recording.options.values.isGenerated(JSON.stringify(query));
  const guarded = comparison.samePage && !own;
  const visible = async (found: Chain, ...more: Chain): Promise<Evidence> => {
    return {
      type: 'state',
      chain: [...(await comparison.withoutHidden(found)), ...more],
      is: VISIBLE,
      was: guarded ? 'hidden' : undefined,
    };
  };
  if (!before && now > 1) return visible(chain, ['first']);
  for (let index = now - 1; index >= Math.max(now - MOST_COMPARED, 0); index--) {
    const moment = await momentOf(comparison.now([...chain, ONLY_VISIBLE]).nth(index), comparison.limits);
    const around = await recording.inTurn(() => recording.options.scratch.surroundings(moment, frame));
    const said = before ? undefined : await textOfHolder(comparison, query, match, around, guarded);
    if (said) return said;
    const rows = around.rows.filter(({ text }) => recording.isStableText(text));
    for (const scope of query.within ? [] : [...rows, ...(around.group ? [around.group] : [])]) {
      const scoped = [...frame, ...scope.chain, ...match.chain];
      const [was, is] = await comparison.counts(scoped);
      if (!was && is === 1) return visible(scoped);
    }
  }
  return before ? refusePreexisting(match) : visible(chain);
}

function refusePreexisting({ before, now }: Match): never {
  const counts = `${before} then, ${now} now`;
  return refuse(
    `it was on the page before the last action${now > before ? '' : ', and its count did not rise'} (${counts})`,
    'Name something that only the action produces, narrow it with "within", or set allowPreexisting to require one more.',
  );
}

/** Waits until the strictest reading that matches anything matches more than it did. */
async function waitForMore(comparison: Comparison, query: Query): Promise<Match> {
  const { recording } = comparison;
  const readings = readingsOf(query, recording.expressions());
  const frames = new Map<Frame, Chain>();
  let last: Match | undefined;
  const found = await poll(comparison.limits, async () => {
    for (const reading of readings) {
      const matches = await matchesByFrame(recording.page, [...reading.chain, ONLY_VISIBLE]);
      for (const [live] of matches) {
        const frame = frames.get(live) ?? (await recording.inTurn(() => chainInto(recording, live)));
        frames.set(live, frame);
        const [before, now] = await comparison.counts([...frame, ...reading.chain]);
        last = { ...reading, frame, before, now };
        if (now > before) return last;
      }
      if (matches.length) return undefined;
    }
  });
  return found ?? (last?.before ? refusePreexisting(last) : refuse('it did not appear', LOOK_AGAIN));
}

/** Asserts on the text of the one element that holds it, such as a status, so that a failure shows the actual text. */
async function textOfHolder(
  comparison: Comparison,
  { text, ...rest }: Query,
  { frame, pattern }: Match,
  { notice }: Surroundings,
  guarded: boolean,
): Promise<Evidence | undefined> {
  const way = rest.label ?? rest.placeholder ?? rest.testId ?? rest.role;
  // There is one row or item only until the next is added.
  if (!text || !pattern || !(way ?? notice) || /^(listitem|row|article|cell)$/.test(rest.role ?? '')) return undefined;
  const chain = [...frame, ...chainOf(way ? rest : { role: notice, within: rest.within })];
  const [whole, ...others] = await textsOf(comparison.now(chain));
  const existed = await comparison.before(chain, (all) => all.count());
  if (whole === undefined || others.length || existed > 1) return undefined;
  if (typeof pattern === 'string' ? !whole.includes(pattern) : whole !== text && !pattern.test(whole)) return undefined;
  // Within a longer text, a pattern that was the whole of an inner element could end inside a number.
  if (whole !== text && typeof pattern === 'string' && /^\d|\d$/.test(pattern)) return undefined;
  const is: State =
    whole === text ? { matcher: 'toHaveText', expected: text } : { matcher: 'toContainText', expected: pattern };
  const was = existed ? 'opposite' : 'hidden';
  return { type: 'state', chain, is, was: guarded ? was : undefined };
}

export async function disappearance(comparison: Comparison, query: Query): Promise<Evidence> {
  const { recording, action, limits } = comparison;
  const documents = action.before.get(recording.tab) ?? [];
  const readings = readingsOf(query, recording.expressions());
  let was: { chain: Chain; count: number } | undefined;
  for (const { path } of documents) {
    const { chain: frame } = await recording.inTurn(() => recording.options.scratch.locateFrame({ path, documents }));
    if (!frame || was) continue;
    const seen = [];
    for (const reading of readings) {
      const chain = [...frame, ...reading.chain];
      const [count] = await comparison.counts(chain);
      if (count) seen.push({ chain, count });
    }
    // Here the loosest reading asks the most, so it wins unless it takes in other elements.
    const fewest = seen[0]?.count;
    was = seen.findLast(({ count }) => count === fewest);
  }
  if (!was) refuse('it was not on the page before the last action', 'Name something that the action removes.');
  const { chain, count } = was;
  const left = await poll(limits, async () => {
    await recording.page.waitForLoadState('load', { signal: limits.signal, timeout: 30_000 });
    const now = await comparison.now([...chain, ONLY_VISIBLE]).count();
    return now < count ? now : undefined;
  });
  if (left === undefined) refuse('it is still there', 'Look at the snapshot: the feature may be broken.');
  const visible = await comparison.withoutHidden(chain);
  if (left) return { type: 'count', chain: visible, change: left - count };
  const is: State = count > 1 ? { matcher: 'toHaveCount', expected: 0 } : { matcher: 'toBeVisible', expected: false };
  return { type: 'state', chain: visible, is, was: 'opposite' };
}
