// Keeps the runs folder under a size cap by removing the evidence of the oldest runs. Records stay.
import fs from 'node:fs/promises';
import path from 'node:path';
import { readJson } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { listRuns, RECORD_FILES, runsDir } from './store.js';

const DEFAULT_CAP_MB = 2048;

function capBytes(env: NodeJS.ProcessEnv): number {
  const megabytes = Number(env.E2E_EVIDENCE_MAX_MB?.trim() || DEFAULT_CAP_MB);
  if (megabytes >= 0) return megabytes * 1024 * 1024;
  throw new HarnessError(
    'usage',
    `E2E_EVIDENCE_MAX_MB is "${env.E2E_EVIDENCE_MAX_MB}", not a number, so nothing was pruned.`,
  );
}

/** Links count as themselves. Another run may be pruning too, so a file may vanish. */
async function sizeOf(target: string): Promise<number> {
  const stat = await fs.lstat(target).catch(() => undefined);
  if (!stat?.isDirectory()) return stat?.size ?? 0;
  const names = await fs.readdir(target).catch(() => []);
  return sizeOfAll(names.map((name) => path.join(target, name)));
}

async function sizeOfAll(targets: string[]): Promise<number> {
  return (await Promise.all(targets.map(sizeOf))).reduce((sum, size) => sum + size, 0);
}

/** Nothing for a run folder that is a link: what it leads to is somebody else's. */
async function evidenceOf(dir: string): Promise<string[]> {
  if (!(await fs.lstat(dir)).isDirectory()) return [];
  return (await fs.readdir(dir)).filter((name) => !RECORD_FILES.includes(name)).map((name) => path.join(dir, name));
}

/**
 * A run in progress has no record yet, and so is not seen here. The newest run and `current` keep their evidence
 * whatever its size. A finished run never grows, so each is measured once.
 */
export async function pruneEvidence(root: string, env: NodeJS.ProcessEnv, current?: string): Promise<void> {
  const cap = capBytes(env);
  const ids = listRuns(root);
  if (ids.length < 2) return;
  const file = path.join(stateDir(root), 'evidence-sizes.json');
  const known = readJson<Record<string, number>>(file) ?? {};
  const sizes: Record<string, number> = {};
  let total = 0;
  for (const id of ids) {
    const dir = path.join(runsDir(root), id);
    sizes[id] = known[id] ?? (await sizeOfAll(await evidenceOf(dir)));
    total += sizes[id];
    if (total <= cap || sizes[id] === 0 || id === ids[0] || id === current) continue;
    for (const target of await evidenceOf(dir)) await fs.rm(target, { recursive: true, force: true });
    sizes[id] = 0;
  }
  writeAtomically(file, JSON.stringify(sizes));
}
