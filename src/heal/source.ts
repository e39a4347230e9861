// A file of test code as syntax, and edits that find their place again after lines have moved.
import fs from 'node:fs';
import { HarnessError } from '../base/errors.js';
import { projectFile } from '../base/files.js';
import { replaceSpans, type Span, type Splice } from '../workspace/code-edits.js';
import { nameOf, type Node, nodesOf } from '../workspace/syntax.js';

const FUNCTION = /Function|Method/;
const DECLARES =
  /^(FunctionDeclaration|Class(Declaration|Method|Property)|Object(Method|Property)|VariableDeclarator)$/;

/** Replaces the code `before`: the `nth` of `of` such pieces in the test or function `within`. */
export interface Edit {
  file: string;
  /** The line at the time of the proposal. */
  line: number;
  before: string;
  after: string;
  within: string;
  nth: number;
  of: number;
}

export const lineOf = (node: Node): number => (node.loc as { start: { line: number } }).start.line;
export const argumentsOf = (call: Node): Node[] => call.arguments as Node[];
export const isCall = (node?: Node): node is Node & { callee: Node } =>
  /^(Optional)?CallExpression$/.test(node?.type ?? '');

/** A node's range in the text. For a method call, the range leaves out the object that it is called on. */
export function spanOf(node: Node): Span {
  const method = isCall(node) ? (node.callee.property as Node | undefined) : undefined;
  return [(method ?? node).start as number, node.end as number];
}

export class Source {
  readonly nodes: Node[];
  private readonly parents = new Map<unknown, Node>();

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    this.nodes = nodesOf(file, text) ?? [];
    for (const node of this.nodes) for (const child of Object.values(node).flat()) this.parents.set(child, node);
  }

  parentOf(node: Node): Node | undefined {
    return this.parents.get(node);
  }

  /** Line ends are `\n`, whatever the file has. */
  codeOf(node: Node): string {
    return this.text.slice(...spanOf(node)).replaceAll('\r\n', '\n');
  }

  /** The name of the variable, field or function that a node is the value of. */
  holderOf(node: Node): string {
    const parent = this.parentOf(node);
    if (!parent) return '';
    if (parent.type === 'AssignmentExpression') return nameOf(parent.left);
    if (DECLARES.test(parent.type)) return nameOf(parent.id ?? parent.key);
    return /^TS(As|Satisfies)/.test(parent.type) ? this.holderOf(parent) : '';
  }

  /** The titles of the tests and the names of the functions around a node, outermost first. */
  scopesOf(node: Node): { name: string; isTest: boolean }[] {
    const parent = this.parentOf(node);
    const outer = parent ? this.scopesOf(parent) : [];
    if (!FUNCTION.test(node.type) && node.type !== 'ClassDeclaration') return outer;
    if (!isCall(parent)) return [...outer, { name: nameOf(node.id ?? node.key) || this.holderOf(node), isTest: false }];
    const [title] = argumentsOf(parent);
    if (title?.type === 'StringLiteral')
      return [...outer, { name: title.value as string, isTest: /^(test|it)$/.test(nameOf(parent.callee)) }];
    return [...outer, { name: title?.type === 'TemplateLiteral' ? this.codeOf(title) : '', isTest: false }];
  }

  within(node: Node): string {
    return this.scopesOf(node)
      .flatMap(({ name }) => name || [])
      .join(' › ');
  }

  edit(node: Node, after: string): Edit {
    const [before, within] = [this.codeOf(node), this.within(node)];
    const alike = this.alike(before, within);
    const line = this.text.slice(0, spanOf(node)[0]).split('\n').length;
    return { file: this.file, line, before, after, within, nth: alike.indexOf(node), of: alike.length };
  }

  /** Nothing if the code has changed so that the place is not certain. */
  find({ before, within, nth, of }: Edit): Span | undefined {
    const alike = this.alike(before, within);
    return alike.length === of && alike[nth] ? spanOf(alike[nth]) : undefined;
  }

  /** A new line in `after` ends as the file's lines do. */
  with(changes: Splice[]): string {
    const ending = this.text.includes('\r\n') ? '\r\n' : '\n';
    return replaceSpans(
      this.text,
      changes.map(([span, after]) => [span, after.replaceAll('\n', ending)]),
    );
  }

  private alike(code: string, within: string): Node[] {
    const isPiece = (node: Node): boolean => isCall(node) || /Literal$|^Identifier$/.test(node.type);
    return this.nodes
      .filter((node) => isPiece(node) && this.codeOf(node) === code && this.within(node) === within)
      .sort((a, b) => spanOf(a)[0] - spanOf(b)[0]);
  }
}

/** A missing file is empty. Throws for one that could not be written back byte for byte. */
export function readEditable(root: string, file: string): string {
  const target = projectFile(root, file);
  const bytes = fs.existsSync(target) ? fs.readFileSync(target) : Buffer.alloc(0);
  const text = bytes.toString();
  if (Buffer.from(text).equals(bytes)) return text;
  throw new HarnessError('usage', `${file} is not UTF-8, so it cannot be edited safely.`, { fix: 'Save it as UTF-8.' });
}
