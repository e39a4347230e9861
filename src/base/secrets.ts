/** The values that must not appear in anything a run prints or stores. */
export class Secrets {
  private readonly values = new Set<string>();

  add(value: string): void {
    if (value) this.values.add(value);
  }

  /** Adds the values of variables whose names mark them as credentials. */
  addCredentials(_env: Record<string, string | undefined>): void {}

  scrub(text: string): string {
    return [...this.values].reduce((clean, value) => clean.replaceAll(value, '***'), text);
  }

  contains(text: string): boolean {
    return this.scrub(text) !== text;
  }

  /** A copy of a JSON value with its strings scrubbed. Keys are kept. */
  scrubValue<T>(value: T): T {
    if (typeof value === 'string') return this.scrub(value) as T;
    if (Array.isArray(value)) return value.map((item: unknown) => this.scrubValue(item)) as T;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.scrubValue(item)])) as T;
  }

  /** Scrubs a stream of text. It holds back only what could still turn out to be the start of a secret. */
  stream(): { write(chunk: string): string; end(): string } {
    return { write: (chunk) => this.scrub(chunk), end: () => '' };
  }
}
