// Carries packages between machines: `node_modules` itself where that is sound, or else the manager's downloads.
import fs from 'node:fs';
import path from 'node:path';
import type { Context, Env } from '../base/context.js';
import { messageOf } from '../base/errors.js';
import { runCommand } from '../base/process.js';
import { sha256 } from '../base/text.js';
import { hasInstallScript } from './install-scripts.js';
import { dialectOf, type Manifest, type Packages } from './package-manager.js';
import { systemName } from '../base/platform.js';
import { lstat, readJson } from '../base/disk.js';

/** Local folders and patches, and packages whose install script reads the project or writes outside `node_modules`. */
const REACHES_OUTSIDE =
  /\bfile:(?![^\s"']*\.tgz)|patchedDependencies|(^|[\s"'/])(@prisma\/client|cypress|puppeteer|@playwright\/browser-\w+)["'@]/m;
/** Packages and commands whose install script only fills the package's own folder, or prints a message. */
const STAYS_INSIDE =
  /^(esbuild|sharp|fsevents|unrs-resolver|protobufjs|es5-ext|workerd|core-js(-pure)?|@swc\/core|@parcel\/watcher|@tailwindcss\/oxide|@sentry\/cli|@nestjs\/core)$/;
const BUILDS_ADDON = /^(node-gyp|node-pre-gyp|prebuild-install)\b/;
const ARCHIVE = 'packages.tar';
const TIMEOUT_MS = 10 * 60_000;

/** Leaves the packages installed, by `run` where needed. Returns whether the cache had them. */
export async function installThroughCache(
  ctx: Context,
  packages: Packages,
  { state, env, run }: { state: string; env: Env; run: () => Promise<void> },
): Promise<boolean> {
  const modules = [...packages.manifests.keys()].map((dir) => path.join(dir, 'node_modules'));
  const present = (): string[] => modules.filter((dir) => lstat(path.join(packages.root, dir)));
  if (!ctx.store.shared || present().length) return run().then(() => false);

  // pnpm writes absolute paths into node_modules.
  const modulesKey =
    isSelfContained(packages) && [systemName(), state, packages.name === 'pnpm' ? packages.root : ''].join();
  if (modulesKey && (await unpack(ctx, 'modules', modulesKey, packages.root, modules))) return true;

  const command = dialectOf(packages).downloads;
  const answer = await runCommand({ command, cwd: packages.root, env, signal: ctx.signal, timeoutMs: 60_000 });
  const folder = answer.stdout.trim().split('\n').at(-1) ?? '';
  // A folder that is already filled belongs to a machine that keeps it, and may hold other projects' packages.
  const isOurs = answer.ok && path.isAbsolute(folder) && !holdsFiles(folder);
  const key = [systemName(), packages.name, sha256(packages.lock)].join();
  const hit = isOurs && (await unpack(ctx, 'downloads', key, folder, ['.']));
  await run();
  // The packages are packed before a build can write among them. The upload goes on in the background.
  if (modulesKey && present().length && !present().some((dir) => hasUnknownScript(path.join(packages.root, dir)))) {
    await pack(ctx, 'modules', modulesKey, packages.root, present());
  } else if (isOurs && !hit && holdsFiles(folder)) {
    await pack(ctx, 'downloads', key, folder, ['.']);
  }
  return hit;
}

/** Whether a package in this folder of packages has an install script that may read the project or write elsewhere. */
function hasUnknownScript(folder: string): boolean {
  const entries = lstat(folder)?.isDirectory() ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.some((entry) => {
    const dir = path.join(folder, entry.name);
    if (!entry.isDirectory()) return false;
    if (/^(@.*|\.pnpm|\.bun|node_modules)$/.test(entry.name)) return hasUnknownScript(dir);
    const { name = '', scripts = {} } = readJson<Manifest & { name?: string }>(path.join(dir, 'package.json')) ?? {};
    const commands = ['preinstall', 'install', 'postinstall'].flatMap((script) => scripts[script] ?? []);
    const isKnown = STAYS_INSIDE.test(name) || commands.every((command) => BUILDS_ADDON.test(command));
    return !isKnown || hasUnknownScript(path.join(dir, 'node_modules'));
  });
}

/** Whether an install does nothing but fill `node_modules` from what the lockfile pins. */
function isSelfContained(packages: Packages): boolean {
  return (
    !dialectOf(packages).traces.includes('.pnp.cjs') &&
    !packages.lockfile.endsWith('.lockb') &&
    !REACHES_OUTSIDE.test(packages.lock) &&
    !hasInstallScript(packages.manifests)
  );
}

function holdsFiles(dir: string): boolean {
  if (!fs.existsSync(dir)) return false;
  return fs
    .readdirSync(dir, { withFileTypes: true })
    .some((entry) => !entry.name.startsWith('.') && (!entry.isDirectory() || holdsFiles(path.join(dir, entry.name))));
}

async function pack(ctx: Context, kind: string, key: string, from: string, folders: string[]): Promise<void> {
  try {
    await ctx.store.ensure(kind, key, (dir) => tar(ctx, from, '-cf', path.join(dir, ARCHIVE), '--', ...folders));
  } catch (error) {
    if (!ctx.signal.aborted) ctx.notice(`The packages were not cached: ${messageOf(error)}`, 'warning');
  }
}

/** `folders` hold nothing yet, so after a failure they can be removed whole. */
async function unpack(ctx: Context, kind: string, key: string, to: string, folders: string[]): Promise<boolean> {
  const entry = await ctx.store.find(kind, key);
  if (!entry) return false;
  try {
    fs.mkdirSync(to, { recursive: true });
    await tar(ctx, to, '--no-same-owner', '-xf', path.join(entry, ARCHIVE));
    return true;
  } catch (error) {
    for (const folder of folders) await fs.promises.rm(path.join(to, folder), { recursive: true, force: true });
    ctx.signal.throwIfAborted();
    ctx.notice(`The cached packages were not used: ${messageOf(error)}`, 'warning');
    return false;
  }
}

/** The system's tar, which the remote cache needs anyway, is several times faster than a library on many small files. */
async function tar(ctx: Context, cwd: string, ...args: string[]): Promise<void> {
  const result = await runCommand({
    command: ['tar', ...args],
    cwd,
    env: ctx.env,
    signal: ctx.signal,
    timeoutMs: TIMEOUT_MS,
  });
  if (!result.ok) throw new Error(result.stderr.trim().split('\n')[0] || 'tar failed.');
}
