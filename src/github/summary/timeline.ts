// Draws a timeline in text characters, since a summary allows no styles.
const WIDTH = 24;

export interface Span {
  start: number;
  end: number;
}

/**
 * One bar of text for each span, on a common scale. Time in which nothing ran is left out, so that a job that was
 * rerun a day later does not shrink the others to nothing.
 */
export function bars(spans: (Span | undefined)[]): string[] {
  const shifted = new Map<Span, Span>();
  let idle = 0;
  let reached = 0;
  for (const span of spans.filter((span) => span !== undefined).sort((a, b) => a.start - b.start)) {
    idle += Math.max(0, span.start - reached);
    reached = Math.max(reached, span.end);
    shifted.set(span, { start: span.start - idle, end: span.end - idle });
  }
  const column = (time: number): number => Math.round((time / Math.max(1, reached - idle)) * WIDTH);
  return spans.map((span) => {
    const { start, end } = (span && shifted.get(span)) ?? {};
    if (start === undefined || end === undefined) return '';
    const from = Math.min(column(start), WIDTH - 1);
    const length = Math.max(1, column(end) - from);
    return `<code>${'░'.repeat(from)}${'█'.repeat(length)}${'░'.repeat(WIDTH - from - length)}</code>`;
  });
}
