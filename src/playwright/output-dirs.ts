import fs from 'node:fs';
import { lstat } from '../base/disk.js';
import { isInside } from '../base/files.js';
import type { Catalog } from '../plan/catalog.js';

/**
 * A lane's results go to the run's folder. Reporters and tests may still name the config's own `outputDir`, and count on
 * finding it as Playwright leaves it: there, and empty. A folder that holds the project or its tests is left alone, and so
 * is a link: Playwright never deletes what a linked `outputDir` points to.
 */
export async function emptyOutputDir(dir: string, root: string, { projects }: Catalog): Promise<void> {
  if ([root, ...projects.map(({ testDir }) => testDir)].some((kept) => isInside(dir, kept))) return;
  if (lstat(dir)?.isSymbolicLink()) return;
  await fs.promises.mkdir(dir, { recursive: true });
  const names = await fs.promises.readdir(dir);
  await Promise.all(names.map((name) => fs.promises.rm(`${dir}/${name}`, { recursive: true, force: true })));
}
