// Installs the project's package manager if the runner lacks it. Runners come with npm, and pnpm, Yarn and Bun are
// all published to npm, so one way to install serves all three.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { getExecOutput, type ExecOutput } from '@actions/exec';
import { within } from '../base/async.js';
import type { Env } from '../base/context.js';
import { childEnv, withoutSecrets } from '../base/env.js';
import { messageOf } from '../base/errors.js';
import { endOwned, newMark } from '../base/owned.js';
import { detectPackageManager, type Manifest, type PackageManager } from '../build/package-manager.js';
import { readJson, readText } from '../base/disk.js';
import type { RunOptions } from '../run/types.js';
import { tempFolder } from './event.js';
import { print } from './log.js';

const TIMEOUT_MS = 5 * 60_000;

interface Tool {
  /** What to ask npm for. */
  spec: string;
  /** Whether a copy that prints this version will do. */
  accepts(version: string): boolean;
}

function majorFor({ name, lockfile }: PackageManager): string {
  const head = readText(lockfile).slice(0, 1000);
  if (name === 'pnpm') return { 5: '7', 6: '8' }[Number(/^lockfileVersion: '?(\d+)/m.exec(head)?.[1])] ?? '10';
  return name === 'yarn' && /^__metadata:/m.test(head) ? '4' : '1';
}

export function toolFor(manager: PackageManager): Tool {
  const { packageManager = '' } = readJson<Manifest>(path.join(manager.root, 'package.json')) ?? {};
  const pinned = new RegExp(`^${manager.name}@(\\d+\\.\\d+\\.\\d+[\\w.-]*)`).exec(packageManager)?.[1];
  const version = pinned ?? majorFor(manager);
  const berry = manager.name === 'yarn' && parseInt(version) > 1;
  return {
    spec: `${berry ? '@yarnpkg/cli-dist' : manager.name}@${version}`,
    accepts: (found) => (pinned ? found === pinned : !(berry && found.startsWith('1.'))),
  };
}

/**
 * What a command printed, or why it gave no answer. The library cannot stop a command, so a marker variable finds its
 * processes.
 */
async function run(command: string[], cwd: string, env: Env, signal?: AbortSignal): Promise<ExecOutput> {
  const [program = '', ...args] = command;
  const mark = newMark();
  const options = { cwd, env: { ...env, [mark]: '1' }, input: Buffer.alloc(0), silent: true, ignoreReturnCode: true };
  return within(getExecOutput(program, args, options), { signal, timeoutMs: TIMEOUT_MS }).catch(async (error) => {
    await endOwned({ mark }, 1000);
    return { exitCode: 1, stdout: '', stderr: messageOf(error) };
  });
}

/** The folder to put on PATH, unless a copy that will do is there already. */
async function provide(manager: PackageManager, env: Env, signal?: AbortSignal): Promise<string | undefined> {
  const { spec, accepts } = toolFor(manager);
  const present = await run([manager.name, '--version'], manager.root, env, signal);
  if (signal?.aborted || (!present.exitCode && accepts(present.stdout.trim()))) return undefined;

  print(`Installing ${spec}.`);
  const prefix = fs.mkdtempSync(path.join(tempFolder(), `${manager.name}-`));
  const command = ['npm', 'install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', spec];
  const install = await run(command, prefix, env, signal);
  if (!install.exitCode) return path.join(prefix, 'bin');
  print(install.stderr);
  // Not an error: the engine may need no install, and otherwise its record names the missing program.
  core.warning(`${spec} could not be installed. Set it up in an earlier step.`);
  return undefined;
}

/** Gives the run's variables with the package manager of each selected lane on PATH. */
export async function providePackageManagers(options: RunOptions): Promise<NodeJS.ProcessEnv> {
  const { plan, selection, secretNames = [], signal } = options;
  const env = { ...options.env } as Env;
  const hidden = [...secretNames, ...[...plan.lanes.values()].flatMap((lane) => lane.secrets)];
  const lanes = [...plan.lanes.values()].filter(
    ({ name }) => !selection?.lanes?.length || selection.lanes.includes(name),
  );
  const managers = [...new Set(lanes.map(({ config }) => (config ? path.dirname(config) : plan.root)))]
    .flatMap((dir) => detectPackageManager(dir) ?? [])
    .filter(({ name }) => name !== 'npm');
  for (const manager of new Map(managers.map((each) => [each.name, each])).values()) {
    const bin = await provide(manager, withoutSecrets(childEnv(env), hidden), signal);
    if (!bin) continue;
    core.addPath(bin);
    env.PATH = bin + path.delimiter + env.PATH;
  }
  return env;
}
