// Starts the console: puts its parts together, and serves them.
import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { Scope } from '../base/scope.js';
import { openRun } from '../record/open.js';
import { Archive } from './archive.js';
import { serveEvidence } from './evidence.js';
import { TestLibrary } from './library.js';
import { listen } from './listen.js';
import { Project } from './project.js';
import { consoleApp } from './routes.js';
import { Runner } from './runner.js';
import { ARTIFACT_ID, artifactSource, projectSource } from './source.js';
import { Suggester } from './suggester.js';

const DEFAULT_PORT = 9327;

const newToken = (): string => randomBytes(16).toString('hex');

export interface ConsoleOptions {
  cwd: string;
  planFile?: string;
  env: NodeJS.ProcessEnv;
  /** If this port is taken, a free one is used. */
  port?: number;
  /** A run's id or folder, an artifact's zip, or a workflow run's artifacts, to open first. */
  runDir?: string;
}

export interface RunningConsole {
  /** Holds the token. */
  url: string;
  /** An address that redirects to `url` once. It is for the browser's command line, which other users can read. */
  singleUseUrl(): string;
  /** Cancels a run in progress, and waits for its clean-up. */
  close(): Promise<void>;
}

export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const { cwd, planFile, env, port = DEFAULT_PORT, runDir } = options;
  const project = new Project({ cwd, file: planFile }, env);
  const scope = new Scope();
  const close = async (): Promise<void> => void (await scope.close());
  try {
    const { root } = project;
    const opened = runDir && (await openRun(runDir, { root, cwd, plan: project.draft()?.name }, scope));
    // One of the project's own runs is shown among the others.
    const given = path.resolve(cwd, runDir ?? '').replace(/\/run\.json$/, '');
    const source = opened && !opened.isLocal ? artifactSource(opened, root, given) : projectSource(root);
    const closing = new AbortController();
    const archive = new Archive(source, closing.signal);
    const library = new TestLibrary(project, archive, closing.signal);
    const runner = new Runner();
    const suggester = new Suggester();
    scope.defer(() => {
      closing.abort();
      return Promise.all([runner.cancel(), suggester.cancel(), library.listed]);
    });
    const evidence = await serveEvidence(source, scope);
    const token = newToken();
    const tickets = new Set<string>();
    const origin = await listen(
      consoleApp(token, tickets, { project, archive, library, evidence, runner, suggester }),
      port,
      scope,
    );
    const page = opened ? `#/runs/${encodeURIComponent(opened.isLocal ? path.basename(opened.dir) : ARTIFACT_ID)}` : '';
    const singleUseUrl = (): string => {
      const ticket = newToken();
      tickets.add(ticket);
      return `${origin}/${ticket}/${page}`;
    };
    return { url: `${origin}/${token}/${page}`, singleUseUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}
