import type { Page } from '@playwright/test';
import { type Probe, type Report } from './page-probe.js';
import type { Tour } from './types.js';
export interface Remote {
    call<K extends keyof Probe>(method: K, ...args: Parameters<Probe[K]>): Promise<Awaited<ReturnType<Probe[K]>>>;
    /** Calls the probe's `finish`, and calls it again if a new document loads meanwhile. */
    report(watchMs: number, timeoutMs: number): Promise<Report>;
    click(point: {
        x: number;
        y: number;
    }): Promise<unknown>;
    clearHttpCache(): Promise<unknown>;
}
/**
 * Puts the probe into the page's future documents. It is driven over the DevTools protocol, because under tracing each
 * of Playwright's own calls takes snapshots of the page, and those would land in the samples.
 */
export declare function attachProbe(page: Page, apiDelay: Tour['apiDelay']): Promise<Remote>;
