// The repository's import graph: which files a file imports or names, directly or through others. Paths are relative to `root`.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../base/disk.js';
import { looksLikeSpec } from '../plan/specs.js';
import { type References, referencesOf, UNKNOWN } from './references.js';
import { Resolver } from './resolver.js';
import { isCode } from './syntax.js';

const PLAYWRIGHT = /^(@?playwright(\/|$)|e2e-harness\/kit$)/;

/** Each file that was reached, with how: "imported by e2e/a.spec.ts". It is empty for the files started from. */
export type Reach = Map<string, string>;

interface Links {
  imported: string[];
  /** The files that its strings name, such as data, scripts and a `globalSetup`. */
  named: string[];
  /** Whether the file has an import that cannot be followed. */
  loadsAnything: boolean;
}

/** Parsed files by path. A stack that stays up needs them again for every command. */
const parsed = new Map<string, { digest: string; references: References }>();

export class Imports {
  private readonly resolver: Resolver;
  private readonly links = new Map<string, Links>();

  /** `workingFolders` are where a path in a string may start, besides its file's folder. */
  constructor(
    private readonly root: string,
    private readonly hashes: Map<string, string>,
    private readonly workingFolders: string[],
  ) {
    const files = [...hashes.keys()];
    const absolute = (file: string): string => path.resolve(root, file);
    this.resolver = new Resolver(new Set(files.map(absolute)), files.filter((file) => this.isLink(file)).map(absolute));
  }

  /** What the app's code imports. */
  ofApp(files: Iterable<string>): Reach {
    return this.follow(files, ({ imported }) => [['imported', imported]]);
  }

  /** All that tests and their config may load or read. */
  ofTests(files: Iterable<string>): Reach {
    const reach = this.follow(files, ({ imported, named }) => [
      ['imported', imported],
      ['named', named],
    ]);
    const open = [...reach.keys()].find((file) => this.linksOf(file).loadsAnything);
    for (const file of open ? this.hashes.keys() : []) {
      const isModule = (isCode(file) || file.endsWith('.json')) && !looksLikeSpec(file);
      if (isModule && !reach.has(file)) reach.set(file, `which ${open} may import`);
    }
    return reach;
  }

  usesPlaywright(file: string): boolean {
    const importsIt = (one: string): boolean => this.referencesIn(one).imports.some((name) => PLAYWRIGHT.test(name));
    return importsIt(file) || [...this.ofApp([file]).keys()].some(importsIt);
  }

  private follow(starts: Iterable<string>, next: (links: Links) => [string, string[]][]): Reach {
    const reach: Reach = new Map([...starts].map((file) => [file, '']));
    const origins = new Map<string, string>();
    for (const [file] of reach) {
      const origin = origins.get(file);
      for (const [verb, others] of next(this.linksOf(file))) {
        for (const other of others.filter((one) => !reach.has(one))) {
          origins.set(other, origin ?? file);
          reach.set(other, origin ? `${verb} by ${file}, which ${origin} leads to` : `${verb} by ${file}`);
        }
      }
    }
    return reach;
  }

  private linksOf(file: string): Links {
    let links = this.links.get(file);
    if (!links) this.links.set(file, (links = this.readLinks(file)));
    return links;
  }

  private readLinks(file: string): Links {
    const { root, resolver } = this;
    const from = path.resolve(root, file);
    const relative = (files: string[]): string[] => [...new Set(files)].map((one) => path.relative(root, one));
    if (this.isLink(file)) {
      const behind = fs.existsSync(from) ? resolver.under(fs.realpathSync(from)) : [];
      return { imported: relative(behind), named: [], loadsAnything: false };
    }
    const { imports, paths } = this.referencesIn(file);
    const bases = [...new Set([path.dirname(from), ...this.workingFolders])];
    /** For a path that is partly computed: all in the folder that it is known to start with. */
    const inFolder = (text: string): string[] | undefined => {
      const folder = /^[^/\0][^\0]*\/|^\.\//.exec(text)?.[0];
      const files = folder ? bases.flatMap((base) => resolver.under(path.resolve(base, folder))) : [];
      return files.length ? files.filter((one) => !looksLikeSpec(one)) : undefined;
    };
    const computed = imports.filter((name) => name.includes(UNKNOWN)).map(inFolder);
    const written = imports
      .filter((name) => !name.includes(UNKNOWN))
      .map((name) => resolver.resolve(from, name) ?? (PLAYWRIGHT.test(name) ? [] : undefined));
    const named = paths.flatMap((text) => {
      if (text.includes(UNKNOWN)) return inFolder(text) ?? [];
      const asModule = text.startsWith('.') ? resolver.resolve(from, text) : [];
      return [...(asModule ?? []), ...bases.flatMap((base) => resolver.fileAt(path.resolve(base, text)))];
    });
    const targets = [...written, ...computed];
    return {
      imported: relative(targets.flatMap((files) => files ?? [])),
      named: relative([...named, ...(isCode(file) ? resolver.settingsOf(from) : [])]),
      loadsAnything: targets.includes(undefined),
    };
  }

  private referencesIn(file: string): References {
    if (!isCode(file)) return { imports: [], paths: [] };
    const [absolute, digest = ''] = [path.resolve(this.root, file), this.hashes.get(file)];
    const known = parsed.get(absolute);
    if (digest && known?.digest === digest) return known.references;
    const references = referencesOf(file, readText(absolute));
    parsed.set(absolute, { digest, references });
    return references;
  }

  /** A digest starts with git's mode. */
  private isLink(file: string): boolean {
    return this.hashes.get(file)?.startsWith('120000') ?? false;
  }
}
