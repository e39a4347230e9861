// Asks git which names on a page are new. A name that the app already had when the locator was written cannot be the
// new name of its element.
import { escapeRegExp } from '../base/text.js';
import { git } from '../workspace/git.js';
import { isByIdOrSelector, type Query } from './query.js';

/** Whether a name came after the locator was written. `same`: it named the element with the lost test id or class. */
export type Age = 'new' | 'old' | 'same';

export interface LocatorOrigin {
  root: string;
  /** The file that has the locator, and the locator as that file spells it. */
  file: string;
  code: string;
  /** Left out of the search, since they are no part of the app. */
  testFiles: Set<string>;
}

/** The lines of the app that have one of the words: in a commit, or else on disk. */
async function linesWith({ root, testFiles }: LocatorOrigin, words: string[], commit?: string): Promise<string> {
  const patterns = words.flatMap((word) => ['-e', word]);
  const options = ['-I', '-F', '-z', '--no-color', '--no-line-number', '--no-column', '--no-full-name'];
  const output = await git(
    root,
    'grep',
    ...options,
    ...patterns,
    commit ?? '--untracked',
    '--',
    ':/',
    ':(top,exclude)*.md',
  );
  const lines = (output ?? '').split('\n').map((line) => line.slice(commit ? commit.length + 1 : 0).split('\0'));
  return lines.flatMap(([file = '', text = '']) => (testFiles.has(file) ? [] : text)).join('\n');
}

const asWholeWord = (word: string): RegExp => new RegExp(`(?<![\\p{L}\\d])${escapeRegExp(word)}(?![\\p{L}\\d])`, 'gu');

/** Names that git says nothing of are left out. */
export async function agesOf(origin: LocatorOrigin, query: Query, names: string[]): Promise<Map<string, Age>> {
  const ages = new Map<string, Age>();
  if (typeof query.text !== 'string') return ages;
  const lost = query.method === 'locator' ? /[\w-]+(?=\W*$)/.exec(query.text)?.[0] : query.text;
  if (!lost) return ages;
  const { root, file, code } = origin;
  const commit = (await git(root, 'log', '-1', '--format=%H', `-S${code}`, '--', file))?.trim() || 'HEAD';
  const [then, now] = await Promise.all([linesWith(origin, [lost, ...names], commit), linesWith(origin, names)]);
  if (!asWholeWord(lost).test(then)) return ages;
  const owners = then.split(/\n|<\/\w+>/).filter((markup) => asWholeWord(lost).test(markup));
  for (const name of names) {
    const count = (text: string): number =>
      (lost !== name && lost.includes(name) ? text.replace(asWholeWord(lost), '') : text).match(asWholeWord(name))
        ?.length ?? 0;
    if (isByIdOrSelector(query) && owners.some((markup) => asWholeWord(name).test(markup))) ages.set(name, 'same');
    else if (count(now) > count(then)) ages.set(name, 'new');
    else if (count(then) && name !== lost) ages.set(name, 'old');
  }
  return ages;
}
