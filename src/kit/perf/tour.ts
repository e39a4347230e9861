// Drives the browser through a tour's navigations, and collects the samples.
import type { Page, TestInfo } from '@playwright/test';
import { nameOf } from './check.js';
import { bootstrapRequests } from './findings.js';
import type { Report, Target } from './page-probe.js';
import { toPagePattern, toRegExp } from './patterns.js';
import { attachProbe } from './remote.js';
import { MIN_SAMPLES, waitingTime } from './statistics.js';
import type { Navigation, Observations, Sample, Tour } from './types.js';

export const DEFAULT_TIMEOUT_MS = 15_000;

function requireContent(report: Report, screen: Navigation, timeoutMs: number): void {
  const { visit, url } = report;
  if (visit?.shownAt) return;
  const what = `The navigation to ${nameOf(screen)}`;
  if (!visit) throw new Error(`${what} left the app's origin for ${url}, where it cannot be followed.`);
  if (!visit.committed) throw new Error(`${what} did not reach its URL in ${timeoutMs} ms. The page is at ${url}.`);
  throw new Error(`${what} did not show ${JSON.stringify(screen.content)} in ${timeoutMs} ms, at ${url}.`);
}

function toSample(report: Report, navigation: Navigation, kind: Sample['kind']): Sample {
  const { armedAt, startedAt, shownAt, blankFrames, fullLoad } = report.visit!;
  if (!startedAt) throw new Error(`The click for ${nameOf(navigation)} did not reach the page's top frame.`);
  const tasks = report.tasks.filter((task) => task.start >= armedAt && task.end > startedAt);
  const tenths = (ms: number): number => Math.round(ms * 10) / 10;
  return {
    navigation: nameOf(navigation),
    kind,
    url: report.url,
    durationMs: tenths(shownAt! - startedAt),
    delayMs: tenths(waitingTime({ start: startedAt, end: shownAt! }, report.delays, tasks)),
    blankFrames,
    longestTaskMs: tenths(Math.max(0, ...tasks.map((task) => task.end - task.start))),
    fullLoad,
  };
}

/** Walks the tour until there are enough samples. `seen` fills as it goes, so that a failure keeps what there is. */
export async function walk(page: Page, tour: Tour, seen: Observations, testInfo: TestInfo): Promise<void> {
  const { samples = MIN_SAMPLES, watchMs = 1000, timeoutMs = DEFAULT_TIMEOUT_MS } = tour;
  const remote = await attachProbe(page, tour.apiDelay);
  const bootstrap = bootstrapRequests(tour).map(({ url }) => toRegExp(url));
  const watched = new Set<Navigation>();
  const count = (kind: Sample['kind']): number => seen.samples.filter((sample) => sample.kind === kind).length;
  const began = Date.now();
  const testTimeout = testInfo.timeout;
  let delayed = false;

  /** Each step has a deadline of its own, so sampling does not use up the test's time. */
  function extendTest(): void {
    if (testTimeout > 0) testInfo.setTimeout(testTimeout + Date.now() - began + 2 * timeoutMs + watchMs);
  }

  async function arrive(screen: Navigation, meantToLoad: boolean): Promise<Report> {
    // Shifts within 500 ms of a click do not count, so a tour that never paused could not see any.
    const report = await remote.report(watched.has(screen) ? 0 : watchMs, timeoutMs);
    watched.add(screen);
    requireContent(report, screen, timeoutMs);
    const named = report.requests.filter(({ url }) => bootstrap.some((pattern) => pattern.test(url)));
    const fresh = screen === tour.start || (meantToLoad && report.visit!.fullLoad);
    const inNewLoad = (request: { document: number }): boolean => fresh && request.document === report.document;
    seen.loads.at(-1)?.push(...named.filter((request) => !inNewLoad(request)).map(({ url }) => url));
    if (fresh) seen.loads.push(named.filter(inNewLoad).map(({ url }) => url));
    seen.shifts.push(...report.shifts);
    delayed ||= report.delays.length > 0;
    return report;
  }

  async function loadStart(): Promise<Report> {
    extendTest();
    await tour.reset?.();
    await remote.clearHttpCache();
    // There is no response when only the fragment changed, and then the old document is still there.
    if (!(await page.goto(tour.start.url, { timeout: timeoutMs }))) await page.reload({ timeout: timeoutMs });
    const target: Target = { url: ['', ''], content: tour.start.content };
    await remote.call('shows', target);
    await remote.call('arm', target);
    return arrive(tour.start, true);
  }

  async function navigate(navigation: Navigation): Promise<Report> {
    extendTest();
    const { click, url, content, skeleton, fullLoad = !click } = navigation;
    const target: Target = { url: toPagePattern(url), content, skeleton };
    await click?.hover({ timeout: timeoutMs });
    if (await remote.call('shows', target)) {
      throw new Error(
        `The content or skeleton of ${nameOf(navigation)} is already showing at ${page.url()}, before the navigation. ` +
          'Name something that only the destination shows, and end the tour on another screen than it first goes to.',
      );
    }
    const mouse = await remote.call('arm', target, click ? undefined : String(url));
    if (click && mouse) await remote.click(mouse);
    else if (click) throw new Error(`What ${nameOf(navigation)} clicks is not in the page's top frame.`);
    return arrive(navigation, fullLoad);
  }

  while (count('cold') < samples) {
    const visited = new Set([(await loadStart()).url]);
    const coldBefore = count('cold');
    // Later laps are all hot, and go on until the hot samples have caught up.
    for (let lap = 0; lap === 0 || count('hot') < Math.min(count('cold'), samples); lap++) {
      for (const navigation of tour.navigations) {
        const report = await navigate(navigation);
        seen.samples.push(toSample(report, navigation, lap > 0 || visited.has(report.url) ? 'hot' : 'cold'));
        visited.add(report.url);
      }
    }
    if (count('cold') === coldBefore) throw new Error('No navigation leaves the start page, so none is cold.');
  }
  if (tour.apiDelay && !delayed) {
    throw new Error(`No fetch or XHR call matched apiDelay.url, ${tour.apiDelay.url}. Check the pattern.`);
  }
}
