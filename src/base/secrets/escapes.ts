// Reads one character through any stack of escapes. Each escape begins with one character, which may itself be
// escaped: `%5C%22` is a percent sign, then a backslash, then a percent sign again, and at last a quote.

/** Stands for something that a secret may be split by: a colour code, a carriage return, the zero bytes of UTF-16. */
export const GAP = '';

/** No escape is longer than this, and none holds a line break. */
export const LONGEST_ESCAPE = 24;

interface Escape {
  /** What follows the first character. Sticky. */
  rest: RegExp;
  meaning(match: RegExpExecArray): string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0' };
const CONTROLS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

function character(digits: string | undefined, radix: number): string {
  return String.fromCodePoint(Math.min(parseInt(digits ?? '', radix), 0x10ffff));
}

const ESCAPES = new Map<string, Escape>(
  Object.entries({
    '%': { rest: /[\da-f]{2}/iy, meaning: ([hex]) => character(hex, 16) },
    '+': { rest: /(?:)/y, meaning: () => ' ' },
    '&': {
      rest: /(?:#(\d{1,7})|#[xX]([\da-fA-F]{1,6})|(amp|lt|gt|quot|apos|nbsp));/y,
      meaning: ([, decimal, hex, name]) => ENTITIES[name ?? ''] ?? character(decimal ?? hex, decimal ? 10 : 16),
    },
    '\\': {
      rest: /u([\da-fA-F]{4})|x([\da-fA-F]{2})|u\{([\da-fA-F]{1,6})\}|[bfnrtv -/:-@[-`{-~]/y,
      meaning: ([all, unit, byte, point]) =>
        all.length > 1 ? character(unit ?? byte ?? point, 16) : (CONTROLS[all] ?? all),
    },
    // Doubled in YAML, SQL and CSV; closed, escaped and opened again in a shell.
    "'": { rest: /'|\\''/y, meaning: () => "'" },
    '"': { rest: /"/y, meaning: () => '"' },
    '\x1b': { rest: /\[[\d;]{0,20}m/y, meaning: () => GAP },
    '\r': { rest: /(?:)/y, meaning: () => GAP },
    '\0': { rest: /(?:)/y, meaning: () => GAP },
  } satisfies Record<string, Escape>),
);

export const ESCAPE_STARTS = [...ESCAPES.keys()];

export function startsEscape(char: string): boolean {
  return ESCAPES.has(char);
}

export interface Reading {
  char: string;
  /** Where the text goes on after it. */
  next: number;
}

/** What the reading means if it is the start of an escape. */
export function unescapeOnce(text: string, { char, next }: Reading): Reading | undefined {
  const escape = ESCAPES.get(char);
  if (!escape) return undefined;
  escape.rest.lastIndex = next;
  const match = escape.rest.exec(text);
  return match ? { char: escape.meaning(match), next: next + match[0].length } : undefined;
}
