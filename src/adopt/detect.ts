// Detects a project's package manager, Playwright configs and workflows from its files.
import fs from 'node:fs';
import path from 'node:path';
import { ancestors } from '../base/files.js';
import { repositoryRoot } from '../workspace/git.js';
import { dependenciesOf, detectPackageManager, type Manifest } from '../build/package-manager.js';
import { readJson, readText } from '../base/disk.js';
import { findConfigs } from '../plan/find-config.js';
import { normalize } from '../plan/normalize.js';
import { SpecFiles } from '../plan/specs.js';
import { type ConfigSource, readConfigSource } from './config-source.js';

/** Paths are relative to the project's folder. */
export interface Detected {
  /** The top folder of its repository. */
  repository?: string;
  packageManager?: string;
  lockfile?: string;
  configs: (ConfigSource & { file: string })[];
  /** There are Playwright specs, which run with or without a config. */
  hasSpecs: boolean;
  /** The ranges or URLs at which the project depends on these two. */
  dependencies: { '@playwright/test'?: string; 'e2e-harness'?: string };
  /** The workflows that run this folder through the harness. */
  workflows: string[];
}

export function detectProject(root: string, configs = findConfigs(root)): Detected {
  const top = repositoryRoot(root);
  const dir = configs[0] ? path.dirname(configs[0]) : root;
  const manager = detectPackageManager(dir);
  const manifests = ancestors(dir)
    .filter((folder) => folder.startsWith(top ?? manager?.root ?? root))
    .map((folder) => readJson<Manifest>(path.join(folder, 'package.json')));
  const ranges = new Map(manifests.reverse().flatMap(dependenciesOf));
  return {
    repository: top && (path.relative(root, top) || '.'),
    packageManager: manager?.name,
    lockfile: manager && path.relative(root, manager.lockfile),
    configs: configs.map((file) => ({ file: path.relative(root, file), ...readConfigSource(file) })),
    hasSpecs: specFiles(root, configs[0]).length > 0,
    dependencies: {
      '@playwright/test': ranges.get('@playwright/test') ?? ranges.get('playwright'),
      'e2e-harness': ranges.get('e2e-harness'),
    },
    workflows: callersOf(root, top ?? root),
  };
}

/** The files beside and under a config that look like Playwright's specs, relative to `root`. */
export function specFiles(root: string, config: string | undefined): string[] {
  const plan = normalize({ playwright: { config } }, root);
  const specs = new SpecFiles(plan).of(plan.defaultLane);
  // Without a config, only an import of Playwright itself tells a spec from a unit test.
  return config ? specs : specs.filter((file) => readText(path.join(root, file)).includes('playwright/test'));
}

function callersOf(root: string, top: string): string[] {
  const dir = path.join(top, '.github/workflows');
  const files = fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(dir).sort() : [];
  return files
    .map((name) => path.join(dir, name))
    .filter((file) => {
      const text = /\.ya?ml$/.test(file) ? readText(file) : '';
      const folders = [...text.matchAll(/^\s*working-directory:\s*['"]?(.*?)['"]?\s*$/gm)].map(
        ([, folder = '']) => folder,
      );
      const calls = /^[\s-]*uses:\s*['"]?\S*(e2e-harness|\/\.github\/workflows\/e2e\.yml|\/actions\/plan@)/m.test(text);
      return calls && (folders.length ? folders : ['.']).some((folder) => path.resolve(top, folder) === root);
    })
    .map((file) => path.relative(root, file));
}
