// Finds the tokens and codes in a message. Each function gives lists of candidates, the most reliable list first.

export const URL_IN_TEXT = /\bhttps?:\/\/[^\s<>"]+/gi;

const TOKEN_NAME = /verif|confirm|activat|invit|reset|magic|ticket|nonce|otp|code$|^(key|t)$|token/i;
const TRACKING_NAME = /^(utm_|mc_|_hs|ref$)|clid$/i;
const LAST_SEGMENT = /^[^?#]*[^/?#]\/([\w.~%=-]{16,})\/?(?:[?#]|$)/g;
const SHORTEST_NAMED_TOKEN = 6;

const SPACE = String.raw`[^\S\r\n]`;
const GAP = `(?:${SPACE}?[-‑–]${SPACE}?|${SPACE})`;
const NO_YEAR = String.raw`(?!(?:19|20)\d\d)\d{4}`;
/** Not the part of a longer series of numbers, such as a phone number, and not a price. */
const GROUPED = String.raw`(?<![$€£]|[\d)]${GAP})(?:\d{3}${GAP}\d{3}|${NO_YEAR}${GAP}${NO_YEAR}|\d\d(?:${SPACE}\d\d){2}|\d(?:${GAP}\d){3,7})(?!${GAP}\d)`;
const NUMBER = new RegExp(String.raw`(?<![\w+#]|\d[.,:/-])(?:${GROUPED}|\d{4,8})(?!\w|[.,:/-]\d)`, 'g');
const ANNOUNCED = new RegExp(String.raw`\b(?:code|pin|otp|passcode)(?: is)?[\s:]+(${GROUPED}|\d{4,8})\b`, 'gi');

export function tokensIn(links: string[]): string[][] {
  const parameters = links
    .flatMap((link) => [...link.matchAll(/[?&#]([\w-]+)=([^&#]+)/g)])
    .map(([, name = '', value = '']) => ({ name, value }));
  const valuesOf = (fits: (name: string) => boolean): string[] =>
    parameters.filter(({ name }) => fits(name)).map(({ value }) => value);
  const named = valuesOf((name) => TOKEN_NAME.test(name)).filter((value) => !isAddress(value));
  return [
    valuesOf((name) => /token$/i.test(name)),
    named.filter(isOpaque),
    links.flatMap((link) => captures(link, LAST_SEGMENT)).filter(isOpaque),
    named.filter((value) => value.length >= SHORTEST_NAMED_TOKEN),
    valuesOf((name) => !TRACKING_NAME.test(name)).filter((value) => isOpaque(value) && !isAddress(value)),
  ];
}

function isOpaque(value: string): boolean {
  return value.length >= 16 && !/^[a-z_.-]+$/.test(value);
}

/** A mail address, a URL or a path. */
function isAddress(value: string): boolean {
  return /@|%40|^(https?(:|%3A)|\/|%2F)/i.test(value);
}

export function codesIn(text: string): string[][] {
  const words = text
    .replace(URL_IN_TEXT, ' ')
    .replace(/\S{1,64}@\S+/g, ' ')
    // A digit on each line is what a row of table cells becomes.
    .replace(/^[ \t]*\d(?:[ \t\r]*\n\s*\d){3,7}(?=[ \t\r]*$)/gm, digitsOf);
  const written = captures(words, NUMBER);
  const plain = written.filter((number) => /^\d+$/.test(number));
  const all = written.map(digitsOf);
  return [
    captures(words, ANNOUNCED).map(digitsOf),
    all.filter((number) => number.length === 6),
    plain.filter((number) => !/^20\d\d$/.test(number)),
    written.filter((number) => !plain.includes(number)).map(digitsOf),
  ];
}

function digitsOf(number: string): string {
  return number.replace(/\D/g, '');
}

/** Of each match, the first group that took part, or else all of it. */
export function captures(text: string, pattern: RegExp): string[] {
  const all = new RegExp(pattern, pattern.global ? pattern.flags : `${pattern.flags}g`);
  return [...text.matchAll(all)].map(([whole, ...groups]) => groups.find((group) => group !== undefined) ?? whole);
}
