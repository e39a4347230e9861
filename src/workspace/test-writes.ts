// Tells the ignored files that tests and their stack write, such as uploads or a saved login, from a build that
// somebody ran by hand at the same time. No system call says who wrote a file, so a write counts as a hand build until
// two test runs in a row have written different content there while no source file changed, which no build would do.
import fs from 'node:fs';
import path from 'node:path';
import { contentOf } from '../base/disk.js';
import { sha256 } from '../base/text.js';
import { looksLikeSpec } from '../plan/specs.js';
import type { FileChange } from './ignored.js';
import type { Tree } from './tree.js';

const PROGRAM = /\.([cm]?js|py|rb|php|jar|class|dll|so|wasm)$/;
const MOST_CREATED = 20_000;

/** A key is a file, or `PLACE/*` for all the files that tests created under one ignored path. */
export interface StoredTestWrites {
  proven?: string[];
  created?: string[];
  /** The previous test run: the sources that it ran on, and a digest of what it wrote under each key. */
  previous?: { sources: string; written: [key: string, digest: string][] };
}

export class TestWrites {
  private readonly proven: Set<string>;
  private readonly created: Set<string>;
  private previous: StoredTestWrites['previous'];

  constructor({ proven, created, previous }: StoredTestWrites = {}) {
    this.proven = new Set(proven);
    this.created = new Set(created);
    this.previous = previous;
  }

  /** Learns from what changed during one test run, and returns the changes that may be a hand build. */
  async unexplained(changes: FileChange[], before: Tree, after: Tree): Promise<FileChange[]> {
    for (const change of changes) if (!change.before) this.created.add(change.file);
    const written = new Map<string, string>();
    for (const change of changes.filter((each) => each.now && !this.proven.has(this.keyOf(each)))) {
      const content = await contentOf(path.join(after.plan.root, change.file), change.now!).catch(() => '');
      written.set(this.keyOf(change), sha256([written.get(this.keyOf(change)), change.file, content].join()));
    }
    const sources = written.size ? digestOfSources(after) : '';
    for (const [key, digest] of this.previous?.sources === sources ? this.previous.written : [])
      if ((written.get(key) ?? digest) !== digest) this.proven.add(key);
    this.previous =
      written.size && digestOfSources(before) === sources ? { sources, written: [...written] } : undefined;
    return changes.filter((change) => !this.proven.has(this.keyOf(change)) || replacesProgram(change));
  }

  toJSON(): StoredTestWrites {
    return { proven: [...this.proven], created: [...this.created].slice(-MOST_CREATED), previous: this.previous };
  }

  private keyOf({ place, file }: FileChange): string {
    return this.created.has(file) ? `${place}/*` : file;
  }
}

function digestOfSources({ hashes }: Tree): string {
  return sha256([...hashes].filter(([file]) => !looksLikeSpec(file)).join('\0'));
}

/** A process loads a script or a binary once, so it would go on with the old one. */
function replacesProgram({ file, before, now }: FileChange): boolean {
  const isExecutable = (stat: fs.Stats): boolean => stat.isFile() && (stat.mode & fs.constants.S_IXUSR) !== 0;
  return !!before && !!now && (PROGRAM.test(file) || isExecutable(before));
}
