// Reads an installed Playwright's version and browser list from its package folders.
import fs from 'node:fs';
import path from 'node:path';

/** A browser or tool that Playwright downloads, as its `browsers.json` lists it. */
interface Download {
  name: string;
  revision: string;
  revisionOverrides?: Record<string, string>;
}

export interface Installation {
  version: string;
  cli: string;
  /** The folder of `playwright-core`. */
  core: string;
  downloads: Download[];
}

/** `find` gives a package's folder as seen from another folder. */
export function readInstallation(
  dir: string,
  find: (name: string, from: string) => string | undefined,
): Installation | undefined {
  const read = <T>(folder: string, file: string): T =>
    JSON.parse(fs.readFileSync(path.join(folder, file), 'utf8')) as T;
  const runner = find('@playwright/test', dir) ?? find('playwright', dir);
  const core = runner && find('playwright-core', find('playwright', runner) ?? runner);
  if (!runner) return undefined;
  return {
    version: read<{ version: string }>(runner, 'package.json').version,
    cli: path.join(runner, 'cli.js'),
    core: core ?? runner,
    downloads: core ? read<{ browsers: Download[] }>(core, 'browsers.json').browsers : [],
  };
}
