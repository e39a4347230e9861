// A bounded walk along an app's own links, to find flows that no spec names.
import fs from 'node:fs';
import path from 'node:path';
import type { Page, Route } from '@playwright/test';
import type { NewProposal } from '../../adopt/proposals.js';
import { SpecFiles } from '../../plan/specs.js';
import type { Plan } from '../../plan/types.js';
import { untilQuiet } from '../recorder/frames.js';
import type { Call } from '../workspace.js';

const TIME_LIMIT_MS = 120_000;
const MOST_FLOWS = 30;
/** Some apps change data on a plain link. */
const RISKY_LINK = /(log|sign)[-_ ]?(out|off)|delete|remove|destroy|revoke|unsubscribe|cancel/i;

interface Survey {
  links: { href: string; text: string }[];
  controls: { name: string; fields: string[] }[];
}

export async function proposeFlows(
  plan: Plan,
  from: Page,
  maxPages: number,
  call: Call,
): Promise<{ flows: NewProposal[]; visited: string[] }> {
  const specs = new SpecFiles(plan);
  const files = new Set([...plan.lanes.values()].flatMap((lane) => specs.of(lane)));
  const known = [...files].map((file) => fs.readFileSync(path.join(plan.root, file), 'utf8')).join('\n');
  const { origin } = new URL(from.url());
  const storageState = await from.context().storageState({ indexedDB: true });
  const context = await from
    .context()
    .browser()!
    .newContext({ storageState, serviceWorkers: 'block', acceptDownloads: false });
  const queue = new Set([from.url()]);
  const visited: string[] = [];
  const flows = new Map<string, NewProposal>();
  try {
    await context.route('**', (route) =>
      onlyRead(route, origin, queue).catch(() => route.abort().catch(() => undefined)),
    );
    await context.routeWebSocket('**', (socket) => socket.close());
    const page = await context.newPage();
    const deadline = Date.now() + TIME_LIMIT_MS;
    for (const address of queue) {
      if (visited.length >= maxPages || Date.now() > deadline) break;
      call.signal.throwIfAborted();
      const url = address.slice(origin.length);
      call.progress(url);
      visited.push(url);
      const surveys = await visit(page, address, call.signal).catch(() => []);
      for (const { href, text } of surveys.flatMap(({ links }) => links)) {
        if (URL.parse(href)?.origin === origin && !RISKY_LINK.test(href + text))
          queue.add(href.replace(/#(?!\/).*/, ''));
      }
      for (const { name, fields } of surveys.flatMap(({ controls }) => controls)) {
        if (flows.has(name) || [...'\'"`'].some((quote) => known.includes(quote + name + quote))) continue;
        const steps = [
          `Open ${url}`,
          ...fields.map((field) => `Fill in "${field}"`),
          `Click "${name}"`,
          'Check what changed',
        ];
        flows.set(name, { kind: 'flow', title: `${name} on ${url}`, reason: `No spec names "${name}".`, url, steps });
      }
    }
  } finally {
    await context.close();
  }
  return { flows: [...flows.values()].slice(0, MOST_FLOWS), visited };
}

/** A browser follows a redirect without asking again, so each is stopped here, and queued if it stays on the origin. */
async function onlyRead(route: Route, origin: string, queue: Set<string>): Promise<void> {
  const request = route.request();
  const endless = request.resourceType() === 'eventsource';
  if (request.method() !== 'GET' || new URL(request.url()).origin !== origin || endless) return route.abort();
  const response = await route.fetch({ maxRedirects: 0, timeout: 15_000 });
  const { location } = response.headers();
  if (!location) return route.fulfill({ response });
  const next = new URL(location, request.url());
  if (request.isNavigationRequest() && next.origin === origin && !RISKY_LINK.test(next.href)) queue.add(next.href);
  return route.abort();
}

async function visit(page: Page, address: string, signal: AbortSignal): Promise<Survey[]> {
  await untilQuiet(page, async () => void (await page.goto(address, { signal, timeout: 15_000 })));
  return Promise.all(
    page.frames().map((frame) => frame.locator('html').evaluate(survey, undefined, { timeout: 5000 })),
  );
}

function survey(root: Element): Survey {
  const nameOf = (element: Element): string => {
    const { labels, placeholder, type, value } = element as HTMLInputElement;
    const own = element.matches('button,a,[role=button]')
      ? element.textContent
      : type === 'submit'
        ? value
        : placeholder;
    return (element.getAttribute('aria-label') ?? labels?.[0]?.innerText ?? own ?? '')
      .trim()
      .split('\n')[0]!
      .slice(0, 80);
  };
  const all = (parent: Element, selector: string): Element[] =>
    [...parent.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const controls = all(root, 'button,input[type=submit],[role=button]').map((button) => {
    const { form, type } = button as HTMLButtonElement;
    const fields = form && type === 'submit' ? all(form, 'input:not([type=submit]),select,textarea') : [];
    return { name: nameOf(button), fields: fields.map(nameOf).filter(Boolean) };
  });
  const links = all(root, 'a[href]:not([download])').map((link) => ({
    href: (link as HTMLAnchorElement).href,
    text: nameOf(link),
  }));
  return { links, controls: controls.filter(({ name }) => name) };
}
