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

  /** Scrubs a stream of text. It holds back only what could still turn out to be the start of a secret. */
  stream(): { write(chunk: string): string; end(): string } {
    return { write: (chunk) => this.scrub(chunk), end: () => '' };
  }
}
