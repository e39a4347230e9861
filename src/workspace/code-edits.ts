// Changes to the text of JavaScript or TypeScript, which leave the rest of the text as it is.

export type Span = [start: number, end: number];
export type Splice = [span: Span, replacement: string];

/** The spans must not overlap. */
export function replaceSpans(text: string, splices: Splice[]): string {
  return splices
    .toSorted(([[a]], [[b]]) => b - a)
    .reduce((rest, [[start, end], replacement]) => rest.slice(0, start) + replacement + rest.slice(end), text);
}

/** The text as it must stand between two `quote` characters: `'`, `"` or a backtick. */
export function escapeForQuote(text: string, quote: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (whole, next: string) => (next === '"' ? next : whole))
    .replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
  return escaped.replace(quote === '`' ? /`|\$\{/g : new RegExp(quote, 'g'), '\\$&');
}
