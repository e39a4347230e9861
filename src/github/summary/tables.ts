// The parts that a job's summary and the gate's have in common.
import { formatAmount, formatDuration } from '../../base/format.js';
import { STATES, type Counts, type Metric, type State } from '../../record/types.js';
import type { JobReport, LaneLine } from './job-report.js';
import { tableSection, text, type Section } from './html.js';
import { bars } from './timeline.js';

export const ICONS: Record<State, string> = {
  pass: '✅',
  fail: '❌',
  'environment-fail': '🔌',
  skipped: '⏭️',
  'not-run': '⏸️',
};

export function countsLine(counts: Counts): string {
  return STATES.map((state) => (counts[state] ? `<b>${counts[state]} ${state}</b>` : `0 ${state}`)).join(' · ');
}

export function lanesSection(lanes: LaneLine[]): Section {
  const spans = lanes.map(({ startedAt, endedAt }) =>
    startedAt && endedAt ? { start: Date.parse(startedAt), end: Date.parse(endedAt) } : undefined,
  );
  const timeline = bars(spans);
  const rows = lanes.map(({ name, wave, status, counts, note }, index) => {
    const span = spans[index];
    return [
      wave === lanes[index - 1]?.wave ? '' : text(wave.replace(/^wave-/, '')),
      `${status ? ICONS[status] : '❔'}&nbsp;${text(name)}`,
      ...STATES.map((state) => (counts ? String(counts[state] || '·') : '')),
      span ? formatDuration(span.end - span.start) : '',
      [timeline[index], note && text(note)].filter(Boolean).join(' '),
    ];
  });
  const states = STATES.map((state) => `>${state.replace('environment', 'env')}`);
  return tableSection('Waves', ['Wave', 'Lane', ...states, '>Time', 'Timeline'], rows, 600);
}

function metricRow({ name, value, unit, budget, baseline, gated, ok }: Metric): string[] {
  const amount = (number?: number): string =>
    number === undefined ? '' : text(formatAmount(number, unit).replace(' ', '\u00a0'));
  const percent = baseline ? Math.round((value / baseline - 1) * 100) : 0;
  return [
    `${gated ? ICONS[ok ? 'pass' : 'fail'] : '📝'}&nbsp;${text(name)}${gated ? '' : ' (not gated)'}`,
    amount(value),
    amount(budget),
    amount(baseline),
    percent ? `${percent > 0 ? '+' : '−'}${Math.abs(percent)}%` : '',
  ];
}

export function metricsSection(metrics: JobReport['metrics']): Section {
  return [...new Set(metrics.map(({ test }) => test))].flatMap((test) =>
    tableSection(
      `Performance: ${text(test)}`,
      ['Metric', '>Value', '>Budget', '>Default branch', '>Change'],
      metrics.filter((metric) => metric.test === test).map(metricRow),
    ),
  );
}
