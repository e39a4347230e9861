// Scrubs text, JSON lines and binary files as streams.
import type { Masking } from '../../base/secrets.js';
import { IN_MEMORY_BYTES, revise, textOf, Withheld, type Content, type Job, type Scrub } from './content.js';
import { embedsArchive, MAY_HIDE_SECRET, parseJson, scrubEmbedded, scrubJson } from './json.js';
import { beginsLikeStorageState, isStorageState } from './kinds.js';

/** A longer document or line is scrubbed as plain text. */
const LONGEST_JSON = 2 * IN_MEMORY_BYTES;

/** A part of a text: one JSON document, or anything else. */
interface Piece {
  text: string;
  json?: unknown;
  /** The piece ends in the middle of a line that is too long. */
  cut?: boolean;
}

/** Parses only the documents that are `wanted`: the whole text if it is one, else each line that is one. */
export async function* piecesOf(content: Content, job: Job, wanted: (text: string) => boolean): AsyncGenerator<Piece> {
  const piece = (text: string): Piece => ({
    text,
    json: /^\s*[[{]/.test(text) && wanted(text) ? parseJson(text) : undefined,
  });
  if (content.length <= LONGEST_JSON) {
    let text = '';
    for await (const chunk of textOf(content, job)) text += chunk;
    const json = parseJson(text);
    if (json) return yield { text, json };
  }
  let partial = '';
  for await (const chunk of textOf(content, job)) {
    const end = chunk.lastIndexOf('\n') + 1;
    if (end) {
      // The odd parts are the lines that may be JSON.
      const parts = (partial + chunk.slice(0, end)).split(/(?<=^|\n)(\{[^\n]*\})(?=\r?\n)/);
      yield* parts.map((text, index) => (index % 2 ? piece(text) : { text }));
      partial = '';
    }
    partial += chunk.slice(end);
    if (partial.length <= LONGEST_JSON) continue;
    yield { text: partial, cut: true };
    partial = '';
  }
  yield piece(partial);
}

export async function scrubText(content: Content, head: string, job: Job, scrub: Scrub): Promise<Content> {
  if (holdsStorageState(content, head)) throw new Withheld('it is a storageState file');
  if (!(await holdsSecret(content, job, {}, MAY_HIDE_SECRET))) return content;
  return revise(content, scrubPieces(content, job, scrub), job);
}

function holdsStorageState(content: Content, head: string): boolean {
  const candidate = Buffer.isBuffer(content) && /"(cookies|origins)"/.test(head);
  const json = candidate ? parseJson(content.toString().trimStart()) : undefined;
  return json ? isStorageState(json) : beginsLikeStorageState(head);
}

async function* scrubPieces(content: Content, job: Job, scrub: Scrub): AsyncGenerator<string> {
  const stream = job.secrets.stream();
  let batch = '';
  for await (const { text, json, cut } of piecesOf(content, job, () => true)) {
    if (cut && embedsArchive(text)) throw new Withheld('it embeds an archive in a line of more than 8 MB');
    if (!json) batch += stream.write(await scrubEmbedded(text, job, scrub));
    else if (job.secrets.contains(text) || MAY_HIDE_SECRET.test(text))
      batch += stream.end() + (await scrubJson(text, job, scrub));
    else batch += stream.end() + text;
    if (batch.length < 65536) continue;
    yield batch;
    batch = '';
  }
  yield batch + stream.end();
}

/** Overwrites secrets where they stand. */
export async function scrubBinary(content: Content, job: Job, shortest: number): Promise<Content> {
  if (!(await holdsSecret(content, job, { shortest }))) return content;
  const stream = job.secrets.stream({ shortest, keepLength: true });
  async function* overwritten(): AsyncGenerator<string> {
    for await (const text of textOf(content, job)) yield stream.write(text);
    yield stream.end();
  }
  return revise(content, overwritten(), job);
}

/** Whether the content holds a secret, or the pattern. It stops at the first. */
export async function holdsSecret(content: Content, job: Job, masking: Masking, pattern?: RegExp): Promise<boolean> {
  const stream = job.secrets.stream(masking);
  let pending = '';
  let previous = '';
  for await (const text of textOf(content, job)) {
    if (pattern?.test(previous + text)) return true;
    previous = text.slice(-32);
    const clean = stream.write(text);
    pending += text;
    if (pending.slice(0, clean.length) !== clean) return true;
    pending = pending.slice(clean.length);
  }
  return stream.end() !== pending;
}
