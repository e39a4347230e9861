// Runs as the last step of a throwaway test, and lends that test's page to the recorder until it hangs up.
import { once } from 'node:events';
import net from 'node:net';
import type { Browser, Page, TestInfo } from '@playwright/test';

export interface Handover {
  browserName: 'chromium' | 'firefox' | 'webkit';
  endpoint: string;
  /** A headless browser, for copies of the page that nobody should see. */
  scratchEndpoint: string;
  /** Which of the browser's pages is the test's. */
  context: number;
  page: number;
  baseUrl?: string;
  testIdAttribute: string;
}

export async function handOver(page: Page, info: TestInfo, socketFile: string, headed: boolean): Promise<void> {
  info.setTimeout(0);
  const { use } = info.project;
  const context = page.context();
  const browser = context.browser()!;
  const scratch = headed
    ? await browser.browserType().launch({ ...use.launchOptions, channel: use.channel, headless: true })
    : browser;
  const bind = async (each: Browser): Promise<string> =>
    (await each.bind('e2e-harness', { host: '127.0.0.1', port: 0 })).endpoint;
  const endpoint = await bind(browser);
  const handover: Handover = {
    browserName: browser.browserType().name() as Handover['browserName'],
    endpoint,
    scratchEndpoint: headed ? await bind(scratch) : endpoint,
    context: browser.contexts().indexOf(context),
    page: context.pages().indexOf(page),
    // Playwright sets this variable for a `webServer` that has a port.
    baseUrl: use.baseURL ?? process.env.PLAYWRIGHT_TEST_BASE_URL,
    testIdAttribute: use.testIdAttribute ?? 'data-testid',
  };
  const socket = net.connect(socketFile).resume();
  socket.write(`${JSON.stringify(handover)}\n`);
  await once(socket, 'close').catch(() => undefined);
  // With no page left, Playwright has none to describe in a failure's evidence, typed passwords and all.
  await Promise.allSettled([...context.pages().map((each) => each.close()), headed && scratch.close()]);
}
