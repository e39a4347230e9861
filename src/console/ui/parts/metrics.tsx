import type { VNode } from 'preact';
import type { Metric } from '../../../record/types.js';
import type { Outcome } from '../../api.js';
import { amount } from '../text.js';
import { Card } from './page.js';
import { Table } from './table.js';

/** Over a budget that does not gate is a warning, and takes the colour of one. */
export function metricOutcome({ ok, gated }: Metric): Outcome {
  if (ok) return 'pass';
  return gated ? 'fail' : 'flaky';
}

export function MetricBadge({ metric }: { metric: Metric }): VNode {
  const label = metric.budget === undefined ? 'No budget' : metric.ok ? 'Within' : 'Over';
  return (
    <span class="badge" data-state={metric.budget === undefined ? 'skipped' : metricOutcome(metric)}>
      {label}
      {metric.budget !== undefined && (metric.gated ? ' budget' : ', not gated')}
    </span>
  );
}

export function MetricsCard({ title, metrics }: { title: string; metrics: Metric[] }): VNode {
  return (
    <Card title={title}>
      <Table
        rows={metrics}
        columns={[
          { name: 'Metric', look: 'main', cell: (metric) => metric.name },
          { name: 'Value', look: 'number', cell: (metric) => <strong>{amount(metric.value, metric)}</strong> },
          { name: 'Budget', look: 'number', minor: true, cell: (metric) => amount(metric.budget, metric) },
          { name: 'Default branch', look: 'number', minor: true, cell: (metric) => amount(metric.baseline, metric) },
          { name: 'Status', cell: (metric) => <MetricBadge metric={metric} /> },
        ]}
      />
    </Card>
  );
}
