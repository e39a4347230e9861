// Where a browser comes from: Playwright's own folder, the cache, a download, or the system.
import fs from 'node:fs';
import path from 'node:path';
import { Once } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { withoutSecrets } from '../base/env.js';
import { fullDiskIn, HarnessError, messageOf } from '../base/errors.js';
import { findProgram, tempDir } from '../base/files.js';
import { runCommand } from '../base/process.js';
import { formatDuration } from '../base/text.js';
import { findDownload, folderNames, ownFolder, SHELL } from './folder.js';
import { systemName } from '../base/platform.js';
import { hostOverride, installerOptions } from '../playwright/inside/installer.js';
import type { Playwright } from '../playwright/installation.js';

const INSTALL_TIMEOUT_MS = 5 * 60_000;
const RETRY_DOWNLOAD_AFTER_MS = 60 * 60_000;
const MAC_APPS = ['/Applications/Chromium.app/Contents/MacOS', '/Applications/Google Chrome.app/Contents/MacOS'];
const CHROMIUMS = [
  'chromium',
  'google-chrome-stable',
  'google-chrome',
  'chromium-browser',
  'Chromium',
  'Google Chrome',
];
const SYSTEM_PROGRAMS: Record<string, string[]> = {
  [SHELL]: [SHELL, 'chrome-headless-shell', ...CHROMIUMS],
  chromium: CHROMIUMS,
  ffmpeg: ['ffmpeg'],
};

/** A download's folder or a program, under the name that Playwright installs it by. A branded channel has neither. */
export interface Source {
  name: string;
  download?: string;
  program?: string;
  /** Whether this run downloaded it. */
  fresh?: boolean;
}

export function systemProgram(name: string, env: Env): string | undefined {
  const extra = process.platform === 'darwin' ? MAC_APPS : [];
  return SYSTEM_PROGRAMS[name]?.map((program) => findProgram(program, env, extra)).find(Boolean);
}

export function playwrightEnv(ctx: Context, playwright: Playwright, more: Env = {}): Env {
  const NODE_OPTIONS = [playwright.env, ctx.env, more].flatMap((env) => env.NODE_OPTIONS || []).join(' ');
  const host = hostOverride(playwright.version, ctx.env);
  return { ...withoutSecrets(ctx.env, ctx.secretNames), ...playwright.env, ...host, ...more, NODE_OPTIONS };
}

/** Runs `playwright install` or `install-deps`. */
export async function runInstaller(ctx: Context, playwright: Playwright, args: string[], more?: Env): Promise<void> {
  const log = ctx.log('browser');
  const NODE_OPTIONS = installerOptions(playwright.version);
  const result = await runCommand({
    command: [...playwright.command, ...args],
    cwd: playwright.dir,
    env: playwrightEnv(ctx, playwright, { DEBIAN_FRONTEND: 'noninteractive', NODE_OPTIONS, ...more }),
    log,
    signal: ctx.signal,
    timeoutMs: INSTALL_TIMEOUT_MS,
  });
  if (result.ok) return;
  const outcome = result.timedOut ? `did not finish within ${formatDuration(INSTALL_TIMEOUT_MS)}` : 'failed';
  const label = `\`playwright ${args.join(' ')}\``;
  const details = { log: log.tail(), source: 'browser' };
  const unsupported = /does not support \S+ on \S+/.exec(details.log.join('\n'))?.[0];
  if (unsupported) {
    const fix =
      'Upgrade @playwright/test, use a system that it supports, or name an installed Chromium in E2E_BROWSER.';
    throw new HarnessError('environment', `Playwright ${playwright.version} ${unsupported}.`, { ...details, fix });
  }
  const fix =
    args[0] === 'install'
      ? 'Check the network and HTTPS_PROXY. PLAYWRIGHT_DOWNLOAD_HOST names a mirror, and E2E_BROWSER an installed Chromium.'
      : "It needs root and the system's package mirror. Run the job again, or install the packages in an earlier step.";
  throw fullDiskIn(label, details) ?? new HarnessError('environment', `${label} ${outcome}.`, { ...details, fix });
}

const sought = new WeakMap<Context, Once<Source>>();

/** `mode` is `auto`, `playwright`, `system` or a path. The last two concern Chromium alone. Each is sought once. */
export function findSource(ctx: Context, playwright: Playwright, name: string, mode: string): Promise<Source> {
  const sources = sought.get(ctx) ?? new Once<Source>();
  sought.set(ctx, sources);
  return sources.get(JSON.stringify([playwright.core, name, mode]), () => seek(ctx, playwright, name, mode));
}

async function seek(ctx: Context, playwright: Playwright, name: string, mode: string): Promise<Source> {
  if (!folderNames(playwright, name).length) return { name };
  const program = systemProgram(name, ctx.env);
  const isChosen = mode !== 'auto' && mode !== 'playwright';
  if (isChosen && (name === SHELL || name === 'chromium')) return { name, program: chosenProgram(ctx, mode, program) };
  const own = findDownload(playwright, name, ownFolder(playwright, ctx.env));
  if (own) return { name, download: own };
  if (program && name === 'ffmpeg' && mode !== 'playwright') return { name, program };
  if (!program || mode !== 'auto') return download(ctx, playwright, name);

  // Offline, each attempt costs seconds, so a developer's machine does not make one on every run.
  const failures = `browser-download-${playwright.version}-${ctx.env.PLAYWRIGHT_DOWNLOAD_HOST}`;
  const failedAt = ctx.ci ? 0 : Number((await ctx.store.readLatest(failures, { localOnly: true })) ?? 0);
  const mayDownload = Date.now() - failedAt > RETRY_DOWNLOAD_AFTER_MS;
  try {
    return await download(ctx, playwright, name, mayDownload);
  } catch (error) {
    if (ctx.signal.aborted) throw error;
    if (mayDownload) await ctx.store.writeLatest(failures, Date.now(), { localOnly: true });
    const outcome = `Playwright's own Chromium could not be downloaded, so the tests use ${program}.`;
    ctx.notice(`${outcome} ${messageOf(error)}`, 'warning');
    return { name, program };
  }
}

function chosenProgram(ctx: Context, mode: string, system: string | undefined): string {
  const file = path.resolve(ctx.root, mode);
  const program = mode === 'system' ? system : findProgram(path.basename(file), {}, [path.dirname(file)]);
  if (program) return program;
  const problem =
    mode === 'system' ? 'No Chromium or Google Chrome is installed.' : `The browser ${file} is not a program.`;
  throw new HarnessError('environment', problem, {
    fix: 'Set E2E_BROWSER, or `browser` in the plan, to auto, playwright, system or the path of a Chromium.',
    source: 'browser',
  });
}

export function downloadKey(playwrightVersion: string): string {
  return [playwrightVersion, systemName()].join();
}

/** One entry per browser, so that a lane restores only its own and a newly added one is a plain miss. */
async function download(ctx: Context, playwright: Playwright, name: string, allowed = true): Promise<Source> {
  const { dir, hit } = await ctx.store.ensure(name, downloadKey(playwright.version), async (folder) => {
    if (!allowed) throw new Error('The download failed a short while ago.');
    await runInstaller(ctx, playwright, ['install', name, ...(name === 'chromium' ? ['--no-shell'] : [])], {
      PLAYWRIGHT_BROWSERS_PATH: folder,
      PLAYWRIGHT_SKIP_VALIDATE_HOST_REQUIREMENTS: '1',
      TMPDIR: tempDir(ctx.scope, 'download'),
    });
    fs.rmSync(path.join(folder, '.links'), { recursive: true, force: true });
    if (!findDownload(playwright, name, folder)) throw new Error(`Playwright did not install ${name}.`);
  });
  return { name, download: findDownload(playwright, name, dir), fresh: !hit };
}
