import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { Scope } from '../base/scope.js';
import { Archive } from './archive.js';
import { serveEvidence } from './evidence.js';
import { TestLibrary } from './library.js';
import { listen } from './listen.js';
import { Project } from './project.js';
import { consoleApp } from './routes.js';
import { Runner } from './runner.js';
import { openPath, projectSource } from './source.js';

const DEFAULT_PORT = 9327;

export interface ConsoleOptions {
  cwd: string;
  planFile?: string;
  env: NodeJS.ProcessEnv;
  /** When it is taken, a free one is used. */
  port?: number;
  /** A run's folder or an artifact's zip, to open first. */
  runDir?: string;
}

/** `url` holds the token. `close` cancels a run in progress and waits for its clean-up. */
export async function startConsole(options: ConsoleOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { cwd, planFile, env, port = DEFAULT_PORT, runDir } = options;
  const project = new Project({ cwd, file: planFile }, env);
  const scope = new Scope();
  const close = async (): Promise<void> => void (await scope.close());
  try {
    const opened = runDir ? await openPath(project.root, path.resolve(cwd, runDir), scope) : undefined;
    const source = opened?.source ?? projectSource(project.root);
    const closing = new AbortController();
    const archive = new Archive(source, closing.signal);
    const library = new TestLibrary(project, archive, closing.signal);
    const runner = new Runner();
    scope.defer(() => {
      closing.abort();
      return Promise.all([runner.cancel(), library.listed]);
    });
    const evidence = await serveEvidence(source, scope);
    const token = randomBytes(16).toString('hex');
    const origin = await listen(consoleApp(token, { project, archive, library, evidence, runner }), port, scope);
    return { url: `${origin}/${token}/${opened ? `#/runs/${encodeURIComponent(opened.id)}` : ''}`, close };
  } catch (error) {
    await close();
    throw error;
  }
}
