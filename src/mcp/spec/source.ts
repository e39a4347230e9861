// The text of a spec file: a new one, or a copy of an existing test that goes on where that one ends.
import { parse } from '@babel/parser';
import { HarnessError } from '../../base/errors.js';
import { literal } from './literal.js';

export interface SpecParts {
  title: string;
  body: string[];
  /** Source of the options for `test.use`. */
  use?: string;
  /** The test to continue: its file's text, and the line on which it is declared. */
  after?: { source: string; line: number };
  /** Names the test function `setup`, as Playwright's guides do for a login. */
  setup?: boolean;
}

interface Node {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number }; end: { line: number } };
  [key: string]: unknown;
}

type Edit = [start: number, end: number, text: string];

const indent = (lines: string[], by: string): string[] => lines.map((line) => line && by + line);

export function specSource({ title, body, use, after, setup }: SpecParts): string {
  if (after) return continuation(after, title, body, use);
  const test = setup ? 'setup' : 'test';
  return [
    `import { expect, ${setup ? 'test as setup' : 'test'} } from '@playwright/test';`,
    '',
    ...(use ? [`${test}.use(${use});`, ''] : []),
    `${test}(${literal(title)}, async ({ page }) => {`,
    ...indent(body, '  '),
    '});',
    '',
  ].join('\n');
}

/** Keeps the file's imports, helpers and hooks, drops its other tests, and adds the steps to this one. */
function continuation(
  { source, line }: NonNullable<SpecParts['after']>,
  title: string,
  body: string[],
  use?: string,
): string {
  const tests = testsIn(programOf(source));
  const chosen = tests.find(({ loc }) => loc.start.line <= line && line <= loc.end.line);
  const call = chosen?.expression as (Node & { callee: Node; arguments: Node[] }) | undefined;
  const [name, callback] = [call?.arguments[0], call?.arguments.at(-1)];
  const block = callback?.body as Node | undefined;
  const fixtures = (callback?.params as Node[] | undefined)?.[0];
  if (!call || name?.type !== 'StringLiteral' || block?.type !== 'BlockStatement' || !fixtures) {
    throw new HarnessError('usage', 'Only a test with a plain title, a fixture and a body in braces can be continued.');
  }
  const text = (node: Node): string => source.slice(node.start, node.end);
  const test = text(call.callee);
  const margin = /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', call.start) + 1))?.[0] ?? '';
  const step = [`await ${test}.step(${literal(title)}, async () => {`, ...indent(body, '  '), '});'];
  const edits: Edit[] = [
    [name.start, name.end, literal(title)],
    [
      source.slice(0, block.end - 1).trimEnd().length,
      block.end - 1,
      `\n\n${indent(step, `${margin}  `).join('\n')}\n${margin}`,
    ],
    ...tests
      .filter((each) => each !== chosen)
      .map((each): Edit => [source.slice(0, each.start).trimEnd().length, each.end, '']),
  ];
  if (!/[{,]\s*page\s*[,}]/.test(text(fixtures))) edits.push([fixtures.start + 1, fixtures.start + 1, ' page,']);
  const edited = withoutUnusedImports(applyEdits(source, edits));
  const hasExpect = /[{,]\s*expect\s*[,}]/.test(source) || !/\bexpect\b/.test(body.join());
  return `${hasExpect ? '' : "import { expect } from '@playwright/test';\n"}${edited}${use ? `\n${test}.use(${use});\n` : ''}`;
}

function programOf(source: string): Node {
  const { program } = parse(source, { sourceType: 'unambiguous', plugins: ['typescript'], attachComment: false });
  return program as unknown as Node;
}

function applyEdits(source: string, edits: Edit[]): string {
  return edits
    .toSorted(([a], [b]) => b - a)
    .reduce((rest, [start, end, replacement]) => rest.slice(0, start) + replacement + rest.slice(end), source);
}

/** Names that only the dropped tests used. */
function withoutUnusedImports(source: string): string {
  const imports = (programOf(source).body as Node[]).filter(({ type }) => type === 'ImportDeclaration');
  const words = new Set(
    applyEdits(
      source,
      imports.map(({ start, end }) => [start, end, '']),
    ).match(/[\p{L}\d_$]+/gu),
  );
  const edits = imports.flatMap(({ start, end, specifiers }): Edit[] => {
    const all = specifiers as (Node & { local: { name: string } })[];
    const used = all.filter(({ local }) => words.has(local.name));
    if (used.length === all.length || all.some(({ type }) => type !== 'ImportSpecifier')) return [];
    if (!used.length) return [[start, end + (source[end] === '\n' ? 1 : 0), '']];
    return [[all[0]!.start, all.at(-1)!.end, used.map((each) => source.slice(each.start, each.end)).join(', ')]];
  });
  return applyEdits(source, edits);
}

/** The statements that declare a test. */
function testsIn(node: Node): Node[] {
  const call = node.type === 'ExpressionStatement' ? (node.expression as Node) : undefined;
  if (call?.type === 'CallExpression') {
    const callee = call.callee as Node & { object?: Node; property?: Node };
    const modified = /^(only|skip|fixme|fail)$/.test(String(callee.property?.name));
    const [first, ...rest] = call.arguments as Node[];
    const declares = /^(String|Template)Literal$/.test(first?.type ?? '') && /Function/.test(rest.at(-1)?.type ?? '');
    if (declares && /^(test|it|setup|\w+Test)$/.test(String((modified ? callee.object : callee)?.name))) return [node];
  }
  return Object.values(node)
    .flat()
    .filter((child): child is Node => typeof (child as Node | null)?.type === 'string')
    .flatMap(testsIn);
}
