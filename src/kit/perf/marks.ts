import type { Page } from '@playwright/test';

/** When each mark was first set, in ms since its document began to load. */
export async function readMarks(page: Page, names: string[], timeoutMs: number): Promise<Record<string, number>> {
  if (names.length === 0) throw new Error('Name at least one mark: there is nothing to collect.');
  const allSet = (wanted: string[]): boolean => wanted.every((name) => performance.getEntriesByName(name, 'mark')[0]);
  // The names that are missing say more than the time-out does.
  await page.waitForFunction(allSet, names, { timeout: timeoutMs, polling: 100 }).catch(() => undefined);
  const times = await page.evaluate(
    (wanted) => wanted.map((name) => performance.getEntriesByName(name, 'mark')[0]?.startTime),
    names,
  );
  const missing = names.filter((_, index) => times[index] === undefined);
  if (missing.length > 0) throw new Error(`The page did not set the mark ${missing.join(', ')} in ${timeoutMs} ms.`);
  return Object.fromEntries(names.map((name, index) => [name, times[index]!]));
}
