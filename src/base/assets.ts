// Finds the files that ship with this package.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The package's folder: the nearest one above this module, bundled or not, that holds `bin/e2e-harness.js`. */
function findPackageRoot(dir: string): string {
  const found = fs.existsSync([dir, 'bin', 'e2e-harness.js'].join(path.sep));
  return found || dir === path.dirname(dir) ? dir : findPackageRoot(path.dirname(dir));
}

const packageRoot = findPackageRoot(path.dirname(fileURLToPath(import.meta.url)));

/** A file of the package. Joined at run time so that ncc does not copy it into the bundle. */
export function packageFile(...parts: string[]): string {
  return [packageRoot, ...parts].join(path.sep);
}

/** What `NAME.entry.ts` (as `NAME.cjs`) or `NAME.browser.ts` (as `NAME.js`) was built into. */
export function runtimeFile(name: string): string {
  return packageFile('dist', 'runtime', name);
}

export function harnessVersion(): string {
  return (JSON.parse(fs.readFileSync(packageFile('package.json'), 'utf8')) as { version: string }).version;
}
