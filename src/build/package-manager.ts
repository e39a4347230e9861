// What each package manager is called with, and how to tell that it has already installed a lockfile.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ancestors } from '../base/files.js';
import { escapeRegExp } from '../base/text.js';
import { repositoryRoot } from '../workspace/git.js';
import { readJson, readText } from '../base/disk.js';

const LOCKFILES = [
  ['pnpm', 'pnpm-lock.yaml'],
  ['yarn', 'yarn.lock'],
  ['bun', 'bun.lock'],
  ['bun', 'bun.lockb'],
  ['npm', 'npm-shrinkwrap.json'],
  ['npm', 'package-lock.json'],
] as const;

export interface PackageManager {
  name: (typeof LOCKFILES)[number][0];
  /** The folder of the lockfile. */
  root: string;
  lockfile: string;
}

export interface Manifest {
  version?: string;
  packageManager?: string;
  workspaces?: string[] | { packages?: string[] };
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** A lockfile's text, and each `package.json` that it serves by its folder from the root ('' is the root's). */
export interface Packages extends PackageManager {
  lock: string;
  manifests: Map<string, Manifest>;
}

interface Dialect {
  /** Installs what is locked, development dependencies included whatever NODE_ENV says. */
  install: string;
  /** A command that prints the folder of the manager's downloads. */
  downloads: string;
  /** The files that the manager rewrites when it installs. */
  traces: string[];
  /** Absent where only the manager itself can tell. It is then run, and leaves alone what is in place. */
  isInstalled?(packages: Packages): boolean;
}

interface NpmLock {
  packages?: Record<string, Manifest & { integrity?: string; resolved?: string; optional?: true; devOptional?: true }>;
}

/** By the nearest lockfile at or above `dir`, within the repository and below the home folder. */
export function detectPackageManager(dir: string): PackageManager | undefined {
  const top = repositoryRoot(dir);
  for (const root of ancestors(dir)) {
    if (!top && root !== dir && root === os.homedir()) break;
    const found = LOCKFILES.filter(([, file]) => fs.existsSync(path.join(root, file)));
    const declared = found[1] && readJson<Manifest>(path.join(root, 'package.json'))?.packageManager?.split('@')[0];
    const [name, file] = found.find(([manager]) => manager === declared) ?? found[0] ?? [];
    if (name && file && fs.existsSync(path.join(root, 'package.json'))) {
      return { name, root, lockfile: path.join(root, file) };
    }
    if (root === top) break;
  }
  return undefined;
}

const BIN_RUNNERS = { npm: 'npx --no', pnpm: 'pnpm exec', yarn: 'yarn run', bun: 'bun run' };

/** How a person calls a program of an installed package. None of these downloads a package of that name. */
export function binCommand(manager: PackageManager | undefined, program: string): string {
  return `${BIN_RUNNERS[manager?.name ?? 'npm']} ${program}`;
}

export function dependenciesOf(manifest: Manifest | undefined): [name: string, range: string][] {
  return Object.entries({ ...manifest?.devDependencies, ...manifest?.dependencies });
}

const declared = ({ manifests }: Packages): [string, string][] => [...manifests.values()].flatMap(dependenciesOf);

/** Whether the lockfile was made from these manifests. `npm ci` refuses otherwise, but `npm install` does not. */
export function npmLockAgrees({ lockfile, manifests }: Packages): boolean {
  const locked = readJson<NpmLock>(lockfile)?.packages ?? {};
  return [...manifests].every(([dir, manifest]) => {
    const ranges = new Map(dependenciesOf(locked[dir]));
    return dir in locked && dependenciesOf(manifest).every(([name, range]) => ranges.get(name) === range);
  });
}

const DIALECTS = {
  npm: {
    install: 'npm ci --include=dev --prefer-offline --no-audit --no-fund',
    downloads: 'echo "$(npm config get cache)/_cacache"',
    traces: ['node_modules/.package-lock.json'],
    isInstalled(packages) {
      const present = readJson<NpmLock>(path.join(packages.root, 'node_modules/.package-lock.json'))?.packages ?? {};
      const isInPlace = Object.entries(readJson<NpmLock>(packages.lockfile)?.packages ?? {}).every(([dir, wanted]) => {
        if (!dir.includes('node_modules/')) return true;
        const found = readJson<Manifest>(path.join(packages.root, dir, 'package.json'));
        if (!found) return wanted.optional ?? wanted.devOptional ?? false;
        const source = wanted.integrity ? 'integrity' : 'resolved';
        const isSameSource = !present[dir]?.[source] || present[dir][source] === wanted[source];
        return isSameSource && found.version === (wanted.version ?? found.version);
      });
      return isInPlace && npmLockAgrees(packages);
    },
  },
  pnpm: {
    install: 'pnpm install --frozen-lockfile --prefer-offline --prod=false --config.confirmModulesPurge=false',
    downloads: 'pnpm store path',
    traces: ['node_modules/.pnpm/lock.yaml'],
    isInstalled: (packages) =>
      readText(path.join(packages.root, 'node_modules/.pnpm/lock.yaml')) === packages.lock &&
      declared(packages).every(([name, range]) =>
        new RegExp(`${escapeRegExp(name)}'?:\\s+specifier: '?${escapeRegExp(range)}'?\\s`).test(packages.lock),
      ),
  },
  yarn: {
    install: 'yarn install --frozen-lockfile --prefer-offline --production=false --non-interactive',
    downloads: 'yarn --silent cache dir',
    traces: ['node_modules/.yarn-integrity'],
    isInstalled(packages) {
      const file = path.join(packages.root, 'node_modules/.yarn-integrity');
      const entries = readJson<{ lockfileEntries?: Record<string, string> }>(file)?.lockfileEntries ?? {};
      const urls = new Set(Object.values(entries));
      return (
        [...packages.lock.matchAll(/^ {2}resolved "?([^"\s]+)/gm)].every(([, url]) => urls.has(url!)) &&
        declared(packages).every(([name, range]) => `${name}@${range}` in entries)
      );
    },
  },
  berry: {
    // Without Yarn's ES module loader, Node cannot import Playwright's own loader from its zip file.
    install: 'YARN_PNP_ENABLE_ESM_LOADER=true yarn install --immutable',
    downloads: 'yarn config get cacheFolder',
    traces: ['.pnp.cjs', '.pnp.loader.mjs', 'node_modules/.yarn-state.yml'],
  },
  bun: {
    install: 'bun install --frozen-lockfile',
    downloads: 'bun pm cache',
    traces: ['node_modules'],
  },
} satisfies Record<string, Dialect>;

export function dialectOf({ name, lock }: Packages): Dialect {
  return DIALECTS[name === 'yarn' && /^__metadata:/m.test(lock) ? 'berry' : name];
}
