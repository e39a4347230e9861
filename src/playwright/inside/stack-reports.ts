// Makes `playwright merge-reports` show the stacks' blob reports to the config's reporters as one run.
import fs from 'node:fs';
import path from 'node:path';
import type { FullResult, Suite, TestCase, TestResult } from '@playwright/test/reporter';
import { send } from './channel.js';
import { blobFile, isHarnessReporter, prune, type WrappedReporter } from './stacks.js';

/** What a stack notes about a test, beside its blob report. */
interface Note {
  ending: 'wrong' | 'good' | 'none';
  /** For each attempt, the paths of its attachments. */
  files: (string | undefined)[][];
}

/** Not promised: Playwright's object that passes each event on to the reporters. */
type Multiplexer = Record<keyof typeof TEST_ARGUMENT, (...args: unknown[]) => void> & {
  onEnd(result: FullResult): Promise<FullResult>;
};

/** The events that belong to one test, with the position of that test among their arguments. */
const TEST_ARGUMENT = { onTestBegin: 0, onStepBegin: 0, onStepEnd: 0, onStdOut: 1, onStdErr: 1, onTestEnd: 0 };

export function noteResults(blobs: string, stack: number, tests: TestCase[]): void {
  const noteOf = (test: TestCase): Note => ({
    ending: !test.results.length ? 'none' : test.ok() && test.outcome() !== 'flaky' ? 'good' : 'wrong',
    files: test.results.map(({ attachments }) => attachments.map((attachment) => attachment.path)),
  });
  const notes = Object.fromEntries(tests.map((test) => [test.id, noteOf(test)]));
  fs.writeFileSync(`${blobFile(blobs, stack)}.json`, JSON.stringify(notes));
}

export class StackReports {
  /** The one copy of each test that the reporters get. */
  private readonly kept = new Map<TestCase, Note | undefined>();
  private hasMultiplexer = false;

  /** Make it while Playwright makes its reporters. The multiplexer comes next, and is known by a field that it assigns. */
  constructor(private readonly blobs: string) {
    const onAssign = (owner: Multiplexer, value: unknown): void => {
      Object.defineProperty(owner, '_reporters', { value, writable: true, enumerable: true, configurable: true });
      if (Array.isArray(value) && (value as WrappedReporter[]).some(isHarnessReporter)) this.intercept(owner);
    };
    Object.defineProperty(Object.prototype, '_reporters', {
      configurable: true,
      set(this: Multiplexer, value: unknown) {
        onAssign(this, value);
      },
    });
  }

  /** Each stack's report lists every test. This keeps the copy that ran; of set-up, one that went wrong or the first. */
  keepOneCopy(merged: Suite): void {
    if (!this.hasMultiplexer)
      fail("This version of e2e-harness cannot give this Playwright's reporters several stacks.");
    const reports = fs.readdirSync(this.blobs).filter((name) => name.endsWith('.zip'));
    const stacks = reports
      .sort()
      .map(
        (name) => JSON.parse(fs.readFileSync(path.join(this.blobs, `${name}.json`), 'utf8')) as Record<string, Note>,
      );
    const tests = merged.allTests();
    // The copies come in the order of the reports. Playwright makes a later one's id unique by adding to it.
    const copies = new Map<string, TestCase[]>();
    for (const test of tests) {
      const id = test.id.slice(0, tests[0]?.id.length);
      copies.set(id, [...(copies.get(id) ?? []), test]);
    }
    for (const [id, all] of copies) {
      const notes = stacks.flatMap((stack) => stack[id] ?? []);
      const endings = notes.map(({ ending }) => ending);
      const at = Math.max(0, endings.indexOf(endings.includes('wrong') ? 'wrong' : 'good'));
      this.kept.set(all[at]!, notes[at]);
    }
    prune(merged, (test) => this.kept.has(test));
  }

  private intercept(multiplexer: Multiplexer): void {
    this.hasMultiplexer = true;
    for (const event of Object.keys(TEST_ARGUMENT) as (keyof typeof TEST_ARGUMENT)[]) {
      const pass = multiplexer[event].bind(multiplexer);
      multiplexer[event] = (...args) => {
        const test = args[TEST_ARGUMENT[event]] as TestCase | undefined;
        if (test && !this.kept.has(test)) return;
        if (test && event === 'onTestEnd') this.nameOriginalFiles(test, args[1] as TestResult);
        pass(...args);
      };
    }
    // `merge-reports` exits with 0 whatever status a reporter returns.
    const end = multiplexer.onEnd.bind(multiplexer);
    multiplexer.onEnd = async (result) => {
      const final = await end(result);
      if (final.status !== 'passed') fail(`A reporter of the config gave the run the status "${final.status}".`);
      return final;
    };
  }

  /** A blob's attachments are unpacked into a temp folder, which is gone by the time that anyone reads a report. */
  private nameOriginalFiles(test: TestCase, result: TestResult): void {
    const files = this.kept.get(test)?.files[test.results.indexOf(result)] ?? [];
    for (const [at, attachment] of result.attachments.entries()) {
      const [copy, original] = [attachment.path, files[at]];
      if (copy && original && hasSameContent(copy, original)) attachment.path = original;
    }
  }
}

function hasSameContent(one: string, other: string): boolean {
  const isFile = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile(one) && isFile(other) && fs.readFileSync(one).equals(fs.readFileSync(other));
}

function fail(message: string): void {
  send({ type: 'error', error: { message } });
}
