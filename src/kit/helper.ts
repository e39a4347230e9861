// The `startHelper` fixture: a program that runs for the length of one test.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestInfo } from '@playwright/test';
import { matches, type Pattern } from './message.js';

export interface HelperOptions {
  args?: string[];
  /** Added to the test's own variables. */
  env?: Record<string, string | undefined>;
  /** Where it runs, and what a relative program is relative to. Default: the Playwright config's folder. */
  cwd?: string;
  /** Output that shows that it is ready. Without it, it is ready once it has started. */
  ready?: Pattern;
  /** How long each wait for output may take, in milliseconds. Default: 15 s. */
  timeout?: number;
}

export interface Helper {
  readonly pid: number;
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  /** The last megabyte of stdout and stderr. */
  output(): string;
  /** Rejects, with the output, if the helper ends first. */
  waitForOutput(pattern: Pattern): Promise<void>;
  /** Ends it and its children before the test does. */
  stop(): Promise<void>;
}

export type StartHelper = (program: string, options?: HelperOptions) => Promise<Helper>;

const KEPT_OUTPUT = 1024 * 1024;
const DEFAULT_TIMEOUT_MS = 15_000;
const GRACE_MS = 2000;

class RunningHelper implements Helper {
  readonly exited: Promise<number | null>;
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private text = '';
  private ending?: string;
  private stopping?: Promise<void>;

  constructor(
    readonly name: string,
    readonly pid: number,
    private readonly child: ChildProcessByStdio<null, Readable, Readable>,
    private readonly timeout: number,
  ) {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk: string) => {
        this.text = (this.text + chunk).slice(-KEPT_OUTPUT);
        this.changes.emit('change');
      });
    }
    process.on('exit', this.kill);
    this.exited = this.watchExit();
  }

  output(): string {
    return this.text;
  }

  async waitForOutput(pattern: Pattern): Promise<void> {
    const signal = AbortSignal.timeout(this.timeout);
    while (!matches(this.text, pattern)) {
      const problem = this.ending ?? (signal.aborted && `ran for ${this.timeout} ms`);
      if (problem) throw new Error(`${this.name} ${problem} without printing ${pattern}.\n${this.text.slice(-2000)}`);
      await once(this.changes, 'change', { signal }).catch(() => undefined);
    }
  }

  stop(): Promise<void> {
    return (this.stopping ??= this.end());
  }

  private async watchExit(): Promise<number | null> {
    const closed = new Promise((resolve) => this.child.once('close', resolve));
    const [code, signal] = (await once(this.child, 'exit')) as [number | null, string | null];
    // The last output comes after the exit, but a child of its own may hold the pipes open for good.
    await Promise.race([closed, sleep(500, undefined, { ref: false })]);
    this.ending = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    this.changes.emit('change');
    return code;
  }

  private async end(): Promise<void> {
    this.signalGroup('SIGTERM');
    await Promise.race([this.exited, sleep(GRACE_MS, undefined, { ref: false })]);
    this.kill();
    await this.exited;
    process.off('exit', this.kill);
  }

  private readonly kill = (): void => this.signalGroup('SIGKILL');

  private signalGroup(signal: NodeJS.Signals): void {
    try {
      process.kill(-this.pid, signal);
    } catch {
      // Nobody is left in the group.
    }
  }
}

/** The `startHelper` fixture. Helpers end with the test, and a failed test keeps their output. */
export async function withHelpers(use: (start: StartHelper) => Promise<void>, info: TestInfo): Promise<void> {
  const helpers: RunningHelper[] = [];
  await use(async (program, { args = [], env, cwd = '.', ready, timeout = DEFAULT_TIMEOUT_MS } = {}) => {
    const folder = path.resolve(path.dirname(info.config.configFile ?? '.'), cwd);
    const child = spawn(program, args, {
      cwd: folder,
      env: { ...process.env, ...env },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    if (child.pid === undefined) {
      const [cause] = (await once(child, 'error')) as [NodeJS.ErrnoException];
      const fix = "If a build makes it, name that build in the lane's `needs`.";
      throw new Error(`Could not start ${program} in ${folder} (${cause.code}). ${fix}`);
    }
    const helper = new RunningHelper(path.basename(program), child.pid, child, timeout);
    helpers.push(helper);
    if (ready !== undefined) await helper.waitForOutput(ready);
    return helper;
  });

  await Promise.all(helpers.map((helper) => helper.stop()));
  if (info.status === info.expectedStatus) return;
  for (const helper of helpers) {
    await info.attach(`${helper.name}.log`, { body: helper.output(), contentType: 'text/plain' });
  }
}
