// A checkout's list of the files that one build wrote. The harness deletes only files that are on it.
import path from 'node:path';
import { lstat, readJson } from '../base/disk.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { sha256 } from '../base/text.js';
import type { Build, Plan } from '../plan/types.js';

const MOST_PAST_FILES = 50_000;

interface Stored {
  files?: [string, { stamp: string; content: string }][];
  past?: string[];
  leftovers?: string[];
  created?: [string, string][];
  rewritten?: string[];
  state?: [string, 'suspected' | 'confirmed'][];
}

/** Paths are relative to the plan's folder. */
export class Ledger {
  readonly file: string;
  /** The outputs that the build wrote, or a restore did. */
  readonly files: Map<string, { stamp: string; content: string }>;
  /** The untracked files among the outputs that the build was seen not to write. They may be set aside right now. */
  readonly leftovers: Set<string>;
  /** The content of the ignored files outside the outputs that the build created, such as `next-env.d.ts`. */
  readonly created: Map<string, string>;
  /** The ignored files outside the outputs that existed before the latest build and changed during it. */
  rewritten: Set<string>;
  /** Files outside the outputs in which a compiler may note what it need not write again. */
  readonly state: Map<string, 'suspected' | 'confirmed'>;
  /** Digests of the name and content of files that the build wrote earlier. */
  private readonly past: Set<string>;

  constructor(
    private readonly plan: Plan,
    build: Build,
  ) {
    // Builds that take turns in the same outputs share a ledger, so that each clears away the other's files.
    const first = [...plan.builds.values()].find(
      ({ outputs }) => outputs[0] && String(outputs) === String(build.outputs),
    );
    this.file = path.join(stateDir(plan.root), 'builds', sha256((first ?? build).name).slice(0, 16));
    const read = readJson<Stored | Stored['files']>(this.file) ?? {};
    const stored = Array.isArray(read) ? { files: read } : read;
    this.files = new Map(stored.files);
    this.past = new Set(stored.past);
    this.leftovers = new Set(stored.leftovers);
    this.rewritten = new Set(stored.rewritten);
    this.created = new Map(stored.created);
    this.state = new Map(stored.state);
  }

  /** Whether the build has ever given this file this content. A build by hand may have written it again since. */
  wrote(file: string, content: string): boolean {
    return this.files.get(file)?.content === content || this.past.has(pastKey(file, content));
  }

  note(file: string, stamp: string, content: string): void {
    this.forget(file);
    this.files.set(file, { stamp, content });
  }

  forget(file: string): void {
    const noted = this.files.get(file);
    if (noted) this.past.add(pastKey(file, noted.content));
    this.files.delete(file);
  }

  save(): void {
    const exists = (file: string): boolean => lstat(path.join(this.plan.root, file)) !== undefined;
    for (const file of this.files.keys()) if (!exists(file)) this.forget(file);
    const stored: Stored = {
      files: [...this.files],
      past: [...this.past].slice(-MOST_PAST_FILES),
      leftovers: [...this.leftovers].filter((file) => !this.files.has(file)).slice(-MOST_PAST_FILES),
      created: [...this.created].filter(([file]) => exists(file)),
      rewritten: [...this.rewritten],
      state: [...this.state],
    };
    writeAtomically(this.file, JSON.stringify(stored));
  }
}

function pastKey(file: string, content: string): string {
  return sha256(`${file}\0${content}`).slice(0, 20);
}
