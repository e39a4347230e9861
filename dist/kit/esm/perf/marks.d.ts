import type { Page } from '@playwright/test';
/** When each mark was first set, in ms since its document began to load. */
export declare function readMarks(page: Page, names: string[], timeoutMs: number): Promise<Record<string, number>>;
