import type { Fixtures, PlaywrightWorkerOptions } from '@playwright/test';
import type { Perf } from './types.js';
export interface PerfFixtures {
    perf: Perf;
}
/** For `test.use` at the top of a spec. These are worker options, which a fixture cannot set. */
export declare const keepEvidence: Pick<PlaywrightWorkerOptions, 'trace' | 'screenshot' | 'video'>;
export declare const perfFixtures: Fixtures<PerfFixtures>;
