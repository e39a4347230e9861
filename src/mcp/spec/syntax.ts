// The syntax tree of a spec or of a file of fixtures.
import path from 'node:path';
import { HarnessError } from '../../base/errors.js';
import { nodesOf } from '../../workspace/syntax.js';

export interface Node {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number }; end: { line: number } };
  [key: string]: unknown;
}

export const indent = (lines: string[], by: string): string[] => lines.map((line) => line && by + line);

/** The file's name decides whether TypeScript and JSX are allowed. */
export function programOf(file: string, source: string): Node & { body: Node[] } {
  const [program] = nodesOf(file, source) ?? [];
  if (!program)
    throw new HarnessError('usage', `${path.basename(file)} cannot be parsed.`, { fix: 'Mend its syntax.' });
  return program as Node & { body: Node[] };
}

export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((child): child is Node => typeof (child as Node | null)?.type === 'string');
}

/** The names that a module exports by name. */
export function exportsOf(file: string, source: string): string[] {
  type Named = { name?: string } | undefined;
  return programOf(file, source).body.flatMap((node) => {
    if (node.type !== 'ExportNamedDeclaration') return [];
    const declarations = ((node.declaration as Node | null)?.declarations ?? []) as Node[];
    const names = [...(node.specifiers as Node[]).map((each) => each.exported), ...declarations.map(({ id }) => id)];
    return names.flatMap((each) => (each as Named)?.name ?? []);
  });
}
