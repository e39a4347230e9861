// The repository's files at one moment. Paths are relative to the plan's folder.
import path from 'node:path';
import { isUnder, lstat } from '../base/disk.js';
import { ancestors } from '../base/files.js';
import { matcher } from '../plan/globs.js';
import { nodeNames } from '../plan/graph.js';
import type { Plan } from '../plan/types.js';
import { hashInputs } from './files.js';
import { Imports } from './imports.js';
import { type Snapshot, takeSnapshot } from './snapshot.js';

const REPORT_FOLDERS = ['test-results', 'playwright-report', 'blob-report'];
const SAVED_LOGIN = /(^|\/)\.auth\/[^/]*\.json$/;

/** The `inputs` of those nodes that have any. */
export function inputsOfNodes(plan: Plan, nodes: string[]): string[][] {
  return nodes.flatMap((node) => {
    const inputs = (node === 'database' ? plan.database : (plan.builds.get(node) ?? plan.services.get(node)))?.inputs;
    return inputs ? [inputs] : [];
  });
}

export class Tree {
  private graph?: Imports;
  private results?: (file: string) => boolean;

  static async read(plan: Plan): Promise<Tree> {
    const takenAt = Date.now();
    const lanes = [...plan.lanes.values()];
    const lists = [...lanes.flatMap(({ inputs }) => (inputs ? [inputs] : [])), ...inputsOfNodes(plan, nodeNames(plan))];
    const reports = lanes.flatMap(({ command }) => (command ? [...command.junit, ...command.evidence] : []));
    const written = [...[...plan.builds.values()].flatMap((build) => build.outputs), ...reports];
    // Only `inputs` reach the files that git ignores.
    const [snapshot, ...found] = await Promise.all([
      takeSnapshot(plan.root),
      ...[[], ...lists].map((globs) => hashInputs(plan.root, globs, { withoutUntracked: written })),
    ]);
    const hashes = new Map<string, string>();
    for (const one of found) for (const [file, digest] of one.hashes) hashes.set(file, digest);
    return new Tree(plan, hashes, snapshot, written, takenAt);
  }

  private constructor(
    readonly plan: Plan,
    readonly hashes: Map<string, string>,
    readonly snapshot: Snapshot,
    /** The outputs of builds, and the reports of command lanes. */
    readonly written: string[],
    private readonly takenAt: number,
  ) {}

  get imports(): Imports {
    return (this.graph ??= new Imports(this.plan.root, this.hashes, [this.plan.root, ...this.configFolders()]));
  }

  /** Whether an ignored `.env` file is among the files, which may hold secrets. */
  get hasEnvFile(): boolean {
    return this.snapshot.ignoredFiles.some((file) => path.basename(file).startsWith('.env'));
  }

  /** A copy that also lists these files if they were deleted, with empty digests, so that their importers are found. */
  including(files: string[]): Tree {
    const hashes = new Map([...files.map((file) => [file, ''] as const), ...this.hashes]);
    return new Tree(this.plan, hashes, this.snapshot, this.written, this.takenAt);
  }

  /** The files that differ in a later tree. */
  differencesTo(later: Tree): string[] {
    const removed = [...this.hashes.keys()].filter((file) => !later.hashes.has(file));
    return [...[...later.hashes.keys()].filter((file) => this.hashes.get(file) !== later.hashes.get(file)), ...removed];
  }

  /** The files that differ in a later tree, and those that were written in between and put back. */
  changesUntil(later: Tree): string[] {
    const wasWritten = (file: string): boolean => {
      const time = lstat(path.join(this.plan.root, file))?.mtimeMs ?? 0;
      return time > this.takenAt && time <= Date.now() && !this.written.some((place) => isUnder(place, file));
    };
    return [...new Set([...this.differencesTo(later), ...[...this.hashes.keys()].filter(wasWritten)])];
  }

  /** Whether a test run wrote this file: git does not track it, and it lies where Playwright or a command lane reports. */
  isResult(file: string): boolean {
    const { plan, snapshot } = this;
    const fromTop = path.relative(snapshot.top, path.resolve(plan.root, file));
    if (snapshot.files.has(fromTop) && !snapshot.untracked.has(fromTop)) return false;
    return SAVED_LOGIN.test(file) || (this.results ??= this.resultFolders())(file);
  }

  private resultFolders(): (file: string) => boolean {
    const { plan, hashes } = this;
    const isPackage = (dir: string): boolean => hashes.has(path.relative(plan.root, path.join(dir, 'package.json')));
    const homes = this.configFolders().flatMap((dir) => [dir, ancestors(dir).find(isPackage) ?? dir]);
    const usual = homes.flatMap((dir) => REPORT_FOLDERS.map((name) => path.relative(plan.root, path.join(dir, name))));
    const isReport = matcher(plan.root, [
      ...usual,
      ...[...plan.lanes.values()].flatMap(({ command }) => (command ? [...command.junit, ...command.evidence] : [])),
    ]);
    // Playwright leaves this file in its `outputDir`, whatever that is called.
    const marked = new Map<string, boolean>();
    const isOutputDir = (dir: string): boolean => {
      if (!marked.has(dir)) marked.set(dir, !isUnder(dir, plan.root) && !!lstat(path.join(dir, '.last-run.json')));
      return marked.get(dir) ?? false;
    };
    return (file) => isReport(file) || ancestors(path.resolve(plan.root, path.dirname(file))).some(isOutputDir);
  }

  private configFolders(): string[] {
    const { lanes, defaultLane } = this.plan;
    return [...new Set([defaultLane, ...lanes.values()].flatMap(({ config }) => (config ? path.dirname(config) : [])))];
  }
}
