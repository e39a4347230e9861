// One call of a locator's chain, read from code or from an error, and what it matches on a saved page.
import { nameOf, type Node } from '../workspace/syntax.js';
import { ancestorsOf, type Element } from './page.js';
import { argumentsOf, isCall } from './source.js';

const FINDS = /^(getBy(Role|Label|Placeholder|Text|TestId|Title|AltText)|locator)$/;

/** Roles that can stand in for each other. */
const KINDS = {
  press: ['button', 'link', 'menuitem', 'tab'],
  type: ['textbox', 'searchbox', 'spinbutton', 'combobox', 'slider'],
  choose: ['combobox', 'listbox'],
  tick: ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'],
  area: ['form', 'dialog', 'alertdialog', 'region', 'navigation', 'group', 'tabpanel', 'table', 'list', 'menu'],
};
const FIELDS = [...KINDS.type, ...KINDS.choose, ...KINDS.tick];

export interface Query {
  method: string;
  role?: string;
  /** The name, label, text, test id or selector. Absent where there is none, or where code computes it. */
  text?: string | RegExp;
  exact: boolean;
  call: Node;
  /** The node that gives `text`. */
  argument?: Node;
}

function optionOf(options: Node | undefined, name: string): Node | undefined {
  const properties = (options?.properties ?? []) as Node[];
  return properties.find(({ key }) => nameOf(key) === name)?.value as Node | undefined;
}

export function valueOf(node?: Node): string | RegExp | undefined {
  if (node?.type === 'StringLiteral') return node.value as string;
  if (node?.type === 'RegExpLiteral')
    return new RegExp(node.pattern as string, String(node.flags).replace(/[gy]/g, ''));
  const parts = node?.type === 'TemplateLiteral' ? partsOf(node) : [];
  return parts.length === 1 ? parts[0] : undefined;
}

/** The texts around a template's expressions. */
export function partsOf(template: Node): string[] {
  return (template.quasis as Node[]).map(({ value }) => String((value as Node).cooked));
}

/** `filter({ hasText })` counts too. */
export function queryOf(call: Node): Query | undefined {
  if (!isCall(call)) return undefined;
  const [method, [first, second]] = [nameOf(call.callee), argumentsOf(call)];
  if (!FINDS.test(method) && method !== 'filter') return undefined;
  const role = method === 'getByRole' ? String(valueOf(first) ?? '') : undefined;
  const argument =
    method === 'filter' ? optionOf(first, 'hasText') : role === undefined ? first : optionOf(second, 'name');
  return { method, role, text: valueOf(argument), exact: optionOf(second, 'exact')?.value === true, call, argument };
}

/** A test id or a selector, of which a saved page shows nothing. */
export function isByIdOrSelector({ method }: Query): boolean {
  return method === 'getByTestId' || method === 'locator';
}

function matchesText({ text, exact }: Pick<Query, 'text' | 'exact'>, actual: string): boolean {
  if (typeof text !== 'string') return text?.test(actual) ?? true;
  return exact ? actual === text : actual.toLowerCase().includes(text.toLowerCase());
}

/** What the query's text is compared with. */
export function textFor({ method }: Query, element: Element): string {
  if (method === 'getByPlaceholder') return element.placeholder ?? element.name;
  return method === 'getByText' || method === 'filter' ? element.text : element.name;
}

export function inside(scopes: Element[] | undefined, page: Element[]): Element[] {
  return scopes ? page.filter((each) => ancestorsOf(each).some((outer) => scopes.includes(outer))) : page;
}

export function select(query: Query, elements: Element[]): Element[] {
  const isOfKind = ({ role }: Element): boolean => {
    if (query.method === 'getByPlaceholder') return FIELDS.includes(role);
    if (query.method === 'getByLabel') return role !== 'text' && role !== 'heading';
    return !query.role || role === query.role;
  };
  return elements.filter((each) => isOfKind(each) && matchesText(query, textFor(query, each)));
}

export function isArea(role = ''): boolean {
  return KINDS.area.includes(role);
}

/** The roles that the element may have now. None for a heading, a row or a message: those are content. */
export function rolesFor({ role, method }: Query, action = ''): string[] {
  if (role) return Object.values(KINDS).flatMap((roles) => (roles.includes(role) ? roles : []));
  if (/^(fill|clear|type|pressSequentially)$/.test(action)) return KINDS.type;
  if (/^(check|uncheck|setChecked)$/.test(action)) return KINDS.tick;
  if (action === 'selectOption') return KINDS.choose;
  if (method === 'getByPlaceholder') return KINDS.type;
  return method === 'getByText' ? [...KINDS.press, ...KINDS.tick] : [...KINDS.press, ...FIELDS];
}
