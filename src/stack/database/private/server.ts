// One stack's own database server: its folder and its process.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../../../base/async.js';
import type { Context, Env } from '../../../base/context.js';
import { HarnessError, messageOf } from '../../../base/errors.js';
import { tempDir } from '../../../base/files.js';
import { type Child, describeExit, type ProcessSpec, runCommand, startProcess } from '../../../base/process.js';
import type { Scope } from '../../../base/scope.js';
import { formatDuration } from '../../../base/text.js';
import { PortTaken } from '../../ports.js';
import { preloadDriver, withSql } from '../client.js';
import type { Dsn } from '../dsn.js';
import { restoreImage, saveImage } from './image.js';
import { type Installed, serverEnv } from './installed.js';
import { dataDir, INIT_FILE, type Recipe, RECIPES, type Setup, type Step } from './recipes.js';
import { dataFolderSettings, settingNamedIn } from './settings.js';
import { loadTimeZones, timeZoneRelease } from './time-zones.js';

const TIMEOUT_MS = 120_000;

export class PrivateServer {
  readonly recipe: Recipe;
  readonly died: Promise<HarnessError>;
  private readonly setup: Setup;
  /** Made before any service starts, so that the server outlives them all. */
  private readonly scope: Scope;
  private onDeath!: (error: HarnessError) => void;
  /** The process, from its start until it is asked to end. */
  private child?: Child;

  constructor(
    private readonly stack: Context,
    installed: Installed,
    dsn: Dsn,
    settings: Env,
  ) {
    this.recipe = RECIPES[installed.product];
    this.setup = { installed, dsn, settings, home: tempDir(stack.scope, 'db') };
    this.scope = stack.scope.child();
    this.died = new Promise((resolve) => (this.onDeath = resolve));
    const { user } = this.recipe;
    if (user) fs.chownSync(this.setup.home, user.uid, user.gid);
  }

  get running(): boolean {
    return this.child !== undefined;
  }

  /** Ends the server and throws its data away. */
  async discard(): Promise<void> {
    await this.release()?.stop();
    await fs.promises.rm(dataDir(this.setup), { recursive: true, force: true });
  }

  async initialize(): Promise<void> {
    // Other settings may need what is not there yet, as a default time zone does.
    const setup = { ...this.setup, settings: dataFolderSettings(this.setup.settings) };
    for (const step of this.recipe.initialize?.(setup) ?? []) await this.run(step);
    if (setup.dsn.protocol !== 'mysql') return;
    if (!timeZoneRelease())
      return this.stack.notice('The database has no named time zones: install tzdata.', 'warning');
    await this.start(setup);
    await withSql(setup.dsn, { signal: this.stack.signal }, loadTimeZones);
    await this.shutDown();
  }

  /** Only while no server runs. */
  save(dir: string): void {
    saveImage(dataDir(this.setup), dir, { skip: this.recipe.transient, password: this.setup.dsn.password });
  }

  restore(dir: string): void {
    restoreImage(dir, dataDir(this.setup), this.recipe.user);
  }

  /** Resolves when a query has been answered. The password is this server's alone, so no stranger can pass for it. */
  async start(setup = this.setup): Promise<void> {
    const since = Date.now();
    preloadDriver(this.setup.dsn);
    const account = this.recipe.setPassword(this.setup);
    if ('command' in account) await this.run(account);
    else fs.writeFileSync(path.join(this.setup.home, INIT_FILE), `${account.initFile.join('\n')}\n`);

    const scope = this.scope.child();
    const child = startProcess({ ...this.spec(this.recipe.serve(setup)), stopSignal: this.recipe.kill }, scope);
    this.child = child;
    scope.defer(() => this.release());
    const exited = new AbortController();
    void child.exited.then((exit) => exited.abort(this.failure(`${describeExit(exit)} while starting`, since)));
    await this.waitForAnswer(AbortSignal.any([this.stack.signal, exited.signal]), since);
    void child.exited.then((exit) => {
      if (this.child === child) this.onDeath(this.failure(describeExit(exit), since));
    });
  }

  /** Ends the server with everything written to its data folder. */
  async shutDown(): Promise<void> {
    const since = Date.now();
    const child = this.release();
    if (!child) return;
    child.process.kill(this.recipe.shutdown);
    const exit = await within(child.exited, { signal: this.stack.signal, timeoutMs: TIMEOUT_MS }).catch(() => {
      this.stack.signal.throwIfAborted();
      throw this.failure(`did not shut down within ${formatDuration(TIMEOUT_MS)}`, since);
    });
    await child.stop();
    if (exit.code !== 0) throw this.failure(`${describeExit(exit)} while shutting down`, since);
  }

  private release(): Child | undefined {
    const { child } = this;
    this.child = undefined;
    return child;
  }

  private async waitForAnswer(signal: AbortSignal, since: number): Promise<void> {
    for (;;) {
      try {
        await withSql(this.setup.dsn, { signal }, (sql) => sql.query('SELECT 1'));
        return;
      } catch (error) {
        signal.throwIfAborted();
        const waited = Date.now() - since;
        if (waited > TIMEOUT_MS) {
          throw this.failure(`did not answer within ${formatDuration(TIMEOUT_MS)} (${messageOf(error)})`, since);
        }
        await sleep(5 + waited / 50);
      }
    }
  }

  private async run({ command, input, otherwise, warning }: Step): Promise<void> {
    if (warning) this.stack.notice(warning, 'warning');
    const since = Date.now();
    const result = await runCommand({ ...this.spec(command), input, signal: this.stack.signal, timeoutMs: TIMEOUT_MS });
    if (result.ok) return;
    // A step that was killed says nothing of what the server supports.
    if (otherwise && result.code === 1) return this.run(otherwise);
    const outcome = result.timedOut ? `did not finish within ${formatDuration(TIMEOUT_MS)}` : describeExit(result);
    throw this.failure(`could not be set up: ${path.basename(command[0] ?? '')} ${outcome}`, since);
  }

  private spec(command: string[]): ProcessSpec {
    const { home } = this.setup;
    const env = { ...serverEnv(this.stack.env), TMPDIR: home };
    return { command, cwd: home, env, user: this.recipe.user, log: this.stack.log('database') };
  }

  private failure(what: string, since: number): HarnessError {
    const log = this.stack.log('database').tail(20, since);
    const says = (pattern: RegExp): boolean => log.some((line) => pattern.test(line));
    if (says(/address already in use/i)) return new PortTaken(this.setup.dsn.port, 'database');
    const setting = /code \d+ while starting/.test(what) && settingNamedIn(log, this.setup.settings);
    if (setting) {
      const message = `${this.setup.installed.version} refuses database.settings.${setting}.`;
      return new HarnessError('usage', message, { fix: 'Correct it, or remove it.', log });
    }
    let fix = 'Read its log. To use a server that is already running, set E2E_ADMIN_DSN.';
    if (/SIGKILL/.test(what)) fix = 'Check whether the machine ran out of memory.';
    if (says(/no space left on device|disk (is )?full/i)) fix = 'Free some disk space.';
    if (this.recipe.user && says(/EACCES|permission denied/i)) {
      fix = 'It refuses to run as root, so it runs as nobody: let that user reach its programs and TMPDIR.';
    }
    const message = `The database server (${this.setup.installed.version}) ${what}.`;
    return new HarnessError('environment', message, { fix, log, source: 'database' });
  }
}
