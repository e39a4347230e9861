// Finds the repository's files that an import can mean. It goes by a list of files, not by `node_modules`, so it
// answers alike before and after an install, and for a deleted file. Where tools differ, it gives every answer.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { createPathsMatcher, parseTsconfig, type PathsMatcher } from 'get-tsconfig';
import { type PathConditions, type PathConditionsMap, resolveExports, resolveImports } from 'resolve-pkg-maps';
import { isUnder, lstat, readJson } from '../base/disk.js';
import { ancestors } from '../base/files.js';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json'];
const CONDITIONS = ['import', 'require'].flatMap((kind) => ['node', 'browser'].map((host) => [kind, host]));
const TSCONFIG = /^[jt]sconfig.*\.json$/;

interface Manifest {
  name?: string;
  main?: string;
  module?: string;
  exports?: PathConditions;
  imports?: PathConditionsMap;
  dependencies?: object;
  devDependencies?: object;
  peerDependencies?: object;
  optionalDependencies?: object;
}

/** Paths are absolute. */
export class Resolver {
  private readonly manifests = new Map<string, Manifest>();
  private readonly tsconfigs = new Map<string, string[]>();
  private readonly aliases = new Map<string, PathsMatcher | null>();
  private readonly listings = new Map<string, string[]>();
  private readonly installable = new Set<string>();

  /** `links` are the symbolic links among `files`. */
  constructor(
    private readonly files: Set<string>,
    private readonly links: string[],
  ) {
    for (const file of files) {
      const [dir, name] = [path.dirname(file), path.basename(file)];
      if (TSCONFIG.test(name)) this.tsconfigs.set(dir, [...(this.tsconfigs.get(dir) ?? []), file]);
      if (name !== 'package.json') continue;
      const manifest = readJson<Manifest>(file) ?? {};
      this.manifests.set(dir, manifest);
      const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
      const all = { ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies };
      for (const dependency of Object.keys(all)) this.installable.add(dependency);
    }
  }

  /** An empty list for an installed package. Undefined for a name that cannot be resolved, such as a bundler's alias. */
  resolve(from: string, request: string): string[] | undefined {
    const specifier = request.replace(/\?.*/, '');
    if (/^[./]/.test(specifier)) return this.modulesAt(path.resolve(path.dirname(from), specifier));
    const folders = ancestors(path.dirname(from));
    const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)\/?(.*)/s.exec(specifier) ?? [];
    const found = [
      ...this.settingsOf(from).flatMap((tsconfig) => this.aliasesOf(tsconfig)?.(specifier) ?? []),
      ...(specifier.startsWith('#') ? this.privateImports(folders, specifier) : []),
    ].flatMap((place) => this.modulesAt(place));
    for (const [dir, manifest] of this.manifests) {
      if (manifest.name === name) found.push(...this.inWorkspace(dir, manifest, subpath));
    }
    if (found.length || isBuiltin(specifier) || this.installable.has(name)) return found;
    return folders.some((dir) => lstat(path.join(dir, 'node_modules', name))) ? [] : undefined;
  }

  /** The tsconfig files that may say how this file is compiled. A config or a flag can name any of them. */
  settingsOf(file: string): string[] {
    return ancestors(path.dirname(file)).flatMap((dir) => this.tsconfigs.get(dir) ?? []);
  }

  /** The file of exactly this path, or the link through which it lies. */
  fileAt(place: string): string[] {
    return this.files.has(place) ? [place] : this.links.filter((link) => isUnder(link, place));
  }

  under(folder: string): string[] {
    let files = this.listings.get(folder);
    if (!files) {
      files = [...this.fileAt(folder), ...[...this.files].filter((file) => isUnder(folder, file))];
      this.listings.set(folder, files);
    }
    return files;
  }

  private modulesAt(place: string): string[] {
    const { main } = this.manifests.get(place) ?? {};
    const stems = [place, ...(typeof main === 'string' ? [path.join(place, main)] : [])].flatMap((one) => [
      one.replace(/\.[cm]?jsx?$/, ''),
      path.join(one, 'index'),
    ]);
    const named = stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
    return [...this.fileAt(place), ...named.filter((file) => this.files.has(file))];
  }

  /** A package whose entry is not in the repository is built from its folder. */
  private inWorkspace(dir: string, { exports, module }: Manifest, subpath: string): string[] {
    const entries = exports
      ? targetsOf((conditions) => resolveExports(exports, subpath, conditions))
      : [subpath, ...(!subpath && typeof module === 'string' ? [module] : [])];
    const found = entries.map((entry) => this.modulesAt(path.resolve(dir, entry)));
    return found.length && found.every((files) => files.length) ? found.flat() : this.under(dir);
  }

  private privateImports(folders: string[], specifier: string): string[] {
    const dir = folders.find((folder) => this.manifests.has(folder)) ?? '';
    const { imports = {} } = this.manifests.get(dir) ?? {};
    return targetsOf((conditions) => resolveImports(imports, specifier, conditions)).map((to) => path.resolve(dir, to));
  }

  /** A tsconfig that extends a package cannot be read before the install. Its aliases then stay unresolved. */
  private aliasesOf(tsconfig: string): PathsMatcher | null | undefined {
    if (!this.aliases.has(tsconfig)) {
      try {
        this.aliases.set(tsconfig, createPathsMatcher({ path: tsconfig, config: parseTsconfig(tsconfig) }));
      } catch {
        this.aliases.set(tsconfig, null);
      }
    }
    return this.aliases.get(tsconfig);
  }
}

/** The targets under every set of conditions. The library throws where a map has no entry. */
function targetsOf(resolve: (conditions: string[]) => string[]): string[] {
  const targets = CONDITIONS.flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      return [];
    }
  });
  return [...new Set(targets)];
}
