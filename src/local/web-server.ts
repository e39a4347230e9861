// Keeps the config's `webServer` up between runs. Playwright itself starts and stops it, so all its options hold.
import { runtimeFile } from '../base/assets.js';
import { abortable } from '../base/async.js';
import type { Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { tempDir } from '../base/files.js';
import { portOf } from '../base/http.js';
import { Scope } from '../base/scope.js';
import { listeningHost } from '../stack/ports.js';
import type { Stack } from '../stack/stack.js';
import { converse, Launcher } from '../playwright/launcher.js';
import { projectArgs } from '../playwright/project.js';
import type { Session } from '../run/session.js';

const LOG = 'web-server';

export class HeldWebServer {
  /** What Playwright sets for the tests once the server is ready. */
  variables: Env = {};
  /** The addresses that answered once the servers were ready. */
  urls: string[] = [];
  /** The commands of the servers that are kept up. */
  commands: string[] = [];
  private scope = new Scope();
  private running = false;

  constructor(
    private readonly session: Session,
    private readonly stack: Stack,
    /** Cuts the servers' `gracefulShutdown` short. */
    private readonly overtime: AbortSignal,
  ) {}

  async start(): Promise<void> {
    const { session, stack } = this;
    const { ctx } = session;
    const { lane } = stack;
    const since = Date.now();
    const scope = (this.scope = ctx.scope.child());
    let webServers: string[] = [];
    await session.playwright.withProject(lane, async (project) => {
      const launch = project.command(lane, {
        args: ['--reporter=line', `--output=${tempDir(scope, LOG)}`, ...projectArgs(lane)],
        env: stack.env,
        settings: { mode: 'pass', holder: runtimeFile('hold-web-server.cjs') },
      });
      const held = new Promise<boolean>((resolve) => {
        const ended = converse(new Launcher(scope).start({ ...launch, log: ctx.log(LOG), overtime: this.overtime }), {
          signal: new AbortController().signal,
          answer: async ({ catalog }) => ((webServers = catalog.webServers), {}),
          hear: (message) => {
            if (message.type !== 'web-servers-held') return;
            ({ commands: this.commands, variables: this.variables } = message);
            resolve((this.running = true));
          },
        });
        void ended.catch(() => undefined).then(() => resolve((this.running = false)));
      });
      if (!(await abortable(held, ctx.signal))) throw this.error('did not start', since);
      ctx.secrets.addCredentials(this.variables);
    });
    const answering = await Promise.all(webServers.map(answers));
    this.urls = webServers.filter((_, index) => answering[index]);
    session.addTiming('web_server_ready', since, {});
  }

  async stop(): Promise<void> {
    await this.scope.close();
  }

  async fault(): Promise<HarnessError | undefined> {
    const isUp = this.running && (await Promise.all(this.urls.map(answers))).every(Boolean);
    return isUp ? undefined : this.error('has stopped');
  }

  private error(what: string, since = 0): HarnessError {
    const log = this.session.ctx.log(LOG).tail(20, since);
    const fix = 'Its own code may be the cause: read its log. Otherwise check its command, and that its port is free.';
    return new HarnessError('environment', `The config's webServer ${what}.`, { fix, log, source: 'webServer' });
  }
}

async function answers(url: string): Promise<boolean> {
  const port = portOf(url)?.port;
  return port !== undefined && (await listeningHost(port)) !== undefined;
}
