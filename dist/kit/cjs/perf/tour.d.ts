import type { Page, TestInfo } from '@playwright/test';
import type { Observations, Tour } from './types.js';
export declare const DEFAULT_TIMEOUT_MS = 15000;
/** Walks the tour until there are enough samples. `seen` fills as it goes, so that a failure keeps what there is. */
export declare function walk(page: Page, tour: Tour, seen: Observations, testInfo: TestInfo): Promise<void>;
