// The default branch's latest performance metrics, kept in the cache for other runs to compare with.
import type { Plan } from '../plan/types.js';
import type { Row } from '../record/types.js';
import { entryName, type Store } from './entry-name.js';

/** Sets each metric's `baseline`. On the default branch, this run's values then become the new baselines. */
export async function addBaselines(
  ctx: Store,
  plan: Plan,
  rows: Row[],
  isDefaultBranch: () => Promise<boolean>,
): Promise<void> {
  const measured = rows.filter(({ metrics }) => metrics?.length);
  await Promise.all(
    measured.map(async ({ id, lane, metrics = [] }) => {
      const name = entryName(ctx, plan, 'metrics', lane, id);
      const latest = new Map(Object.entries((await ctx.store.readLatest(name)) ?? {}));
      for (const metric of metrics)
        if (typeof latest.get(metric.name) === 'number') metric.baseline = latest.get(metric.name) as number;
      if (await isDefaultBranch())
        await ctx.store.writeLatest(name, Object.fromEntries(metrics.map((metric) => [metric.name, metric.value])));
    }),
  );
}
