// Restores the headless shell from the remote cache while the packages install. Which browsers a lane needs is known
// only after the install, but a shell in the cache for the locked Playwright version shows that some lane has used it.
import type { Context } from '../base/context.js';
import { readText } from '../base/disk.js';
import { detectPackageManager } from '../build/package-manager.js';
import { SHELL } from './folder.js';
import { downloadKey } from './source.js';

const LOCKED_VERSION = /\bplaywright-core["@: ]+(?:npm:)?(\d+\.\d+\.\d+[\w.-]*)/;

/** `dir` is the folder of the Playwright config. Nothing is downloaded. */
export async function restoreLikelyBrowser(ctx: Context, dir: string, mode: string): Promise<void> {
  if (!ctx.store.shared || (mode !== 'auto' && mode !== 'playwright')) return;
  const version = LOCKED_VERSION.exec(readText(detectPackageManager(dir)?.lockfile ?? ''))?.[1];
  if (version) await ctx.store.find(SHELL, downloadKey(version));
}
