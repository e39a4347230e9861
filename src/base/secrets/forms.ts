/** A part or an encoding of a secret that is shorter than this would match by chance. */
const SHORTEST_PART = 8;
const SHORTEST_BASE64 = 6;

/** The spellings of a secret that are not a matter of escaping single characters. */
export function formsOf(value: string): string[] {
  const whole = value.trim();
  if (!whole) return [];
  // As Playwright puts a title into a folder's name.
  const slug = whole.replace(/[^a-z\d\x80-\uffff-]+/gi, '-').replace(/^-+|-+$/g, '');
  const parts = [
    ...whole.split(/[\r\n]+/).map((line) => line.trim()),
    // As a page shows it.
    whole.replace(/\s+/g, ' '),
    // Not if only a word is left, as of `password!`.
    /^[a-z]+$/i.test(slug) ? '' : slug,
  ].filter((part) => part.length >= SHORTEST_PART);
  const encoded = [whole, JSON.stringify(whole).slice(1, -1)].flatMap(base64Forms);
  return [whole, ...parts].flatMap((form) => [form, asBytes(form)]).concat(encoded);
}

/** One character per UTF-8 byte: what percent-encoding spells out, and how files are read. */
function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** The value encoded alone, and the characters that depend on it alone at each offset in a longer text. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), ...inside]
    .filter((form) => form.length >= SHORTEST_BASE64)
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')]);
}
