import type { Budgets, Metric, Tour } from './types.js';
/** Turns a measured value into a metric. */
export type Judge = (value: number) => Metric;
export declare function nonNegative(value: unknown, what: string): number;
export declare function gatesDurations(env: NodeJS.ProcessEnv): boolean;
/** A variable beats the code, which beats the default. */
export declare function tourJudges(budgets: Partial<Budgets>, env: NodeJS.ProcessEnv): Record<keyof Budgets, Judge>;
/** Refuses a budget for repeated requests in a tour without `bootstrap`, where no request would be counted. */
export declare function refuseIdleBudget({ budgets, bootstrap }: Tour, env: NodeJS.ProcessEnv): void;
export declare function markJudge(mark: string, limit: number | null, env: NodeJS.ProcessEnv): Judge;
/** A metric, and where to look when it is over its budget. */
export interface Finding {
    metric: Metric;
    hint?: string;
}
export declare function enforce(findings: Finding[]): void;
