// The files that compilers write outside a build's outputs. Paths are relative to the plan's folder.
import fs from 'node:fs';
import path from 'node:path';
import { contentOf, isUnder, lstat, stampOf } from '../base/disk.js';
import type { Build, Plan } from '../plan/types.js';
import { ignoredSources } from '../workspace/ignored-sources.js';
import { isEnvFile, takeSnapshot } from '../workspace/snapshot.js';
import { Ledger } from './ledger.js';

/** Code, logs and databases, which hold no compiler's state and which a running program may need. */
const NOT_STATE = /\.([cm]?[jt]sx?|css|html|pyc|log|pid|lock|(db|sqlite3?)(-\w+)?)$|(^|\/)\.DS_Store$/;

export function isBuildInfo(file: string): boolean {
  return file.endsWith('.tsbuildinfo');
}

/** The outputs and compiler caches of all builds. */
export function buildFolders(plan: Plan): string[] {
  return [...plan.builds.values()].flatMap(({ outputs, caches }) => [...outputs, ...caches]);
}

/** Takes paths from `top`. */
function outsideBuilds(plan: Plan, top: string, files: Iterable<string>): string[] {
  const places = buildFolders(plan);
  const absolute = [...files].map((file) => path.join(top, file));
  return absolute
    .filter((file) => !places.some((place) => isUnder(path.resolve(plan.root, place), file)))
    .map((file) => path.relative(plan.root, file));
}

/** `tsc --incremental` trusts these files and never looks whether its outputs are there, so they go with the outputs. */
export async function removeBuildInfo(plan: Plan): Promise<void> {
  const { top, untracked, ignoredFiles, ignoredFolders } = await takeSnapshot(plan.root);
  const within = (folder: string, depth: number): string[] => {
    const isPackages = path.basename(folder) === 'node_modules';
    const names = depth && lstat(path.join(top, folder))?.isDirectory() ? namesIn(path.join(top, folder)) : [];
    return names.flatMap((name) => {
      if (isBuildInfo(name)) return `${folder}/${name}`;
      return (isPackages ? /^\.(tmp|cache)$/ : /^\.?[^.]+$/).test(name) ? within(`${folder}/${name}`, depth - 1) : [];
    });
  };
  const folders = outsideBuilds(plan, top, ignoredFolders).map((dir) => path.relative(top, path.join(plan.root, dir)));
  const files = [...untracked, ...ignoredFiles, ...folders.flatMap((folder) => within(folder, 3))].filter(isBuildInfo);
  for (const file of outsideBuilds(plan, top, files)) fs.rmSync(path.join(plan.root, file), { force: true });
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return []; // Another user's, such as a container's volume.
  }
}

/** Starts to watch the ignored files. The function that it returns notes in the ledger which were written since. */
export async function watchSideFiles(plan: Plan, ledger: Ledger): Promise<() => Promise<void>> {
  /** The ignored files that lie in no ignored folder. Only those are searched for a compiler's state. */
  let loose = new Set<string>();
  const read = async (): Promise<Map<string, fs.Stats | undefined>> => {
    const snapshot = await takeSnapshot(plan.root);
    loose = new Set(outsideBuilds(plan, snapshot.top, snapshot.ignoredFiles));
    const ignored = new Set([...snapshot.ignoredFiles, ...ignoredSources(snapshot, plan.root, buildFolders(plan))]);
    const files = outsideBuilds(plan, snapshot.top, ignored).filter((file) => !isEnvFile(file) && !isBuildInfo(file));
    return new Map(files.map((file) => [file, lstat(path.join(plan.root, file))]));
  };
  const before = await read();
  return async () => {
    const rewrittenBefore = ledger.rewritten;
    ledger.rewritten = new Set();
    for (const [file, stat] of await read()) {
      if (!stat || stampOf(stat) === stampOf(before.get(file))) continue;
      if (!ledger.state.has(file) && !NOT_STATE.test(file) && loose.has(file)) ledger.state.set(file, 'suspected');
      if (before.has(file) && !ledger.created.has(file)) {
        // A single change may have been a person's or a watcher's, during the build.
        ledger.rewritten.add(file);
        if (!rewrittenBefore.has(file)) continue;
      }
      ledger.created.set(file, await contentOf(path.join(plan.root, file), stat).catch(() => ''));
    }
  };
}

/** The files that these builds wrote outside their outputs and that nobody has changed since. They are no inputs. */
export async function ownSideFiles(plan: Plan, builds: Iterable<Build>): Promise<string[]> {
  const own: string[] = [];
  for (const [file, content] of [...builds].flatMap((build) => [...new Ledger(plan, build).created])) {
    const stat = lstat(path.join(plan.root, file));
    if (stat && content === (await contentOf(path.join(plan.root, file), stat))) own.push(file);
  }
  return own;
}
