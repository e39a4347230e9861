// What the lanes of one command share of Playwright: each config's project, lists of tests, browsers and output folders.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import { Once } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { ensureBrowsers } from '../browsers/browsers.js';
import { restoreLikelyBrowser } from '../browsers/forecast.js';
import type { BrowserNeed, Catalog } from '../plan/catalog.js';
import { SpecFiles } from '../plan/specs.js';
import type { Lane, Plan } from '../plan/types.js';
import { findPlaywright } from '../playwright/installation.js';
import { type FileChoice, listCatalog } from '../playwright/list.js';
import { emptyOutputDir } from '../playwright/output-dirs.js';
import { configDir, PlaywrightProject } from '../playwright/project.js';
import { type ReporterFiles, watchReporterFiles } from '../playwright/reporter-files.js';
import type { SessionOptions } from './types.js';

/** The parts of a `Session` that are used here. */
interface Host {
  plan: Plan;
  ctx: Context;
  options: SessionOptions;
  tools: Record<string, string>;
  installed(lane: Lane): Promise<void>;
  previewEnv(lane: Lane): Env;
  once<T>(key: string, work: () => Promise<T>): Promise<T>;
}

export class SharedPlaywright {
  private readonly projects = new Once<PlaywrightProject>();
  private readonly catalogs = new Once<Catalog>();
  private readonly listing = pLimit(os.availableParallelism());
  private readonly browsers = new Once<Env>();
  private reported?: ReporterFiles;

  constructor(private readonly session: Host) {}

  /** A lane's config and Playwright, for as long as the session lasts. */
  project(lane: Lane): Promise<PlaywrightProject> {
    return this.projects.get(lane.config ?? '', () => this.openProject(lane, this.session.ctx));
  }

  /**
   * A project that lasts only as long as `work`, so that its wrapper config leaves the user's folder sooner. A project
   * that is open already is shared instead, so that Playwright compiles one wrapper and not two.
   */
  async withProject<T>(lane: Lane, work: (project: PlaywrightProject, ctx: Context) => Promise<T>): Promise<T> {
    const ctx = { ...this.session.ctx, scope: this.session.ctx.scope.child() };
    try {
      return await work(await (this.projects.peek(lane.config ?? '') ?? this.openProject(lane, ctx)), ctx);
    } finally {
      await ctx.scope.close();
    }
  }

  /** Playwright's list for a lane, made once for each `key`. Without `env`, stand-ins take the place of the stack. */
  list(key: string, lane: Lane, toLoad?: FileChoice, env?: Env): Promise<Catalog> {
    const variables = env ?? this.session.previewEnv(lane.target ? lane : { ...lane, needs: undefined });
    return this.catalogs.get(key, () =>
      this.withProject(lane, (project, ctx) =>
        this.listing(() =>
          ctx.timed('list', () => listCatalog(ctx, project, lane, { ...variables, PWDEBUG: '' }, toLoad)),
        ),
      ),
    );
  }

  /** Empties each folder once in a run, since a later lane would otherwise remove what an earlier lane's reporters wrote. */
  async emptyOutputDirs(catalog: Catalog): Promise<void> {
    const { session } = this;
    const empty = (dir: string): Promise<void> => emptyOutputDir(dir, session.plan.root, catalog);
    await Promise.all(catalog.outputDirs.map((dir) => session.once(`empty ${dir}`, () => empty(dir))));
  }

  /** Starts to restore the browser that a lane will probably need. A failure is reported only if the lane does need it. */
  expectBrowser(lane: Lane): void {
    const { session } = this;
    if (lane.command || lane.display) return;
    const dir = configDir(session.plan, lane);
    void session.once(`browser ${dir}`, () => restoreLikelyBrowser(session.ctx, dir, this.browserMode));
  }

  /** Makes these browsers ready, and returns the variables with which a lane's Playwright finds them. */
  browserEnv(lane: Lane, needs: BrowserNeed[], video: boolean): Promise<Env> {
    const { plan, ctx, tools } = this.session;
    const distinct = new Map(needs.map((need) => [JSON.stringify([need.name, need.channel, need.headed]), need]));
    return this.browsers.get(JSON.stringify([lane.name, lane.config, [...distinct.keys()].sort(), video]), async () => {
      if (!needs.length) return {};
      await this.session.installed(lane);
      const playwright = findPlaywright(fs.realpathSync(configDir(plan, lane)));
      const { env, version } = await ensureBrowsers(ctx, playwright, {
        mode: this.browserMode,
        browsers: [...distinct.values()],
        video,
        specs: new SpecFiles(plan).of(lane).map((file) => path.join(plan.root, file)),
      });
      const versions = [tools.browser, version].flatMap((list) => list?.split(', ') ?? []);
      tools.browser = [...new Set(versions)].join(', ');
      return env;
    });
  }

  /** Where lanes note the files that the config's own reporters write. Those files are scrubbed as the session ends. */
  reporterFiles(): ReporterFiles {
    const { ctx, plan, options } = this.session;
    return (this.reported ??= watchReporterFiles(ctx, { withholdMedia: plan.withholdMedia, signal: options.signal }));
  }

  /** Resolves when no list or browser download is under way. */
  async settled(): Promise<void> {
    await Promise.all([this.projects, this.catalogs, this.browsers].map((work) => work.settled()));
  }

  private get browserMode(): string {
    return this.session.ctx.env.E2E_BROWSER || this.session.plan.browser;
  }

  private async openProject(lane: Lane, ctx: Context): Promise<PlaywrightProject> {
    const { session } = this;
    await session.installed(lane);
    const project = new PlaywrightProject(ctx, session.plan, lane.config);
    session.tools.playwright = project.playwright.version;
    return project;
  }
}
