// The statements of a test as they are written, with the variables and imports that they turn out to need.
import { type Chain, splitAtFrame } from '../recorder/locator.js';
import { type Expressions, Names, splitText } from '../recorder/values.js';
import { calls, literal } from './literal.js';

export interface Statement {
  code: string;
  /** The index of the step that it carries out. */
  step?: number;
  /** An assertion that a negative control must fail at. */
  proves?: boolean;
}

/** The longest line of a spec, not counting its indentation. */
export const LONGEST_LINE = 116;
const FILLER = /^(an|the|it|its|is|are|was|be|been|has|have|to|of|in|on|now|frame|iframe)$/;

/** Remembers which expressions were read, so that only their variables are declared. */
class UsedExpressions extends Map<string, string> {
  readonly used = new Set<string | undefined>();

  override get(value: string): string | undefined {
    this.used.add(super.get(value));
    return super.get(value);
  }
}

export class Script {
  readonly statements: Statement[] = [];
  readonly expressions: UsedExpressions;
  private readonly names: Names;
  /** By their code, the variables of frames and locators. */
  private readonly variables = new Map<string, string>();

  constructor(expressions: Expressions, taken: Set<string>) {
    this.expressions = new UsedExpressions(expressions);
    this.names = new Names(new Set(taken));
  }

  add(code: string, step?: number, proves?: boolean): void {
    this.statements.push({ code, step, proves });
  }

  gap(): void {
    if (this.statements.at(-1)?.code) this.add('');
  }

  declare(wanted: string, value: string): string {
    const name = this.names.take(wanted);
    this.add(`const ${name} = ${value};`);
    return name;
  }

  text(value: unknown): string {
    return literal(value, this.expressions);
  }

  /** With `about`, the locator gets a variable that is named after that text. */
  locator(tab: string, chain: Chain, about?: string): string {
    const [frame, inner] = splitAtFrame(chain);
    const [, title = 'inner'] = frame.findLast(([method]) => /^getBy(Title|TestId|Label)$/.test(method)) ?? [];
    const start = tab + calls(frame, this.expressions);
    const parts = [
      frame.length ? this.variable([start], String(title), 'frame') : start,
      ...inner.map((call) => calls([call], this.expressions)),
    ];
    const code = parts.join('');
    return about === undefined ? (this.variables.get(code) ?? code) : this.variable(parts, about, nounOf(inner));
  }

  /** `parts` are where a locator starts, and its calls. A long one gets a line for each. */
  private variable(parts: string[], about: string, noun: string): string {
    const code = parts.join('');
    const known = this.variables.get(code);
    if (known) return known;
    const name = this.names.take(this.identifier(about, noun));
    this.variables.set(code, name);
    const [start, ...rest] = parts;
    const whole = `const ${name} = ${code};`;
    const broken = [`const ${name} = ${start}`, ...`${rest.map((call) => `  ${call}`).join('\n')};`.split('\n')];
    for (const line of whole.length > LONGEST_LINE && rest.length ? broken : [whole]) this.add(line);
    return name;
  }

  /** Up to three words of the text, and the noun. */
  private identifier(text: string, noun: string): string {
    const plain = splitText(text, this.expressions).filter((_, index) => index % 2 === 0);
    const all =
      plain
        .join(' ')
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .match(/[a-z][a-z0-9]+/g) ?? [];
    const words = [...all.filter((word) => !FILLER.test(word) && word !== noun).slice(0, 3), noun];
    return words.map((word, index) => (index ? word[0]!.toUpperCase() + word.slice(1) : word)).join('');
  }
}

const NOUNS: Record<string, string> = { getByText: 'text', getByLabel: 'field', getByPlaceholder: 'field' };
const ROLE_NOUNS: Record<string, string> = { textbox: 'field', combobox: 'field', listitem: 'item', switch: 'toggle' };

function nounOf(chain: Chain): string {
  const [method = '', first] = chain.findLast(([each]) => each.startsWith('getBy')) ?? [];
  return method === 'getByRole' ? (ROLE_NOUNS[String(first)] ?? String(first)) : (NOUNS[method] ?? 'element');
}
