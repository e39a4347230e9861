// Reads a plan file's YAML into checked data, and knows where each key stands.
import fs from 'node:fs';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { HarnessError, messageOf } from '../base/errors.js';
import { type KeyPath, PlanError, type PlanIssue, type Report } from './issues.js';
import { LIMITS, type PlanSource } from './schema.js';
import { checkShape } from './shape.js';

export interface PlanDocument {
  /** The plan without its faulty parts, so that later checks can still add their errors. */
  source: PlanSource;
  issues: PlanIssue[];
  report: Report;
}

export function readDocument(file: string, shownAs: string): PlanDocument {
  if (fs.statSync(file).size > LIMITS.bytes) {
    throw new HarnessError('usage', `${shownAs} is larger than the limit of 1 MiB.`, { fix: 'Use globs in `specs`.' });
  }
  const bytes = fs.readFileSync(file);
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes).replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const doc = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });

  const issues: PlanIssue[] = [];
  const reportAt = (start: number, end: number, message: string, hint: string): void => {
    const { line, col } = lineCounter.linePos(start);
    const source = text.slice(start - col + 1, lineCounter.lineStarts[line]).trimEnd();
    const length = Math.min(end - start, source.length - col + 1);
    const cause = oddSpaceHint(text.slice(start - col + 1, lineCounter.lineStarts[line]));
    issues.push({ file: shownAs, line, column: col, message, hint: cause ?? hint, source, length });
  };
  const report: Report = (path, message, hint, onKey) => {
    const [start = 0, end = 0] = locate(doc, path, onKey)?.range ?? [];
    reportAt(start, end, message, hint);
  };

  for (const error of [...doc.errors, ...doc.warnings]) reportAt(...error.pos, error.message, syntaxHint(error.code));
  if (issues.length) throw new PlanError(issues);
  let data: unknown;
  try {
    // Through JSON, so that an alias is a copy and one entry's repair leaves the others alone.
    data = JSON.parse(JSON.stringify(doc.toJS({ maxAliasCount: LIMITS.aliases }) ?? {}, withinLimit()));
  } catch (error) {
    const alias = /alias\): (.*)/.exec(messageOf(error))?.[1];
    const at = alias ? text.indexOf(`*${alias}`) : 0;
    const message = messageOf(error).split('\n')[0] ?? '';
    reportAt(
      at,
      at + 1,
      message,
      'Quote a glob that starts with "*". An alias needs its anchor, and cannot hold itself.',
    );
    throw new PlanError(issues);
  }
  const typed = (path: KeyPath): string | undefined => {
    const node = locate(doc, path, false, true);
    return isScalar(node) ? node.source : undefined;
  };
  return { source: checkShape(data, typed, report), issues, report };
}

function withinLimit(): (key: string, value: unknown) => unknown {
  let size = 0;
  return (_key, value) => {
    size += typeof value === 'string' ? value.length + 8 : 8;
    if (size > 8 * LIMITS.bytes) throw new Error('Its aliases expand to more than the limit of 8 MiB.');
    return value;
  };
}

/** Text copied from a web page may have a non-breaking space where YAML needs a space: in the margin, or after a key or a dash. */
function oddSpaceHint(line: string): string | undefined {
  const before = /^ *-?(?=[\u00a0\u202f])|(^[ -]*|[{,] *)[\w.-]+:(?=[\u00a0\u202f])/.exec(line);
  if (!before) return undefined;
  const column = before.index + before[0].length + 1;
  return `Column ${column} holds a non-breaking space, which YAML reads as a letter. Type a plain space there.`;
}

function syntaxHint(code: string): string {
  if (code === 'DUPLICATE_KEY') return 'Give each key once.';
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces.';
  if (code === 'MULTIPLE_DOCS') return 'A plan is one YAML document.';
  return 'Check the indentation, and quote text that holds ": " or "${", or starts with one of * @ ! [ {.';
}

/** The node at a path, or the nearest one above it. */
function locate(doc: Document, path: KeyPath, onKey = false, exact = false): Node | undefined {
  let node: unknown = doc.contents;
  let key: unknown;
  for (const step of path) {
    const parent = isAlias(node) ? node.resolve(doc) : node;
    const pair = isMap(parent) ? findPair(doc, parent, String(step)) : undefined;
    const next = isSeq(parent) ? parent.items[Number(step)] : pair?.value;
    if (!next && !pair) return exact ? undefined : (((isScalar(parent) ? parent : key) ?? node ?? undefined) as Node);
    [node, key] = [next, pair?.key];
  }
  if (exact) return (isAlias(node) ? node.resolve(doc) : node) as Node;
  return ((onKey || !isNode(node) || isMap(node) ? key : undefined) ?? node ?? undefined) as Node | undefined;
}

function findPair(doc: Document, map: unknown, key: string): { key: unknown; value: unknown } | undefined {
  const resolved = isAlias(map) ? map.resolve(doc) : map;
  if (isSeq(resolved)) return resolved.items.map((item) => findPair(doc, item, key)).find(Boolean);
  if (!isMap(resolved)) return undefined;
  const named = (name: string): { key: unknown; value: unknown } | undefined =>
    resolved.items.find((pair) => isScalar(pair.key) && (pair.key.source === name || String(pair.key.value) === name));
  return named(key) ?? findPair(doc, named('<<')?.value, key);
}
