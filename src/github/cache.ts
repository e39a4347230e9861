// GitHub's cache, behind the engine's `RemoteCache` interface.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { RemoteCache } from '../base/context.js';
import { isInside } from '../base/files.js';
import { tempFolder, workspace } from './event.js';

/** A miss that took longer than this was the library's five tries at a broken service. */
const RETRIED_MS = 20_000;

/**
 * The library packs a file under its path from the workspace, but tells entries apart by these patterns alone. So a
 * comment adds that path, or a runner with another layout would unpack to the wrong place; and `~` stands for the
 * home folder, so that Linux and macOS runners with the same layout share an entry.
 */
function patternsFor(file: string): string[] {
  const home = os.homedir();
  const pattern = isInside(home, file) ? path.join('~', path.relative(home, file)) : file;
  const packed = path.relative(workspace(), file);
  return isInside(workspace(), file) ? [packed] : [pattern, `# ${packed}`];
}

/** Loaded on first use, as many jobs never need it. */
function library(): Promise<typeof import('@actions/cache')> {
  // The library gives tar paths with `..` from this folder, which go wrong if the folder is a symbolic link.
  process.env.GITHUB_WORKSPACE = workspace();
  return import('@actions/cache');
}

/**
 * The library reports a broken service as a miss, after retrying for half a minute. Throwing then lets the engine
 * leave the cache alone, where it would otherwise wait as long again for every entry.
 */
async function restore(files: string[], key: string, prefixes?: string[]): Promise<string | undefined> {
  const { restoreCache } = await library();
  const start = Date.now();
  const found = await restoreCache(files.flatMap(patternsFor), key, prefixes);
  if (!found && Date.now() - start > RETRIED_MS) throw new Error('the service kept failing');
  return found;
}

/**
 * Unlike a restore, a slow save says nothing of the service: the library packs before it learns that a key is taken.
 */
async function save(files: string[], key: string): Promise<void> {
  await (await library()).saveCache(files.flatMap(patternsFor), key);
}

/** GitHub's cache, where the runner offers one. */
export function remoteCache(): RemoteCache | undefined {
  return process.env.ACTIONS_RUNTIME_TOKEN ? { restore, save } : undefined;
}

let usesGzip = false;

/**
 * The cache for job reports and history, which jobs on different machines must all read. The library uses zstd where it
 * finds that program and gzip elsewhere, as in most containers, and an entry of one kind is a miss for the other. So
 * this puts a `zstd` that prints no version on PATH, which forces gzip for the rest of the process: call it only after
 * the run.
 */
export function cacheBetweenJobs(): RemoteCache | undefined {
  if (!usesGzip) {
    const bin = fs.mkdtempSync(path.join(tempFolder(), 'gzip-'));
    fs.writeFileSync(path.join(bin, 'zstd'), '#!/bin/sh\n', { mode: 0o755 });
    process.env.PATH = bin + path.delimiter + process.env.PATH;
    usesGzip = true;
  }
  return remoteCache();
}
