// Installs a project's packages with its own package manager, unless they already match the lockfile.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Context, Env } from '../base/context.js';
import { withoutSecrets } from '../base/env.js';
import { HarnessError } from '../base/errors.js';
import { ancestors, findProgram, stateDir, writeAtomically } from '../base/files.js';
import { withLock } from '../base/lock.js';
import { runStep } from '../base/process.js';
import { sha256 } from '../base/text.js';
import { namedVariables } from '../plan/expand.js';
import { listFiles } from '../workspace/files.js';
import { differingKeys } from './fingerprint.js';
import { hashInstallInputs, hasInstallScript, isPatch } from './install-scripts.js';
import { installThroughCache } from './package-cache.js';
import {
  dependenciesOf,
  detectPackageManager,
  dialectOf,
  type Manifest,
  npmLockAgrees,
  type PackageManager,
  type Packages,
} from './package-manager.js';
import { projectNodeVersions } from '../base/platform.js';
import { lstat, readJson, readText, stampOf } from '../base/disk.js';

const TIMEOUT_MS = 15 * 60_000;
const SETTINGS = ['.npmrc', '.yarnrc', '.yarnrc.yml', 'bunfig.toml', '.bunfig.toml', 'pnpm-workspace.yaml'];
/** A command whose result depends on the lockfile alone, as the default one's does. */
const PLAIN_INSTALL = /^(?:(npm) (?:ci|install)|(pnpm|yarn|bun) install|(yarn))(?: --[a-z-]+| --include=\w+)*$/;
/** Mends an existing node_modules in place, where `npm ci` would empty it first. */
const NPM_UPDATE = 'npm install --no-save --include=dev --prefer-offline --no-audit --no-fund';
const LOCKFILE_DRIFT =
  /in sync|OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH|lockfile needs to be updated|YN0028|lockfile had changes/;
const PROJECT_BROKEN =
  /EJSONPARSE|ERESOLVE|ELIFECYCLE|npm (error|ERR!) command failed|Command failed|YN0009|script from/;
/** A package from git or a URL, which the manager refuses or the machine may not read. */
const OFF_REGISTRY =
  /EALLOW(GIT|REMOTE)|approvedGitRepositories|Repository not found|could not read Username|Permission denied \(publickey/;
const LOGIN =
  /(?:(?<![A-Za-z\d])_(?:auth|authToken|password)|npm_?Auth_?(?:Token|Ident)|\b(?:token|password))"? *[=:] *(\S+)/gi;
const NETWORK = /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|ConnectionRefused|fetch failed/;

/** Installs the packages of the project around `dir`, unless they are up to date. */
export async function install(
  ctx: Context,
  { dir, command }: { dir: string; command?: string | false },
): Promise<void> {
  if (command === false) return;
  const manager = detectPackageManager(command ? ctx.root : dir);
  if (!manager && !command) return;
  const env = installEnv(ctx, manager?.root ?? ctx.root);
  const stateFile = path.join(stateDir(ctx.root), `install-${sha256(manager?.root ?? '').slice(0, 8)}`);
  const isPlain = manager && PLAIN_INSTALL.exec(command?.trim() ?? '')?.includes(manager.name);

  const onWait = (): void => ctx.notice('Waiting for another install in this checkout.');
  await ctx.timed('install', (span) =>
    withLock(stateFile, { signal: ctx.signal, onWait }, async () => {
      if (command && !isPlain) return runInstall(ctx, command, ctx.root, env);
      const packages = await readPackages(manager!);
      const settings = SETTINGS.map((file) => readText(path.join(packages.root, file)));
      const state = sha256(
        JSON.stringify([command, projectNodeVersions().modules, packages.lock, [...packages.manifests], settings]),
      );
      const inputsFile = `${stateFile}-inputs`;
      const inputs = hasInstallScript(packages.manifests) ? await hashInstallInputs(packages.root) : {};
      const notedInputs = readJson<Record<string, string>>(inputsFile);
      const edited = notedInputs ? differingKeys(notedInputs, inputs) : [];
      span.hit = !edited.length && isUpToDate(packages, state, readText(stateFile));
      if (span.hit) return void (notedInputs ?? writeAtomically(inputsFile, JSON.stringify(inputs)));
      if (lstat(path.join(packages.root, 'node_modules'))?.isSymbolicLink()) return checkLinked(ctx, packages);
      writeAtomically(stateFile, 'unfinished');
      // A patch does not apply to files that its earlier version has changed.
      const mayUpdate = !edited.some(isPatch);
      const run = (): Promise<void> =>
        runInstall(ctx, command ?? defaultCommand(packages, env, mayUpdate), command ? ctx.root : packages.root, env);
      if (mayLeakPackages(ctx, packages.root, env)) await run();
      else span.hit = await installThroughCache(ctx, packages, { state, env, run });
      writeAtomically(stateFile, receipt(packages, state));
      writeAtomically(inputsFile, JSON.stringify(inputs));
    }),
  );
}

/** A linked `node_modules` is never installed into, since others may use it. Packages known to be wrong are an error. */
function checkLinked(ctx: Context, packages: Packages): void {
  if (dialectOf(packages).isInstalled?.(packages) !== false)
    return ctx.notice('node_modules is a link to a folder that others may use, so nothing is installed into it.');
  const message = `node_modules is a link to packages that do not match ${path.basename(packages.lockfile)}.`;
  throw new HarnessError('environment', message, {
    fix: 'Install them there yourself, or remove the link. `install: false` in the plan uses them as they are.',
    source: 'install',
  });
}

async function readPackages(manager: PackageManager): Promise<Packages> {
  const read = (file: string): Manifest => readJson<Manifest>(path.join(manager.root, file)) ?? {};
  const { workspaces = [] } = read('package.json');
  let globs = Array.isArray(workspaces) ? workspaces : (workspaces.packages ?? []);
  const lock = fs.readFileSync(manager.lockfile, 'latin1');
  if (manager.name === 'pnpm') {
    const importers = /^importers:\s*\n((?: .*\n|\r?\n)*)/m.exec(lock.replaceAll('\r', ''))?.[1] ?? '';
    globs = [...importers.matchAll(/^ {2}'?([^\s'].*?)'?:/gm)].map(([, dir]) => Buffer.from(dir!, 'latin1').toString());
  }
  const members = globs.filter((glob) => glob !== '.').map((glob) => `${glob}/package.json`);
  const files = ['package.json', ...(members.length ? await listFiles(manager.root, members) : [])];
  return {
    ...manager,
    lock,
    manifests: new Map(files.map((file) => [file.replace(/\/?package\.json$/, ''), read(file)])),
  };
}

/** What the harness notes after an install. It stops matching when the project changes or somebody else installs. */
function receipt(packages: Packages, state: string): string {
  const traces = dialectOf(packages).traces.map((file) => stampOf(lstat(path.join(packages.root, file))));
  return JSON.stringify([state, ...traces]);
}

function isUpToDate(packages: Packages, state: string, noted: string): boolean {
  const isPresent = ([dir, manifest]: [string, Manifest]): boolean => {
    const folders = ancestors(path.join(packages.root, dir));
    return dependenciesOf(manifest).every(([name]) =>
      folders.some((folder) => fs.existsSync(path.join(folder, 'node_modules', name))),
    );
  };
  const isPlugAndPlay = fs.existsSync(path.join(packages.root, '.pnp.cjs'));
  if (noted === 'unfinished' || !(isPlugAndPlay || [...packages.manifests].every(isPresent))) return false;
  return noted === receipt(packages, state) || (dialectOf(packages).isInstalled?.(packages) ?? false);
}

function defaultCommand(packages: Packages, env: Env, mayUpdate: boolean): string {
  if (!findProgram(packages.name, env)) {
    throw new HarnessError('environment', `${packages.lockfile} needs ${packages.name}, which is not on PATH.`, {
      fix: `Install ${packages.name}, or set \`install\` in the plan.`,
      source: 'install',
    });
  }
  const isUpdate = mayUpdate && fs.existsSync(path.join(packages.root, 'node_modules'));
  return packages.name === 'npm' && isUpdate && npmLockAgrees(packages) ? NPM_UPDATE : dialectOf(packages).install;
}

function registrySettings({ root: planRoot, env }: Context, root: string): string {
  const files = [planRoot, root, env.HOME ?? os.homedir()].flatMap((dir) => SETTINGS.map((f) => path.join(dir, f)));
  return [...files, env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? ''].map(readText).join('\n');
}

/** Whether the install logs in to a registry while anybody's fork may read the remote cache. */
function mayLeakPackages(ctx: Context, root: string, env: Env): boolean {
  const event = readJson<{ repository?: { private?: boolean } }>(env.GITHUB_EVENT_PATH ?? '');
  if (!ctx.store.shared || event?.repository?.private) return false;
  const lines = [registrySettings(ctx, root), ...Object.entries(env).map((entry) => entry.join('='))].join('\n');
  return [...lines.matchAll(LOGIN)].some(([, value = '']) => {
    const [name] = namedVariables(value);
    // actions/setup-node fills an unset token with X's.
    return !/^[X-]*$/.test(name ? (env[name] ?? '') : value);
  });
}

/** Install scripts are third-party code, so they get only the secrets that a registry's settings name. */
function installEnv(ctx: Context, root: string): Env {
  const needed = namedVariables(registrySettings(ctx, root));
  const isNeeded = (name: string): boolean => needed.includes(name) || /^(YARN_NPM_|NPM_CONFIG_)/i.test(name);
  return withoutSecrets(
    ctx.env,
    ctx.secretNames.filter((name) => !isNeeded(name)),
  );
}

/** An install mostly fails in a download, so the product is blamed only where the log shows its fault. */
async function runInstall(ctx: Context, command: string, cwd: string, env: Env): Promise<void> {
  const log = ctx.log('install');
  try {
    await runStep('The install', 'install', { command, cwd, env, log, signal: ctx.signal, timeoutMs: TIMEOUT_MS });
  } catch (error) {
    if (!(error instanceof HarnessError) || error.fault !== 'product') throw error;
    const lines = log.tail(200);
    const output = lines.join('\n');
    if (LOCKFILE_DRIFT.test(output)) {
      throw new HarnessError('product', 'The lockfile does not match package.json.', {
        ...error,
        // npm ends with a page of its usage.
        log: lines.slice(lines.findIndex((line) => LOCKFILE_DRIFT.test(line))).slice(0, 6),
        fix: "Run your package manager's install and commit the lockfile.",
      });
    }
    if (OFF_REGISTRY.test(output)) {
      throw new HarnessError('environment', 'A package that comes from git or a URL could not be fetched.', {
        ...error,
        fix: "A job's token opens no other private repository, and npm 12 and Yarn 4 refuse git sources. Commit the package's tarball and depend on that file; each release of e2e-harness has one.",
      });
    }
    if (PROJECT_BROKEN.test(output) && !NETWORK.test(output)) throw error;
    throw new HarnessError('environment', error.message, {
      ...error,
      fix: `Check the network and the registry's settings, then try: ${command}`,
    });
  }
}
