// Finds the lost locator of a failure: the call in a locator's chain that matched nothing on the saved page.
import { HarnessError } from '../base/errors.js';
import type { Row } from '../record/types.js';
import { nameOf, type Node } from '../workspace/syntax.js';
import type { Element } from './page.js';
import { inside, isByIdOrSelector, type Query, queryOf, select } from './query.js';
import { isCall, Source } from './source.js';

const WAITED_FOR = /^\s*- waiting for ((?:getBy|locator).*\))(?: to be \w+)?$/m;

export interface LostLocator {
  query: Query;
  /** The call, as Playwright prints it. */
  code: string;
  /** The calls before it in the chain. */
  scopes: Query[];
  /** The call only narrows the search for the element that the test wanted. */
  isScope: boolean;
  /** The chain has `first`, `last` or `nth`, so it may match several elements. */
  picks: boolean;
  /** What the test was about to do. Absent for an assertion or a wait. */
  action?: string;
  /** The elements within the scopes, among which the call matched nothing. */
  among: Element[];
}

/** Says why nothing is proposed. */
export class NoSuggestion extends HarnessError {
  constructor(message: string, log?: string[]) {
    super('usage', message, { log, fix: 'Read the failure: it may be a real bug. If it is not, edit the test.' });
  }
}

/** The calls of a chain, from the left. */
export function chainOf(node: Node | undefined): Node[] {
  return isCall(node) ? [...chainOf(node.callee.object as Node | undefined), node] : [];
}

/** The locator that a failed test waited for in vain, as code. */
export function awaitedBy({ error }: Row): string | undefined {
  const message = error?.message ?? '';
  return /resolved to/.test(message) ? undefined : WAITED_FOR.exec(message)?.[1];
}

export function lostIn(row: Row, page: Element[]): LostLocator {
  const awaited = awaitedBy(row);
  if (!awaited) throw new NoSuggestion(`"${row.title}" did not fail on a locator that matches nothing.`);
  if (!page.length) throw new NoSuggestion(`No page was saved with the failure of "${row.title}", or it was empty.`);
  const source = new Source('locator.js', awaited);
  const calls = chainOf(source.nodes.find(isCall));
  const queries = calls.flatMap((call) => queryOf(call) ?? []);
  const method = /\b(?:locator|page|frame)\.(\w+): /.exec(row.error?.message ?? '')?.[1];
  const action = method && !/^(waitFor|inner|text|get|input|is|evaluate)/.test(method) ? method : undefined;
  const picks = calls.some(({ callee }) => /^(first|last|nth)$/.test(nameOf(callee)));
  let matched: Element[] | undefined;
  for (const [index, query] of queries.entries()) {
    const isScope = index < queries.length - 1;
    if (isByIdOrSelector(query) && isScope) continue;
    const among = query.method === 'filter' ? (matched ?? page) : inside(matched, page);
    matched = isByIdOrSelector(query) ? [] : select(query, among);
    if (!matched.length)
      return { query, code: source.codeOf(query.call), scopes: queries.slice(0, index), isScope, picks, action, among };
  }
  throw new NoSuggestion(`The page seems to have what ${awaited} names, so it was not renamed.`);
}
