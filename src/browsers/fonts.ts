// A screenshot depends on the machine's fonts. Baselines are mostly made with those of `playwright install --with-deps`,
// which take half a minute to install, so in CI only the lanes that compare screenshots get them.
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../base/context.js';
import { readText } from '../base/disk.js';
import { asRoot, withPackageLock } from '../base/system-packages.js';
import type { Playwright } from '../playwright/installation.js';
import { listFiles } from '../workspace/files.js';
import { runInstaller } from './source.js';

/** Playwright installs these on every Debian and Ubuntu that it knows, so they show that `install-deps` has run. */
const FONTS = [
  'fonts-freefont-ttf',
  'fonts-ipafont-gothic',
  'fonts-liberation',
  'fonts-noto-color-emoji',
  'fonts-tlwg-loma-otf',
  'fonts-wqy-zenhei',
  'xfonts-scalable',
];
const SCRIPT = /\.[cm]?[jt]sx?$/;
const SPEC = /\.(spec|test)\.[cm]?[jt]sx?$/;
/** A baseline in its usual place: the first group is the spec's path. */
const BASELINE = /^(.*)-snapshots\/.*\.(png|jpe?g|webp)$/;

function lacksFonts(): boolean {
  const status = readText('/var/lib/dpkg/status');
  return status !== '' && FONTS.some((name) => !status.includes(`Package: ${name}\nStatus: install ok installed`));
}

function compares(source: string): boolean {
  const comparesBuffers = source.includes('toMatchSnapshot(') && source.includes('.screenshot(');
  return comparesBuffers || /\b(toHaveScreenshot|argosScreenshot)\(/.test(source);
}

/** Whether one of these specs, or a helper under `dir`, compares screenshots. Without `specs`, any spec counts. */
export async function comparesScreenshots(dir: string, specs?: string[]): Promise<boolean> {
  const own = new Set(specs);
  const counts = (file: string): boolean => !specs || own.has(file) || !SPEC.test(file);
  const files = (await listFiles(dir)).filter((file) => !file.startsWith('../')).map((file) => path.join(dir, file));
  for (const file of new Set([...own, ...files])) {
    const spec = BASELINE.exec(file)?.[1];
    if (spec && counts(spec)) return true;
    if (SCRIPT.test(file) && counts(file) && compares(await fs.promises.readFile(file, 'utf8').catch(() => ''))) {
      return true;
    }
  }
  return false;
}

export async function ensureFonts(ctx: Context, playwright: Playwright, specs?: string[]): Promise<void> {
  if (!ctx.ci || !lacksFonts() || !(await comparesScreenshots(playwright.dir, specs))) return;
  if (!(await asRoot(ctx))) {
    const why = 'The tests compare screenshots, and only root can add the fonts of `playwright install-deps`.';
    return ctx.notice(`${why} Baselines that were made with them may differ.`, 'warning');
  }
  await ctx.timed('fonts', () =>
    withPackageLock(ctx, async () => {
      if (!lacksFonts()) return;
      ctx.notice('The tests compare screenshots. Running `playwright install-deps chromium` for its fonts.');
      await runInstaller(ctx, playwright, ['install-deps', 'chromium']);
    }),
  );
}
