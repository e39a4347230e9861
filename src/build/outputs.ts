// Puts a build's outputs in place: by running the build as it would run in a fresh clone, or from a cache entry.
import fs from 'node:fs';
import path from 'node:path';
import { lstat, stampOf } from '../base/disk.js';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import type { Build, Plan } from '../plan/types.js';
import { Aside } from './aside.js';
import { removeDataCaches } from './compiler-caches.js';
import { isFolder, isLink, type Item, readEntry } from './entry.js';
import { Ledger } from './ledger.js';
import type { LeftoverPaths, Leftovers } from './leftovers.js';
import { OutputTree } from './output-tree.js';
import { removeBuildInfo, watchSideFiles } from './side-files.js';

const { S_IFMT, COPYFILE_FICLONE } = fs.constants;

interface Produced {
  /** What the build wrote. */
  items: Item[];
  /** Why the result must not be cached. */
  doubt?: string;
}

interface Attempt {
  items: Item[];
  /** The untracked files that were there before the run, and that the build did not touch. */
  untouched: string[];
  /** Whether a file that the previous build wrote was not written again. */
  isSmaller: boolean;
}

/** Use it under the ledger's lock. */
export class Outputs {
  private readonly ledger: Ledger;
  private readonly tree: OutputTree;
  private readonly aside: Aside;
  /** What the latest `produce` or `restore` put in place. */
  private placed: Item[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly build: Build,
    private readonly leftovers: Leftovers,
  ) {
    this.ledger = new Ledger(plan, build);
    this.tree = new OutputTree(plan, build, this.ledger);
    this.aside = new Aside(plan.root, `${this.ledger.file}.aside`);
  }

  /** The files that had another content than the build's, and were moved out of its way. */
  get replaced(): string[] {
    return this.aside.replaced.filter((file) => !this.ledger.state.has(file));
  }

  /** The leftovers beside what `produce` or `restore` has put in place. */
  async findLeftovers(): Promise<LeftoverPaths> {
    const placed = new Set(this.placed.map(({ file }) => file));
    const files = (await this.knownLeftovers()).filter((file) => !placed.has(file));
    const folders = new Set<string>();
    for (const file of files) {
      for (let dir = path.dirname(file); !placed.has(dir) && dir !== path.dirname(dir); dir = path.dirname(dir))
        folders.add(dir);
    }
    return { files, folders: [...folders].sort().reverse() };
  }

  /**
   * Runs the build. A file that it leaves untouched is a leftover, or one that it took to be up to date. To tell
   * which, the build runs once more without those files and without what may be a compiler's state.
   */
  async produce(run: () => Promise<void>, signal: AbortSignal): Promise<Produced> {
    const { ledger, aside, tree } = this;
    await aside.putBack();
    const unwatch = aside.putBackOnKill();
    try {
      this.setAside(await this.knownLeftovers());
      const first = await this.attempt(run);
      const links = first.untouched.filter((file) => tree.isLinkToOutside(file));
      const untouched = first.untouched.filter((file) => !links.includes(file));
      const suspects = this.stateFiles('suspected');
      const isUnclear = untouched.length || (suspects.length && first.isSmaller);
      const { items, doubt } = isUnclear
        ? await this.buildWithout(untouched, suspects, run, signal)
        : (first as Produced);
      const missing = tree.tops.filter((top) => !links.includes(top) && !items.some(({ file }) => file === top));
      if (missing.length) {
        throw new HarnessError('product', `The build ${this.build.name} did not make ${missing.join(', ')}.`, {
          fix: "Make the command write them, or correct `outputs`: plain paths from the plan's folder.",
          source: this.build.name,
        });
      }
      this.placed = items;
      return { items, doubt: links.length ? `it may write through the link ${links[0]}` : doubt };
    } finally {
      await aside.putBack();
      unwatch();
      ledger.save();
    }
  }

  /** Writes the files that differ from the entry. Where the build has to run instead, returns the reason. */
  async restore(entry: string): Promise<string | undefined> {
    const { tree, ledger } = this;
    const items = readEntry(entry, tree.tops);
    if (!items) return 'its cache entry does not fit its outputs';
    await this.aside.putBack();
    removeDataCaches(this.plan, this.build);
    const present = tree.scan();
    const differing: Item[] = [];
    for (const item of items) {
      const { file, content, found, behind } = item;
      if (isLink(item) && behind !== (await tree.behind(file, content))) return `what ${file} leads to has changed`;
      if (await this.matches(item, present.get(file))) continue;
      if (found) return `${file} has changed`;
      differing.push(item);
    }
    const kinds = new Map(items.map(({ file, mode }) => [file, mode & S_IFMT]));
    const surplus = [...present].filter(([file, { mode }]) => kinds.get(file) !== (mode & S_IFMT));
    const inTheWay = differing.filter(({ file }) => present.get(file)?.isDirectory() === false);
    const tracked = surplus.length + inTheWay.length ? await tree.tracked() : new Set();
    for (const [file, stat] of surplus) {
      const isKnown = tracked.has(file) || ledger.leftovers.has(file) || !tree.isLeaf(file, stat);
      if (isKnown || this.leftovers.isWrittenByRun(file, stat)) continue;
      if (!(await tree.isOwn(file, stat))) return `it did not write ${file}`;
    }
    const edited = [];
    for (const { file } of inTheWay) {
      const isOwn = await tree.isOwn(file, present.get(file)!);
      if (tracked.has(file) || !(isOwn || ledger.files.has(file))) return `a restore would overwrite ${file}`;
      if (!isOwn) edited.push(file);
    }

    const removed = await tree.removeOwn(surplus);
    const blocked = differing.find((item) => !isFolder(item) && this.isFolderNow(item.file));
    if (blocked) return `${blocked.file} is a folder with other files in it`;
    if (removed.length || inTheWay.length) await removeBuildInfo(this.plan);
    // A hand-built file that equals the entry's counts as the build's own from now on.
    const toWrite = new Set(differing);
    const adopted = items.filter((item) => {
      const isNoted = ledger.files.get(item.file)?.stamp === stampOf(present.get(item.file));
      return !toWrite.has(item) && !item.found && !isFolder(item) && !isNoted;
    });
    for (const { file, content } of adopted) ledger.note(file, stampOf(present.get(file)), content);
    try {
      for (const file of edited) this.aside.replace(file);
      for (const item of differing) await this.write(entry, item);
      for (const { file, mode } of differing.filter(isFolder).reverse())
        fs.chmodSync(tree.at(file), (mode & 0o777) | 0o700);
    } finally {
      if (differing.length || removed.length || adopted.length) ledger.save();
    }
    this.placed = items;
    return undefined;
  }

  /** Builds again without these files, and notes in the ledger which are leftovers and which a compiler's state. */
  private async buildWithout(
    untouched: string[],
    suspects: string[],
    run: () => Promise<void>,
    signal: AbortSignal,
  ): Promise<Produced> {
    const { ledger, aside } = this;
    this.setAside([...untouched, ...suspects]);
    let doubt: string | undefined;
    const { items } = await this.attempt(run)
      .catch(async (error: unknown) => {
        if (signal.aborted || !suspects.length) throw error;
        doubt = `it needs ${suspects[0]}, which it does not write`;
        await aside.putBack();
        this.setAside([...untouched, ...(await this.knownLeftovers())]);
        return this.attempt(run);
      })
      .catch((error: unknown) => Promise.reject(signal.aborted || !untouched.length ? error : needs(untouched, error)));
    if (!items.some((item) => !isFolder(item) && !item.found)) doubt ??= 'it wrote no file';
    const back = new Set(await aside.putBack());
    for (const file of doubt ? [] : suspects) {
      if (back.has(file)) ledger.state.delete(file);
      else ledger.state.set(file, 'confirmed');
    }
    for (const file of untouched.filter((name) => back.has(name))) {
      ledger.forget(file);
      ledger.leftovers.add(file);
    }
    return { items, doubt };
  }

  /** The files among the outputs that the build was earlier seen to leave alone. */
  private async knownLeftovers(): Promise<string[]> {
    const { tree, ledger } = this;
    const present = [...(ledger.leftovers.size ? tree.scan() : [])].filter(
      ([file, stat]) =>
        ledger.leftovers.has(file) && tree.isLeaf(file, stat) && !this.leftovers.isWrittenByRun(file, stat),
    );
    const tracked = present.length ? await tree.tracked() : new Set();
    return present.flatMap(([file]) => (tracked.has(file) ? [] : file));
  }

  private async attempt(run: () => Promise<void>): Promise<Attempt> {
    const { tree, ledger, plan } = this;
    const earlier = [...ledger.files.keys()];
    this.setAside(this.stateFiles('confirmed'));
    await tree.removeOwn([...tree.scan()]);
    removeDataCaches(plan, this.build);
    await removeBuildInfo(plan);
    const before = tree.scan();
    const tracked = before.size ? await tree.tracked() : new Set();
    const noteSideFiles = await watchSideFiles(plan, ledger);
    const items: Item[] = [];
    const untouched: string[] = [];
    try {
      await run();
    } finally {
      // After a failure too, so that the next build starts without the half-written files.
      for (const [file, stat] of tree.scan()) {
        const isAsBefore = stampOf(stat) === stampOf(before.get(file)) && tree.isLeaf(file, stat);
        if (isAsBefore && !tracked.has(file) && !this.leftovers.isWrittenByRun(file, stat)) {
          untouched.push(file);
          continue;
        }
        const item: Item = { file, mode: stat.mode, content: await tree.contentOf(file, stat) };
        if (isLink(item)) item.behind = await tree.behind(file, item.content);
        if (isAsBefore) item.found = true;
        else if (!stat.isDirectory() || !before.has(file)) ledger.note(file, stampOf(stat), item.content);
        items.push(item);
      }
      await noteSideFiles();
    }
    return { items, untouched, isSmaller: earlier.some((file) => !lstat(tree.at(file))) };
  }

  private setAside(files: string[]): void {
    const leaves = files.filter((file) => !this.isFolderNow(file) || !fs.readdirSync(this.tree.at(file)).length);
    this.aside.take(leaves);
    this.tree.prune(leaves);
  }

  private stateFiles(certainty: 'suspected' | 'confirmed'): string[] {
    return [...this.ledger.state].flatMap(([file, is]) => (is === certainty && lstat(this.tree.at(file)) ? file : []));
  }

  private isFolderNow(file: string): boolean {
    return this.tree.isLinked(file) || lstat(this.tree.at(file))?.isDirectory() === true;
  }

  private async write(entry: string, item: Item): Promise<void> {
    const { file, mode, content } = item;
    const target = this.tree.at(file);
    // Removed first: a running program cannot be written to, and a link must not be written through.
    if (lstat(target)?.isDirectory() === false) fs.unlinkSync(target);
    if (this.tree.tops.includes(file)) fs.mkdirSync(path.dirname(target), { recursive: true });
    if (isFolder(item)) fs.mkdirSync(target, { recursive: true });
    else if (isLink(item)) fs.symlinkSync(content, target);
    else {
      await fs.promises.copyFile(path.join(entry, content), target, COPYFILE_FICLONE);
      fs.chmodSync(target, mode & 0o777);
    }
    this.ledger.note(file, stampOf(lstat(target)), content);
  }

  private async matches({ file, mode, content }: Item, stat: fs.Stats | undefined): Promise<boolean> {
    // A checkout's umask decides the mode of what the build did not write.
    const bits = stat?.isFile() ? S_IFMT | (this.ledger.files.has(file) ? 0o777 : 0o100) : S_IFMT;
    return !!stat && (stat.mode & bits) === (mode & bits) && (await this.tree.contentOf(file, stat)) === content;
  }
}

/** The failure of a build that succeeded while these files were there. */
function needs(files: string[], failure: unknown): HarnessError {
  const error = toHarnessError(failure);
  return new HarnessError(error.fault, error.message, {
    ...error,
    fix: `It ran without ${someOf(files)}, as in a fresh clone. Commit what it needs, or move that out of \`outputs\` and name it in \`inputs\`.`,
  });
}
