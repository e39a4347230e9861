// A shard takes part of a file by its tests' ids, so it would pass over a test that only the global setup brings about.
import { toHarnessError } from '../../base/errors.js';
import { someOf } from '../../base/text.js';
import type { Catalog, TestCase } from '../../plan/catalog.js';
import type { Problem } from '../../record/types.js';
import type { ReadyLane } from '../ready-lane.js';
import { problemOf } from '../rows.js';
import type { Drive } from './drive.js';
import { listCatalog } from './list.js';

/** Call it once the global setup has run. It lists the tests again, and never rejects. */
export async function latecomers(
  { ctx, lane }: ReadyLane,
  { project, catalog, tests, env }: Drive,
): Promise<Problem[]> {
  let now: Catalog;
  try {
    now = await listCatalog(ctx, project, lane, env);
  } catch (error) {
    return [problemOf(toHarnessError(error, 'playwright'))];
  }
  const count = (all: TestCase[], file: string): number => all.filter((test) => test.file === file).length;
  const files = [...new Set(tests.map(({ file }) => file))];
  const grown = files.filter((file) => count(now.tests, file) > count(catalog.tests, file));
  if (!grown.length) return [];
  const message = `The global setup adds tests to ${someOf(grown)}, and no shard takes them.`;
  return [{ fault: 'product', source: 'playwright', message, fix: 'Give those specs a lane without `shards`.' }];
}
