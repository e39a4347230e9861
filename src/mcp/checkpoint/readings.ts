// Turns the description of an element into locators, strictest first, so that "Total: $20" does not match "Total:
// $200".
import { escapeRegExp } from '../../base/text.js';
import { type Chain, chainOf, type Query } from '../recorder/locator.js';
import { type Expressions, splitText } from '../recorder/values.js';

export interface Reading {
  chain: Chain;
  /** What the locator looks for in the element's text, if that is one thing. */
  pattern?: string | RegExp;
}

export function readingsOf(query: Query, expressions: Expressions): Reading[] {
  const key = (['text', 'name', 'label', 'placeholder'] as const).find((each) => query[each]);
  const reading = (pattern?: string | RegExp, exact?: boolean): Reading => ({
    chain: chainOf({ ...query, ...(key && { [key]: pattern }), exact }),
    pattern: key === 'text' ? pattern : undefined,
  });
  if (!key) return [reading()];
  const text = query[key]!;
  const parts = splitText(text, expressions);
  const loose = reading(text);
  // A text that narrows a role is a filter, which has no `exact`.
  const narrows = loose.chain.at(-1)?.[0] === 'filter';
  const anchored = parts.length === 1 ? [reading(new RegExp(`^${escapeRegExp(text)}$`))] : [];
  const exact = narrows ? anchored : [reading(text, true)];
  const [first, last] = [parts[0]!, parts.at(-1)!];
  if (query.exact && !narrows) return exact;
  if (!/^\d/.test(first) && !/\d$/.test(last)) return [...exact, loose];
  if (parts.length === 1) {
    const source = wholeNumbers(text);
    return [...exact, reading(new RegExp(source)), reading(new RegExp(source.replace(/\s+/g, '\\s+'), 'i'))];
  }
  const edges = [/^\d/.test(first) && first, /\d$/.test(last) && last].filter((edge) => edge !== false);
  const filters = edges.map((edge): Chain[number] => ['filter', { hasText: new RegExp(wholeNumbers(edge)) }]);
  return [...exact, key === 'text' ? { chain: [...loose.chain, ...filters] } : loose];
}

/** A pattern for the text, in which a number at either end is not part of a longer one. */
export function wholeNumbers(text: string): string {
  const [start, end] = [/^\d/.test(text) ? '(?<!\\d[.,]?)' : '', /\d$/.test(text) ? '(?![.,]?\\d)' : ''];
  return start + escapeRegExp(text) + end;
}
