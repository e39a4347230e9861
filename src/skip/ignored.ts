// Compares the files that git ignores with those of an earlier result. Each ignored path must be as that run found
// it, or as it left it if the changes in between are known to be the tests' own.
import path from 'node:path';
import { readJson } from '../base/disk.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { sha256 } from '../base/text.js';
import { changesBetween, digestOfIgnored, type Ignored, readIgnored } from '../workspace/ignored.js';
import { type StoredTestWrites, TestWrites } from '../workspace/test-writes.js';
import type { Tree } from '../workspace/tree.js';

/** For each ignored path, the digests under which a result holds. An empty digest means that the path is absent. */
export type AcceptedDigests = Record<string, string[]>;

export class IgnoredFiles {
  private after?: Map<string, string>;

  static async read(tree: Tree): Promise<IgnoredFiles> {
    const files = readIgnored(tree);
    return new IgnoredFiles(tree, files, await digestsOf(tree, files));
  }

  private constructor(
    private readonly tree: Tree,
    private readonly files: Ignored,
    private readonly before: Map<string, string>,
  ) {}

  /** Looks again after the run. What may have been built by hand meanwhile is not what was tested. */
  async noteEnd(tree: Tree): Promise<void> {
    const files = readIgnored(tree);
    const after = await digestsOf(tree, files);
    const changes = changesBetween(this.files, files).filter(
      ({ place }) => this.before.get(place) !== after.get(place),
    );
    const stateFile = path.join(stateDir(tree.plan.root), 'test-writes.json');
    const testWrites = new TestWrites(readJson<StoredTestWrites>(stateFile));
    for (const { place } of await testWrites.unexplained(changes, this.tree, tree))
      after.set(place, this.before.get(place) ?? '');
    if (changes.length) writeAtomically(stateFile, JSON.stringify(testWrites));
    this.after = after;
  }

  /** `salt` keeps anyone from trying guesses at a file's content against the result. */
  accepted(salt: string): AcceptedDigests {
    const { before, after = before } = this;
    const places = [...new Set([...before.keys(), ...after.keys()])];
    return Object.fromEntries(
      places.map((place) => [place, [before, after].map((digests) => salted(salt, digests.get(place)))]),
    );
  }

  changedSince(accepted: AcceptedDigests, salt: string): string[] {
    const known = new Map(Object.entries(accepted));
    return [...new Set([...this.before.keys(), ...known.keys()])].filter(
      (place) => !(known.get(place) ?? ['']).includes(salted(salt, this.before.get(place))),
    );
  }
}

function salted(salt: string, digest: string | undefined): string {
  return digest ? sha256(salt + digest).slice(0, 32) : '';
}

async function digestsOf({ plan }: Tree, ignored: Ignored): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  for (const [place, files] of ignored) digests.set(place, await digestOfIgnored(plan.root, files));
  return digests;
}
