// Temp folders, atomic writes and path checks.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { background } from './async.js';
import type { Env } from './context.js';
import { HarnessError } from './errors.js';
import type { Scope } from './scope.js';
import { watch } from './watchdog.js';

const inUse = new Map<string, Promise<unknown>>();

/** Has a file or folder removed when the scope ends, or when this process is killed. */
export function removeWith(scope: Scope, target: string): void {
  const unwatch = watch({ kind: 'path', path: target });
  const remove = async (): Promise<void> => {
    await fs.promises.rm(target, { recursive: true, force: true, maxRetries: 3 });
    inUse.delete(target);
    unwatch();
  };
  scope.defer(() => {
    const work = inUse.get(target);
    return work ? void background(work.then(remove)) : remove();
  });
}

/** Delays `removeWith` for work that outlasts the scope. If this process exits first, the watchdog removes the target. */
export function keepUntil(target: string, work: Promise<unknown>): void {
  inUse.set(target, Promise.allSettled([inUse.get(target), work]));
}

/** An empty private folder under the system's temp folder, which lives as long as the scope. */
export function tempDir(scope: Scope, label: string): string {
  const dir = path.join(fs.realpathSync(os.tmpdir()), `e2e-harness-${label}-${randomBytes(4).toString('hex')}`);
  removeWith(scope, dir);
  fs.mkdirSync(dir, { mode: 0o700 });
  return dir;
}

/** Readers see the old content or the new, never a part. A file that exists keeps its mode. */
export function writeAtomically(file: string, content: string): void {
  const temporary = `${file}.${randomBytes(4).toString('hex')}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
    fs.writeFileSync(temporary, content, { mode });
    // The umask has taken bits from the mode.
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** The folder itself, then each one above it. */
export function ancestors(dir: string): string[] {
  return dir === path.dirname(dir) ? [dir] : [dir, ...ancestors(path.dirname(dir))];
}

export function isInside(dir: string, file: string): boolean {
  const relative = path.relative(dir, file);
  return relative !== '..' && !relative.startsWith('../') && !path.isAbsolute(relative);
}

/** The absolute path of a file that may not exist yet. Throws if it leads out of the project, also through a link. */
export function projectFile(root: string, file: string): string {
  const target = path.resolve(root, file);
  const present = ancestors(target).find((each) => fs.lstatSync(each, { throwIfNoEntry: false })) ?? target;
  const real = fs.existsSync(present) && path.join(fs.realpathSync(present), path.relative(present, target));
  if (!real || !isInside(fs.realpathSync(root), real)) {
    throw new HarnessError('usage', `${file} is outside the project.`, { fix: `Name a file under ${root}.` });
  }
  return real;
}

/** The first executable of this name on PATH or in the extra folders. */
export function findProgram(name: string, env: Env, extraDirs: string[] = []): string | undefined {
  return [...(env.PATH ?? '').split(path.delimiter).filter(Boolean), ...extraDirs]
    .map((dir) => path.join(dir, name))
    .find((file) => {
      const stat = fs.existsSync(file) ? fs.statSync(file) : undefined;
      return stat?.isFile() && stat.mode & 0o111;
    });
}

/** The folder beside the plan that holds records and state. It ignores itself in git. */
export function stateDir(root: string): string {
  const dir = path.join(root, '.e2e-harness');
  if (!fs.existsSync(path.join(dir, '.gitignore'))) writeAtomically(path.join(dir, '.gitignore'), '*\n');
  return dir;
}
