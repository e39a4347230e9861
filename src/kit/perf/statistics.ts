import type { Shift, Span } from './types.js';

/** With fewer, the 95th percentile is just the largest value. */
export const MIN_SAMPLES = 20;

/** By nearest rank, so it is always a value that was measured. */
export function p95(values: number[], what: string): number {
  if (values.length < MIN_SAMPLES) {
    throw new Error(`A p95 needs ${MIN_SAMPLES} samples, and there are ${values.length} ${what} ones.`);
  }
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * 95) / 100) - 1]!;
}

function covered(spans: Span[]): number {
  let total = 0;
  let reached = -Infinity;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}

/**
 * How long a navigation only waited for injected delays. Delays that overlap count once. One that outlasts the
 * navigation held nothing up, and a long task during a delay is still the page's work.
 */
export function waitingTime(navigation: Span, delays: Span[], tasks: Span[]): number {
  const awaited = delays
    .filter(({ end }) => end > navigation.start && end <= navigation.end)
    .map(({ start, end }) => ({ start: Math.max(start, navigation.start), end }));
  return covered([...awaited, ...tasks]) - covered(tasks);
}

export function totalShift(shifts: Shift[]): number {
  return shifts.reduce((sum, shift) => sum + shift.value, 0);
}

/** The worst session window: shifts of one document, under a second apart and within five seconds. */
export function worstShiftWindow(shifts: Shift[]): Shift[] {
  let worst: Shift[] = [];
  let open: Shift[] = [];
  for (const shift of shifts) {
    const last = open.at(-1);
    const joins =
      last?.document === shift.document && shift.time - last.time < 1000 && shift.time - open[0]!.time < 5000;
    open = joins ? [...open, shift] : [shift];
    if (totalShift(open) > totalShift(worst)) worst = open;
  }
  return worst;
}
