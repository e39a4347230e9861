// Asks Playwright for a config's tests without running anything.
import type { Context, Env } from '../base/context.js';
import { fullDiskIn, HarnessError } from '../base/errors.js';
import { describeExit } from '../base/process.js';
import type { Catalog, TestCase } from '../plan/catalog.js';
import type { Lane } from '../plan/types.js';
import { unsupportedError } from './breakdown.js';
import { converse, Launcher } from './launcher.js';
import { type PlaywrightProject, projectArgs } from './project.js';

const TIMEOUT_MS = 5 * 60_000;

/** Of the spec files that Playwright has found, those that it is to load. */
export type FileChoice = (catalog: Catalog) => TestCase[];

/** Listing runs no test, web server, global setup or reporter of the user's, so a run may find other tests. */
export async function listCatalog(
  ctx: Context,
  project: PlaywrightProject,
  lane: Lane,
  env: Env,
  toLoad: FileChoice = ({ tests }) => tests,
): Promise<Catalog> {
  let catalog: Catalog | undefined;
  let began = false;
  const errors: Catalog['errors'] = [];
  const log = ctx.log('playwright-list');
  const since = Date.now();
  const deadline = AbortSignal.timeout(TIMEOUT_MS);
  const args = ['--list', '--pass-with-no-tests', ...projectArgs(lane)];
  const launch = project.command(lane, { args, env, settings: { mode: 'list' } });
  const { exit, refusal } = await converse(new Launcher(ctx.scope).start({ ...launch, log, overtime: ctx.overtime }), {
    signal: AbortSignal.any([ctx.signal, deadline]),
    async answer({ stage, catalog: found }) {
      catalog = found;
      if (stage === 'config')
        return { stop: lane.projects.some((name) => !found.projects.some((is) => is.name === name)) };
      return { keep: stage === 'files' ? toLoad(found).map(({ id }) => id) : [] };
    },
    hear(message) {
      if (message.type === 'error') errors.push(message.error);
      began ||= message.type === 'begin';
    },
  });
  ctx.signal.throwIfAborted();
  if (refusal) throw refusal;

  const details = { log: log.tail(20, since), source: 'playwright' };
  if (deadline.aborted) throw new HarnessError('environment', 'Playwright did not list the tests within 5m.', details);
  if (exit.signal)
    throw new HarnessError('environment', `Playwright ${describeExit(exit)} as it listed the tests.`, details);
  if (catalog) return { ...catalog, errors };
  if (began) throw unsupportedError(project.playwright.version);
  throw (
    fullDiskIn('Playwright', details) ?? new HarnessError('product', 'The Playwright config does not load.', details)
  );
}
