// Runs inside Playwright: extends the watch on a third-party reporter's files to the programs and threads that it starts.
//
// Node programs and threads load reporter-child.entry.ts, and note each file before they write it. Of other programs, the
// new files in the checkout are found by their mark, and older files when the command line names them.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import workerThreads, { type WorkerOptions } from 'node:worker_threads';
import { expectMarkedFiles, withMarkingUmask } from '../../base/marked-files.js';
import { notePlaces } from '../../base/written.js';
import { callAround } from './intercept.js';
import { inReporter } from './observe-reporters.js';
import { scrubbable } from './output-places.js';

/** Gives reporter-child.entry.ts the note. */
export const NOTE_VARIABLE = 'E2E_HARNESS_REPORTER_NOTE';

/** What a person may edit while the tests run. */
const SOURCE_FILE = /\.([cm]?[jt]s|py|rb|php|sh|jar|env)$|\/\.env[^/]*$/;

type Variables = Record<string, string | undefined>;
type Folder = string | URL | undefined;

/** What every asynchronous way to start a program passes to `ChildProcess.prototype.spawn`. */
interface Spawning {
  args: string[];
  cwd: Folder;
  envPairs: string[];
}

/** Call it before the project's code loads, which may keep its own references to these functions. */
export function watchReporterChildren(note: string): void {
  // This module is bundled into the same folder.
  const preload = path.join(__dirname, 'reporter-child.cjs');
  const observed = (env: Variables = process.env): Variables => ({
    ...env,
    [NOTE_VARIABLE]: note,
    NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(preload)}`.trim(),
  });
  const observedThread = (options: WorkerOptions = {}): WorkerOptions => {
    if (typeof options.env !== 'symbol') return { ...options, env: observed(options.env) };
    // A thread that shares the process's variables reads no NODE_OPTIONS.
    process.env[NOTE_VARIABLE] = note;
    return { ...options, execArgv: [...(options.execArgv ?? []), '--require', preload] };
  };
  const startProgram = (words: unknown[], cwd: Folder, start: () => unknown): unknown => {
    inReporter.run(false, () => {
      notePlaces(note, filesNamedIn(words, cwd));
      expectMarkedFiles(note, checkoutOf(process.cwd()) ?? process.cwd());
    });
    return withMarkingUmask(start);
  };

  callAround(childProcess.ChildProcess.prototype, ['spawn'], (call, args) => {
    if (!inReporter.getStore()) return call(args);
    const spawning = args[0] as Spawning;
    const env = Object.fromEntries(spawning.envPairs.map((pair) => pair.split(/=(.*)/s, 2))) as Variables;
    const envPairs = Object.entries(observed(env)).map(([name, value]) => `${name}=${value}`);
    return startProgram(spawning.args, spawning.cwd, () => call([{ ...spawning, envPairs }]));
  });
  callAround(childProcess, ['spawnSync', 'execSync', 'execFileSync'], (call, args) => {
    if (!inReporter.getStore()) return call(args);
    const words = args.filter((arg) => typeof arg === 'string' || Array.isArray(arg));
    const options = args.find((arg) => arg && !words.includes(arg as string)) as { cwd?: Folder; env?: Variables };
    const withEnv = { ...options, env: observed(options?.env) };
    return startProgram(words.flat(), options?.cwd, () => call([...words, withEnv]));
  });
  workerThreads.Worker = new Proxy(workerThreads.Worker, {
    construct(Worker, [file, options]: ConstructorParameters<typeof workerThreads.Worker>, newTarget) {
      return Reflect.construct(
        Worker,
        [file, inReporter.getStore() ? observedThread(options) : options],
        newTarget,
      ) as object;
    },
  });
  syncBuiltinESMExports();
}

function checkoutOf(dir: string): string | undefined {
  if (fs.existsSync(path.join(dir, '.git'))) return dir;
  return dir === path.dirname(dir) ? undefined : checkoutOf(path.dirname(dir));
}

/** The files that a command line or a shell script names, such as the target of `>>`. Programs are left out. */
function filesNamedIn(words: unknown[], cwd: Folder): string[] {
  const dir = cwd instanceof URL ? fileURLToPath(cwd) : (cwd ?? '.');
  const names = words.map(String).flatMap((word) => [word, ...word.split(/["']/), ...word.split(/[\s"'=<>|;&()]+/)]);
  const files = [...new Set(names)].map((name) => path.resolve(dir, name));
  const isData = (stat: fs.Stats): boolean => stat.isFile() && !(stat.mode & 0o111);
  return files
    .filter((file) => !SOURCE_FILE.test(file) && fs.existsSync(file) && isData(fs.statSync(file)))
    .flatMap(scrubbable);
}
