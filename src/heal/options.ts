// Lists the replacements for a failure's lost locator that are worth a trial. Nothing is run here.
import type { Row } from '../record/types.js';
import { nameOf } from '../workspace/syntax.js';
import { agesOf } from './history.js';
import { type LostLocator, lostIn, NoSuggestion } from './lost.js';
import { type Element, elementsOf } from './page.js';
import { isArea, isByIdOrSelector, type Query, queryOf, rolesFor, select, textFor } from './query.js';
import { type Candidate, type Clues, describe, elementsOfFittingRole, rank } from './rank.js';
import { argumentsOf, type Edit, isCall, lineOf, type Source } from './source.js';
import type { Suite } from './suite.js';
import { isOperated, queriesIn, rewrite, type LocatorUse, usesOf } from './uses.js';

/** One element in place of one lost locator. */
export interface Replacement extends Candidate {
  lost: LostLocator;
  /** Every use. The first is the one that failed. */
  edits: Edit[];
}

/**
 * The place on a line of the failure's call stack, or else the nearest above one, as a locator may be declared earlier.
 */
export function nearestToFailure<T>(
  places: T[],
  { error, file: spec }: Row,
  where: (place: T) => [string, number],
): T | undefined {
  const calls = error?.calls ?? [{ file: error?.file ?? spec, line: error?.line ?? Number.MAX_SAFE_INTEGER }];
  const gaps = places.flatMap((place) => {
    const [file, line] = where(place);
    return calls.flatMap((call) => (call.file === file && call.line >= line ? { place, gap: call.line - line } : []));
  });
  return gaps.sort((a, b) => a.gap - b.gap)[0]?.place ?? places[0];
}

function cluesAround(use: LocatorUse, uses: LocatorUse[], sources: Source[], page: Element[]): Omit<Clues, 'ages'> {
  const named = (query: Query): Element[] => {
    const found = query.text && query.method !== 'filter' && !isByIdOrSelector(query) ? select(query, page) : [];
    const controls = found.filter(({ role }) => rolesFor({ ...query, role }).length);
    return controls.length === 1 ? controls : [];
  };
  const { source, node } = use;
  const within = source.within(node);
  const beside = queriesIn(source).filter(({ call }) => source.within(call) === within);
  const before = beside.filter(({ call }) => lineOf(call) < lineOf(node)).slice(-2);
  const after = beside.filter(({ call }) => lineOf(call) > lineOf(node)).slice(0, 1);
  const focused = page.filter(({ active, name }) => active && name);
  const passedOn = sources
    .flatMap(({ nodes }) => nodes)
    .filter((each) => isCall(each) && !queryOf(each) && !/^(test|it|describe|step)$/.test(nameOf(each.callee)))
    .flatMap(argumentsOf)
    .filter((each) => each.type === 'StringLiteral' && !uses.some((other) => other.node === each));
  return {
    page,
    neighbours: [...focused, ...[...before, ...after].flatMap(named)],
    known: queriesIn(source).flatMap(named),
    data: [...use.values, ...passedOn.map(({ value }) => String(value))],
  };
}

/** Best first. `settled` are the edits of earlier steps, whose places are taken. Throws `NoSuggestion`. */
export async function optionsFor(
  suite: Suite,
  row: Row,
  snapshot: string,
  settled: Edit[] = [],
): Promise<Replacement[]> {
  const page = elementsOf(snapshot);
  const lost = lostIn(row, page);
  const { query, code } = lost;
  const sources = suite.files().map((file) => suite.source(file));
  const own = sources.filter(({ file }) => suite.files(row.file).includes(file));
  const isFree = ({ source, node }: LocatorUse): boolean => {
    const { file, line, before } = source.edit(node, '');
    return !settled.some((edit) => edit.file === file && edit.line === line && edit.before === before);
  };
  const uses = usesOf(lost, sources).filter(isFree);
  const ownUses = uses.filter(({ source }) => own.includes(source));
  const failed = nearestToFailure(ownUses, row, ({ source, node }) => [source.file, lineOf(node)]);

  const isContent = query.method === 'filter' || !rolesFor(query).length || lost.isScope !== isArea(query.role);
  if (isContent || (!lost.action && !isOperated(ownUses, own)))
    throw new NoSuggestion(`${code} is what the test expects to see, and an expectation is never rewritten.`);
  if (!failed)
    throw new NoSuggestion(`${code} is not written out in ${row.file}, as it is now, or in what it imports.`);

  const { source, node } = failed;
  const origin = { root: suite.root, file: source.file, code: source.codeOf(node), testFiles: new Set(suite.files()) };
  const names = elementsOfFittingRole(lost).map((element) => textFor(query, element));
  const ages = await agesOf(origin, query, names);
  const { candidates, ruledOut } = rank(lost, { ...cluesAround(failed, uses, [suite.source(row.file)], page), ages });
  const options = candidates.flatMap((candidate) => {
    const [first, ...rest] = [failed, ...uses.filter((use) => use !== failed)].map((use) =>
      rewrite(use, lost, candidate.element),
    );
    if (!first) ruledOut.push(`${describe(candidate.element)} does not fit how the code builds this locator`);
    return first ? { ...candidate, lost, edits: [first, ...rest.flatMap((edit) => edit ?? [])] } : [];
  });
  if (!options.length) throw new NoSuggestion(`Nothing on the page is likely to be what ${code} meant.`, ruledOut);
  return options;
}
