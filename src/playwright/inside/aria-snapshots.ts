// Runs in a worker. When `toMatchAriaSnapshot` finds that its file no longer matches, Playwright keeps no copy of what
// it saw. This attaches that copy in the way that Playwright does for other snapshots, so that `snapshots.ts` finds it.
// Not promised: `TestInfo._resolveSnapshotPaths` and `Frame._expect`. Without them nothing is attached.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Page, TestInfo } from '@playwright/test';
import { readText } from '../../base/disk.js';

/** `regex` is what `--update-snapshots` would write: the page's tree, with patterns in place of numbers. */
interface Received {
  regex?: string;
  value?: { regex?: string };
}

type Expect = (
  this: unknown,
  expression: string,
  options: { expectedValue?: unknown; isNot?: boolean },
) => Promise<{ matches: boolean; received?: Received }>;
type ResolvePaths = (this: TestInfo, kind: string, ...rest: unknown[]) => { absoluteSnapshotPath?: string };

/** The present test's files that the matcher has looked up, and has not yet compared with the page. */
let lookedUp: { info: TestInfo; file: string }[] = [];
/** For each test: by a snapshot's file, the copy of what the page showed. */
const copies = new WeakMap<TestInfo, Map<string, string>>();
let isWatching = false;

function runningTest(): TestInfo | undefined {
  try {
    // Resolved from the worker's own script, to get the very copy that runs the tests.
    return (createRequire(process.argv[1]!)('playwright/test') as typeof import('@playwright/test')).test.info();
  } catch {
    return undefined;
  }
}

/** Call it for each new page. The first page that opens during a test leads to the two classes that this changes. */
export function keepChangedAriaSnapshots(page: Page): void {
  const testInfo = isWatching ? undefined : runningTest();
  if (!testInfo) return;
  isWatching = true;
  const tests = Object.getPrototypeOf(testInfo) as { _resolveSnapshotPaths?: ResolvePaths };
  const frames = Object.getPrototypeOf(page.mainFrame()) as { _expect?: Expect };
  const [resolvePaths, expect] = [tests._resolveSnapshotPaths, frames._expect];
  if (!resolvePaths || !expect) return;

  tests._resolveSnapshotPaths = function (kind, ...rest) {
    const paths = resolvePaths.call(this, kind, ...rest);
    const file = paths.absoluteSnapshotPath;
    lookedUp = lookedUp.filter(({ info }) => info === this);
    if (kind === 'aria' && file && readText(file).trim()) lookedUp.push({ info: this, file });
    return paths;
  };
  const watched: Expect = async function (expression, options) {
    const snapshot = expression === 'to.match.aria' ? takeFileOf(String(options.expectedValue)) : undefined;
    const result = await expect.call(this, expression, options);
    const seen = result.received?.value?.regex ?? result.received?.regex;
    if (snapshot && !options.isNot) keep(snapshot.info, snapshot.file, result.matches ? undefined : seen);
    return result;
  };
  // Other assertions get Playwright's own method, so that this file is in none of their stacks.
  Object.defineProperty(frames, '_expect', { get: () => (lookedUp.length ? watched : expect), configurable: true });
}

/** The file that a template came from, or nothing for an inline one. The config may have put a line before its text. */
function takeFileOf(template: string): (typeof lookedUp)[number] | undefined {
  const plain = (text: string): string =>
    text
      .replace(/^- \/children: .*/, '')
      .replace(/\s+/g, ' ')
      .trim();
  const found = lookedUp.findLast(({ file }) => plain(readText(file)) === plain(template));
  lookedUp = lookedUp.filter((each) => each !== found);
  return found;
}

/** Without `seen` there is nothing to accept, which also overrules an earlier mismatch, as inside `toPass`. */
function keep(info: TestInfo, file: string, seen: string | undefined): void {
  const own = copies.get(info) ?? new Map<string, string>();
  copies.set(info, own);
  const earlier = own.get(file);
  if (earlier) return fs.writeFileSync(earlier, seen ?? readText(file));
  if (seen === undefined) return;
  // Two files of one test may have the same name in different folders.
  const name = (part: string): string => `${own.size + 1}-${path.parse(file).name}-${part}.yml`;
  const copy = info.outputPath(name('actual'));
  fs.writeFileSync(copy, seen);
  info.attachments.push({ name: name('expected'), path: file, contentType: 'text/plain' });
  info.attachments.push({ name: name('actual'), path: copy, contentType: 'text/plain' });
  own.set(file, copy);
}
