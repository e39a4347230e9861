// Lists, renames and removes the files of a folder that is being scrubbed.
import fs from 'node:fs';
import path from 'node:path';
import type { Secrets } from '../../base/secrets.js';
import { reasonOf } from './content.js';
import { scrubName } from './names.js';

export interface Listed {
  /** Relative to the folder. */
  name: string;
  size: number;
  /** Why the file cannot be kept. */
  problem?: string;
}

/** Everything in a folder but its folders, which are added to `folders`. Links are never followed. */
export function listFolder(dir: string, folders: string[] = [], name = ''): Listed[] {
  const file = path.join(dir, name);
  try {
    const stat = (name ? fs.lstatSync : fs.statSync)(file, { throwIfNoEntry: false });
    if (!stat) return [];
    if (stat.isFile()) return [{ name, size: stat.size }];
    if (!stat.isDirectory()) return [{ name, size: 0, problem: 'it is a link or a special file' }];
    folders.push(name);
    return fs.readdirSync(file).flatMap((child) => listFolder(dir, folders, path.join(name, child)));
  } catch (error) {
    return [{ name, size: 0, problem: reasonOf(error) }];
  }
}

export function remove(dir: string, name: string): void {
  try {
    fs.rmSync(path.join(dir, name), { recursive: true, force: true });
  } catch {
    // What another user owns, as a container's files may be, stays. It is not uploaded.
  }
}

/** Renames the files whose names hold a secret or would fail an upload. Those that are `stuck` are removed. */
export function renameUnsafe(
  dir: string,
  names: string[],
  safeName: (name: string) => string,
): { renamed: Map<string, string>; stuck: Map<string, string> } {
  const renamed = new Map<string, string>();
  const stuck = new Map<string, string>();
  for (const name of names) {
    const wanted = safeName(name);
    if (wanted === name) continue;
    try {
      const target = freeName(dir, wanted);
      fs.mkdirSync(path.dirname(path.join(dir, target)), { recursive: true });
      fs.renameSync(path.join(dir, name), path.join(dir, target));
      renamed.set(name, target);
    } catch (error) {
      stuck.set(name, reasonOf(error));
      remove(dir, name);
    }
  }
  return { renamed, stuck };
}

/** Removes the folders with a secret in their names, which renaming has left empty. */
export function removeSecretFolderNames(dir: string, folders: string[], secrets: Secrets): void {
  for (const name of folders) {
    if (scrubName(name, secrets) !== name && !listFolder(dir, [], name).length) remove(dir, name);
  }
}

function freeName(dir: string, wanted: string): string {
  const { dir: parent, name, ext } = path.parse(wanted);
  let free = wanted;
  for (let count = 2; fs.existsSync(path.join(dir, free)); count++) free = path.join(parent, `${name}-${count}${ext}`);
  return free;
}
