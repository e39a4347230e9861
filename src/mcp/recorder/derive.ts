// Finds the plainest semantic locator that matches one element and no other.
import type { Locator, Page } from '@playwright/test';
import { type Call, type Chain, resolve } from './locator.js';

export interface Located {
  /** Absent when no semantic locator is unique. */
  chain?: Chain;
  /** What to add to the UI. */
  advice?: string;
}

interface ElementFacts {
  tag: string;
  role?: string;
  name?: string;
  labels: string[];
  attributes: Record<string, string | undefined>;
  /** The element's first text nodes. */
  texts: string[];
}

export interface Surroundings {
  /** Locators for the element's row or list item, each by a text that comes before the element's own. */
  rows: { text: string; chain: Chain }[];
  /** The nearest form, dialog, list or table that has a name. */
  group?: { role: string; chain: Chain };
  /** The role of the status or alert that holds the element. */
  notice?: string;
}

export interface Conventions {
  testIdAttribute: string;
  /** Whether a text will be the same on another run, so that a locator may name a row by it. */
  isStableText(text: string): boolean;
}

const MAX_NAME = 80;
const MAX_ANCESTORS = 12;
const CONTAINERS =
  `article complementary contentinfo banner dialog alertdialog form group list listbox listitem main menu
  navigation region row search table tabpanel toolbar`.split(/\s+/);

export async function derive(
  page: Page,
  frame: Chain,
  selector: string,
  { testIdAttribute, isStableText }: Conventions,
): Promise<Located> {
  const element = resolve(page, [...frame, ['locator', selector]]);
  if ((await element.count()) !== 1) return { advice: 'The element left the page before it could be identified.' };
  const facts = await factsOf(element);
  const own = semanticCalls(facts, testIdAttribute);
  const weak = weakCalls(facts);
  const unique = async (scope: Chain, calls: Call[]): Promise<Chain | undefined> => {
    for (const call of calls) {
      const chain = [...frame, ...scope, call];
      const matches = resolve(page, chain);
      if (await matches.evaluateAll((all, css) => all.length === 1 && all[0]!.matches(css), selector)) return chain;
    }
  };
  const search = async (calls: Call[]): Promise<Chain | undefined> => {
    const plain = await unique([], calls);
    if (plain || !calls.length) return plain;
    for await (const scope of scopesOf(element, testIdAttribute)) {
      const scoped = await unique(scope, calls);
      if (scoped) return scoped;
    }
  };

  // A row's button is unique only for as long as there is one row.
  const { rows, group } = own.length ? await surroundingsOf(element, facts.name) : { rows: [], group: undefined };
  const ownsButton = facts.role === 'button' && group && /form|dialog/.test(group.role);
  for (const scope of [...rows.filter(({ text }) => isStableText(text)), ...(ownsButton ? [group] : [])]) {
    const chain = await unique(scope.chain, own);
    if (chain) return { chain };
  }
  const chain = await search(own);
  if (chain) return { chain };
  const what = `<${facts.tag}>${facts.name || facts.texts[0] ? ` "${facts.name || facts.texts[0]}"` : ''}`;
  const testId = `a ${testIdAttribute} attribute`;
  if (own.length)
    return { advice: `${what} cannot be told from others like it. Give it its own aria-label or ${testId}.` };
  const remedy =
    facts.tag === 'iframe'
      ? 'a title'
      : /^(input|select|textarea)$/.test(facts.tag)
        ? 'a <label>, an aria-label'
        : facts.role
          ? 'visible text, an aria-label'
          : 'a role with a name (make it a <button>)';
  return { chain: await search(weak), advice: `${what} has no semantic locator. Give it ${remedy} or ${testId}.` };
}

function semanticCalls({ tag, role, name, labels, attributes }: ElementFacts, testIdAttribute: string): Call[] {
  const testId = attributes[testIdAttribute];
  const start = name && name.length > MAX_NAME ? name.slice(0, MAX_NAME) : undefined;
  return [
    ...(role && name && tag !== 'iframe' ? byRole(role, start ?? name) : []),
    ...labels.flatMap((label) => looseThenExact('getByLabel', label)),
    ...looseThenExact('getByPlaceholder', attributes.placeholder),
    ...(testId ? [['getByTestId', testId] as Call] : []),
    ...looseThenExact('getByAltText', attributes.alt),
    ...looseThenExact('getByTitle', attributes.title),
  ];
}

/** Stable enough to replay, though the UI could do better. */
function weakCalls({ tag, attributes, texts }: ElementFacts): Call[] {
  if (tag !== 'iframe') return texts.length === 1 && tag !== 'textarea' ? looseThenExact('getByText', texts[0]) : [];
  const named = ['name', 'id'].flatMap((key) =>
    attributes[key] ? [`[${key}=${JSON.stringify(attributes[key])}]`] : [],
  );
  return [...named, ''].map((filter) => ['locator', `iframe${filter}`]);
}

function byRole(role: string, name: string): Call[] {
  return [{ name }, { name, exact: true }].map((options) => ['getByRole', role, options]);
}

function looseThenExact(method: string, text: string | undefined): Call[] {
  if (!text || text.length > MAX_NAME) return [];
  return [[], [{ exact: true }]].map((options) => [method, text, ...options]);
}

export async function surroundingsOf(element: Locator, name = ''): Promise<Surroundings> {
  const nearest = async (...roles: string[]): Promise<ElementFacts | undefined> => {
    const any = roles.map((role) => element.page().getByRole(role as 'row')).reduce((a, b) => a.or(b));
    const found = element.locator('xpath=ancestor-or-self::*').and(any).last();
    return (await found.count()) ? factsOf(found) : undefined;
  };
  const own = `${name} ${await element.textContent()}`.replace(/\s+/g, ' ');
  const row = (await nearest('navigation', 'menu')) ? undefined : await nearest('row', 'listitem');
  const texts = row?.role ? row.texts : [];
  const ownAt = texts.findIndex((text) => own.includes(text));
  const labels = texts.slice(0, ownAt < 0 ? undefined : ownAt).filter((text) => /\p{L}{2}/u.test(text));
  const group = await nearest('form', 'dialog', 'alertdialog', 'list', 'table');
  return {
    rows: labels
      .filter((text) => text.length <= MAX_NAME)
      .map((text) => ({
        text,
        chain: [
          ['getByRole', row?.role],
          ['filter', { hasText: text }],
        ],
      })),
    group: group?.role && group.name ? { role: group.role, chain: [byRole(group.role, group.name)[0]!] } : undefined,
    notice: (await nearest('status', 'alert'))?.role,
  };
}

/** Ways to name what surrounds an element, nearest first. */
async function* scopesOf(element: Locator, testIdAttribute: string): AsyncGenerator<Chain> {
  let ancestor = element;
  for (let depth = 0; depth < MAX_ANCESTORS; depth++) {
    ancestor = ancestor.locator('..');
    const facts = (await ancestor.count()) ? await factsOf(ancestor) : undefined;
    if (!facts || facts.tag === 'body') return;
    const { role = '', name, texts } = facts;
    const testId = facts.attributes[testIdAttribute];
    const kinds: Call[] = testId ? [['getByTestId', testId]] : [];
    if (CONTAINERS.includes(role)) {
      // A row's name is all of its text, dates and counters included.
      if (name && role !== 'row') yield* byRole(role, name).map((call) => [call]);
      kinds.push(['getByRole', role]);
    }
    for (const kind of kinds) {
      yield [kind];
      yield* texts.slice(0, 4).map((text): Chain => [kind, ['filter', { hasText: text.slice(0, MAX_NAME) }]]);
    }
  }
}

async function factsOf(element: Locator): Promise<ElementFacts> {
  const [dom, nodes] = await Promise.all([
    element.evaluate((node) => {
      const tidy = (text: string | null): string => (text ?? '').replace(/\s+/g, ' ').trim();
      const textsOf = (root: Node): string[] =>
        root.nodeType === Node.TEXT_NODE
          ? [tidy(root.nodeValue)].filter(Boolean)
          : [...root.childNodes].filter((child) => !/^(select|textarea)$/i.test(child.nodeName)).flatMap(textsOf);
      const labels = [...((node as HTMLInputElement).labels ?? [])].map((label) => textsOf(label).join(' '));
      const attributes = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
      return {
        tag: node.localName,
        labels: [...labels, tidy(node.getAttribute('aria-label'))].filter(Boolean),
        attributes,
        texts: textsOf(node).slice(0, 8),
      };
    }),
    element.ariaSnapshotJSON({ depth: 1 }) as Promise<{ role?: string; name?: string }[]>,
  ]);
  // For an element without a role, the snapshot starts at its children.
  const { role, name } = nodes[0] ?? {};
  const isOwn = role && role !== 'text' && (await element.and(element.page().getByRole(role as 'button')).count());
  return isOwn ? { ...dom, role, name } : dom;
}
