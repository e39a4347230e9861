// Tells the harness how each test ends.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { FullConfig, Reporter, Suite, TestCase, TestError, TestResult, TestStep } from '@playwright/test/reporter';
import { attachmentsOf, describeError, hasLoginExpired, metricsIn } from './attempt-details.js';
import { send } from './channel.js';
import { chosenIds } from './choose.js';
import { withSnapshots } from './snapshots.js';
import { noteResults, StackReports } from './stack-reports.js';
import { type Attempt, type Settings, SETTINGS_VARIABLE } from '../protocol.js';

/** Playwright does not notice when a web server dies under the tests. */
export function watchWebServers(commands: string[]): void {
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('exit', (code) => {
      const command = commands.find((each) => child.spawnargs.some((arg) => arg.trim() === each.trim()));
      if (command && code !== 0) send({ type: 'web-server-exit', command });
    });
  });
}

export class HarnessReporter implements Reporter {
  readonly isHarness = true;
  private tests: TestCase[] = [];
  private readonly settings = JSON.parse(process.env[SETTINGS_VARIABLE] ?? '') as Settings;
  private readonly merged = this.settings.mode === 'merge' ? new StackReports(this.settings.blobs ?? '') : undefined;

  printsToStdio(): boolean {
    return this.settings.mode === 'list';
  }

  onBegin(_: FullConfig, suite: Suite): void {
    if (this.merged) return this.merged.keepOneCopy(suite);
    this.tests = suite.allTests();
    send({ type: 'begin', ids: this.tests.map(idOf) });
  }

  onTestBegin(test: TestCase): void {
    send({ type: 'test-begin', id: idOf(test) });
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    if (this.merged) return;
    const id = idOf(test);
    const [first, ...more] = result.errors.map((error) => describeError(error, this.settings.root));
    const located = [first, ...more].find((error) => error?.file) ?? first;
    const message = [first, ...more].map((error) => error?.message).join('\n\n');
    const failed = result.status !== test.expectedStatus;
    const bodies = path.join(this.settings.outputDir ?? '', `attachments-${id}-${result.retry}`);
    const attachments = withSnapshots(attachmentsOf(result, bodies, failed), result, this.settings.root, bodies);
    const attempt = {
      status: result.status,
      expected: test.expectedStatus,
      retriable: result.retry < test.retries,
      worker: result.workerIndex,
      startedAt: result.startTime.getTime(),
      durationMs: Math.max(0, Math.round(result.duration)),
      error: located && { ...located, message },
      causes: result.errors.map((error) => causeOf(error, result.steps)),
      skipReason: test.annotations.find(({ type }) => type === 'skip' || type === 'fixme')?.description,
      attachments,
      loginExpired: (failed && hasLoginExpired(test, attachments)) || undefined,
      metrics: metricsIn(attachments),
    };
    send({ type: 'test-end', id, attempt });
  }

  onError(error: TestError): void {
    send({ type: 'error', error: describeError(error, this.settings.root) });
  }

  onEnd(): void {
    const { stack, blobs = '' } = this.settings;
    if (stack) noteResults(blobs, stack, this.tests);
    send({ type: 'end' });
  }
}

function idOf(test: TestCase): string {
  return chosenIds.get(test) ?? '';
}

/** The innermost step that failed with an error tells who raised it. The runner's own errors have no stack. */
function causeOf(error: TestError, steps: TestStep[]): Attempt['causes'][number] {
  const headOf = ({ message = '' }: TestError): string => message.split('\n', 1)[0]!.replace(/^\w*Error: /, '');
  const categoryIn = (within: TestStep[]): string | undefined => {
    for (const step of within) {
      const category = categoryIn(step.steps) ?? (step.error && headOf(step.error) === headOf(error) && step.category);
      if (category === 'expect' || category === 'pw:api') return category;
    }
    return undefined;
  };
  const category = categoryIn(steps);
  const isPlaywright = category === 'pw:api' || (!error.stack && error.value === undefined);
  const by = category === 'expect' ? 'assertion' : isPlaywright ? 'playwright' : 'code';
  return { by, message: stripVTControlCharacters(error.message ?? '') };
}
