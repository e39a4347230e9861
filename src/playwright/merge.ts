// Gives the config's reporters, and the lane's HTML report, the results of several stacks as one run.
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../base/context.js';
import { describeExit } from '../base/process.js';
import type { Lane } from '../plan/types.js';
import type { Problem } from '../record/types.js';
import type { PlaywrightOrder } from './drive.js';
import { converse, Launcher } from './launcher.js';
import type { PlaywrightProject } from './project.js';
import type { Message } from './protocol.js';
import type { ReporterFiles } from './reporter-files.js';

export interface Merge extends Pick<PlaywrightOrder, 'dir' | 'label' | 'env'> {
  /** The folder with each stack's blob report. */
  blobs: string;
  reporterFiles: ReporterFiles;
}

/** A reporter may fail a run, so the result says if Playwright did not end well. */
export async function mergeReports(
  ctx: Context,
  project: PlaywrightProject,
  lane: Lane,
  { blobs, dir, label, env, reporterFiles }: Merge,
): Promise<Problem | undefined> {
  if (!fs.readdirSync(blobs).some((name) => name.endsWith('.zip'))) return undefined;
  const log = ctx.log('playwright');
  const htmlDir = path.join(dir, 'playwright-report');
  const settings = { mode: 'merge', htmlDir, blobs, reporterFiles: { ...reporterFiles, label } } as const;
  const launch = { ...project.command(lane, { args: [blobs], env, settings }), log, overtime: ctx.overtime };
  const errors: string[] = [];
  const hear = (said: Message): void => void (said.type === 'error' && errors.push(said.error.message));
  const { exit } = await ctx.timed('report', () =>
    converse(new Launcher(ctx.scope).start(launch), { hear, signal: ctx.signal }),
  );
  if ((exit.code === 0 && !errors.length) || ctx.signal.aborted) return undefined;
  const message = errors[0] ?? `Playwright ${describeExit(exit)} as it gave the stacks' results to the reporters.`;
  return { fault: 'product', source: 'playwright', message, log: log.tail() };
}
