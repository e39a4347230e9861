// Moves files into a holding folder and back again, so that they are out of a build's way and never lost.
import fs from 'node:fs';
import path from 'node:path';
import { contentOf, lstat, readJson } from '../base/disk.js';
import { codeOf } from '../base/errors.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { shellQuote } from '../base/text.js';
import { watch } from '../base/watchdog.js';

const VERSIONS_KEPT = 10;
/** The watchdog starts a program for each file, and an old build may have left thousands. */
const PUT_BACK_MS = 5 * 60_000;

/** Paths are relative to `root`. */
export class Aside {
  /** The files whose place was taken. They are in `.e2e-harness/replaced/`. */
  readonly replaced: string[] = [];
  private readonly index: string;
  private files: string[];

  /** `folder` may already hold files, from another run or a killed one. */
  constructor(
    private readonly root: string,
    private readonly folder: string,
  ) {
    this.index = path.join(folder, 'index.json');
    this.files = readJson<string[]>(this.index) ?? [];
  }

  /** Has the watchdog put the files back if this process is killed, after `prelude`. Returns the function that cancels. */
  putBackOnKill(prelude = ''): () => void {
    const command = `cd ${shellQuote(this.folder)} || exit\n${prelude}\nsh put-back.sh`;
    return watch({ kind: 'command', command, cwd: '/', env: { PATH: process.env.PATH ?? '' }, timeoutMs: PUT_BACK_MS });
  }

  /** Moves files, links and empty folders away until `putBack`. */
  take(files: Iterable<string>): void {
    const from = this.files.length;
    this.files = [...this.files, ...[...files].filter((file) => lstat(this.at(file)))];
    if (this.files.length === from) return;
    const lines = this.files.map((file, at) => {
      const [place, parent] = [this.at(file), path.dirname(this.at(file))].map(shellQuote);
      return `[ -e ${place} ] || { [ -d ${parent} ] || mkdir -p ${parent}; mv ${at} ${place}; }\n`;
    });
    writeAtomically(this.index, JSON.stringify(this.files));
    writeAtomically(path.join(this.folder, 'put-back.sh'), lines.reverse().join(''));
    this.files.forEach((file, at) => at >= from && move(this.at(file), path.join(this.folder, String(at))));
  }

  /** Returns the files that went back. Where a file of the same name was written meanwhile, the newer one stays. */
  async putBack(): Promise<string[]> {
    const back: string[] = [];
    for (const [at, file] of [...this.files.entries()].reverse()) {
      const [kept, place] = [path.join(this.folder, String(at)), this.at(file)];
      const [stat, inPlace] = [lstat(kept), lstat(place)];
      if (!stat || (inPlace && (await contentOf(kept, stat)) === (await contentOf(place, inPlace)))) continue;
      try {
        if (inPlace) this.replace(file, kept);
        else move(kept, place);
        if (!inPlace) back.push(file);
      } catch (error) {
        // The file's folder has become a file.
        if (codeOf(error) !== 'ENOTDIR' && codeOf(error) !== 'EEXIST') throw error;
        this.replace(file, kept);
      }
    }
    if (this.files.length) fs.rmSync(this.folder, { recursive: true, force: true });
    this.files = [];
    return back;
  }

  /** Moves a file to `.e2e-harness/replaced/` for good. Earlier versions there become `NAME~1`, `NAME~2` and so on. */
  replace(file: string, from = this.at(file)): void {
    const to = path.join(stateDir(this.root), 'replaced', file.replaceAll('/', '+').slice(-200));
    const version = (age: number): string => (age ? `${to}~${age}` : to);
    fs.rmSync(version(VERSIONS_KEPT - 1), { recursive: true, force: true });
    for (let age = VERSIONS_KEPT - 2; age >= 0; age--) if (lstat(version(age))) move(version(age), version(age + 1));
    move(from, to);
    this.replaced.push(file);
  }

  private at(file: string): string {
    return path.join(this.root, file);
  }
}

function move(from: string, to: string): void {
  fs.mkdirSync(path.dirname(to), { recursive: true });
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    fs.rmSync(from, { recursive: true });
  }
}
