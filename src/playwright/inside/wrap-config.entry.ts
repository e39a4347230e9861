// Turns the user's config into a lane's, in Playwright's main process and in each worker.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { PlaywrightTestConfig as Config, ReporterDescription } from '@playwright/test';
import { notePlaces } from '../../base/written.js';
import { OVERLAY_VARIABLE, type Settings, SETTINGS_VARIABLE } from '../protocol.js';
import { letHarnessChoose } from './choose.js';
import { noteConfigSecrets, noteSecrets } from './note-secrets.js';
import { BUILT_IN, markReporters, withMarkers } from './observe-reporters.js';
import { leanOptions } from './lean.js';
import { outputPlaces, packageDir } from './output-places.js';
import { withOwnFiles } from './reporter-claims.js';
import { watchWebServers } from './reporter.js';
import { blobFile } from './stacks.js';
import { startWorker } from './worker.js';

// Playwright takes this file for a reporter too, so that the reporter shares the state of `choose.ts`.
export { HarnessReporter as default } from './reporter.js';

type WebServer = Extract<Config['webServer'], unknown[]>[number];

/** For a `gracefulShutdown` with no timeout, which could otherwise hold a lane past any limit. */
const ENDLESS_SHUTDOWN_MS = 600_000;

const many = <T>(value: T | T[] | undefined): T[] => (Array.isArray(value) ? value : value ? [value] : []);

export async function wrap(module: object): Promise<unknown> {
  const base = await exportOf(module);
  if (!base || typeof base !== 'object') return base;
  const settings = JSON.parse(process.env[SETTINGS_VARIABLE] ?? '') as Settings;
  const own = forLane(base as Config, settings, false);
  const config = own.projects
    ? extend(own, { projects: own.projects.map((each) => forLane(each, settings, true)) })
    : own;

  if (settings.scratchDir) keepTempFoldersIn(settings.scratchDir);
  if (process.send) noteSecrets(settings.secrets);
  noteConfigSecrets(base as Config, settings.secrets);
  if (!process.send) startMain(config, settings);
  else if (process.env.TEST_WORKER_INDEX) startWorker(settings);
  return settings.mode === 'pass' ? forPerson(config, settings) : forRun(config, settings);
}

/** What Playwright would take for the config: the default export, which may be a promise, or else all exports. */
async function exportOf(module: object): Promise<unknown> {
  const unwrap = async (value: unknown): Promise<unknown> =>
    value && typeof value === 'object' && 'default' in value ? value.default : value;
  // A CommonJS module's exports arrive as its default, and may hold a default of their own.
  return 'default' in module ? unwrap(await unwrap(module)) : { ...module };
}

/** A copy with some fields changed. Unlike a spread, it keeps what the object inherits. */
function extend<T extends object>(base: T, changes: Partial<T>): T {
  const fields = Object.getOwnPropertyDescriptors({ ...base, ...changes });
  return Object.create(Object.getPrototypeOf(base) as object | null, fields) as T;
}

/** The config or one of its projects, with the lane's base URL, traces and web servers. */
function forLane<T extends Pick<Config, 'use' | 'webServer'>>(part: T, settings: Settings, isProject: boolean): T {
  const { baseUrl, webServer, held, lean, playwright } = settings;
  const use = {
    ...(baseUrl && { baseURL: baseUrl }),
    ...(lean && leanOptions(part.use ?? {}, isProject, playwright.cli)),
  };
  const servers = many(webServer ? part.webServer : undefined)
    .filter(({ command }) => !held?.includes(command))
    // A server that was already there is not this run's app.
    .map((server): WebServer => ({ ...server, reuseExistingServer: false }));
  return extend(part, {
    ...(Object.keys(use).length > 0 && { use: { ...part.use, ...use } }),
    ...(part.webServer && { webServer: Array.isArray(part.webServer) && servers.length ? servers : servers[0] }),
  } as Partial<T>);
}

function startMain(config: Config, settings: Settings): void {
  const projects = config.projects ?? [{}];
  const servers = [config, ...projects].flatMap(({ webServer }) => many(webServer));
  const usual = config.outputDir ?? path.join(packageDir(process.cwd()), 'test-results');
  const inner = config as { '@playwright/test'?: { plugins?: unknown[] } };
  watchWebServers(servers.map(({ command }) => command));
  letHarnessChoose(settings, {
    webServers: servers.map(({ url, port }) => url ?? (port ? `http://localhost:${port}` : '')),
    shutdownMs: servers.reduce(
      (sum, { gracefulShutdown: asked }) => sum + (asked ? asked.timeout || ENDLESS_SHUTDOWN_MS : 0),
      0,
    ),
    components: Boolean(inner['@playwright/test']?.plugins?.length),
    outputDirs: [...new Set(projects.map(({ outputDir = usual }) => path.resolve(outputDir)))],
    projects,
  });
}

/** The config of `run`, of a list and of a merge. */
function forRun(config: Config, settings: Settings): Config {
  const { observers, mode } = settings;
  const ours = [__filename, ...Object.values(observers ?? {})];
  // What a test sees without one of its actions, or with a guessed locator, must not replace a snapshot.
  const isTrial = Boolean(observers ?? process.env[OVERLAY_VARIABLE]);
  const overwrites = config.updateSnapshots === 'all' || config.updateSnapshots === 'changed';
  return extend(config, {
    ...(isTrial && overwrites && { updateSnapshots: 'missing' }),
    // Under `verify`, tests fail on purpose.
    ...(observers && { failOnFlakyTests: false, maxFailures: 0 }),
    shard: null,
    forbidOnly: mode === 'run',
    build: {
      ...config.build,
      external: [...(config.build?.external ?? []), ...ours.map((file) => `**/${path.basename(file)}`)],
    },
    reporter: reportersFor(config.reporter, settings),
  });
}

function reportersFor(theirs: Config['reporter'], settings: Settings): ReporterDescription[] {
  const { mode, stack, blobs = '', observers } = settings;
  const ours: ReporterDescription = [__filename];
  if (mode === 'list') return [ours];
  // Ours goes first where it prepares what the others see, and last where it says that they are done.
  if (mode === 'merge') return [ours, ...withLaneReport(theirs, settings)];
  if (!stack)
    return [
      ...withLaneReport(theirs, settings),
      ...many<ReporterDescription>(observers && [[observers.reporter]]),
      ours,
    ];
  delete process.env.PLAYWRIGHT_BLOB_OUTPUT_FILE;
  const all: ReporterDescription[] = typeof theirs === 'string' ? [[theirs]] : (theirs ?? []);
  return [
    ['list'],
    ...all.filter(([name]) => !BUILT_IN.test(name)),
    ours,
    ['blob', { outputFile: blobFile(blobs, stack) }],
  ];
}

/** The config of `test` and `reuse`. */
function forPerson(config: Config, { holder, resultsNote, outputDir }: Settings): Config {
  if (resultsNote && !fs.existsSync(resultsNote)) notePlaces(resultsNote, outputPlaces(config, outputDir));
  if (!holder) return extend(config, { reporter: markReporters(config.reporter) });
  const servers = many(config.webServer);
  const patterns = servers.flatMap(({ wait }) => Object.values(wait ?? {}).map(String));
  const captured = (patterns.join().match(/(?<=\(\?<)\w+(?=>)/g) ?? []).map((name) => name.toUpperCase());
  return {
    webServer: config.webServer,
    projects: config.projects?.map(({ name }) => ({ name })),
    globalSetup: holder,
    metadata: { captured, commands: servers.map(({ command }) => command) },
    build: { external: [`**/${path.basename(holder)}`] },
  };
}

/** The user's reporters, with one HTML report in the lane's own folder. */
function withLaneReport(reporter: Config['reporter'], settings: Settings): ReporterDescription[] {
  const theirs: ReporterDescription[] = typeof reporter === 'string' ? [[reporter]] : (reporter ?? [['list']]);
  const html = { ...theirs.find(([name]) => name === 'html')?.[1], outputFolder: settings.htmlDir, open: 'never' };
  const others = theirs.filter(([name]) => name !== 'html');
  // A worker loads the config too, and starts no reporter.
  const files = process.send ? undefined : settings.reporterFiles;
  return [...(files ? withMarkers(withOwnFiles(others, files)) : others), ['html', html]];
}

/**
 * A killed Playwright leaves its browser profiles behind, so they go into a folder that the harness removes. Setting
 * TMPDIR would also move the temp files of the tests, which may share them with a service.
 */
function keepTempFoldersIn(dir: string): void {
  const { mkdtemp } = fs.promises;
  const own = path.join(os.tmpdir(), 'playwright');
  const moved = (prefix: string): string =>
    String(prefix).startsWith(own) ? path.join(dir, path.basename(prefix)) : prefix;
  fs.promises.mkdtemp = ((prefix: string, options?: BufferEncoding) =>
    mkdtemp(moved(prefix), options)) as typeof mkdtemp;
}
