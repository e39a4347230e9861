// Runs Playwright with a person's arguments on a local stack, and scrubs what it prints and writes.
import type { Context, Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import { type Child, describeExit } from '../base/process.js';
import type { Catalog, ProjectFacts } from '../plan/catalog.js';
import { converse, Launcher } from '../playwright/launcher.js';
import { limitArgs, projectArgs } from '../playwright/project.js';
import type { Answer, Discovery } from '../playwright/protocol.js';
import { EXIT_CODES } from '../record/verdict.js';
import { isGuarded } from '../run/assign.js';
import { projectsNamed } from '../run/assignment.js';
import { configMistakes, strayBaseUrls } from '../run/base-url.js';
import { runLaneStep } from '../run/step.js';
import type { Listener } from './client.js';
import type { LocalStack } from './local-stack.js';
import { OutsideFiles } from '../record/scrub/outside.js';
import { browsersFor, filesToLoad, narrow, projectsFor } from './selection.js';
import type { Invocation } from './invocation.js';

export class Runner {
  private readonly launcher: Launcher;

  constructor(private readonly local: LocalStack) {
    this.launcher = new Launcher(local.session.ctx.scope);
  }

  /** `terminal` are the variables that tell Playwright where its output ends up. Returns the exit code. */
  async run(invocation: Invocation, terminal: Env, listener: Listener): Promise<number> {
    const { session, stack, webServer, stays } = this.local;
    const { lane, args } = invocation;
    const { E2E_WORKERS, E2E_RETRIES } = invocation.env;
    const env = { ...terminal, ...stack.env, ...webServer?.variables, ...(await this.earlyBrowsers(invocation)) };

    return session.playwright.withProject(lane, async (project, ctx) => {
      // The lane's step runs every time, since nothing tells whether the app that it puts on a device has changed.
      if (lane.step) await runLaneStep(ctx, lane.step, { ...stack.env, E2E_RUN_TMP: tempDir(ctx.scope, 'step') });
      const limits = limitArgs(E2E_WORKERS || lane.workers, E2E_RETRIES || lane.retries);
      const results = new OutsideFiles(ctx, { withholdMedia: invocation.plan.withholdMedia }, (message) =>
        listener.onOutput({ type: 'notice', level: 'warning', message }),
      );
      const launch = project.command(lane, {
        args: [...limits, ...args.own, ...(args.projects.length ? [] : projectArgs(lane))],
        env,
        settings: {
          mode: 'pass',
          outputDir: args.output,
          resultsNote: results.note,
          held: webServer?.commands,
          scratchDir: tempDir(ctx.scope, 'playwright'),
        },
      });
      launch.interactive = !stays;
      // The last `--config` counts, and the wrapper already loads a config that the person named.
      launch.command.push('--config', project.wrapper, ...args.trailing);
      listener.signal.throwIfAborted();
      const child = this.launcher.start(launch);
      results.scrubAfter(child.exited);
      const code = await this.local.handBuilt.whileTesting(this.relay(ctx, child, invocation, listener));
      // The next run's Playwright is preloaded after a delay, so that this command's answer goes out first.
      if (stays) setTimeout(() => ctx.signal.aborted || this.launcher.prepare(launch), 20).unref();
      return code;
    });
  }

  /** Workers get their browsers once the tests are known. A global setup and UI mode launch one before that. */
  private async earlyBrowsers(invocation: Invocation): Promise<Env> {
    const catalog = await this.local.readConfig().catch(() => undefined);
    if (!catalog || !(catalog.globalSetup || invocation.args.interactive)) return {};
    const early = this.browsers(invocation, projectsFor(invocation, catalog));
    return invocation.args.interactive ? early : early.catch(() => ({}));
  }

  private async browsers(invocation: Invocation, projects: ProjectFacts[]): Promise<Env> {
    if (invocation.args.listOnly) return {};
    const { browsers, video } = browsersFor(invocation, projects);
    return (this.local.browserEnv = await this.local.session.playwright.browserEnv(invocation.lane, browsers, video));
  }

  private async answer(
    invocation: Invocation,
    { stage, catalog, env }: Discovery,
    warn: (text: string) => void,
  ): Promise<Answer> {
    const { plan, lane } = invocation;
    const idsOf = (tests: Catalog['tests']): string[] => tests.map(({ id }) => id);
    if (stage === 'files') return { keep: idsOf(filesToLoad(invocation, catalog)) };
    if (stage === 'config') {
      const [mistake] = configMistakes(plan, lane, env, catalog, projectsFor(invocation, catalog));
      if (mistake) throw new HarnessError('usage', mistake.message, mistake);
      return {};
    }
    const { tests, notice } = narrow(invocation, catalog, isGuarded(this.local.session, lane));
    if (notice) warn(notice);
    const projects = projectsNamed(
      catalog,
      tests.map(({ project }) => project),
    );
    const [stray] = strayBaseUrls(plan, lane, env, catalog, projects);
    if (stray) throw new HarnessError('usage', stray.message, stray);
    return { keep: idsOf(tests), env: await this.browsers(invocation, projects) };
  }

  private async relay(ctx: Context, child: Child, invocation: Invocation, listener: Listener): Promise<number> {
    const { args } = invocation;
    const { stack, webServer } = this.local;
    let complaint: string | undefined;
    const flushes = (['stdout', 'stderr'] as const).map((type) => {
      const scrubber = ctx.secrets.stream();
      const show = (text: string): void => void (text && listener.onOutput({ type, text }));
      child.process[type]?.on('data', (chunk: string) => {
        complaint ??= type === 'stderr' ? chunk : '';
        show(scrubber.write(chunk));
      });
      return () => show(scrubber.end());
    });
    const signal = AbortSignal.any([listener.signal, ctx.signal]);
    const dead = new AbortController();
    // Somebody in UI mode or the inspector keeps their window, and can mend the stack from another terminal.
    if (!args.interactive) void stack.died.then((error) => dead.abort(error));
    const warned = new Set<string>();
    const warn = (message: string): void => {
      if (!warned.has(message)) listener.onOutput({ type: 'notice', level: 'warning', message });
      warned.add(message);
    };

    const { exit, refusal } = await converse(child, {
      answer: (question) => this.answer(invocation, question, warn),
      signal: AbortSignal.any([signal, dead.signal]),
    });
    const death = dead.signal.reason as HarnessError | undefined;
    for (const flush of flushes) flush();
    signal.throwIfAborted();
    if (refusal) throw refusal;
    if (exit.code === 0 && !death) return EXIT_CODES.pass;
    const fault = death ?? (await stack.fault()) ?? (await webServer?.fault());
    if (fault) throw fault;
    if (exit.signal) throw new HarnessError('environment', `Playwright ${describeExit(exit)}.`);
    if (exit.code === EXIT_CODES.interrupted) return exit.code;
    // Playwright exits with 1 for wrong usage too.
    return /^error: (unknown )?option /.test(complaint ?? '') ? EXIT_CODES.usage : EXIT_CODES.fail;
  }
}
