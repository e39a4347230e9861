// Finds the project's own Playwright.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { runtimeFile } from '../base/assets.js';
import type { Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { ancestors } from '../base/files.js';
import { projectNode } from '../base/platform.js';
import { type Installation, readInstallation } from './inside/package.js';

const OLDEST_MINOR = 56;

export interface Playwright extends Installation {
  /** Playwright's command line: add `test` and the arguments. */
  command: string[];
  /** What that command needs besides the usual variables. `NODE_OPTIONS` adds to the user's. */
  env: Env;
  /** The folder from which the package was resolved. */
  dir: string;
}

export function findPlaywright(dir: string): Playwright {
  const pnp = ancestors(dir).find((folder) => fs.existsSync(path.join(folder, '.pnp.cjs')));
  const env = pnp ? plugAndPlayEnv(pnp) : {};
  const found = (pnp && askPlugAndPlay(dir, env)) || readInstallation(dir, findInNodeModules);
  if (!found) {
    throw new HarnessError('environment', `@playwright/test is not installed for ${dir}.`, {
      fix: 'Add it to the project, as with `npm install -D @playwright/test`.',
      source: 'playwright',
    });
  }
  const [major = 0, minor = 0] = found.version.split('.').map(Number);
  if (major < 1 || (major === 1 && minor < OLDEST_MINOR)) {
    const message = `The project has Playwright ${found.version}, and e2e-harness needs 1.${OLDEST_MINOR} or later.`;
    throw new HarnessError('environment', message, { fix: 'Upgrade @playwright/test.', source: 'playwright' });
  }
  return { ...found, command: [projectNode(), found.cli], env, dir };
}

/** Node's own resolver remembers that a package was missing, and would not see it after the install. */
function findInNodeModules(name: string, from: string): string | undefined {
  const found = ancestors(from)
    .map((folder) => path.join(folder, 'node_modules', name))
    .find((folder) => fs.existsSync(path.join(folder, 'package.json')));
  return found && fs.realpathSync(found);
}

/** The hooks that `yarn run` would give to Node. */
function plugAndPlayEnv(root: string): Env {
  const loader = path.join(root, '.pnp.loader.mjs');
  const preload = `--require ${JSON.stringify(path.join(root, '.pnp.cjs'))}`;
  const imports = fs.existsSync(loader) ? ` --experimental-loader ${pathToFileURL(loader).href}` : '';
  return { NODE_OPTIONS: preload + imports };
}

/** The packages lie in zip files, which only a process with Yarn's hooks can read. */
function askPlugAndPlay(dir: string, env: Env): Installation | undefined {
  const { stdout, status } = spawnSync(process.execPath, [runtimeFile('locate-playwright.cjs'), dir], {
    cwd: dir,
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  return status === 0 && stdout ? (JSON.parse(stdout) as Installation) : undefined;
}
