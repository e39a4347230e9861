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
export declare function watchRequests(hooks: RequestHooks, delay?: {
    url: PagePattern;
    ms: number;
}): void;
