import type { Shift, Span } from './types.js';
/** With fewer, the 95th percentile is just the largest value. */
export declare const MIN_SAMPLES = 20;
/** By nearest rank, so it is always a value that was measured. */
export declare function p95(values: number[], what: string): number;
/**
 * How long a navigation only waited for injected delays. Delays that overlap count once. One that outlasts the
 * navigation held nothing up, and a long task during a delay is still the page's work.
 */
export declare function waitingTime(navigation: Span, delays: Span[], tasks: Span[]): number;
export declare function totalShift(shifts: Shift[]): number;
/** The worst session window: shifts of one document, under a second apart and within five seconds. */
export declare function worstShiftWindow(shifts: Shift[]): Shift[];
