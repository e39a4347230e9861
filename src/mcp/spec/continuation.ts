// A copy of an existing test that goes on where that one ends.
import path from 'node:path';
import { HarnessError } from '../../base/errors.js';
import { replaceSpans, type Splice } from '../../workspace/code-edits.js';
import { literal } from './literal.js';
import { childrenOf, indent, type Node, programOf } from './syntax.js';

/** The test to continue: its file, that file's text, and the line on which it is declared. */
export interface Continued {
  file: string;
  source: string;
  line: number;
}

interface Addition {
  /** Where the copy will lie. */
  file: string;
  title: string;
  body: string[];
  fixtures: string[];
  use?: string;
  /** By module, the names that the body needs. */
  imports: Record<string, string[]>;
}

export function importLine(from: string, names: string[]): string[] {
  return names.length ? [`import { ${names.join(', ')} } from ${literal(from)};`] : [];
}

export function relativeImport(folder: string, module: string): string {
  return path.relative(folder, module).replace(/^(?!\.\.?(\/|$))/, './');
}

function declarationOf({ file, source, line }: Continued) {
  const tests = testsIn(programOf(file, source));
  const chosen = tests.find(({ loc }) => loc.start.line <= line && line <= loc.end.line);
  const call = chosen?.expression as (Node & { callee: Node; arguments: Node[] }) | undefined;
  const [name, callback] = [call?.arguments[0], call?.arguments.at(-1)];
  const block = callback?.body as Node | undefined;
  const fixtures = (callback?.params as Node[] | undefined)?.[0];
  if (!call || name?.type !== 'StringLiteral' || block?.type !== 'BlockStatement' || !fixtures) {
    throw new HarnessError('usage', 'Only a test with a plain title, a fixture and a body in braces can be continued.');
  }
  return { others: tests.filter((each) => each !== chosen), call, name, block, fixtures };
}

/** The fixtures that the test asks for under their own names. */
export function fixturesOf(continued: Continued): string[] {
  const properties = (declarationOf(continued).fixtures.properties ?? []) as Node[];
  return properties.filter(({ shorthand }) => shorthand).map(({ key }) => (key as Node).name as string);
}

/** Keeps the file's imports, helpers and hooks, drops its other tests, and adds the steps to this one. */
export function continuation(continued: Continued, addition: Addition): string {
  const { source } = continued;
  const { title, body, use } = addition;
  const { others, call, name, block, fixtures } = declarationOf(continued);
  const text = (node: Node): string => source.slice(node.start, node.end);
  const test = text(call.callee);
  const margin = /^[ \t]*/.exec(source.slice(source.lastIndexOf('\n', call.start) + 1))?.[0] ?? '';
  const step = [`await ${test}.step(${literal(title)}, async () => {`, ...indent(body, '  '), '});'];
  const edits: Splice[] = [
    [[name.start, name.end], literal(title)],
    [
      [source.slice(0, block.end - 1).trimEnd().length, block.end - 1],
      `\n\n${indent(step, `${margin}  `).join('\n')}\n${margin}`,
    ],
    ...others.map((each): Splice => [[source.slice(0, each.start).trimEnd().length, each.end], '']),
  ];
  const missing = addition.fixtures.filter((each) => !fixturesOf(continued).includes(each));
  edits.push([[fixtures.start + 1, fixtures.start + 1], missing.map((each) => ` ${each},`).join('')]);
  const edited = moved(
    withoutUnusedImports(continued.file, replaceSpans(source, edits)),
    continued.file,
    addition.file,
  );
  const has = (imported: string): boolean => new RegExp(`[{,]\\s*${imported}\\s*[,}]`).test(edited);
  const imports = Object.entries(addition.imports).flatMap(([from, names]) =>
    importLine(
      from,
      names.filter((each) => !has(each)),
    ),
  );
  return `${[...imports, edited].join('\n')}${use ? `\n${test}.use(${use});\n` : ''}`;
}

/** Makes the relative imports of one file right for another. */
function moved(source: string, from: string, to: string): string {
  const editsIn = (node: Node): Splice[] => {
    const callee = node.callee as Node | undefined;
    const loads = callee?.type === 'Import' || callee?.name === 'require';
    const specifier = (loads ? (node.arguments as Node[])[0] : node.source) as Node | undefined;
    if (!/^\.\.?(\/|$)/.test(String(specifier?.value))) return childrenOf(node).flatMap(editsIn);
    const module = path.resolve(path.dirname(from), String(specifier!.value));
    return [[[specifier!.start + 1, specifier!.end - 1], relativeImport(path.dirname(to), module)]];
  };
  return path.dirname(from) === path.dirname(to) ? source : replaceSpans(source, editsIn(programOf(from, source)));
}

/** Removes the imported names that only the dropped tests used. */
function withoutUnusedImports(file: string, source: string): string {
  const imports = programOf(file, source).body.filter(({ type }) => type === 'ImportDeclaration');
  const words = new Set(
    replaceSpans(
      source,
      imports.map(({ start, end }) => [[start, end], '']),
    ).match(/[\p{L}\d_$]+/gu),
  );
  const edits = imports.flatMap(({ start, end, specifiers }): Splice[] => {
    const all = specifiers as (Node & { local: { name: string } })[];
    const used = all.filter(({ local }) => words.has(local.name));
    if (used.length === all.length || all.some(({ type }) => type !== 'ImportSpecifier')) return [];
    if (!used.length) return [[[start, end + (source[end] === '\n' ? 1 : 0)], '']];
    return [[[all[0]!.start, all.at(-1)!.end], used.map((each) => source.slice(each.start, each.end)).join(', ')]];
  });
  return replaceSpans(source, edits);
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
  return childrenOf(node).flatMap(testsIn);
}
