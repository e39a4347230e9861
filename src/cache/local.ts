// The cache's folder. An entry is `entries/ID/files` with a `seal` over its content; `uses/` says who reads it now.
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '../base/errors.js';
import { removeWith } from '../base/files.js';
import { lock } from '../base/lock.js';
import type { Scope } from '../base/scope.js';
import { sha256 } from '../base/text.js';
import { contentOf, lstat, readJson, readText, scanTree, stampOf } from '../base/disk.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** File times advance in ticks, so a stamp says nothing about a file that was written a moment ago. */
const CLOCK_TICK_MS = 20;

interface Seal {
  digest: string;
  bytes: number;
}

export class LocalCache {
  private readonly user = `${process.pid}.${randomBytes(4).toString('hex')}`;

  constructor(
    readonly dir: string,
    private readonly scope: Scope,
  ) {}

  entry(id: string): string {
    return path.join(this.dir, 'entries', id);
  }

  /** Locks an entry, and keeps it from eviction until the scope ends. Returns the function that unlocks it. */
  async open(id: string, signal?: AbortSignal): Promise<() => Promise<void>> {
    const use = path.join(this.dir, 'uses', `${id}.${this.user}`);
    for (const name of ['uses', 'entries', 'staging']) fs.mkdirSync(path.join(this.dir, name), { recursive: true });
    this.scope.defer(() => fs.rmSync(use, { force: true }));
    fs.writeFileSync(use, this.user);
    return lock(path.join(this.dir, 'locks', id), { signal });
  }

  /** A new folder with an empty `files` in it, which `commit` can turn into an entry. */
  stage(): string {
    const staged = path.join(this.dir, 'staging', randomBytes(8).toString('hex'));
    removeWith(this.scope, staged);
    fs.mkdirSync(path.join(staged, 'files'), { recursive: true });
    return staged;
  }

  async seal(id: string, staged: string): Promise<void> {
    const tree = scanTree(staged, ['files']);
    const bytes = [...tree.values()].reduce((sum, stat) => sum + stat.size, 0);
    const seal: Seal = { digest: await digestOf(id, staged, tree), bytes };
    fs.writeFileSync(path.join(staged, 'seal'), JSON.stringify(seal));
  }

  commit(id: string, staged: string): void {
    fs.renameSync(staged, this.entry(id));
  }

  /** Whether a folder holds exactly what was sealed under this id. Its files are read only when their stamps changed. */
  async verify(id: string, folder: string): Promise<boolean> {
    try {
      const { digest } = readJson<Seal>(path.join(folder, 'seal')) ?? {};
      const settledBefore = Date.now() - CLOCK_TICK_MS;
      const tree = scanTree(folder, ['files']);
      const stamps = sha256(JSON.stringify([id, digest, [...tree].map(([file, stat]) => file + stampOf(stat))]));
      const checked = path.join(folder, 'checked');
      if (lstat(checked)?.isFile() === false) return false;
      if (readText(checked) !== stamps) {
        if (!lstat(folder)?.isDirectory() || digest !== (await digestOf(id, folder, tree))) return false;
        const isSettled = [...tree.values()].every((stat) => stat.ctimeMs < settledBefore);
        if (isSettled) await fs.promises.writeFile(checked, stamps).catch(() => undefined);
      }
      fs.utimesSync(folder, new Date(), new Date());
      return true;
    } catch {
      return false;
    }
  }

  /** Moves the entry aside first, so that an interrupted removal leaves no half of an entry. */
  async remove(id: string): Promise<void> {
    const aside = this.stage();
    fs.renameSync(this.entry(id), path.join(aside, 'removed'));
    await fs.promises.rm(aside, { recursive: true, force: true });
  }

  /** Removes the entries used longest ago until the rest fits, and what dead runs left behind. */
  async trim(maxBytes: number): Promise<void> {
    const entries = this.list('entries')
      .map(({ name, file, usedAt }) => ({ name, usedAt, bytes: readJson<Seal>(path.join(file, 'seal'))?.bytes ?? 0 }))
      .sort((a, b) => a.usedAt - b.usedAt);
    let total = entries.reduce((sum, entry) => sum + entry.bytes, 0);
    for (const { name, bytes } of entries) if (total > maxBytes && (await this.evict(name))) total -= bytes;

    const olderThan = (folder: string, days: number): { file: string }[] =>
      this.list(folder).filter(({ usedAt }) => usedAt < Date.now() - days * DAY_MS);
    const litter = [
      ...this.list('uses').filter(({ name }) => !isLiveUser(name)),
      ...olderThan('staging', 1),
      ...olderThan('transfer', 1),
      ...olderThan('node-compile-cache', 30),
      ...olderThan('latest', 90),
    ];
    for (const { file } of litter) await fs.promises.rm(file, { recursive: true, force: true });
  }

  private async evict(id: string): Promise<boolean> {
    const busy = new AbortController();
    const options = { signal: busy.signal, onWait: () => busy.abort() };
    const unlock = await lock(path.join(this.dir, 'locks', id), options).catch(() => undefined);
    try {
      if (!unlock || this.list('uses').some(({ name }) => name.startsWith(`${id}.`) && isLiveUser(name))) return false;
      await this.remove(id);
      return true;
    } finally {
      await unlock?.();
    }
  }

  private list(folder: string): { name: string; file: string; usedAt: number }[] {
    const dir = path.join(this.dir, folder);
    return (fs.existsSync(dir) ? fs.readdirSync(dir) : []).map((name) => {
      const file = path.join(dir, name);
      return { name, file, usedAt: lstat(file)?.mtimeMs ?? Date.now() };
    });
  }
}

/** Of a mode only the owner's execute bit counts, because unpacking applies the machine's umask. */
async function digestOf(id: string, folder: string, tree: Map<string, fs.Stats>): Promise<string> {
  const hash = createHash('sha256').update(id);
  for (const [file, stat] of tree) {
    const mode = stat.mode & (fs.constants.S_IFMT | fs.constants.S_IXUSR);
    hash.update(JSON.stringify([file, mode, await contentOf(path.join(folder, file), stat)]));
  }
  return hash.digest('hex');
}

/** Takes a file name of the form `NAME.PID.RANDOM`, and tells whether that process still runs. */
export function isLiveUser(use: string): boolean {
  try {
    return process.kill(Number(use.split('.')[1]), 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
