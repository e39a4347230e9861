// The keys of a lane's results: digests of the files that can affect them.
import path from 'node:path';
import { isUnder } from '../base/disk.js';
import { sha256 } from '../base/text.js';
import { summarize } from '../build/fingerprint.js';
import { type Catalog, supportingProjects } from '../plan/catalog.js';
import type { Lane, Plan } from '../plan/types.js';
import type { Coverage } from '../record/coverage.js';
import { affectsAllTests } from '../workspace/affects.js';
import { digestsOf, type Layout } from '../workspace/layout.js';
import { isCode } from '../workspace/syntax.js';
import type { Tree } from '../workspace/tree.js';

/** What Playwright's list showed of a config's files. It is kept with a result, so that the next run need not ask. */
export function layoutOf(plan: Plan, tree: Tree, catalog: Catalog): Layout {
  const supporting = supportingProjects(
    catalog,
    catalog.projects.map(({ name }) => name),
  );
  const setup = new Set(catalog.tests.filter(({ project }) => supporting.has(project)).map(({ file }) => file));
  const specs = catalog.tests.map(({ file }) => file).filter((file) => !setup.has(file));
  const testDirs = new Set(catalog.projects.map(({ testDir }) => path.relative(plan.root, testDir)));
  return { specs: digestsOf(tree, specs), setup: [...setup], testDirs: [...testDirs] };
}

export class Inputs {
  /** The files that count for every test of the lane. */
  private readonly common: Set<string>;
  private readonly digest: string;

  constructor(
    private readonly tree: Tree,
    lane: Lane,
    readonly layout: Layout,
    private readonly environment: string,
  ) {
    this.common = new Set([...tree.hashes.keys()].filter(affectsAllTests(tree, lane, layout)));
    this.digest = this.digestOf(environment, [...this.common]);
  }

  /** False if git ignores a spec, such as a generated one, whose edits would go unseen. */
  get areKnown(): boolean {
    return [...Object.keys(this.layout.specs), ...this.layout.setup].every((file) => this.tree.hashes.has(file));
  }

  /** A digest of all that the result of these spec files depends on. */
  keyOf(specs: string[]): string {
    return this.digestOf(this.digest, this.addedBy(specs)).slice(0, 32);
  }

  /** Enough to name the files that differ in a later run. */
  summaryOf(specs: string[]): Record<string, string> {
    const files = [...this.common, ...this.addedBy(specs)];
    const digestOf = (file: string): string => sha256(`${this.environment}${this.tree.hashes.get(file)}`);
    return summarize({ digest: this.digest, parts: new Map(files.map((file) => [file, digestOf(file)])) });
  }

  /** Those of these files that count for the lane, or that are new. */
  among(files: string[]): string[] {
    const own = new Set(this.addedBy(files.length ? Object.keys(this.layout.specs) : []));
    return files.filter((file) => this.common.has(file) || own.has(file) || !this.tree.hashes.has(file));
  }

  /**
   * While this and the lane's keys stay the same, Playwright would find the same tests. It covers the files that
   * Playwright loaded, with tests or without, what they import, and the names of all that it could newly take for specs.
   */
  listKey({ loaded }: Coverage): string {
    const { tree, layout } = this;
    const isInTestDir = (file: string): boolean => layout.testDirs.some((dir) => isUnder(dir, file));
    const names = [...tree.hashes.keys()].filter((file) => isCode(file) && isInTestDir(file)).sort();
    return this.digestOf(sha256([this.environment, ...names].join('\0')), this.addedBy(Object.values(loaded).flat()));
  }

  private addedBy(specs: string[]): string[] {
    return [...this.tree.imports.ofTests(specs).keys()].filter((file) => !this.common.has(file));
  }

  private digestOf(start: string, files: string[]): string {
    return sha256([start, ...files.sort().map((file) => `${file}\0${this.tree.hashes.get(file)}`)].join('\0'));
  }
}
