// `traces: lean`: a first attempt records no film strip and no video, and a failure gets a screenshot.
// Playwright reads these options anew for each test, so a getter can give a retry all that the config asks for.
import { createRequire } from 'node:module';
import type { BrowserContext, PlaywrightTestConfig, test, TestInfo } from '@playwright/test';

type Options = NonNullable<PlaywrightTestConfig['use']>;

function runningTest(cli: string): TestInfo | undefined {
  try {
    return (createRequire(cli)('playwright/test') as { test: typeof test }).test.info();
  } catch {
    return undefined;
  }
}

/** The changes to a config's `use`, or a project's. `cli` is the file of Playwright's command line. */
export function leanOptions({ trace, video, screenshot }: Options, isProject: boolean, cli: string): Options {
  const isRetry = (): boolean => Boolean(runningTest(cli)?.retry);
  const lean: Options = {};
  if (trace) {
    const asked = typeof trace === 'string' ? { mode: trace as 'on', screenshots: true } : trace;
    lean.trace = {
      ...asked,
      get screenshots() {
        return isRetry() && asked.screenshots !== false;
      },
    };
  }
  if (video) {
    const asked = typeof video === 'string' ? { mode: video === 'retry-with-video' ? 'on-first-retry' : video } : video;
    lean.video = {
      ...asked,
      get mode() {
        return isRetry() ? asked.mode : 'off';
      },
    };
  }
  // A config may say `off` because its pages show what must not be uploaded.
  if (!screenshot && !isProject) lean.screenshot = 'only-on-failure';
  return lean;
}

/**
 * Under `screenshot: 'only-on-failure'`, Playwright photographs the pages of every context that closes, in case the test
 * fails later. Call this just before: it refuses those screenshots when a first attempt has ended well.
 */
export function skipSpareScreenshots(context: BrowserContext, cli: string): void {
  const info = runningTest(cli);
  const hasEnded = (context as { _closeReason?: string })._closeReason === 'Test ended.';
  if (!hasEnded || !info || info.retry || info.status !== info.expectedStatus) return;
  for (const page of context.pages()) page.screenshot = () => Promise.reject(new Error('The page is closing.'));
}
