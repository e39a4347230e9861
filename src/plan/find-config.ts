// Finds the Playwright config of a plan that names none.
import fs from 'node:fs';
import path from 'node:path';

const NAMES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map((extension) => `playwright.config.${extension}`);
const DEEPEST = 3;

/** The folder's own Playwright config, else those of the nearest level of subfolders that has any. */
export function findConfigs(root: string): string[] {
  let level = [root];
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const listings = level.map((dir) => ({ dir, entries: readFolder(dir) }));
    const found = listings.flatMap(({ dir, entries }) => {
      const name = NAMES.find((candidate) => entries.some((entry) => entry.name === candidate));
      return name ? path.join(dir, name) : [];
    });
    if (found.length) return found;
    level = listings.flatMap(({ dir, entries }) =>
      entries
        .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$|vendor$)/.test(entry.name))
        .map((entry) => path.join(dir, entry.name)),
    );
  }
  return [];
}

function readFolder(dir: string): fs.Dirent[] {
  try {
    return fs.readdirSync(dir, { withFileTypes: true });
  } catch {
    return []; // Not ours to read, such as a container's data folder.
  }
}
