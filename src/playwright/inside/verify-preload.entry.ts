// Loaded into Playwright's workers before the specs. It announces each action of a test, and drops the one it is told to.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { BrowserContext, Page, TestInfo } from '@playwright/test';
import { sha256 } from '../../base/text.js';
import { type Action, DIR_VARIABLE, MARKER, SUPPRESS_FILE, type Suppressions } from './verify-protocol.js';

type Playwright = typeof import('@playwright/test');
type Method = (this: unknown, ...args: unknown[]) => unknown;
type Around = (method: string, args: unknown[], call: () => unknown, owner: unknown) => unknown;

const INPUT = `check clear click dblclick dispatchEvent down dragAndDrop dragTo drop fill hover insertText press
  pressSequentially selectOption setChecked setFiles setInputFiles tap type uncheck up wheel`.split(/\s+/);
const WRITES = ['post', 'put', 'patch', 'delete', 'fetch'];
const WAITS = `waitFor waitForEvent waitForFunction waitForNavigation waitForRequest waitForResponse waitForSelector
  waitForURL`.split(/\s+/);
/** Methods that return objects with actions, whose classes Playwright does not export. */
const MAKERS = `launch launchPersistentContext connect connectOverCDP newContext newPage firstWindow elementHandle
  $`.split(/\s+/);

/** How long a wait goes on once the action that it waits for has been dropped. */
const PATIENCE_MS = 3000;

/** Stands for the answer to a request that was never sent, so that the test gets as far as its assertion. */
const NO_RESPONSE = {
  ok: () => false,
  status: () => 0,
  statusText: () => '',
  url: () => '',
  headers: () => ({}),
  body: async () => Buffer.alloc(0),
  text: async () => '',
  json: async () => ({}),
};

const NO_DOWNLOAD = { suggestedFilename: () => '', url: () => '', failure: async () => 'It never began.' };

/** What a wait gives when the dropped action would have ended it: an empty answer, download or page. */
function standIn(awaited: unknown, owner: Page | BrowserContext): unknown {
  if (awaited === 'waitForResponse' || awaited === 'response') return NO_RESPONSE;
  if (awaited === 'download') return NO_DOWNLOAD;
  if (awaited !== 'popup' && awaited !== 'page') return undefined;
  const context = 'context' in owner ? owner.context() : owner;
  // The context of a page from `browser.newPage()` cannot open another page.
  return context.newPage().catch(() => context.browser()?.newPage());
}

class Progress {
  readonly counts = new Map<string, number>();
  drop = (): void => undefined;
  readonly dropped = new Promise<void>((resolve) => (this.drop = resolve));
}

function install(playwright: Playwright, suppressions: Suppressions): void {
  const { test } = playwright;
  const patched = new WeakSet<object>();
  const progress = new WeakMap<TestInfo, Progress>();
  let nested = false;

  function current(): [TestInfo, Progress] | [] {
    try {
      const info = test.info();
      if (!progress.has(info)) progress.set(info, new Progress());
      return [info, progress.get(info)!];
    } catch {
      return [];
    }
  }

  function act(method: string, args: unknown[], call: () => unknown): unknown {
    const [info, state] = current();
    const verb = (args[1] as { method?: string } | undefined)?.method ?? 'GET';
    if (!info || !state || (method === 'fetch' && /^(GET|HEAD)$/i.test(verb))) return call();
    const { site, line } = callSite(info.file);
    const nth = (state.counts.get(site) ?? 0) + 1;
    state.counts.set(site, nth);
    const target = info.retry ? undefined : suppressions[info.testId];
    const action: Action = { method, line, site, nth, suppressed: target?.site === site && nth >= target.nth };
    void test.step(MARKER + JSON.stringify(action), () => undefined);
    if (!action.suppressed) return call();
    state.drop();
    return Promise.resolve(WRITES.includes(method) ? NO_RESPONSE : undefined);
  }

  function wait(method: string, args: unknown[], call: () => unknown, owner: unknown): unknown {
    const [, state] = current();
    const result = Promise.resolve(call()).then(adopt);
    if (!state) return result;
    const late = Symbol();
    return Promise.race([result, state.dropped.then(() => sleep(PATIENCE_MS, late))]).then((value) =>
      value === late ? standIn(method === 'waitForEvent' ? args[0] : method, owner as Page | BrowserContext) : value,
    );
  }

  function patch(object: object | undefined, names: string[], around: Around): void {
    const prototype = object && (Object.getPrototypeOf(object) as Record<string, Method | undefined>);
    for (const name of prototype ? names : []) {
      const original = prototype![name];
      if (typeof original !== 'function' || patched.has(original)) continue;
      const wrapper: Method = function (...args) {
        // One public method may call another: only the outer call is the test's.
        if (nested) return original.apply(this, args);
        const call = (): unknown => {
          nested = around !== make;
          try {
            return Promise.resolve(original.apply(this, args)).catch(blameCaller);
          } finally {
            nested = false;
          }
        };
        return around(name, args, call, this);
      };
      patched.add(wrapper);
      prototype![name] = wrapper;
    }
  }

  const make: Around = (_method, _args, call) => Promise.resolve(call()).then(adopt);

  function adopt(value: unknown): unknown {
    if (typeof value !== 'object' || !value || Object.getPrototypeOf(value) === Object.prototype) return value;
    const object = value as Record<string, unknown>;
    patch(object, MAKERS, make);
    patch(object, WAITS, wait);
    patch(
      object,
      'post' in object ? WRITES : 'waitForElementState' in object || 'setFiles' in object ? INPUT : [],
      act,
    );
    if ('pages' in object) (value as BrowserContext).on('page', adopt).pages().forEach(adopt);
    if ('mainFrame' in object) {
      const page = value as Page;
      const actors = [page, page.mainFrame(), page.locator('html'), page.keyboard, page.mouse, page.touchscreen];
      for (const actor of actors) patch(actor, INPUT, act);
      [page.mainFrame(), page.locator('html'), page.request].forEach(adopt);
    }
    return value;
  }

  [playwright.chromium, playwright.request, playwright._electron].forEach(adopt);
}

/** Keeps this file out of an error's stack, so that reports point at the spec. */
function blameCaller(error: Error): never {
  error.stack = error.stack?.replace(/\n.*verify-preload\.cjs.*/g, '');
  throw error;
}

/**
 * The site has only the project's own frames: those of Node and of Playwright vary with timing. The line is the
 * spec's outermost call inside the innermost callback of Playwright's, such as that of `test.step` or `toPass`.
 */
function callSite(spec: string): Pick<Action, 'site' | 'line'> {
  const places = (new Error().stack ?? '')
    .split('\n')
    .filter((frame) => !/node:|verify-preload/.test(frame))
    .flatMap((frame) => /(?:file:\/\/)?(\/.*):(\d+):\d+/.exec(frame)?.slice(0, 1) ?? []);
  const isLibrary = (place: string): boolean => place.includes('node_modules');
  const isSpec = (place: string): boolean => place.includes(spec) || place.includes(pathToFileURL(spec).pathname);
  const outward = places.slice(Math.max(places.findIndex(isSpec), 0));
  const end = outward.findIndex(isLibrary);
  const inSpec = outward.slice(0, end < 0 ? undefined : end).findLast(isSpec);
  const site = sha256(places.filter((place) => !isLibrary(place)).join('\n')).slice(0, 16);
  return { site, line: inSpec ? Number(inSpec.split(':').at(-2)) : undefined };
}

const suppressions = fs.readFileSync(path.join(process.env[DIR_VARIABLE] ?? '', SUPPRESS_FILE), 'utf8');
// Resolved from the worker's own script, to get the very copy that runs the tests.
install(createRequire(process.argv[1]!)('playwright/test') as Playwright, JSON.parse(suppressions) as Suppressions);
