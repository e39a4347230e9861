// Values that differ on each run. The agent names one by a placeholder, and the spec by the expression that makes it.
import { randomBytes, randomInt } from 'node:crypto';
import { HarnessError } from '../../base/errors.js';
import { escapeRegExp } from '../../base/text.js';
import type { ReadMessage } from '../../playwright/inside/handover-protocol.js';
import { MIN_DISTINCTIVE_LENGTH } from './vault.js';

/** By value, the expression to write in its place. */
export type Expressions = Map<string, string>;

/** A variable at the top of the test. */
export interface Generated {
  name: string;
  code: string;
  /** What the code needs from the kit. */
  imports?: string;
}

/**
 * `make` and `code` give values of the same form, so that the app accepts in the spec what it accepted in the
 * recording.
 */
const GENERATORS: Record<string, Generated & { make(): string }> = {
  unique: {
    name: 'unique',
    code: '`u${crypto.randomUUID().slice(0, 8)}`',
    make: () => `u${randomBytes(4).toString('hex')}`,
  },
  uniqueEmail: {
    name: 'email',
    code: 'uniqueEmail()',
    imports: 'uniqueEmail',
    make: () => `user-${randomBytes(6).toString('hex')}@example.test`,
  },
  uniquePhone: {
    name: 'phone',
    code: 'uniquePhone()',
    imports: 'uniquePhone',
    make: () => `+1555${randomInt(1_000_000, 10_000_000)}`,
  },
};

/** Names that a spec has from elsewhere, or that JavaScript reserves. */
const RESERVED = `page test setup expect browser mailbox crypto process dialog url uniqueEmail uniquePhone openMailbox
  arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/);

/** The variables of one test. */
export class Names {
  constructor(readonly taken = new Set(RESERVED)) {}

  /** The wanted name, with a number if it is taken. */
  take(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.taken.has(name); number++) name = `${wanted}${number}`;
    this.taken.add(name);
    return name;
  }
}

export class Values {
  readonly names = new Names();
  readonly generated: Generated[] = [];
  readonly expressions: Expressions = new Map();
  private readonly placeholders = new Map<string, { value: string } | { error: string }>();

  /** `fixtures` are texts by their expression, such as `owner.email`. */
  constructor(
    readonly fixtures: Record<string, string> = {},
    private readonly hasKit = true,
  ) {
    for (const [expression, value] of Object.entries(fixtures)) {
      this.names.taken.add(expression.split('.')[0]!);
      // A long value with a digit was probably made for this run, so the spec uses its expression wherever it appears.
      if (value.length >= 6 && /\d/.test(value)) this.expressions.set(value, expression);
    }
  }

  /** Replaces the placeholders in a text. Other words in braces stay. */
  fill(text: string): string {
    return text.replace(/\{([\w.]+)\}/g, (whole, placeholder: string) => this.valueOf(placeholder) ?? whole);
  }

  /** Makes `{mail.link}` and the like stand for the parts of a message. */
  addMessage(name: string, { parts }: ReadMessage): void {
    for (const [part, result] of Object.entries(parts)) this.placeholders.set(`${name}.${part}`, result);
  }

  /** Whether the text holds a value that is new on each run. */
  isGenerated(text: string): boolean {
    const names = this.generated.map(({ name }) => name);
    return [...this.expressions].some(([value, name]) => names.includes(name) && text.includes(value));
  }

  requireKit(what: string): void {
    if (this.hasKit) return;
    throw new HarnessError('usage', `${what} needs e2e-harness/kit, which the project's specs cannot import.`, {
      fix: "Add e2e-harness to the project's devDependencies, and start the recording again.",
    });
  }

  private valueOf(placeholder: string): string | undefined {
    const known = this.placeholders.get(placeholder);
    if (known && 'error' in known) throw new HarnessError('usage', `{${placeholder}} has no value. ${known.error}`);
    if (known) return known.value;
    if (placeholder.includes('.') && Object.hasOwn(this.fixtures, placeholder)) {
      const value = this.fixtures[placeholder]!;
      if (value) this.expressions.set(value, placeholder);
      return value;
    }
    const kind = /^(unique(?:Email|Phone)?)\d?$/.exec(placeholder)?.[1];
    if (!kind) return undefined;
    const { make, ...generator } = GENERATORS[kind]!;
    if (generator.imports) this.requireKit(`{${placeholder}}`);
    const [name, value] = [this.names.take(generator.name), make()];
    this.generated.push({ ...generator, name });
    this.expressions.set(value, name);
    this.placeholders.set(placeholder, { value });
    return value;
  }
}

/** Plain text at the even places, and values that have an expression at the odd ones. */
export function splitText(text: string, expressions: Expressions): string[] {
  const values = [...expressions.keys()]
    .filter((value) => value === text || value.length >= MIN_DISTINCTIVE_LENGTH)
    .sort((a, b) => b.length - a.length);
  return values.length ? text.split(new RegExp(`(${values.map(escapeRegExp).join('|')})`)) : [text];
}
