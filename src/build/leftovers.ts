// A leftover is an untracked file among a build's outputs that the build does not write: what an older build by hand
// left, or a person's own file. A fresh clone has none, so they are kept aside until the last run that uses them ends.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../base/context.js';
import { lstat } from '../base/disk.js';
import { withLock } from '../base/lock.js';
import { someOf } from '../base/text.js';
import { isLiveUser } from '../cache/local.js';
import { Aside } from './aside.js';

const DAY_MS = 24 * 60 * 60_000;

/** Paths are relative to the plan's folder. */
export interface LeftoverPaths {
  files: string[];
  /** The folders that exist only for those files, innermost first. */
  folders: string[];
}

/** Each method's `lock` is the path of the lock under which a build is put in place. */
export class Leftovers {
  private readonly id = `run.${process.pid}.${randomBytes(4).toString('hex')}`;
  /** By lock: the functions that cancel the watchdog's put-back. */
  private readonly held = new Map<string, () => void>();
  /** By lock: what this session has set aside, with the version of each file. */
  private readonly taken = new Map<string, { versions: Map<string, string>; folders: string[] }>();
  /** The version of each file that a step of this session wrote. */
  private readonly writtenByRun = new Map<string, string>();
  private startedAt = Date.now() + 1;

  constructor(private readonly ctx: Context) {
    ctx.scope.defer(() => this.putBack());
  }

  /** Whether an earlier step of this run wrote the file, as it would in a fresh clone. Then it is no leftover. */
  isWrittenByRun(file: string, stat: fs.Stats): boolean {
    // A file's other times change when it is moved aside and back, as its birth time does in a sandbox.
    if (stat.mtimeMs > this.startedAt && stat.mtimeMs <= Date.now() + 1)
      this.writtenByRun.set(file, this.versionOf(file));
    return this.writtenByRun.get(file) === this.versionOf(file);
  }

  /** Keeps another run from putting back what it has set aside. Call it under the lock. */
  join(lock: string): void {
    if (fs.existsSync(folderOf(lock))) this.hold(lock);
  }

  /** Call it under the lock. */
  setAside(lock: string, build: string, paths: LeftoverPaths): void {
    if (!paths.files.length) return;
    const { versions, folders } = this.taken.get(lock) ?? { versions: new Map<string, string>(), folders: [] };
    for (const file of paths.files) versions.set(file, this.versionOf(file));
    this.taken.set(lock, { versions, folders: [...new Set([...paths.folders, ...folders])] });
    this.take(lock, paths);
    const found = `The build ${build} does not write ${someOf(paths.files)}, which a fresh clone would not have`;
    const advice = `Delete what is old. A file that the tests need stays if \`outputs\` has "!${paths.files[0]}"`;
    this.ctx.notice(`${found}, so it is moved aside while the tests run. ${advice}.`, 'warning');
  }

  /** For the next command of a stack that stays up: sets aside again what `putBack` returned. */
  async resume(): Promise<void> {
    this.startedAt = Date.now() + 1;
    for (const [lock, { versions, folders }] of this.taken) {
      await withLock(lock, { signal: this.ctx.signal }, async () => {
        const files = [...versions].flatMap(([file, version]) => (version === this.versionOf(file) ? file : []));
        if (files.length) this.take(lock, { files, folders });
        else this.join(lock);
      });
    }
  }

  /** Puts the files back, unless another run still needs them away. That run then does. */
  async putBack(): Promise<void> {
    for (const [lock, unwatch] of this.held) {
      const folder = folderOf(lock);
      this.held.delete(lock);
      fs.rmSync(path.join(folder, this.id), { force: true });
      if (!isHeld(folder)) await withLock(lock, {}, async () => isHeld(folder) || this.empty(folder));
      unwatch();
    }
  }

  private async empty(folder: string): Promise<void> {
    const aside = new Aside(this.ctx.root, folder);
    await aside.putBack();
    if (aside.replaced.length)
      this.ctx.notice(`The run wrote ${someOf(aside.replaced)} anew. What was there went to .e2e-harness/replaced/.`);
  }

  private take(lock: string, { files, folders }: LeftoverPaths): void {
    const { root } = this.ctx;
    this.hold(lock);
    new Aside(root, folderOf(lock)).take(files);
    for (const dir of folders.map((folder) => path.join(root, folder)))
      if (lstat(dir)?.isDirectory() && !fs.readdirSync(dir).length) fs.rmdirSync(dir);
  }

  /** Each run that needs the files away has a file `run.PID.*` in their folder. */
  private hold(lock: string): void {
    if (this.held.has(lock)) return;
    const unlessHeld = `rm -f ${this.id}; for run in run.*; do pid=\${run#run.}; kill -0 "\${pid%.*}" && exit; done`;
    this.held.set(lock, new Aside(this.ctx.root, folderOf(lock)).putBackOnKill(unlessHeld));
    fs.mkdirSync(folderOf(lock), { recursive: true });
    fs.writeFileSync(path.join(folderOf(lock), this.id), '');
  }

  /** Unlike a stamp, this stays the same when the file is moved. */
  private versionOf(file: string): string {
    const stat = lstat(path.join(this.ctx.root, file));
    return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}` : '';
  }
}

/** After a crash, a process id may come to name another process, so a hold also ends by age. */
function isHeld(folder: string): boolean {
  const isRecent = (name: string): boolean => (lstat(path.join(folder, name))?.mtimeMs ?? 0) > Date.now() - DAY_MS;
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.some((name) => name.startsWith('run.') && isLiveUser(name) && isRecent(name));
}

function folderOf(lock: string): string {
  return `${lock}.leftovers`;
}
