// What the two modes on an existing server have in common.
import type { Context, Finding } from '../../base/context.js';
import { codeOf, HarnessError, messageOf } from '../../base/errors.js';
import { shellQuote } from '../../base/text.js';
import type { Database } from '../../plan/types.js';
import { column, withSql } from './client.js';
import { NotClonable } from './not-clonable.js';
import { addressOf, type Dsn } from './dsn.js';
import { identify, type Identity, productsFor } from './product.js';

/** A server that the user named in a variable. */
export class ExistingServer {
  constructor(
    private readonly ctx: Context,
    private readonly engine: Database['engine'],
    private readonly variable: string,
    readonly dsn: Dsn,
  ) {}

  /** Asks the server what it is, and refuses one that the plan's engine does not take. */
  async identify(signal: AbortSignal): Promise<Identity> {
    const fix = `Start the server, or correct ${this.variable}.`;
    const [banner = ''] = await this.attempt('does not answer', fix, signal, () =>
      withSql(this.dsn, { signal, timeoutMs: 10_000 }, (sql) => column(sql, 'SELECT version()')),
    );
    const identity = identify(banner);
    if (productsFor(this.engine).includes(identity.product)) return identity;
    throw this.error(
      `is ${identity.version}, and the plan says \`engine: ${this.engine}\``,
      `Point ${this.variable} at another server, or change the engine.`,
    );
  }

  /** Turns a driver's error into one that says what the server failed to do. */
  async attempt<T>(failure: string, fix: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof HarnessError || error instanceof NotClonable) throw error;
      throw this.error(`${failure}: ${(messageOf(error) || codeOf(error))?.replace(/\.$/, '')}`, fix);
    }
  }

  /** Preflight: the server answers, and passes any further probe. */
  async check(probe?: () => Promise<void>): Promise<Finding> {
    try {
      const { version } = await this.identify(this.ctx.signal);
      await probe?.();
      return { name: 'database', ok: true, seen: `${version} at ${addressOf(this.dsn)} (${this.variable})` };
    } catch (error) {
      if (this.ctx.signal.aborted || !(error instanceof HarnessError)) throw error;
      return { name: 'database', ok: false, seen: error.message, fix: error.fix, verify: this.clientCommand() };
    }
  }

  private error(what: string, fix: string): HarnessError {
    const message = `The database server at ${addressOf(this.dsn)} (${this.variable}) ${what}.`;
    return new HarnessError('environment', this.ctx.secrets.scrub(message), { fix, source: 'database' });
  }

  private clientCommand(): string {
    const { protocol, host, port, user, password, database } = this.dsn;
    const words =
      protocol === 'mysql'
        ? [
            'mysql',
            '--protocol=tcp',
            '-h',
            host,
            '-P',
            port,
            '-u',
            user,
            password && '-p',
            '-e',
            'SHOW GRANTS',
            database,
          ]
        : ['psql', '-h', host, '-p', port, '-U', user, '-c', '\\du', database || 'postgres'];
    return words.filter(Boolean).map(String).map(shellQuote).join(' ');
  }
}
