// Runs a build that shares an output folder with another build of its lane. Neither can be cached, but each starts
// without the files that it wrote last time and without anybody else's but the other build's.
import fs from 'node:fs';
import path from 'node:path';
import { lstat, readJson, stampOf } from '../base/disk.js';
import { stateDir, writeAtomically } from '../base/files.js';
import type { Build, Plan } from '../plan/types.js';
import { removeDataCaches } from './compiler-caches.js';
import { Ledger } from './ledger.js';
import type { Leftovers } from './leftovers.js';
import { OutputTree } from './output-tree.js';
import { removeBuildInfo } from './side-files.js';

/** Notes which build last wrote each file. It is also the lock of all these builds, so only one writes at a time. */
export function jointLedgerFile(plan: Plan): string {
  return path.join(stateDir(plan.root), 'builds', 'joint');
}

export async function runJointly(
  plan: Plan,
  build: Build,
  leftovers: Leftovers,
  run: () => Promise<void>,
): Promise<void> {
  const ledgerFile = jointLedgerFile(plan);
  const writers = new Map(readJson<[string, { build: string; stamp: string }][]>(ledgerFile));
  const tree = new OutputTree(plan, build, new Ledger(plan, build));
  const tracked = await tree.tracked();
  const untrackedFiles = (): [string, fs.Stats][] =>
    [...tree.scan()].filter(([file, stat]) => !stat.isDirectory() && !tracked.has(file));

  const files: string[] = [];
  for (const [file, stat] of untrackedFiles()) {
    const writer = writers.get(file);
    if (writer?.stamp !== stampOf(stat) || !plan.builds.has(writer.build)) {
      if (!leftovers.isWrittenByRun(file, stat) && !tree.isLinkToOutside(file)) files.push(file);
    } else if (writer.build === build.name) fs.unlinkSync(tree.at(file));
  }
  leftovers.setAside(ledgerFile, build.name, { files, folders: [] });
  removeDataCaches(plan, build);
  await removeBuildInfo(plan);

  const before = tree.scan();
  try {
    await run();
  } finally {
    for (const [file, stat] of untrackedFiles())
      if (stampOf(stat) !== stampOf(before.get(file))) writers.set(file, { build: build.name, stamp: stampOf(stat) });
    writeAtomically(ledgerFile, JSON.stringify([...writers].filter(([file]) => lstat(tree.at(file)))));
  }
}
