// A user namespace knows one user and one group. An overlay there cannot copy a file or folder with another owner, so
// writing to it gives EOVERFLOW. These files are copied into the view beforehand, as the user's own.
import fs from 'node:fs';
import path from 'node:path';
import type { Env } from '../../base/context.js';
import { lstat, stampOf } from '../../base/disk.js';
import { HarnessError } from '../../base/errors.js';
import { runCommand } from '../../base/process.js';
import { entriesOf, isAllowed } from './deleted.js';
import type { Mount } from './mounts.js';

const MAX_FILES = 2000;
const MAX_BYTES = 100 * 1024 * 1024;

/** The readable files and folders under `root` of another user or group, outermost first. Throws if they are too many. */
export async function findForeign(root: string, env: Env): Promise<string[]> {
  const foreign = ['(', '!', '-uid', `${process.getuid?.()}`, '-o', '!', '-gid', `${process.getgid?.()}`, ')'];
  const command = ['find', root, '-xdev', ...foreign, '(', '-type', 'l', '-o', '-readable', ')', '-printf', '%P\\0'];
  const files = (await runCommand({ command, cwd: '/', env })).stdout.split('\0').slice(0, -1);
  const sizeOf = (file: string): number => lstat(path.join(root, file))?.size ?? 0;
  if (files.length > MAX_FILES || files.reduce((sum, file) => sum + sizeOf(file), 0) > MAX_BYTES) {
    const example = path.join(root, files[0] ?? '');
    const message = `Too much of the checkout belongs to another user or group to copy it, such as ${example}.`;
    throw new HarnessError('environment', message, { fix: 'Give those files your own user and group with chown -R.' });
  }
  return files;
}

/** The folders in a temp folder that others made for everyone to write in, such as `.X11-unix`. */
export function commonFolders(temp: string): string[] {
  return [...entriesOf(temp).keys()].filter((name) => {
    const stat = lstat(path.join(temp, name));
    const isOwn = stat?.uid === process.getuid?.() && stat?.gid === process.getgid?.();
    return stat?.isDirectory() && !isOwn && isAllowed(path.join(temp, name), fs.constants.W_OK);
  });
}

/** Returns the stamp of each copy by its path, so that one which nothing changed is not written back. */
export function copyIntoView(dir: string, view: Mount, files: string[]): [string, string][] {
  const upper = path.join(dir, view.folder, 'upper');
  const copy = (file: string): void => {
    const [from, to] = [path.join(view.path, file), path.join(upper, file)];
    const stat = lstat(to) ? undefined : lstat(from);
    if (!stat) return;
    copy(path.dirname(file));
    if (stat.isDirectory()) {
      fs.mkdirSync(to);
      fs.chmodSync(to, stat.mode | 0o700);
    } else if (stat.isFile() || stat.isSymbolicLink()) {
      fs.cpSync(from, to, { preserveTimestamps: true, verbatimSymlinks: true });
    }
  };
  files.forEach(copy);
  return files.map((file) => [path.join(upper, file), stampOf(lstat(path.join(upper, file)))]);
}
