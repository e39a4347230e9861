// The secrets that the MCP server knows. Their values stay in memory; replies and specs have only their names.
import type { Env } from '../../base/context.js';
import { HarnessError } from '../../base/errors.js';
import { Secrets } from '../../base/secrets.js';

const OWN_NAME = /^TEST_SECRET_\w+$/;
const MIN_PREFIX = 3;
/** A shorter text turns up inside others by chance. */
export const MIN_DISTINCTIVE_LENGTH = 4;

export class Vault {
  scrubber = new Secrets();
  /** What a person typed into password fields, under the names that it was given. */
  readonly typed: Env = {};
  private readonly values = new Map<string, string>();

  constructor(private readonly env: NodeJS.ProcessEnv) {
    this.scrubber.addCredentials(env);
    this.allow(Object.keys(env).filter((name) => OWN_NAME.test(name)));
  }

  allow(names: string[]): void {
    for (const name of names) this.keep(name, this.env[name]);
  }

  names(): string[] {
    return [...this.values.keys()];
  }

  reveal(name: string): string {
    const value = this.values.get(name);
    if (value) return value;
    throw new HarnessError('usage', `${name} is not a secret that this server holds.`, {
      fix: `Start the server with it set, named TEST_SECRET_* or listed in the plan's secrets. It holds: ${this.names().join(', ') || 'none'}.`,
    });
  }

  /** Gives a typed password the next free name, unless it has one. Returns whether it was new. */
  adopt(value: string): boolean {
    if (!value || [...this.values.values()].includes(value)) return false;
    let number = 1;
    while (this.values.has(`TEST_SECRET_${number}`)) number++;
    this.keep(`TEST_SECRET_${number}`, (this.typed[`TEST_SECRET_${number}`] = value));
    return true;
  }

  /** For a password that turned out to be only half typed. */
  forget(value: string): void {
    for (const name of Object.keys(this.typed).filter((each) => this.typed[each] === value)) {
      delete this.typed[name];
      this.values.delete(name);
    }
    this.scrubber = new Secrets();
    this.scrubber.addCredentials(this.env);
    for (const [name, kept] of this.values) this.keep(name, kept);
  }

  /** Whether somebody may be half-way through typing a secret. */
  startsSecret(text: string): boolean {
    const isStart = (value: string): boolean => value !== text && value.startsWith(text);
    return text.length >= MIN_PREFIX && [...this.values.values()].some(isStart);
  }

  /** For each value that must not be written out, the expression that yields it. */
  expressions(): Map<string, string> {
    return new Map([...this.values].map(([name, value]) => [value, `process.env.${name}`]));
  }

  private keep(name: string, value: string | undefined): void {
    if (!value) return;
    this.values.set(name, value);
    if (!(name in this.typed) || value.length >= MIN_DISTINCTIVE_LENGTH) this.scrubber.add(value);
  }
}
