import os from 'node:os';
import type { Env } from '../base/context.js';
import { readText } from './tree.js';

/** What downloaded and compiled programs depend on, such as `linux-x64-ubuntu-24.04`. */
export function systemName(): string {
  const distribution = [...readText('/etc/os-release').matchAll(/^(?:VERSION_)?ID="?([\w.]+)/gm)].map(([, id]) => id);
  const release = process.platform === 'linux' ? distribution : [os.release().split('.')[0]];
  return [process.platform, process.arch, ...release].join('-');
}

/** The environment for a command whose result is cached. */
export function withoutSecrets(env: Env, secrets: string[]): Env {
  const hidden = new Set([...secrets, 'E2E_FIXED_DSN']);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name)));
}
