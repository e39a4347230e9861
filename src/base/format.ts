// Wording that the console's page shares, so it imports nothing from Node.
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? ` ${seconds % 60}s` : ''}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Of a run or a lane, in milliseconds. */
export function elapsed({ startedAt, endedAt }: { startedAt?: string; endedAt?: string }): number {
  return startedAt && endedAt ? Date.parse(endedAt) - Date.parse(startedAt) : 0;
}

/** A metric's value or budget, as finely as it was judged. */
export function formatAmount(value: number, unit: string): string {
  return `${Number(value.toFixed(unit ? 1 : 4))} ${unit}`.trim();
}
