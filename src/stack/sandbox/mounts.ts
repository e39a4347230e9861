// Which folders a sandbox sees through a copy-on-write view, and which it shares with the machine.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Env } from '../../base/context.js';
import { isUnder, readText } from '../../base/disk.js';
import { HarnessError } from '../../base/errors.js';
import type { View } from './protocol.js';

export interface Mount extends View {
  /** A `kept` view is written back afterwards, a `temp` one is dropped, and a `shared` path is the machine's own. */
  kind: 'kept' | 'temp' | 'shared';
}

/** An outer folder comes before those in it. Shared folders that are missing are made. */
export function planMounts(checkout: string, passThrough: string[], env: Env, inUserNamespace: boolean): Mount[] {
  const kinds = new Map<string, Mount['kind']>();
  const root = fs.realpathSync(checkout);
  for (const dir of existing(['/tmp', os.tmpdir(), env.TMPDIR])) kinds.set(dir, 'temp');
  kinds.set(root, 'kept');
  for (const dir of passThrough) if (!fs.existsSync(dir)) fs.mkdirSync(dir, { recursive: true });
  const views = [...kinds.keys()];
  const isInView = (file: string): boolean => views.some((view) => isUnder(view, file));
  const shared = existing([...passThrough, ...sessionSockets(env)]).filter(isInView);

  // An overlay does not show what is mounted in its folder, such as a volume for node_modules.
  for (const point of mountPoints()) {
    const outer = views.find((view) => view !== point && isUnder(view, point));
    if (outer && inUserNamespace) {
      const message = `Only root can make a sandbox's view of ${outer}, because ${point} is mounted in it.`;
      throw new HarnessError('environment', message, { fix: 'Unmount it.' });
    }
    if (!outer || kinds.has(point) || shared.some((dir) => isUnder(dir, point))) continue;
    kinds.set(point, isUnder(root, point) && fs.statSync(point).isDirectory() ? 'kept' : 'shared');
  }
  for (const file of shared) if (file !== root) kinds.set(file, 'shared');
  return [...kinds]
    .sort(([one], [other]) => one.length - other.length)
    .map(([file, kind], index) => ({ path: file, kind, folder: `${kind}-${index}` }));
}

function existing(files: (string | undefined)[]): string[] {
  return files.flatMap((file) => (file && fs.existsSync(file) ? fs.realpathSync(file) : []));
}

/** The sockets of X and of the SSH agent, which usually lie in the temp folder. No socket works through an overlay. */
function sessionSockets(env: Env): (string | undefined)[] {
  const display = /^(?:unix)?:(\d+)/.exec(env.DISPLAY ?? '')?.[1];
  return [display && `/tmp/.X11-unix/X${display}`, env.SSH_AUTH_SOCK];
}

function mountPoints(): string[] {
  const unescape = (text: string): string =>
    text.replace(/\\([0-7]{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)));
  const lines = readText('/proc/self/mountinfo').trim().split('\n');
  return lines.map((line) => unescape(line.split(' ')[4] ?? '')).filter((point) => fs.existsSync(point));
}

/** Makes a mount's folders in the sandbox's folder. A view takes its own mode and owner from `upper`. */
export function prepareMount(dir: string, mount: Mount): void {
  const [real = '', upper = '', work = ''] = ['real', 'upper', 'work'].map((name) =>
    path.join(dir, mount.folder, name),
  );
  const stat = fs.statSync(mount.path);
  fs.mkdirSync(path.dirname(real));
  if (stat.isDirectory()) fs.mkdirSync(real);
  else fs.writeFileSync(real, '');
  if (mount.kind === 'shared') return;
  fs.mkdirSync(work);
  fs.mkdirSync(upper);
  if (process.getuid?.() === 0) fs.chownSync(upper, stat.uid, stat.gid);
  fs.chmodSync(upper, stat.mode | 0o700);
}
