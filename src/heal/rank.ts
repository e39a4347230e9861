// Orders the elements that a lost locator may have meant, and rules out those that would hide a bug.
import { distance } from 'fastest-levenshtein';
import type { Age } from './history.js';
import type { LostLocator } from './lost.js';
import { ancestorsOf, type Element } from './page.js';
import { inside, isArea, isByIdOrSelector, rolesFor, textFor } from './query.js';

/** What a page shows when a value or a translation is missing. */
const BROKEN_TEXT =
  /\b(undefined|null|NaN|Invalid Date)\b|\[object |[{}]|%[sd]\b|\uFFFD|&\w+;|^\w+([._:]\w+)+$|missing.*translation|translation.*missing/;
const NEGATION = /^(un|dis|de|not|no|never|cannot|don t) ?/;
const PAGE_FRAME_ROLES = ['banner', 'navigation', 'contentinfo', 'complementary'];
const LEAST_SCORE = 1;
/** The score for being the only candidate of its role nearby. An element that is ruled out cannot earn it. */
const ONLY_ONE_WEIGHT = 1;

export interface Clues {
  page: Element[];
  /** What the test used just before the lost locator and just after it. */
  neighbours: Element[];
  /** What other locators in the same files name. */
  known: Element[];
  /** Strings that the test types or passes on. In a name, they are data. */
  data: string[];
  ages: Map<string, Age>;
}

export interface Candidate {
  element: Element;
  score: number;
  reasons: string[];
}

export interface Ranking {
  /** Best first. */
  candidates: Candidate[];
  /** Why each other element is no candidate. */
  ruledOut: string[];
}

export const describe = ({ role, name }: Element): string => `the ${role} "${name}"`;

const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

function likeness(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = left.filter((word) => right.includes(word)).length / Math.max(left.length, right.length, 1);
  const [one, other] = [left.join(' '), right.join(' ')];
  const spelling = 1 - distance(one, other) / Math.max(one.length, other.length, 1);
  // Any two short names have a few letters in common.
  return Math.max(shared, spelling > 0.5 ? spelling : 0);
}

const oldName = ({ query: { text = '' } }: LostLocator): string => (typeof text === 'string' ? text : text.source);

/** The elements of a fitting role that a locator could tell from the others. */
export function elementsOfFittingRole(lost: LostLocator): Element[] {
  const roles = rolesFor(lost.query, lost.action);
  const named = lost.among.filter(({ role, name }) => name && roles.includes(role));
  return named.filter((element) => {
    const namesakes = named.filter(({ role, name }) => role === element.role && name === element.name);
    return namesakes.length === 1 || (lost.picks && namesakes[0] === element);
  });
}

/** Why an element cannot be the one that the lost locator meant, if there is a reason. */
function objection(lost: LostLocator, element: Element, { known, data, ages }: Clues): string | undefined {
  const [before, after] = [oldName(lost), textFor(lost.query, element)];
  const age = ages.get(after);
  if (age === 'same') return undefined;
  if (BROKEN_TEXT.test(after) && !BROKEN_TEXT.test(before)) return 'looks like a missing value or translation';
  if (age !== 'new' && known.includes(element)) return 'is one that the tests already use by that name';
  if (isByIdOrSelector(lost.query))
    return age === 'old' && !likeness(before, after) ? 'had no such id or class' : undefined;
  if (age === 'old') return 'was in the app already when the locator was written';
  const numbers = (text: string): string => String(text.match(/[-−$€£¥]*\d+([.,]\d+)*/g));
  if (/\d/.test(before) && numbers(before) !== numbers(after)) return 'has other numbers in its name';
  const dropped = data.find((value) => ` ${before} `.includes(` ${value} `) && !after.includes(value));
  if (dropped) return `lacks "${dropped}", which is the test's own data`;
  const [one = '', other = ''] = [before, after].map((text) => wordsOf(text).join(' '));
  const isOpposite = one !== other && one.replace(NEGATION, '') === other.replace(NEGATION, '');
  return isOpposite ? 'says the opposite' : undefined;
}

/** The smallest part of the page that has both, such as a form or a row. */
function placeOf(element: Element, neighbour: Element): Element | undefined {
  return ancestorsOf(element).find((each) => ancestorsOf(neighbour).includes(each));
}

/** From 0 to 1: high in a small place, and for the next control in the document. */
function nearness(element: Element, neighbour: Element, controls: Element[]): number {
  const place = placeOf(element, neighbour);
  const together = inside(place && [place], controls).length;
  const apart = Math.abs(controls.indexOf(element) - controls.indexOf(neighbour));
  return (together < controls.length ? Math.min(0.5, 3 / together) : 0) + 0.5 / Math.max(apart, 1);
}

const isInFrame = (element: Element): boolean =>
  ancestorsOf(element).some(({ role }) => PAGE_FRAME_ROLES.includes(role));

/** `rivals` are the elements that are not ruled out. Nearness orders candidates, but is no sign of being the same. */
function weigh(lost: LostLocator, element: Element, clues: Clues, rivals: Element[]): Candidate & { hasSign: boolean } {
  const name = textFor(lost.query, element);
  const neighbours = clues.neighbours.filter((each) => each !== element);
  const isControl = ({ role }: Element): boolean => !isArea(role) && rolesFor({ ...lost.query, role }).length > 0;
  const controls = clues.page.filter((each) => isControl(each) || each === element || neighbours.includes(each));
  const [nearest] = neighbours
    .map((each) => ({ each, near: nearness(element, each, controls), place: placeOf(element, each) }))
    .sort((a, b) => b.near - a.near);
  const isApart = isInFrame(element) && neighbours.length > 0 && !neighbours.some(isInFrame);
  const keepsRole = (lost.query.role ?? element.role) === element.role;
  const beside = inside(nearest?.place && [nearest.place], rivals).filter(({ role }) => role === element.role);
  const isAlone = keepsRole && !isApart && beside.length === 1 && beside[0] === element;
  const signs: [weight: number, reason: string][] = [
    [3 * likeness(oldName(lost), name), 'its name is alike'],
    [clues.ages.get(name) === 'new' ? 2 : 0, 'its name is new in git'],
    [clues.ages.get(name) === 'same' ? 3 : 0, 'git shows that the locator was for it'],
    [isAlone ? ONLY_ONE_WEIGHT : 0, 'nothing else of its kind is in that place'],
  ];
  const near = isApart ? -1 : 1.5 * (nearest?.near ?? 0);
  const reasons = signs.flatMap(([weight, reason]) => (weight ? reason : []));
  return {
    element,
    score: signs.reduce((sum, [weight]) => sum + weight, near + (keepsRole ? 0.4 : -0.4)),
    reasons: near > 1 ? [...reasons, `it is beside ${describe(nearest!.each)}, which the test uses`] : reasons,
    hasSign: reasons.length > 0,
  };
}

export function rank(lost: LostLocator, clues: Clues): Ranking {
  const judged = elementsOfFittingRole(lost).map((element) => ({ element, why: objection(lost, element, clues) }));
  const rivals = judged.filter(({ why }) => !why).map(({ element }) => element);
  const all = judged
    .map(({ element, why }) => ({ ...weigh(lost, element, clues, rivals), why }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
  // Where an element in the right place has a name that is wrong, that is the bug, and no other stands in for it.
  const isFamiliar = (element: Element): boolean =>
    clues.ages.get(textFor(lost.query, element)) === 'old' || clues.known.includes(element);
  const suspect = all.find(({ element, why }) => why && !isFamiliar(element));
  const [best] = all.filter(({ why, hasSign }) => !why && hasSign);
  const isBug = suspect && suspect.score + ONLY_ONE_WEIGHT >= (best?.score ?? 0);
  return {
    candidates: isBug ? [] : all.filter(({ why, hasSign }) => !why && hasSign),
    ruledOut: all.flatMap(({ element, why, hasSign }) =>
      why || !hasSign ? `${describe(element)} ${why ?? 'is near, but nothing shows that it is the same'}` : [],
    ),
  };
}
