import type { Finding, Judge } from './budgets.js';
import type { Budgets, Observations, Tour, UrlPattern } from './types.js';
export declare function bootstrapRequests(tour: Tour): {
    url: UrlPattern;
    times: number;
}[];
export declare function findingsOf(tour: Tour, seen: Observations, judge: Record<keyof Budgets, Judge>): Finding[];
