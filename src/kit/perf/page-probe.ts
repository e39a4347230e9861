// The probe, which times navigations and watches each frame. It runs in the page as source text, so `installProbe` may
// use nothing from outside itself.
import type { isCovered } from './page-cover.js';
import type { watchRequests } from './page-requests.js';
import type { PagePattern } from './patterns.js';
import type { Content, Shift, Span } from './types.js';

export interface Target {
  url: PagePattern;
  content: Content;
  skeleton?: Content;
}

/** One navigation, while it is watched. */
export interface Visit {
  target: Target;
  armedAt: number;
  startedAt?: number;
  committed?: boolean;
  shownAt?: number;
  blankFrames: number;
  fullLoad: boolean;
}

/** What has happened since the last report. */
export interface Log {
  visit?: Visit;
  tasks: Span[];
  delays: Span[];
  shifts: Shift[];
  requests: { document: number; url: string }[];
}

export interface Report extends Log {
  url: string;
  document: number;
}

export interface Probe {
  shows(target: Target): boolean;
  /** Starts to watch, and tells where the mouse is. With `load`, goes there. */
  arm(target: Target, load?: string): { x: number; y: number } | undefined;
  /** Resolves when the content has shown and the page has settled, or after `timeoutMs` without the content. */
  finish(watchMs: number, timeoutMs: number): Promise<Report>;
}

interface LayoutShift extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
  sources: { node: Node | null }[];
}

export function installProbe(
  key: string,
  watch: typeof watchRequests,
  covered: typeof isCovered,
  delay: Parameters<typeof watch>[1],
): void {
  if (window !== window.top || location.href === 'about:blank') return;
  const SETTLE_FRAMES = 3;
  const REQUEST_PATIENCE_MS = 1000;
  const origin = performance.timeOrigin;
  const now = (): number => origin + performance.now();
  const emptyLog = (): Log => ({ tasks: [], delays: [], shifts: [], requests: [] });

  // A full page load hands its log to the next document, which removes it before the app can see it.
  let log: Log = JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? emptyLog();
  sessionStorage.removeItem(key);
  addEventListener('pagehide', () => {
    if (!log.visit) return;
    flush();
    Object.assign(log.visit, { fullLoad: true, committed: false, shownAt: undefined });
    sessionStorage.setItem(key, JSON.stringify(log));
  });

  function note(entry: PerformanceEntry): void {
    const time = origin + entry.startTime;
    if (entry.entryType === 'longtask') return void log.tasks.push({ start: time, end: time + entry.duration });
    const { hadRecentInput, value, sources } = entry as LayoutShift;
    if (hadRecentInput) return;
    const names = sources.flatMap(({ node }) =>
      node instanceof Element ? node.localName + (node.id && `#${node.id}`) : [],
    );
    log.shifts.push({ document: origin, time, value, sources: names });
  }
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
  const flush = (): void => observer.takeRecords().forEach(note);
  observer.observe({ entryTypes: ['longtask', 'layout-shift'] });

  const inFlight = new Set<Span>();
  const started = (url: string): (() => void) => {
    const request = { start: now(), end: now() + (delay?.ms ?? 0) + REQUEST_PATIENCE_MS };
    log.requests.push({ document: origin, url });
    inFlight.add(request);
    return () => inFlight.delete(request);
  };
  watch({ now, started, delayed: (span) => log.delays.push(span) }, delay);

  let mouse: { x: number; y: number } | undefined;
  addEventListener('pointermove', (event) => (mouse = { x: event.clientX, y: event.clientY }), true);
  addEventListener('pointerdown', (event) => log.visit && (log.visit.startedAt ??= origin + event.timeStamp), true);

  function visible(content?: Content): boolean {
    if (!content) return false;
    const { selector, text } = typeof content === 'string' ? { selector: content, text: '' } : content;
    let roots: ParentNode[] = [document];
    let found: Element[] = [];
    for (const part of selector.split('>>>')) {
      found = roots.flatMap((root) => Array.from(root.querySelectorAll(part)));
      roots = found.flatMap((element) => element.shadowRoot ?? []);
    }
    return found.some((element) => {
      const box = element.getBoundingClientRect();
      const drawn =
        box.width * box.height > 0 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      return drawn && (!text || element.textContent.replace(/\s+/g, ' ').includes(text)) && !covered(element);
    });
  }

  let afterFrame: (() => void) | undefined;
  function sample(visit: Visit): void {
    const { url, content, skeleton } = visit.target;
    visit.committed ||= new RegExp(url[0], url[1]).test(location.href);
    if (!visit.committed) return;
    const time = now();
    if (visible(content)) visit.shownAt ??= time;
    else if (!visible(skeleton)) visit.blankFrames++;
  }

  // A new ResizeObserver reports after every animation callback and after layout, so it sees what is then painted.
  function sampleFrames(visit: Visit): void {
    requestAnimationFrame(() => {
      if (log.visit !== visit) return;
      sampleFrames(visit);
      if (!document.documentElement) return sample(visit);
      const beforePaint = new ResizeObserver(() => {
        beforePaint.disconnect();
        sample(visit);
        afterFrame?.();
      });
      beforePaint.observe(document.documentElement);
    });
  }
  if (log.visit) sampleFrames(log.visit);

  const probe: Probe = {
    shows: (target) => [visible(target.content), visible(target.skeleton)].includes(true),
    arm(target, load) {
      const visit: Visit = { target, armedAt: now(), blankFrames: 0, fullLoad: false };
      log.visit = visit;
      sampleFrames(visit);
      if (load) {
        setTimeout(() => {
          visit.startedAt = now();
          location.assign(load);
        });
      }
      return mouse;
    },
    finish: (watchMs, timeoutMs) =>
      new Promise((resolve) => {
        const report = (): void => {
          clearTimeout(deadline);
          afterFrame = undefined;
          flush();
          resolve(Object.assign(log, { url: location.href, document: origin }));
          log = emptyLog();
        };
        const deadline = setTimeout(() => log.visit?.shownAt ?? report(), log.visit ? timeoutMs : 0);
        let quietFrames = 0;
        afterFrame = () => {
          const { shownAt, armedAt } = log.visit!;
          if (!shownAt) return;
          // Polling never ends, so only what the navigation itself asked for is awaited.
          const awaited = (request: Span): boolean =>
            request.start >= (log.visit!.startedAt ? armedAt : 0) &&
            request.start < shownAt + REQUEST_PATIENCE_MS &&
            now() < request.end;
          const busy = now() < shownAt + watchMs || Array.from(inFlight).some(awaited);
          quietFrames = busy ? 0 : quietFrames + 1;
          if (quietFrames > SETTLE_FRAMES) report();
        };
      }),
  };
  Object.defineProperty(window, key, { value: probe });
}
