import type { TestInfo } from '@playwright/test';
import { type Pattern } from './message.js';
export interface HelperOptions {
    args?: string[];
    /** Added to the test's own variables. */
    env?: Record<string, string | undefined>;
    /** Where it runs, and what a relative program is relative to. Default: the Playwright config's folder. */
    cwd?: string;
    /** Output that shows that it is ready. Without it, it is ready once it has started. */
    ready?: Pattern;
    /** How long each wait for output may take, in milliseconds. Default: 15 s. */
    timeout?: number;
}
export interface Helper {
    readonly pid: number;
    /** The exit code, or null if a signal ended it. */
    readonly exited: Promise<number | null>;
    /** The last megabyte of stdout and stderr. */
    output(): string;
    /** Rejects, with the output, if the helper ends first. */
    waitForOutput(pattern: Pattern): Promise<void>;
    /** Ends it and its children before the test does. */
    stop(): Promise<void>;
}
export type StartHelper = (program: string, options?: HelperOptions) => Promise<Helper>;
/** The `startHelper` fixture. Helpers end with the test, and a failed test keeps their output. */
export declare function withHelpers(use: (start: StartHelper) => Promise<void>, info: TestInfo): Promise<void>;
