// Runs in the page, as source text: the function may use nothing from outside itself.
import type { PagePattern } from './patterns.js';
import type { Span } from './types.js';

export interface RequestHooks {
  now(): number;
  /** Returns what to call when the request has ended. */
  started(url: string): () => void;
  delayed(span: Span): void;
}

/**
 * Reports and delays `fetch` and XHR. `page.route` would put a trip to the test's process into every request, and turn
 * off the HTTP cache.
 */
export function watchRequests(hooks: RequestHooks, delay?: { url: PagePattern; ms: number }): void {
  const slow = delay && new RegExp(delay.url[0], delay.url[1]);
  const absolute = (url: unknown): string => URL.parse(String(url), document.baseURI)?.href ?? String(url);

  /** Calls `go` now or after the delay. The result ends the delay early. */
  function hold(url: string, go: () => void): () => void {
    let held = Boolean(slow?.test(url));
    const start = hooks.now();
    const release = (): void => {
      if (!held) return;
      held = false;
      // A timer is late when the page is busy, and that is the page's own time.
      hooks.delayed({ start, end: Math.min(hooks.now(), start + delay!.ms) });
      go();
    };
    if (held) setTimeout(release, delay!.ms);
    else go();
    return release;
  }

  const nativeFetch = window.fetch;
  window.fetch = (input, init) => {
    const url = absolute(input instanceof Request ? input.url : input);
    const ended = hooks.started(url);
    return new Promise<Response>((resolve, reject) => {
      // Made now: a relative URL would mean something else once the route has changed.
      const request = new Request(input, init);
      const release = hold(url, () => nativeFetch(request).then(resolve, reject));
      request.signal.addEventListener('abort', release);
    }).finally(ended);
  };

  const xhr = XMLHttpRequest.prototype;
  const { open, send, abort } = xhr;
  const calls = new WeakMap<XMLHttpRequest, { url: string; sync: boolean; release?: () => void }>();
  xhr.open = function (this: XMLHttpRequest, ...args: unknown[]) {
    calls.get(this)?.release?.();
    calls.set(this, { url: absolute(args[1]), sync: args.length > 2 && !args[2] });
    Reflect.apply(open, this, args);
  };
  xhr.send = function (body) {
    const call = calls.get(this);
    if (call) this.addEventListener('loadend', hooks.started(call.url), { once: true });
    if (!call || call.sync) return send.call(this, body);
    call.release = hold(call.url, () => send.call(this, body));
  };
  xhr.abort = function () {
    calls.get(this)?.release?.();
    abort.call(this);
  };
}
