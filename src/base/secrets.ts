import { credentialsIn, passwordsIn } from './secrets/credentials.js';
import { formsOf } from './secrets/forms.js';
import { Search, type Span } from './secrets/search.js';

export const MASK = '***';
// eslint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

export interface Masking {
  /** Matches shorter than this stay: for text in which they would be chance. */
  shortest?: number;
  /** One `*` for each character, so that the offsets in a binary file hold. */
  keepLength?: boolean;
}

export interface ScrubStream {
  write(chunk: string): string;
  end(): string;
}

/** The values that must not appear in anything a run prints or stores. docs/security.md lists their forms. */
export class Secrets {
  private readonly values = new Set<string>();
  private readonly forms = new Search();
  /** The forms that the search has not been given yet. */
  private readonly fresh: string[] = [];
  private readonly providedNames = new Set<string>();
  private readonly sources = new Set<() => void>();
  private upToDate = false;

  /** The number of secrets. It only grows, so a larger size means that earlier files need scrubbing again. */
  get size(): number {
    this.catchUp();
    return this.values.size;
  }

  /** The values from the `from`th on, in the order of their arrival. `add` puts them into another process's secrets. */
  list(from = 0): string[] {
    return this.size > from ? [...this.values].slice(from) : [];
  }

  add(value: string): void {
    if (this.values.has(value)) return;
    this.values.add(value);
    for (const form of new Set(formsOf(value))) this.fresh.push(form);
    for (const password of passwordsIn(value)) this.add(password);
  }

  /** Adds the values of variables whose names mark them as credentials, and the passwords in URLs and DSNs. */
  addCredentials(env: Record<string, string | undefined>): void {
    for (const value of credentialsIn(env)) this.add(value);
  }

  /** Adds what the project gives a declared secret by itself, in a `.env` file or in its code. */
  addProvided(name: string, value: string): void {
    if (value) this.markProvided(name);
    this.add(value);
  }

  markProvided(name: string): void {
    this.providedNames.add(name);
  }

  isProvided(name: string): boolean {
    this.catchUp();
    return this.providedNames.has(name);
  }

  /**
   * `source` adds the secrets that another process has noted. It is called before text is looked at, so what that
   * process prints after its note is scrubbed. Returns the function that calls it for the last time.
   */
  follow(source: () => void): () => void {
    this.sources.add(source);
    return () => {
      this.sources.delete(source);
      source();
    };
  }

  contains(text: string): boolean {
    return this.search.find(text, false).spans.length > 0;
  }

  scrub(text: string, masking: Masking = {}): string {
    return mask(text, this.search.find(text, false).spans, 0, masking).clean;
  }

  /** A copy of a JSON value with its strings scrubbed. Keys are kept. */
  scrubValue<T>(value: T): T {
    if (typeof value === 'string') return this.scrub(value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.scrubValue(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.scrubValue(item)])) as T;
  }

  /** Scrubs a stream of text. It holds back only what could still turn out to be the start of a secret. */
  stream(masking: Masking = {}): ScrubStream {
    let held = '';
    let hidden = 0;
    const pass = (text: string, more: boolean): string => {
      const { spans, decided } = this.search.find(text, more);
      const { clean, end } = mask(text, spans, hidden, masking, decided);
      held = text.slice(decided);
      hidden = end - decided;
      return clean;
    };
    return { write: (chunk) => pass(held + chunk, true), end: () => pass(held, false) };
  }

  private get search(): Search {
    this.catchUp();
    if (this.fresh.length) this.forms.add(this.fresh.splice(0));
    return this.forms;
  }

  /** Reads the followed sources, at most once in a callback of the event loop, since no new text arrives within one. */
  private catchUp(): void {
    if (this.upToDate || !this.sources.size) return;
    this.upToDate = true;
    process.nextTick(() => (this.upToDate = false));
    for (const source of this.sources) source();
  }
}

/** The text from `from` to `until`, or to the `end` of a span that reaches further. Spans that overlap get one mask. */
function mask(
  text: string,
  spans: Span[],
  from: number,
  { shortest = 0, keepLength = false }: Masking,
  until = text.length,
): { clean: string; end: number } {
  let clean = '';
  let done = from;
  for (const { start, end } of spans) {
    if (end <= done || end - start < shortest || isColourNumber(text, start, end)) continue;
    if (start >= done) clean += text.slice(done, start) + (keepLength ? '' : MASK);
    const secret = text.slice(Math.max(start, done), end);
    // Colour codes stay, or a terminal would keep the colour that one of them ends.
    clean += keepLength ? '*'.repeat(secret.length) : (secret.match(COLOUR_CODE) ?? []).join('');
    done = end;
  }
  return { clean: clean + text.slice(done, until), end: Math.max(done, until) };
}

/** The secret `1` is not in the code for red. */
function isColourNumber(text: string, start: number, end: number): boolean {
  const from = Math.max(0, start - 4);
  return [...text.slice(from, start + 4).matchAll(COLOUR_CODE)].some(
    ({ index, 0: code }) => from + index < start && end < from + index + code.length,
  );
}
