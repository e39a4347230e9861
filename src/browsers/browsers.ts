// Makes the browsers that a lane needs ready to launch: finds or downloads each, links them into a folder, probes them.
import path from 'node:path';
import { Once } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { tempDir } from '../base/files.js';
import type { BrowserNeed } from '../plan/catalog.js';
import {
  findDownload,
  folderNames,
  linkDownload,
  linkProgram,
  linkRest,
  markValidated,
  NEWEST_KNOWN_MINOR,
  ownFolder,
  SHELL,
} from './folder.js';
import { ensureFonts } from './fonts.js';
import { type Candidate, launch, probe } from './probe.js';
import { findSource, type Source, systemProgram } from './source.js';
import { hostOverride } from '../playwright/inside/installer.js';
import type { Playwright } from '../playwright/installation.js';

export interface BrowserRequest {
  /** `auto`, `playwright`, `system` or a path. */
  mode: string;
  browsers: BrowserNeed[];
  video: boolean;
  /** The absolute paths of the spec files that are to run. Default: all of the project's. */
  specs?: string[];
}

interface Browsers {
  /** Variables for Playwright's process. The folder that they name lasts as long as the context's scope. */
  env: Env;
  version: string;
  /** Whether some browser is Playwright's own build or a branded channel, as screenshot baselines expect. */
  isStandard: boolean;
}

const started = new WeakMap<Context, { browsers: Once<Browsers>; fonts: Once<void> }>();

/** Makes the browsers ready to launch. The same request in the same context does no work again. */
export async function ensureBrowsers(
  ctx: Context,
  playwright: Playwright,
  { mode, browsers, video, specs }: BrowserRequest,
): Promise<{ env: Env; version: string }> {
  const once = started.get(ctx) ?? { browsers: new Once<Browsers>(), fonts: new Once<void>() };
  started.set(ctx, once);
  const wanted = [...new Map(browsers.map((browser) => [installName(browser), browser.name]))].sort();
  const key = JSON.stringify([playwright.dir, mode, wanted, video]);
  const { isStandard, ...ready } = await once.browsers.get(key, () => prepare(ctx, playwright, wanted, mode, video));
  if (isStandard) {
    await once.fonts.get(JSON.stringify([playwright.dir, specs]), () => ensureFonts(ctx, playwright, specs));
  }
  return ready;
}

function prepare(
  ctx: Context,
  playwright: Playwright,
  wanted: [installName: string, browser: string][],
  mode: string,
  video: boolean,
): Promise<Browsers> {
  return ctx.timed('browser', async (span) => {
    const candidates: Candidate[] = await Promise.all(
      wanted.map(async ([name, browser]) => ({ ...(await findSource(ctx, playwright, name, mode)), browser })),
    );
    const sources = [...candidates, ...(await companions(ctx, playwright, candidates, mode, video))];
    const own = ownFolder(playwright, ctx.env);
    const isAllOwn = sources.every(
      ({ program, download }) => !program && (!download || path.dirname(download) === own),
    );
    const folder = isAllOwn ? undefined : await assemble(ctx, playwright, sources, own);
    const env: Env = {
      ...hostOverride(playwright.version, ctx.env),
      ...(folder && { PLAYWRIGHT_BROWSERS_PATH: folder }),
    };
    const versions = await Promise.all(
      candidates.map(async (candidate) => {
        const version = await probe(ctx, playwright, candidate, env);
        const dir = folder && findDownload(playwright, candidate.name, folder);
        if (dir) markValidated(dir);
        return `${candidate.name} ${version}${candidate.program ? ' (system)' : ''}`;
      }),
    );
    if (sources.some((source) => source.download)) span.hit = !sources.some((source) => source.fresh);
    return { env, version: versions.join(', '), isStandard: candidates.some(({ program }) => !program) };
  });
}

/** A browser's name for `playwright install`. */
function installName({ name, channel, headed }: BrowserNeed): string {
  if (channel) return channel === 'chrome-for-testing' ? 'chromium' : channel;
  return name === 'chromium' && !headed ? SHELL : name;
}

/** ffmpeg and the other Chromium, which a spec may ask for by itself. Only the config's `video` causes a download. */
async function companions(
  ctx: Context,
  playwright: Playwright,
  sources: Source[],
  mode: string,
  video: boolean,
): Promise<Source[]> {
  const installed = (name: string): Source[] => {
    const program = systemProgram(name, ctx.env);
    return program ? [{ name, program }] : [];
  };
  const standIn = sources.find((source) => source.program);
  const lacking = standIn ? ['chromium', SHELL].filter((name) => !sources.some((source) => source.name === name)) : [];
  const isPath = mode !== 'auto' && mode !== 'system';
  const chromiums = lacking.flatMap((name) => (isPath ? [{ name, program: standIn?.program }] : installed(name)));

  // Each download brings ffmpeg along.
  const folders = [
    ownFolder(playwright, ctx.env),
    ...sources.flatMap(({ download }) => (download ? path.dirname(download) : [])),
  ];
  const download = folders.map((folder) => findDownload(playwright, 'ffmpeg', folder)).find(Boolean);
  if (download) return [...chromiums, { name: 'ffmpeg', download }];
  return [...chromiums, ...(video ? [await findSource(ctx, playwright, 'ffmpeg', mode)] : installed('ffmpeg'))];
}

async function assemble(ctx: Context, playwright: Playwright, sources: Source[], own: string): Promise<string> {
  const folder = tempDir(ctx.scope, 'browsers');
  for (const { name, download, program } of sources) {
    if (download) linkDownload(folder, download);
    if (!program) continue;
    const dir = path.join(folder, folderNames(playwright, name)[0] ?? name);
    linkProgram(dir, name, program, await askForLayout(ctx, playwright, name, dir));
  }
  linkRest(folder, own);
  return folder;
}

/** A Playwright newer than the known layouts says where it looks, when it finds nothing there. */
async function askForLayout(
  ctx: Context,
  playwright: Playwright,
  name: string,
  dir: string,
): Promise<string[] | undefined> {
  const [major, minor = 0] = playwright.version.split('.').map(Number);
  if (name === 'ffmpeg' || (major === 1 && minor <= NEWEST_KNOWN_MINOR)) return undefined;
  const memory = `browser-layout-${playwright.version}-${name}-${process.arch}`;
  const known = await ctx.store.readLatest(memory, { localOnly: true });
  if (typeof known === 'string') return [known];
  const env = { PLAYWRIGHT_BROWSERS_PATH: path.dirname(dir) };
  const { stderr } = await launch(ctx, playwright, { name, browser: 'chromium' }, env);
  const file = stderr.split(`${dir}/`)[1]?.split('\n')[0];
  if (!file) return undefined;
  await ctx.store.writeLatest(memory, file, { localOnly: true });
  return [file];
}
