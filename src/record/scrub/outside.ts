// Scrubs the traces, reports and JUnit files that are written outside a run's folder, among the user's other files.
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../../base/context.js';
import { lstat, readJson, stampOf } from '../../base/disk.js';
import { messageOf } from '../../base/errors.js';
import { ancestors, stateDir, tempDir, writeAtomically } from '../../base/files.js';
import { noteMarkedFiles, recallMarkedFiles } from '../../base/marked-files.js';
import type { Scope } from '../../base/scope.js';
import { watch } from '../../base/watchdog.js';
import { restore, writtenSince } from '../../base/written.js';
import { learnFromFolder, scrubFolder, type ScrubOptions } from './index.js';

/** This file holds only ids, which `--last-failed` needs as they are. */
const LAST_RUN = '.last-run.json';

/** In the state folder: the files that reporters' programs have created, which they may overwrite in a later run. */
const CREATED_EARLIER = 'reporter-files.json';

export interface OutsideOptions extends Pick<ScrubOptions, 'withholdMedia' | 'signal'> {
  /** A folder whose traces and HAR files may show tokens that the results hold too. */
  learnFrom?: string;
}

/** The files `only` in `dir`, which were last scrubbed when `knew` secrets were known. */
interface Folder {
  dir: string;
  only: string[];
  knew: number;
}

export class OutsideFiles {
  /** The note (see base/written.ts) in which places are listed before they are written to. */
  readonly note: string;
  private folders: Folder[] = [];
  /** Each file's stamp after it was scrubbed. */
  private readonly stamps = new Map<string, string>();

  constructor(
    private readonly ctx: Context,
    private readonly options: OutsideOptions,
    private readonly onWarning: (message: string) => void,
  ) {
    this.note = path.join(tempDir(ctx.scope, 'results'), 'note.json');
    recallMarkedFiles(this.note, this.createdEarlier());
  }

  /**
   * Scrubs as the context's scope ends, also after Ctrl-C, which is how UI mode and a served report are left. If this
   * process is killed first, the watchdog undoes the writing.
   */
  scrubAfter(exited: Promise<unknown>): void {
    const unwatch = watch({ kind: 'written', note: this.note });
    this.ctx.scope.defer(async () => {
      await exited;
      await this.scrub().catch((error) => this.warnOfFailure(error));
      unwatch();
    });
  }

  /** For a scope that outlasts the context's and may learn more secrets. A file that was written since is another run's. */
  scrubAgainWith(scope: Scope): void {
    scope.defer(async () => {
      for (const folder of this.folders) {
        const isUnchanged = (file: string): boolean => this.stamps.get(file) === stampOf(lstat(file));
        folder.only = folder.only.filter((name) => isUnchanged(path.join(folder.dir, name)));
      }
      await this.scrubFolders(true).catch((error) => this.warnOfFailure(error));
    });
  }

  private async scrub(): Promise<void> {
    const { note, options, ctx } = this;
    const created = noteMarkedFiles(note, 'all');
    this.folders = byFolder(writtenSince(note)).map(([dir, only]) => ({ dir, only, knew: 0 }));
    if (options.learnFrom && this.folders.length) await learnFromFolder(options.learnFrom, ctx.secrets, ctx.overtime);
    await this.scrubFolders(false);
    // A trace in one folder may show a token that a report in another holds.
    await this.scrubFolders(true);
    const files = new Set(this.folders.flatMap(({ dir, only }) => only.map((name) => path.join(dir, name))));
    for (const file of files) this.stamps.set(file, stampOf(lstat(file)));
    // Only what the run wrote is withheld.
    restore(note, (file) => files.has(file) && !fs.existsSync(file));
    if (!created.length) return;
    const known = [...new Set([...this.createdEarlier(), ...created])].filter((file) => fs.existsSync(file));
    writeAtomically(path.join(stateDir(ctx.root), CREATED_EARLIER), JSON.stringify(known));
  }

  private createdEarlier(): string[] {
    return readJson<string[]>(path.join(this.ctx.root, '.e2e-harness', CREATED_EARLIER)) ?? [];
  }

  private async scrubFolders(again: boolean): Promise<void> {
    const { secrets } = this.ctx;
    for (const folder of this.folders.filter(({ knew }) => !again || knew < secrets.size)) {
      const { dir, only } = folder;
      const options = { ...this.options, only, again, staysHere: true };
      const { withheld, renamed, knew } = await scrubFolder(dir, secrets, options);
      Object.assign(folder, { knew, only: only.map((name) => renamed.get(name) ?? name) });
      for (const { file, reason } of withheld) this.warn(`Withheld ${file}: ${reason}`);
    }
  }

  private warnOfFailure(error: unknown): void {
    this.warn(`The traces and reports are not scrubbed: ${messageOf(error)}`);
  }

  private warn(message: string): void {
    this.onWarning(this.ctx.secrets.scrub(message));
  }
}

/** The files by the folder that their outermost place is in, and relative to it. */
function byFolder(written: ReturnType<typeof writtenSince>): [dir: string, files: string[]][] {
  const places = new Set(written.map(({ place }) => place));
  const folders = new Map<string, string[]>();
  for (const { place, files } of written) {
    const dir = path.dirname(place);
    if (ancestors(dir).some((outer) => places.has(outer))) continue;
    const names = folders.get(dir) ?? [];
    for (const file of files) if (path.basename(file) !== LAST_RUN) names.push(path.relative(dir, file));
    if (names.length) folders.set(dir, names);
  }
  return [...folders];
}
