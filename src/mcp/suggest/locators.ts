// Finds what a locator that no longer matches was probably meant for.
import fs from 'node:fs';
import { distance } from 'fastest-levenshtein';
import type { NewProposal } from '../../adopt/proposals.js';
import { HarnessError } from '../../base/errors.js';
import { projectFile } from '../../base/files.js';
import type { Row } from '../../record/types.js';
import { literal } from '../spec/literal.js';

const STRING = String.raw`(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`;
const LOCATOR = new RegExp(
  String.raw`getBy(Role|Label|Placeholder|Text|TestId|Title|AltText)\((${STRING})(?:,\s*\{\s*name:\s*(${STRING}))?[^()]*\)`,
  'g',
);
const FIELDS = ['textbox', 'searchbox', 'combobox', 'spinbutton', 'checkbox', 'radio', 'switch', 'slider'];
const MOST = 3;

interface Named {
  role?: string;
  name: string;
}

const unquote = (source = "''"): string => source.slice(1, -1).replace(/\\(.)/g, '$1');

function locatorsIn(text: string): (Named & { source: string; by: string })[] {
  return [...text.matchAll(LOCATOR)].map(([source, by = '', first, name]) =>
    by === 'Role' ? { source, by, role: unquote(first), name: unquote(name) } : { source, by, name: unquote(first) },
  );
}

export function suggestLocators(root: string, row: Row, page: string): NewProposal[] {
  const { message = '', file = row.file, line: failedAt = Infinity } = row.error ?? {};
  const lost = locatorsIn(/waiting for (.*)/.exec(message)?.[1] ?? '').at(-1);
  if (!lost || /resolved to/.test(message)) {
    throw new HarnessError('usage', `"${row.title}" did not fail on a locator that matches nothing.`, {
      fix: 'Call read_failure.',
    });
  }
  // It may be declared well before the line that failed.
  const written = fs
    .readFileSync(projectFile(root, file), 'utf8')
    .split('\n')
    .flatMap((text, index) => locatorsIn(text).map((each) => ({ ...each, line: index + 1 })))
    .filter(({ by, role, name }) => by === lost.by && role === lost.role && name === lost.name);
  const place = written.findLast(({ line }) => line <= failedAt) ?? written[0];
  if (!place)
    throw new HarnessError('usage', `${lost.source} is not written out in ${file}, so it cannot be replaced.`);

  const roles = lost.role ? [lost.role] : /Label|Placeholder/.test(lost.by) ? FIELDS : undefined;
  const elements = [...page.matchAll(/- '?(\w+) ("(?:[^"\\]|\\.)*")/g)].map(([, role, name]) => ({
    role,
    name: unquote(name),
  }));
  const namesakes = (one: Named): number =>
    elements.filter(({ role, name }) => role === one.role && name === one.name).length;
  const score = ({ role = '', name }: Named): number => similarity(name, lost.name) + (roles?.includes(role) ? 0.5 : 0);
  const ranked = elements
    .filter((each) => namesakes(each) === 1 && score(each) >= 0.5)
    .sort((a, b) => score(b) - score(a));
  return ranked.slice(0, MOST).map(({ role, name }) => ({
    kind: 'locator',
    title: `${row.title}: use the ${role} "${name}"`,
    reason: `${lost.source} matched nothing. The page had this ${role}, whose name is ${Math.round(100 * similarity(name, lost.name))}% alike. Approve only if the UI was meant to change.`,
    file,
    line: place.line,
    before: place.source,
    after: `getByRole(${literal(role)}, ${literal({ name, exact: true })})`,
  }));
}

function similarity(a: string, b: string): number {
  const [left = '', right = ''] = [a, b].map((text) => text.toLowerCase().replace(/[-_\s]+/g, ' '));
  return 1 - distance(left, right) / Math.max(left.length, right.length, 1);
}
