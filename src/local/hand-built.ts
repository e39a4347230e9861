// Notices when files that git ignores change under a stack that is up, as they do when an app is rebuilt by hand.
// A change counts, and so restarts the services that may have read the file, unless it is known to be the stack's own.
import path from 'node:path';
import { contentOf, lstat, stampOf } from '../base/disk.js';
import { ancestors } from '../base/files.js';
import { ownSideFiles } from '../build/side-files.js';
import { looksLikeSpec } from '../plan/specs.js';
import type { Plan } from '../plan/types.js';
import { changesBetween, type FileChange, type Ignored, readIgnored } from '../workspace/ignored.js';
import { TestWrites } from '../workspace/test-writes.js';
import { Tree } from '../workspace/tree.js';

const SQLITE = /\.(db|sqlite3?)$/;
const SQLITE_JOURNAL = /\.(db|sqlite3?)-(wal|shm|journal)$/;

export interface HandChange extends FileChange {
  /** It happened while the stack was starting or tests ran, so it may be their own writing. */
  isDoubtful?: boolean;
}

export class HandBuilt {
  /** The ignored files, and all the others, at the latest look. */
  private known: Ignored = new Map();
  private tree?: Tree;
  private readonly testWrites = new TestWrites();
  /** The content of the files that changed while tests ran, by file, for as long as the stamp holds. */
  private readonly contents = new Map<string, { stamp: string; content: string }>();
  /** The ignored paths that starting the stack writes to, as `npm run build && npm start` does. */
  private readonly writtenAtStart = new Set<string>();
  /** What else changed during the latest restart. A service may have read the file just before. */
  private changedAtRestart: FileChange[] = [];
  /** The paths among those that the latest look reported, if it found no edit. */
  private suspects = new Set<string>();
  private testsEndedAt = 0;
  private running = 0;

  /** Takes the files as they are once the stack, or a part of it, has started. Its start began at `startedAt`. */
  async noteStart(plan: Plan, startedAt: number): Promise<void> {
    const tree = await Tree.read(plan);
    const present = readIgnored(tree);
    const changes = changesBetween(this.known, present).filter(({ now }) => this.tree || now!.ctimeMs >= startedAt);
    // A watcher's build follows an edit, so what the next start writes again without one is the start's own work.
    for (const { place } of changes) if (!this.tree || this.suspects.has(place)) this.writtenAtStart.add(place);
    const ofBuilds = new Set(changes.length ? await ownSideFiles(plan, plan.builds.values()) : []);
    this.changedAtRestart = changes.filter(
      (change) => !this.writtenAtStart.has(change.place) && !ofBuilds.has(change.file) && !isLiveDatabase(change),
    );
    [this.known, this.tree] = [present, tree];
  }

  async whileTesting<T>(tests: Promise<T>): Promise<T> {
    this.running++;
    return tests.finally(() => {
      this.running--;
      this.testsEndedAt = Date.now() + 1;
    });
  }

  /** The changes since the latest look that may be a build by hand. Each is reported once. */
  async changes(tree: Tree): Promise<HandChange[]> {
    const { root } = tree.plan;
    const present = readIgnored(tree);
    const [duringTests, outside]: [FileChange[], FileChange[]] = [[], []];
    for (const change of changesBetween(this.known, present).filter((each) => !isLiveDatabase(each))) {
      const time = (change.now ?? ancestors(path.join(root, change.file)).map(lstat).find(Boolean))?.ctimeMs ?? 0;
      if (!this.running && time > this.testsEndedAt) outside.push(change);
      else if (await this.differs(root, change)) duringTests.push(change);
    }
    const before = this.tree ?? tree;
    const unexplained = duringTests.length ? await this.testWrites.unexplained(duringTests, before, tree) : [];
    const atRestart = this.changedAtRestart.splice(0);
    const isEdited = atRestart.length > 0 && before.differencesTo(tree).some((file) => !looksLikeSpec(file));
    this.suspects = new Set(isEdited ? [] : atRestart.map(({ place }) => place));
    [this.known, this.tree] = [present, tree];
    return [...outside, ...[...unexplained, ...atRestart].map((change) => ({ ...change, isDoubtful: true }))];
  }

  /** False where tests wrote a file again with the content that they gave it last time. */
  private async differs(root: string, { file, before, now }: FileChange): Promise<boolean> {
    const last = this.contents.get(file);
    const content = now && (await contentOf(path.join(root, file), now).catch(() => undefined));
    if (content === undefined) this.contents.delete(file);
    else this.contents.set(file, { stamp: stampOf(now), content });
    return last?.stamp !== stampOf(before) || last.content !== content;
  }
}

/** SQLite shows a write to every connection, so only a file that was swapped for another leaves a service behind. */
function isLiveDatabase({ file, before, now }: FileChange): boolean {
  return SQLITE_JOURNAL.test(file) || (SQLITE.test(file) && !!now && (!before || before.ino === now.ino));
}
