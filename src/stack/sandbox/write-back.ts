// Leaves in the checkout what its sandboxes' commands would have left there without one.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { contentOf, isUnder, lstat, stampOf } from '../../base/disk.js';
import { messageOf } from '../../base/errors.js';
import { entriesOf } from './deleted.js';

/** What one sandbox did to the checkout. */
export interface Changes {
  /** Each real folder, with the folder that holds its new and changed files. */
  views: { path: string; upper: string }[];
  deleted: string[];
  /** The stamps of files that were put in `upper` before the start. */
  copies: Map<string, string>;
  /** A real file with this change time or a later one was edited while the sandbox ran. */
  since: number;
}

/** All paths are absolute. The `versions` are the sandboxes' own files, which last until their scope ends. */
export interface WriteBack {
  written: string[];
  removed: string[];
  /** Files that sandboxes left with different contents. The first version was written. */
  conflicts: { file: string; versions: string[] }[];
  /** Files and folders that stay as they are, because someone edited them meanwhile. */
  spared: { file: string; versions: string[] }[];
  failed: { file: string; reason: string }[];
}

/** One sandbox's view of one path. Without a `stat`, it deleted the path. */
interface Version {
  changes: Changes;
  upper: string;
  stat?: fs.Stats;
}

/** SQLite's companions of a database file, which fit no other copy of it. */
const COMPANIONS = ['-wal', '-shm', '-journal'];
/** `.git`, and the files by which a run holds a build. Outside its sandbox, their process id names another process. */
const NEVER_WRITTEN = /\/\.git$|\/\.e2e-harness\/builds\/[^/]+\/run\.\d+\.\w+$/;
/** The stamps of what this process wrote back, so that another lane does not take it for a person's edit. */
const ownWrites = new Map<string, string>();
let turn: Promise<unknown> = Promise.resolve();

/**
 * Stops sandboxes that still run. Where they disagree, a file beats its deletion, and the earliest sandbox in the list
 * beats the later ones, so that files which belong together come from one of them. `.git` is never written.
 */
export async function writeBack(sandboxes: { changes(): Promise<Changes | undefined> }[]): Promise<WriteBack> {
  const all = (await Promise.all(sandboxes.map((sandbox) => sandbox.changes()))).flatMap((changes) => changes ?? []);
  const merged = turn.then(() => new Merge(all).run());
  turn = merged.catch(() => undefined);
  return merged;
}

class Merge {
  private readonly result: WriteBack = { written: [], removed: [], conflicts: [], spared: [], failed: [] };
  private readonly since: number;
  /** For each sandbox, the names that it deleted, by their folder. */
  private readonly deleted = new Map<Changes, Map<string, Set<string>>>();
  /** The real folders that changed while the sandboxes ran. */
  private readonly changedFolders = new Set<string>();
  /** Those whose parent changed too. Someone may have moved such a folder here, so its old files are not deleted. */
  private readonly perhapsMoved: string[] = [];

  constructor(private readonly all: Changes[]) {
    this.since = Math.min(...all.map((changes) => changes.since));
    for (const changes of all) {
      const names = new Map<string, Set<string>>();
      for (const file of changes.deleted) {
        names.set(path.dirname(file), (names.get(path.dirname(file)) ?? new Set<string>()).add(path.basename(file)));
      }
      this.deleted.set(changes, names);
    }
  }

  async run(): Promise<WriteBack> {
    for (const root of new Set(this.all.flatMap(({ views }) => views.map((view) => view.path)))) {
      const versions = this.all.flatMap((changes) =>
        changes.views.filter((view) => view.path === root).map(({ upper }) => ({ changes, upper, stat: lstat(upper) })),
      );
      await this.mergeFolder(root, versions, false);
    }
    return this.result;
  }

  /** `isReplaced`: someone put this folder here meanwhile, so even its old files are theirs. */
  private async mergeFolder(dir: string, versions: Version[], isReplaced: boolean): Promise<void> {
    this.noteChange(dir);
    const byName = new Map<string, Version[]>();
    for (const { changes, upper, stat } of versions) {
      const deleted = stat ? this.deleted.get(changes)?.get(dir) : new Set(entriesOf(dir).keys());
      for (const name of new Set([...(stat ? entriesOf(upper).keys() : []), ...(deleted ?? [])])) {
        const version = { changes, upper: path.join(upper, name) };
        const own = deleted?.has(name) ? undefined : lstat(version.upper);
        const isUntouched = !own?.isDirectory() && changes.copies.get(version.upper) === stampOf(own);
        const isContent = own?.isFile() || own?.isDirectory() || own?.isSymbolicLink();
        if (NEVER_WRITTEN.test(path.join(dir, name))) continue;
        if ((own && isUntouched) || !(isContent || deleted?.has(name))) continue;
        byName.set(name, [...(byName.get(name) ?? []), { ...version, stat: own }]);
      }
    }
    // A name comes before its companions' names.
    const sources = new Map<string, Changes | 'spared' | undefined>();
    for (const name of [...byName.keys()].sort()) {
      const file = path.join(dir, name);
      const suffix = COMPANIONS.find((each) => name.endsWith(each));
      const source = suffix && sources.get(name.slice(0, -suffix.length));
      const fitting = (byName.get(name) ?? []).filter(({ changes }) => !source || changes === source);
      try {
        if (fitting.length) sources.set(name, await this.mergePath(file, fitting, isReplaced));
      } catch (error) {
        this.result.failed.push({ file, reason: messageOf(error) });
      }
    }
  }

  /** Returns the sandbox whose file is there now. */
  private async mergePath(file: string, all: Version[], isReplaced: boolean): Promise<Changes | 'spared' | undefined> {
    const real = lstat(file);
    const present = all.filter((version) => version.stat);
    if (!present.length) return this.remove(file, isReplaced) ? undefined : this.spare(file, []);

    if (present[0]?.stat?.isDirectory()) {
      if (!real?.isDirectory()) {
        if (!this.remove(file, isReplaced)) return this.spare(file, present);
        fs.mkdirSync(file, { mode: present[0].stat.mode });
      }
      const folders = all.filter(({ stat }) => !stat || stat.isDirectory());
      await this.mergeFolder(file, folders, isReplaced || (!!real?.isDirectory() && this.wasMovedIn(real)));
      return undefined;
    }

    const distinct = await differing(file, present);
    const [chosen] = distinct;
    if (!chosen) return undefined;
    const temporary = path.join(path.dirname(file), `.e2e-harness-${randomBytes(4).toString('hex')}.tmp`);
    try {
      await copyVersion(chosen.upper, temporary, real);
      // Nothing is awaited between this look at the real file and its replacement.
      const now = lstat(file);
      const isFree = now?.isDirectory() ? this.remove(file, isReplaced) : !now || !this.isEdited(file, isReplaced);
      if (!isFree) return this.spare(file, distinct);
      fs.renameSync(temporary, file);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
    ownWrites.set(file, stampOf(lstat(file)));
    this.result.written.push(file);
    if (distinct.length > 1) this.result.conflicts.push({ file, versions: distinct.map(({ upper }) => upper) });
    return chosen.changes;
  }

  /** Removes all at a path that nobody edited, and says whether the path is free now. */
  private remove(file: string, isReplaced: boolean): boolean {
    const stat = lstat(file);
    if (!stat) return true;
    if (stat.isDirectory()) {
      if (isReplaced || this.wasMovedIn(stat) || path.basename(file) === '.git') return false;
      this.noteChange(file);
      const gone = fs.readdirSync(file).map((name) => this.remove(path.join(file, name), false));
      if (gone.includes(false)) return false;
      fs.rmdirSync(file);
    } else {
      if (this.isEdited(file, isReplaced || this.perhapsMoved.some((dir) => isUnder(dir, file)))) return false;
      fs.unlinkSync(file);
    }
    this.result.removed.push(file);
    return true;
  }

  /** Call it before anything is written to the folder. */
  private noteChange(dir: string): void {
    if ((lstat(dir)?.ctimeMs ?? 0) < this.since) return;
    this.changedFolders.add(dir);
    if (this.changedFolders.has(path.dirname(dir))) this.perhapsMoved.push(dir);
  }

  private spare(file: string, versions: Version[]): 'spared' {
    this.result.spared.push({ file, versions: versions.map(({ upper }) => upper) });
    return 'spared';
  }

  /** An edit of a database may be in its `-wal` file alone. */
  private isEdited(file: string, isReplaced: boolean): boolean {
    return [file, ...[`${file}-wal`].filter(fs.existsSync)].some((each) => {
      const stat = lstat(each);
      return stat && (isReplaced || stat.ctimeMs >= this.since) && ownWrites.get(each) !== stampOf(stat);
    });
  }

  /** A rename sets a folder's change time alone. A change of its entries sets the time of its content too. */
  private wasMovedIn(folder: fs.Stats): boolean {
    return folder.ctimeMs >= this.since && folder.ctimeMs !== folder.mtimeMs;
  }
}

/** The versions that differ from the real file and from each other. */
async function differing(file: string, versions: Version[]): Promise<Version[]> {
  const real = lstat(file);
  if (!real && versions.length === 1) return versions;
  const key = async (at: string, stat: fs.Stats): Promise<string> => `${stat.mode} ${await contentOf(at, stat)}`;
  const seen = new Set(real && versions.some(({ stat }) => stat?.size === real.size) ? [await key(file, real)] : []);
  const distinct: Version[] = [];
  for (const version of versions.filter(({ stat }) => !stat?.isDirectory())) {
    const content = await key(version.upper, version.stat!);
    if (!seen.has(content)) distinct.push(version);
    seen.add(content);
  }
  return distinct;
}

/** The copy gets the owner of the file that it replaces, or the group where only that is allowed. */
async function copyVersion(from: string, to: string, replaced: fs.Stats | undefined): Promise<void> {
  await fs.promises.cp(from, to, {
    preserveTimestamps: true,
    verbatimSymlinks: true,
    mode: fs.constants.COPYFILE_FICLONE,
  });
  if (!replaced) return;
  await fs.promises.lchown(to, process.getuid?.() === 0 ? replaced.uid : -1, replaced.gid).catch(() => undefined);
}
