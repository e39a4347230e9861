// Where test code writes a lost locator, and how each such place is rewritten for another element.
import { escapeRegExp } from '../base/text.js';
import { escapeForQuote, replaceSpans, type Span, type Splice } from '../workspace/code-edits.js';
import { nameOf, type Node } from '../workspace/syntax.js';
import { chainOf, type LostLocator } from './lost.js';
import type { Element } from './page.js';
import { isByIdOrSelector, partsOf, type Query, queryOf, select, textFor, valueOf } from './query.js';
import { argumentsOf, type Edit, isCall, type Source, spanOf } from './source.js';

const ACTIONS = 'click|dblclick|tap|fill|clear|press|pressSequentially|check|uncheck|setChecked|selectOption|hover';

export interface LocatorUse {
  source: Source;
  /** The locator's call, or a string that reaches one through a constant or a helper's argument. */
  node: Node;
  /** Absent where `node` is a string and not a call. */
  query?: Query;
  /** What a template's expressions stood for in the failure. */
  values: string[];
}

export function queriesIn(source: Source): Query[] {
  return source.nodes.flatMap((node) => queryOf(node) ?? []).sort((a, b) => spanOf(a.call)[0] - spanOf(b.call)[0]);
}

/** The values of the template's expressions, if the node can give this text. */
function fit(node: Node | undefined, text: Query['text']): string[] | undefined {
  if (valueOf(node) !== undefined) return String(valueOf(node)) === String(text) ? [] : undefined;
  const parts = node?.type === 'TemplateLiteral' ? partsOf(node) : [];
  if (!/\p{L}/u.test(parts.join('')) || typeof text !== 'string') return undefined;
  return new RegExp(`^${parts.map(escapeRegExp).join('(.+)')}$`).exec(text)?.slice(1);
}

/** Whether the code looks in another named form or dialog than the failure did. */
function looksElsewhere({ call }: Query, { scopes }: LostLocator): boolean {
  const written = chainOf(call).slice(0, -1);
  return written.some((each) => {
    const { role, text } = queryOf(each) ?? {};
    return role && text && scopes.some((scope) => scope.role === role && scope.text && `${scope.text}` !== `${text}`);
  });
}

/** The names by which a text can reach these locators: of variables and fields, and of helpers at any depth. */
function carriersOf(computed: [Source, Query][], sources: Source[]): { holders: Set<string>; helpers: Set<string> } {
  const [holders, helpers] = [new Set<string>(), new Set<string>()];
  const add = (source: Source, value: Node): void => {
    if (!/^(Identifier|MemberExpression)$/.test(value.type)) return;
    holders.add(nameOf(value));
    for (const { name } of source.scopesOf(value)) if (name) helpers.add(name);
  };
  for (const [source, { argument }] of computed) add(source, argument!);
  const calls = sources.flatMap((source) => source.nodes.filter(isCall).map((call) => ({ source, call })));
  // The loop also reaches the helpers that it adds.
  for (const helper of helpers)
    for (const { source, call } of calls.filter(({ call }) => nameOf(call.callee) === helper))
      for (const value of argumentsOf(call)) add(source, value);
  return { holders, helpers };
}

export function usesOf(lost: LostLocator, sources: Source[]): LocatorUse[] {
  const { method, role, text } = lost.query;
  const alike = sources
    .flatMap((source) => queriesIn(source).map((query): [Source, Query] => [source, query]))
    .filter(([, query]) => query.method === method && query.role === role && query.argument)
    .filter(([, query]) => !looksElsewhere(query, lost));
  const direct = alike.flatMap(([source, query]) => {
    const values = fit(query.argument, text);
    return values ? { source, node: query.call, query, values } : [];
  });

  const { holders, helpers } = carriersOf(alike, sources);
  const isCarried = (source: Source, node: Node): boolean => {
    const parent = source.parentOf(node);
    const isKey = parent?.type === 'ObjectProperty' && parent.key === node && !parent.computed && !parent.shorthand;
    if (isKey ? nameOf(node) !== text : valueOf(node) === undefined || !fit(node, text)) return false;
    const taker = parent?.type === 'ObjectProperty' ? source.parentOf(source.parentOf(parent)!) : parent;
    if (taker && queryOf(taker)) return false;
    // A key counts in a call such as `fillIn(page, { Title: 'Milk' })`.
    if (isCall(taker) && (isKey || taker === parent)) return helpers.has(nameOf(taker.callee));
    return !isKey && holders.has(source.holderOf(node));
  };
  const carried = sources.flatMap((source) =>
    source.nodes.filter((node) => isCarried(source, node)).map((node) => ({ source, node, values: [] })),
  );
  return [...direct, ...carried];
}

/** Whether the tests operate the element, as against only checking that it is there. */
export function isOperated(uses: LocatorUse[], sources: Source[]): boolean {
  return uses.some(({ source, node, query }) => {
    if (!query) return false;
    if (new RegExp(`^\\s*\\.(${ACTIONS})\\(`).test(source.text.slice(spanOf(node)[1]))) return true;
    const holder = source.holderOf(node);
    const acts = new RegExp(`\\b${escapeRegExp(holder)}\\s*\\.(${ACTIONS})\\(`);
    return holder && sources.some(({ text }) => acts.test(text));
  });
}

/** The text as a literal with the quotes and `${}` expressions of `node`. Nothing if the text lacks their values. */
function literalLike({ source, values }: LocatorUse, node: Node, text: string): string | undefined {
  const quote = /^["`]/.exec(source.codeOf(node))?.[0] ?? "'";
  const [head, ...tails] = new RegExp(`^(.*?)${values.map((value) => `${escapeRegExp(value)}(.*?)`).join('')}$`)
    .exec(text)
    ?.slice(1)
    .map((part) => escapeForQuote(part, quote)) ?? [undefined];
  const expressions = ((node.expressions ?? []) as Node[]).map((each) =>
    source.text.slice(each.start as number, each.end as number),
  );
  if (head === undefined) return undefined;
  return `${quote}${head}${tails.map((tail, index) => `\${${expressions[index]}}${tail}`).join('')}${quote}`;
}

/** The locator keeps its method and its options where it can, so that the edit is small. */
export function rewrite(use: LocatorUse, lost: LostLocator, element: Element): Edit | undefined {
  const { source, node, query } = use;
  const { method, role } = lost.query;
  const keepsMethod = Boolean(role) || method === 'getByLabel' || method === 'getByPlaceholder';
  const text = keepsMethod ? textFor(lost.query, element) : element.name;
  if (!query) {
    const fits = !isByIdOrSelector(lost.query) && (role ?? element.role) === element.role;
    return fits ? source.edit(node, literalLike(use, node, text)!) : undefined;
  }
  const literal = literalLike(use, query.argument!, text);
  if (!literal) return undefined;
  const loose = { ...query, method: keepsMethod ? method : 'getByRole', text, exact: false };
  const rivals = select({ ...loose, role: role || !keepsMethod ? element.role : undefined }, lost.among);
  const exact = rivals.some((each) => textFor(loose, each) !== text) ? ', exact: true' : '';
  const quote = source.codeOf(argumentsOf(node)[0]!).startsWith('"') ? '"' : "'";
  const roleLiteral = quote + element.role + quote;
  if (!keepsMethod) return source.edit(node, `getByRole(${roleLiteral}, { name: ${literal}${exact} })`);

  const [start, end] = spanOf(node);
  const inCall = (part: Node): Span => [(part.start as number) - start, (part.end as number) - start];
  const [first, options] = argumentsOf(node);
  const hasExact = /\bexact\b\s*:/.test(source.codeOf(node));
  const more = !exact || hasExact ? '' : role ? exact : options ? '' : ', { exact: true }';
  const changes: Splice[] = [[inCall(query.argument!), literal + more]];
  if (role && role !== element.role) changes.push([inCall(first!), roleLiteral]);
  return source.edit(node, replaceSpans(source.text.slice(start, end), changes).replaceAll('\r\n', '\n'));
}
