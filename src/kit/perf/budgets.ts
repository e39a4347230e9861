// The default budgets, how code and variables override them, and the error for a broken one.
import type { Budgets, Metric, Tour } from './types.js';

interface Rule {
  name: string;
  unit: string;
  limit: number;
  variable: string;
  /** Not gated in baseline mode. */
  duration?: boolean;
  /** A value equal to the limit fails, unless it is zero. */
  under?: boolean;
}

const RULES: Record<keyof Budgets, Rule> = {
  hotP95Ms: { name: 'hot navigation p95', unit: 'ms', limit: 120, variable: 'HOT_P95_MS', duration: true },
  coldP95Ms: { name: 'cold client work p95', unit: 'ms', limit: 180, variable: 'COLD_P95_MS', duration: true },
  blankFrames: { name: 'blank frames', unit: '', limit: 0, variable: 'BLANK_FRAMES' },
  repeatedRequests: { name: 'repeated requests', unit: '', limit: 0, variable: 'REPEATED_REQUESTS' },
  layoutShift: { name: 'layout shift', unit: '', limit: 0.05, variable: 'LAYOUT_SHIFT' },
  longTaskP95Ms: { name: 'longest task p95', unit: 'ms', limit: 50, variable: 'LONG_TASK_P95_MS', under: true },
  longTaskMaxMs: { name: 'longest task', unit: 'ms', limit: 90, variable: 'LONG_TASK_MAX_MS' },
};

/** Turns a measured value into a metric. */
export type Judge = (value: number) => Metric;

export function nonNegative(value: unknown, what: string): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= 0) return value;
  throw new Error(`${what} must be a number, 0 or more.`);
}

function limitFrom(env: NodeJS.ProcessEnv, suffix: string): number | undefined {
  const variable = `E2E_PERF_${suffix}`;
  const text = env[variable]?.trim();
  return text ? nonNegative(Number(text), `${variable} is "${text}", but`) : undefined;
}

export function gatesDurations(env: NodeJS.ProcessEnv): boolean {
  const mode = env.E2E_PERF_TIMING_MODE || 'strict';
  if (mode === 'strict' || mode === 'baseline') return mode === 'strict';
  throw new Error(`E2E_PERF_TIMING_MODE is "${mode}", but must be "strict" or "baseline".`);
}

function rounded(value: number, unit: string): number {
  return Number(value.toFixed(unit === 'ms' ? 1 : 4));
}

/** A variable beats the code, which beats the default. */
export function tourJudges(budgets: Partial<Budgets>, env: NodeJS.ProcessEnv): Record<keyof Budgets, Judge> {
  if (typeof budgets !== 'object') throw new Error('budgets must be an object, such as { hotP95Ms: 200 }.');
  const unknown = Object.keys(budgets).find((key) => !Object.hasOwn(RULES, key));
  if (unknown) throw new Error(`There is no budget "${unknown}". Use ${Object.keys(RULES).join(', ')}.`);
  const judges = Object.entries(RULES).map(([key, { name, unit, limit, variable, duration, under }]) => {
    const budget = limitFrom(env, variable) ?? nonNegative(budgets[key as keyof Budgets] ?? limit, `budgets.${key}`);
    const gated = !duration || gatesDurations(env);
    const judge: Judge = (raw) => {
      const value = rounded(raw, unit);
      return { name, value, unit, budget, gated, ok: under && value > 0 ? value < budget : value <= budget };
    };
    return [key, judge];
  });
  return Object.fromEntries(judges);
}

/** Refuses a budget for repeated requests in a tour without `bootstrap`, where no request would be counted. */
export function refuseIdleBudget({ budgets, bootstrap }: Tour, env: NodeJS.ProcessEnv): void {
  if (bootstrap?.length) return;
  const { variable } = RULES.repeatedRequests;
  const idle = (what: string): Error =>
    new Error(`${what} is set, but the tour has no bootstrap, so nothing would be counted. Name the requests there.`);
  if (budgets?.repeatedRequests !== undefined) throw idle('budgets.repeatedRequests');
  if (limitFrom(env, variable) !== undefined) throw idle(`E2E_PERF_${variable}`);
}

export function markJudge(mark: string, limit: number | null, env: NodeJS.ProcessEnv): Judge {
  const budget =
    limitFrom(env, `MARK_${mark.toUpperCase().replace(/[^A-Z0-9]+/g, '_')}_MS`) ??
    (limit === null ? undefined : nonNegative(limit, `The budget of the mark "${mark}"`));
  return (raw) => {
    const value = rounded(raw, 'ms');
    const gated = budget !== undefined;
    return { name: `mark ${mark}`, value, unit: 'ms', budget, gated, ok: !gated || value <= budget };
  };
}

/** A metric, and where to look when it is over its budget. */
export interface Finding {
  metric: Metric;
  hint?: string;
}

export function enforce(findings: Finding[]): void {
  const broken = findings.filter(({ metric }) => metric.gated && !metric.ok);
  const names = broken.map(({ metric }) => metric.name).join(', ');
  const lines = broken.map(({ metric: { name, value, unit, budget }, hint }) => {
    const amount = (number?: number): string => `${number} ${unit}`.trim();
    return `  ${name}: ${amount(value)}, budget ${amount(budget)}${hint ? ` (${hint})` : ''}`;
  });
  if (lines.length > 0) throw new Error(`Over budget: ${names}\n${lines.join('\n')}`);
}
