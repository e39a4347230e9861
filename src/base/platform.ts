// Names the operating system and the project's Node, for cache keys.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { childEnv } from './env.js';
import { findProgram } from './files.js';
import { readText } from './disk.js';

/** The Linux distribution, such as `ubuntu` and `24.04`. Both are empty where the system does not say. */
export function distribution(): { id: string; release: string } {
  const text = readText('/etc/os-release');
  const field = (name: string): string => new RegExp(`^${name}="?([\\w.]+)`, 'm').exec(text)?.[1] ?? '';
  return { id: field('ID'), release: field('VERSION_ID') };
}

/** What downloaded and compiled programs depend on, such as `linux-x64-ubuntu-24.04`. */
export function systemName(): string {
  const { id, release } = distribution();
  const system = process.platform === 'linux' ? [id, release] : [os.release().split('.')[0]];
  return [process.platform, process.arch, ...system].filter(Boolean).join('-');
}

/** The Node on PATH, for which the project's packages are installed. An action itself runs on the runner's own. */
export function projectNode(): string {
  const found = findProgram('node', { PATH: process.env.PATH ?? '' });
  return found && fs.realpathSync(found) !== process.execPath ? found : process.execPath;
}

let otherVersions: NodeJS.ProcessVersions | undefined;

/** The versions of that Node, and of the interface that native packages are built against. */
export function projectNodeVersions(): { node: string; modules: string } {
  const node = projectNode();
  if (node === process.execPath) return process.versions;
  const ask = ['-p', 'JSON.stringify(process.versions)'];
  const options = { env: childEnv(process.env), encoding: 'utf8', timeout: 60_000 } as const;
  return (otherVersions ??= JSON.parse(execFileSync(node, ask, options)));
}
