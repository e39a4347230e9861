// `traces: lean`: a first attempt records no film strip and no video, and a failure gets a screenshot.
// Playwright reads these options anew for each test, so a getter can give a retry all that the config asks for.
import { createRequire } from 'node:module';
import type { PlaywrightTestConfig, test } from '@playwright/test';

type Options = NonNullable<PlaywrightTestConfig['use']>;

/** The changes to a config's `use`, or a project's. `cli` is the file of Playwright's command line. */
export function leanOptions({ trace, video, screenshot }: Options, isProject: boolean, cli: string): Options {
  const isRetry = (): boolean => {
    try {
      return (createRequire(cli)('playwright/test') as { test: typeof test }).test.info().retry > 0;
    } catch {
      return false; // No test is running.
    }
  };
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
