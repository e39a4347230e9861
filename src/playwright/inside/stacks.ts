// What Playwright does differently as one of a lane's several stacks.
import path from 'node:path';
import type { Suite, TestCase } from '@playwright/test/reporter';
import { ask } from './channel.js';

type InnerSuite = Suite & { _entries: (InnerSuite | TestCase)[] };

/** Not promised: it hands batches of tests to the workers, for one phase of projects. */
export interface Dispatcher {
  _runJobInWorker(index: number, job: { job: { tests: TestCase[]; workerHash: string } }): Promise<void>;
  _updateCounterForWorkerHash(hash: string, change: number): void;
}

/** Not promised: a reporter as Playwright holds it. One with the documented interface sits in a wrapper. */
export interface WrappedReporter {
  _reporter?: { isHarness?: boolean };
  preprocess?(params: unknown): unknown;
}

/** Not promised: it passes each event on to the reporters. */
export interface Reporters {
  _reporter?: { _reporters?: WrappedReporter[] };
}

export function isHarnessReporter(reporter: WrappedReporter | undefined): boolean {
  return reporter?._reporter?.isHarness === true;
}

/** Keeps only some tests of a suite. Returns whether any is left. */
export function prune(suite: Suite, keeps: (test: TestCase) => boolean): boolean {
  const inner = suite as InnerSuite;
  inner._entries = inner._entries.filter((entry) => ('_entries' in entry ? prune(entry, keeps) : keeps(entry)));
  return inner._entries.length > 0;
}

/** Puts the file of a suite after the others of its project, and that project after the others. */
export function moveFileLast(suite: Suite): void {
  const parent = suite.parent as InnerSuite | undefined;
  if (!parent) return;
  if (suite.type !== 'describe')
    parent._entries = [...parent._entries.filter((entry) => entry !== suite), suite as InnerSuite];
  moveFileLast(parent);
}

/** `dealt` has the harness's id of each test that another stack may take. */
export function claimBeforeRunning(dispatcher: Dispatcher, dealt: Map<TestCase, string>): void {
  const run = dispatcher._runJobInWorker.bind(dispatcher);
  dispatcher._runJobInWorker = async (index, job) => {
    const { tests, workerHash } = job.job;
    const ids = tests.flatMap((test) => dealt.get(test) ?? []);
    if (!ids.length || !ask({ stage: 'claim', ids }).stop) return run(index, job);
    dispatcher._updateCounterForWorkerHash(workerHash, -1);
    // They would show in this stack's log as tests that did not run.
    const theirs = new Set(tests);
    for (const parent of new Set(tests.map((test) => test.parent))) prune(parent, (test) => !theirs.has(test));
  };
}

/**
 * The config's own reporters hear the results once, when they are merged. On a stack they may only exclude tests.
 * There they stand between the first reporter, which writes the log, and the harness's.
 */
export function muteReporters({ _reporter: all }: Reporters): void {
  const reporters = all?._reporters ?? [];
  for (let at = reporters.findIndex(isHarnessReporter) - 1; at > 0; at--)
    reporters[at] = { preprocess: reporters[at]?.preprocess?.bind(reporters[at]) };
}

export function blobFile(blobs: string, stack: number): string {
  return path.join(blobs, `${String(stack).padStart(3, '0')}.zip`);
}
