// Runs inside Playwright: marks where the work of a third-party reporter begins and ends.
//
// The global setup runs in the same process, and its files, such as a saved login, are not results. Playwright calls its
// reporters in order, so one of ours stands before the user's and one after it. What is called or scheduled between the
// two is that reporter's work.
import { AsyncLocalStorage } from 'node:async_hooks';
import path from 'node:path';
import type { PlaywrightTestConfig as Config, ReporterDescription } from '@playwright/test';

/** Playwright's own reporters, whose files follow from their options. */
export const BUILT_IN = /^(list|line|dot|failures|json|junit|null|github|html|blob|perfetto)$/;
const EVENTS = 'Begin TestBegin StepBegin StepEnd StdOut StdErr TestEnd Error End Exit'.split(' ');
const REPORTER_OPTION = /^--(add-)?reporter(=|$)/;

/** Several bundles in one process hold this module. */
const shared = globalThis as Record<symbol, AsyncLocalStorage<boolean> | undefined>;
export const inReporter = (shared[Symbol.for('e2e-harness.in-reporter')] ??= new AsyncLocalStorage());

/** The class of a reporter that does nothing but set `inReporter`. */
export function marker(value: boolean): new () => object {
  const mark = (): void => inReporter.enterWith(value);
  return class {
    constructor() {
      Object.assign(this, Object.fromEntries(EVENTS.map((event) => [`on${event}`, mark])));
      mark();
    }

    printsToStdio(): boolean {
      return false;
    }
  };
}

/** The config's reporters, with the markers among them. */
export function markReporters(reporter: Config['reporter']): Config['reporter'] {
  return reporter && (typeof reporter === 'string' ? withMarkers([[reporter]]) : withMarkers(reporter));
}

/** The same for the reporters on a command line. */
export function markReporterArguments(args: string[]): string[] {
  return args.map((arg, index) => {
    const option = REPORTER_OPTION.exec(arg)?.[0] ?? '';
    const isValue = option ? option.endsWith('=') : /^--(add-)?reporter$/.test(args[index - 1] ?? '');
    const names = arg.slice(option.length).split(',');
    if (!isValue || !names[0]) return arg;
    return option + withMarkers(names.map((name) => [name])).join(',');
  });
}

export function withMarkers(reporters: ReporterDescription[]): ReporterDescription[] {
  if (reporters.every(([name]) => BUILT_IN.test(name))) return reporters;
  // This module is bundled into their folder.
  const before: ReporterDescription = [path.join(__dirname, 'before-reporter.cjs')];
  const after: ReporterDescription = [path.join(__dirname, 'after-reporter.cjs')];
  // The first reporter's mark would stay with Playwright's own code, which awaits it.
  return [after, ...reporters.flatMap((each) => (BUILT_IN.test(each[0]) ? [each] : [before, each, after]))];
}
