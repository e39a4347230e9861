// Runs one Playwright process on a ready stack, turns what it reports into rows, and watches the stack under it.
import path from 'node:path';
import type { Env } from '../base/context.js';
import { fullDiskIn, HarnessError, toHarnessError } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import { describeExit, type Exit } from '../base/process.js';
import { type Catalog, EMPTY_CATALOG } from '../plan/catalog.js';
import type { Problem, Row } from '../record/types.js';
import type { ReadyLane } from './ready-lane.js';
import { type Outcome, problemOf } from '../record/rows.js';
import { breakdownIn, MEMORY, problemOutside, unsupportedError, webServerDied } from './breakdown.js';
import { converse, Launcher } from './launcher.js';
import { type PlaywrightProject, projectArgs } from './project.js';
import type { Answer, Message, Observers, Question } from './protocol.js';
import type { ReporterFiles } from './reporter-files.js';
import { isFailure, Tally } from './tally.js';

/** How to run Playwright once. It is JSON. */
export interface PlaywrightOrder {
  /** Where test-results and playwright-report go. */
  dir: string;
  /** This process's name in the run. */
  label: string;
  args: string[];
  /** The variables that Playwright gets besides the stack's variables. */
  env: Env;
  observers?: Observers;
  /** For one of a lane's several stacks: its number, and the folder for the stacks' blob reports. */
  part?: { stack: number; blobs: string };
}

export interface Drive {
  project: PlaywrightProject;
  reporterFiles: ReporterFiles;
  /** Says which of the tests that Playwright finds are to run. */
  answer(question: Question): Promise<Answer>;
}

export async function drivePlaywright(ready: ReadyLane, order: PlaywrightOrder, drive: Drive): Promise<Outcome> {
  const { ctx, lane, ref } = ready;
  const { project } = drive;
  const scratchDir = tempDir(ctx.scope, 'playwright');
  const incidents = path.join(scratchDir, 'incidents');
  const log = ctx.log('playwright');
  const problems: Problem[] = [];
  let catalog = EMPTY_CATALOG;
  let tally = new Tally(ref, catalog, []);
  let deadWebServer: string | undefined;
  let ended = false;

  const broken = new AbortController();
  const breakWith = (error: HarnessError | undefined): void => {
    if (!error || ended || broken.signal.aborted) return;
    tally.break(error);
    broken.abort(error);
  };
  void ready.broken.then(breakWith);
  const signal = AbortSignal.any([ctx.signal, broken.signal]);

  const answer = async (question: Question): Promise<Answer> => {
    if (question.stage !== 'claim') ({ catalog } = question);
    const given = await drive.answer(question);
    if (question.stage === 'claim') {
      if (given.stop) tally.drop(question.ids);
      return given;
    }
    const keep = new Set(question.stage === 'tests' ? given.keep : []);
    const planned = catalog.tests.filter(({ id }) => keep.has(id));
    tally = new Tally(ref, catalog, planned, new Set(given.setup));
    return given;
  };

  const hear = async (message: Message): Promise<void> => {
    switch (message.type) {
      case 'begin':
        if (!message.ids.every((id) => tally.has(id))) return breakWith(unsupportedError(project.playwright.version));
        return ready.emit({ type: 'lane-phase', phase: 'testing', tests: tally.size, ...ref });
      case 'test-begin': {
        const test = tally.started(message.id);
        return test && ready.emit({ type: 'test-start', id: test.id, file: test.file, title: test.title, ...ref });
      }
      case 'test-end': {
        let { attempt } = message;
        const failed = isFailure(attempt);
        if (failed && signal.aborted) {
          // The test failed because the run was being stopped, which says nothing about the product.
          attempt = { ...attempt, status: 'interrupted' };
        } else if (failed) {
          const server = deadWebServer && webServerDied(deadWebServer, log.tail());
          breakWith(server || (await ready.fault()) || (await breakdownIn(attempt, incidents)));
        }
        const row = tally.ended(message.id, attempt, failed ? ready.logsSince(attempt.startedAt) : undefined);
        return row && ready.emit({ type: 'test-end', row });
      }
      case 'web-server-exit':
        deadWebServer = message.command;
        return;
      case 'error':
        if (!signal.aborted) problems.push(problemOutside(message.error, log.tail()));
        return;
      case 'end':
        ended = true;
        return;
      case 'web-servers-held':
    }
  };

  const outputDir = path.join(order.dir, 'test-results');
  const launch = project.command(lane, {
    args: [`--output=${outputDir}`, '--pass-with-no-tests', ...projectArgs(lane), ...order.args],
    env: { ...ready.env, ...order.env },
    settings: {
      mode: 'run',
      outputDir,
      htmlDir: path.join(order.dir, 'playwright-report'),
      incidents,
      scratchDir,
      observers: order.observers,
      lean: lane.traces === 'lean',
      ...order.part,
      reporterFiles: order.part ? undefined : { ...drive.reporterFiles, label: order.label },
    },
  });
  const { exit, refusal } = await ctx.timed('playwright', async (span) => {
    const child = new Launcher(ctx.scope).start({ ...launch, log, overtime: ctx.overtime });
    const ending = await converse<Question>(child, { answer, hear, signal });
    span.status = ending.exit.code ?? 1;
    return ending;
  });
  if (!ended && !signal.aborted && (exit.signal || exit.code === 130 || exit.code === 137)) {
    const details = { source: 'playwright', fix: MEMORY, log: log.tail() };
    breakWith(new HarnessError('environment', `Playwright ${describeExit(exit)}.`, details));
  }

  if (broken.signal.aborted) {
    const error = broken.signal.reason as HarnessError;
    return { rows: tally.rows(error.source), problems: [...problems, problemOf(error)] };
  }
  if (ctx.signal.aborted) return { rows: tally.rows('interrupted'), problems };
  if (refusal) problems.push(problemOf(toHarnessError(refusal)));
  const rows = tally.rows(problems[0]?.source);
  return { rows, problems: problems.length ? problems : unexplained(catalog, rows, exit, ended, log.tail()) };
}

/** Playwright's own verdict counts too: it may fail a run in which no test failed. */
function unexplained(catalog: Catalog, rows: Row[], exit: Exit, ended: boolean, log: string[]): Problem[] {
  const problem = (message: string, fault: Problem['fault'] = 'product'): Problem[] => [
    { fault, message, source: 'playwright', log },
  ];
  if (catalog.failOnFlakyTests && rows.some((row) => row.flaky))
    return problem('A test was flaky, and the config sets failOnFlakyTests.');
  if (exit.signal || exit.code === 130) return problem(`Playwright ${describeExit(exit)}.`, 'environment');
  const fullDisk = exit.code !== 0 && fullDiskIn('Playwright', { source: 'playwright', log });
  if (fullDisk) return [problemOf(fullDisk)];
  if (!catalog.projects.length) return problem('The Playwright config does not load.');
  if (!ended) return problem(`Playwright ${describeExit(exit)} before it reported its results.`);
  if (rows.some((row) => row.status === 'fail')) return [];
  if (exit.code !== 0) return problem(`Playwright ${describeExit(exit)}, although no test failed.`);
  const missing = rows.filter((row) => row.status === 'not-run').length;
  return missing ? problem(`Playwright gave no result for ${missing} of the tests that it had found.`) : [];
}
