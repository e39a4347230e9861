// What the harness watches in each of Playwright's workers.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import type { BrowserContext, Page } from '@playwright/test';
import { appendEntry } from '../../base/journal.js';
import { type Incident, type Settings, unsupported } from '../protocol.js';
import { keepChangedAriaSnapshots } from './aria-snapshots.js';
import { CHOSEN_VARIABLE } from './choose.js';
import { skipSpareScreenshots } from './lean.js';

/** Not promised. Without it, a test whose page crashes is a `fail`, and no changed aria snapshot is kept. */
interface Instrumented {
  _instrumentation?: { addListener(listener: Listener): void };
}

interface Listener {
  runAfterCreateBrowserContext?(context: BrowserContext): void;
  runBeforeCloseBrowserContext?(context: BrowserContext): void;
}

export function startWorker({ playwright, incidents, observers, lean }: Settings): void {
  // The last guard: a test that must not touch an environment would run.
  if (!process.env[CHOSEN_VARIABLE]) throw new Error(unsupported(playwright.version));
  if (incidents) watchBrowsers(playwright.core, incidents);
  onEachPage(playwright.core, keepChangedAriaSnapshots);
  if (lean)
    listen(playwright.core, {
      runBeforeCloseBrowserContext: (context) => skipSpareScreenshots(context, playwright.cli),
    });
  if (observers) createRequire(observers.worker)(observers.worker);
}

/** A test's error may read the same whether its page crashed, its browser was killed, or the app said so. */
function watchBrowsers(core: string, file: string): void {
  const note = (kind: Incident['kind']): void =>
    appendEntry(file, { kind, worker: Number(process.env.TEST_WORKER_INDEX), at: Date.now() } satisfies Incident);
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once('exit', (code) => {
      const isBrowser = child.spawnargs.some((arg) => /^--?(remote-debugging|juggler|inspector)-pipe$/.test(arg));
      if (isBrowser && code !== 0) note('browser died');
    });
  });
  onEachPage(core, (page) => page.on('crash', () => note('page crashed')));
}

function onEachPage(core: string, listener: (page: Page) => void): void {
  listen(core, { runAfterCreateBrowserContext: (context) => void context.on('page', listener) });
}

function listen(core: string, listener: Listener): void {
  (createRequire(core)(core) as Instrumented)._instrumentation?.addListener(listener);
}
