// Installs the probe in the page, and calls it from the test.
import type { Page } from '@playwright/test';
import { isCovered } from './page-cover.js';
import { installProbe, type Probe, type Report } from './page-probe.js';
import { watchRequests } from './page-requests.js';
import { toPagePattern } from './patterns.js';
import type { Tour } from './types.js';

const KEY = '__e2eHarnessPerf';
const OBSERVERS = ['longtask', 'layout-shift'];
const DOCUMENT_GONE =
  /navigated or closed|context was destroyed|Cannot find (default execution )?context|Promise was collected/;

export interface Remote {
  call<K extends keyof Probe>(method: K, ...args: Parameters<Probe[K]>): Promise<Awaited<ReturnType<Probe[K]>>>;
  /** Calls the probe's `finish`, and calls it again if a new document loads meanwhile. */
  report(watchMs: number, timeoutMs: number): Promise<Report>;
  click(point: { x: number; y: number }): Promise<unknown>;
  clearHttpCache(): Promise<unknown>;
}

/**
 * Puts the probe into the page's future documents. It is driven over the DevTools protocol, because under tracing each
 * of Playwright's own calls takes snapshots of the page, and those would land in the samples.
 */
export async function attachProbe(page: Page, apiDelay: Tour['apiDelay']): Promise<Remote> {
  const supported = await page.evaluate(() => window.PerformanceObserver?.supportedEntryTypes ?? []);
  const missing = OBSERVERS.filter((type) => !supported.includes(type));
  if (missing.length > 0) {
    throw new Error(`This browser has no ${missing.join(' or ')} observer. Run the performance lane in Chromium.`);
  }
  const delay = apiDelay && { url: toPagePattern(apiDelay.url), ms: apiDelay.ms };
  await page.addInitScript(`(${installProbe})('${KEY}', ${watchRequests}, ${isCovered}, ${JSON.stringify(delay)})`);
  const session = await page.context().newCDPSession(page);

  const call: Remote['call'] = async (method, ...args) => {
    const expression = `window.${KEY}.${method}(...${JSON.stringify(args)})`;
    const answer = await session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (!answer.exceptionDetails) return answer.result.value;
    throw new Error(`The page could not be watched: ${answer.result.description?.split('\n')[0]}`);
  };

  return {
    call,
    async report(watchMs, timeoutMs) {
      const deadline = Date.now() + timeoutMs;
      for (;;) {
        try {
          return await call('finish', watchMs, timeoutMs);
        } catch (error) {
          if (page.isClosed() || Date.now() > deadline || !DOCUMENT_GONE.test(String(error))) throw error;
        }
      }
    },
    // Sent together, so that no round trip lies between the press and the release.
    click: (point) =>
      Promise.all(
        (['mousePressed', 'mouseReleased'] as const).map((type) =>
          session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 }),
        ),
      ),
    clearHttpCache: () => session.send('Network.clearBrowserCache'),
  };
}
