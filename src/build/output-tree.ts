// The files at a build's outputs as they are now, and whose they are. Paths are relative to the plan's folder.
import fs from 'node:fs';
import path from 'node:path';
import { contentOf, isUnder, lstat, scanTree, stampOf } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { ancestors, isInside } from '../base/files.js';
import { sha256 } from '../base/text.js';
import type { Build, Plan } from '../plan/types.js';
import { gitOrThrow, records, repositoryRoot } from '../workspace/git.js';
import { sparedPaths } from './compiler-caches.js';
import type { Ledger } from './ledger.js';

type Scan = Map<string, fs.Stats>;

export class OutputTree {
  readonly root: string;
  readonly tops: string[];
  /** Other builds' outputs within these, and the paths that the build leaves out. */
  private readonly skipped: string[];
  /** The stamps of the outputs that somebody has made a link to a folder, as to another disk. */
  private readonly linked = new Map<string, string>();

  constructor(
    plan: Plan,
    private readonly build: Build,
    private readonly ledger: Ledger,
  ) {
    const tidy = (output: string): string => path.relative(plan.root, path.resolve(plan.root, output));
    this.root = plan.root;
    this.tops = build.outputs.map(tidy);
    const others = [...plan.builds.values()].flatMap((other) => other.outputs);
    this.skipped = [...others, ...sparedPaths(plan, build)].map(tidy).filter((place) => !this.tops.includes(place));
    for (const top of this.tops) {
      this.checkPlace(top);
      const stat = lstat(this.at(top));
      const isOthersLink = stat?.isSymbolicLink() && !ledger.wrote(top, fs.readlinkSync(this.at(top)));
      if (isOthersLink && fs.existsSync(`${this.at(top)}/.`)) this.linked.set(top, stampOf(stat));
    }
  }

  at(file: string): string {
    return path.join(this.root, file);
  }

  /** A folder comes before its content. An output that somebody has linked counts as the folder behind the link. */
  scan(): Scan {
    return new Map(
      this.tops.toSorted().flatMap((top): [string, fs.Stats][] => {
        if (!this.isLinked(top)) return [...scanTree(this.root, [top], this.skipped)];
        const children = fs.readdirSync(this.at(top)).sort();
        const within = scanTree(
          this.root,
          children.map((name) => `${top}/${name}`),
          this.skipped,
        );
        return [[top, fs.statSync(this.at(top))], ...within];
      }),
    );
  }

  isLinked(file: string): boolean {
    return this.linked.has(file) && this.linked.get(file) === stampOf(lstat(this.at(file)));
  }

  /** Whether the file is a link to something that exists outside the outputs. A build may write through it. */
  isLinkToOutside(file: string): boolean {
    if (!lstat(this.at(file))?.isSymbolicLink()) return false;
    const place = path.resolve(path.dirname(this.at(file)), fs.readlinkSync(this.at(file)));
    return fs.existsSync(place) && !this.tops.some((top) => place.startsWith(`${this.at(top)}/`));
  }

  async contentOf(file: string, stat: fs.Stats): Promise<string> {
    const noted = this.ledger.files.get(file);
    return noted?.stamp === stampOf(stat) ? noted.content : contentOf(this.at(file), stat);
  }

  /** Whether the build wrote the file with its present content. */
  async isOwn(file: string, stat: fs.Stats): Promise<boolean> {
    return this.ledger.wrote(file, await this.contentOf(file, stat));
  }

  /** Whether the path is a file, a link, or an empty folder below an output. */
  isLeaf(file: string, stat: fs.Stats): boolean {
    return !stat.isDirectory() || (!this.tops.includes(file) && !fs.readdirSync(this.at(file)).length);
  }

  async tracked(): Promise<Set<string>> {
    if (!repositoryRoot(this.root)) return new Set();
    const args = ['--literal-pathspecs', 'ls-files', '--recurse-submodules', '-z', '--', ...this.tops];
    return new Set(records(await gitOrThrow(this.root, ...args)));
  }

  /** Deletes and returns the candidates that the build wrote and nobody has changed or committed since. */
  async removeOwn(candidates: [string, fs.Stats][]): Promise<string[]> {
    const tracked = candidates.length ? await this.tracked() : new Set();
    const removed: string[] = [];
    for (const [file, stat] of candidates.toReversed()) {
      if (tracked.has(file) || this.isLinked(file) || !(await this.isOwn(file, stat))) continue;
      if (!stat.isDirectory()) fs.unlinkSync(this.at(file));
      else if (!fs.readdirSync(this.at(file)).length) fs.rmdirSync(this.at(file));
      removed.push(file);
    }
    return removed;
  }

  /** Removes the folders above these files that have become empty, up to the output. */
  prune(files: string[]): void {
    const isBelowTop = (dir: string): boolean => this.tops.some((top) => dir !== top && isUnder(top, dir));
    for (const file of files) {
      for (let dir = path.dirname(file); isBelowTop(dir); dir = path.dirname(dir)) {
        if (!lstat(this.at(dir))?.isDirectory() || fs.readdirSync(this.at(dir)).length) break;
        fs.rmdirSync(this.at(dir));
      }
    }
  }

  /** A digest of what a link leads to, unless that is among the outputs or the installed packages. */
  async behind(link: string, target: string): Promise<string | undefined> {
    const place = path.resolve(path.dirname(this.at(link)), target);
    const isCovered = this.tops.some((top) => isUnder(this.at(top), place)) || /\/node_modules(\/|$)/.test(place);
    if (isCovered && isInside(repositoryRoot(this.root) ?? this.root, place)) return undefined;
    if (!fs.existsSync(place)) return 'nothing';
    const real = fs.realpathSync(place);
    // Hashing a folder that holds the project would read the whole checkout.
    if (isInside(real, this.root)) return real === place ? 'above' : real;
    const parts = [];
    for (const [file, stat] of scanTree('/', [real])) parts.push(file.slice(real.length), await contentOf(file, stat));
    return sha256(JSON.stringify(parts));
  }

  private checkPlace(top: string): void {
    const home = repositoryRoot(this.root) ?? this.root;
    const parent = ancestors(path.dirname(this.at(top))).find((dir) => fs.existsSync(dir)) ?? '/';
    const real = path.join(fs.realpathSync(parent), path.relative(parent, this.at(top)));
    const isOffLimits = /(^|\/)\.(git|e2e-harness)(\/|$)/.test(path.relative(home, real));
    const holdsProject = isInside(fs.existsSync(real) ? fs.realpathSync(real) : real, this.root);
    if (isInside(home, real) && !holdsProject && !isOffLimits) return;
    throw new HarnessError('usage', `The build ${this.build.name} cannot have ${real} as an output.`, {
      fix: "Name files or folders inside the repository, other than the plan's folder, .git and .e2e-harness.",
      source: this.build.name,
    });
  }
}
