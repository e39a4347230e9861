// The bytes that the scrubbers work on, in memory or streamed, and the limits on unpacking them.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../base/errors.js';
import { tempDir } from '../../base/files.js';
import type { Scope } from '../../base/scope.js';
import type { Secrets } from '../../base/secrets.js';

/** Anything larger is streamed. */
export const IN_MEMORY_BYTES = 4 * 1024 * 1024;
const MOST_UNPACKED_BYTES = 8 * 1024 ** 3;
const MOST_NESTING = 6;

/** The bytes of a file or of a part of one. */
export type Content = Buffer | Large;

interface Large {
  length: number;
  /** Set when the bytes are a whole file. */
  file?: string;
  open(): Promise<AsyncIterable<Buffer>>;
}

/** The work on one file. */
export interface Job {
  secrets: Secrets;
  withholdMedia: boolean;
  signal: AbortSignal;
  /** Holds its temporary files. */
  scope: Scope;
  /** How many archives lie around the part at hand. */
  depth: number;
  tally: { unpackedBytes: number; tempDir?: string; removed: { name: string; reason: string }[] };
}

/** Gives back the very same content when nothing had to change. Throws when it must be withheld. */
export type Scrub = (content: Content, name: string, job: Job) => Promise<Content>;

/** A file, or a part of one, cannot be kept. The message is the reason that the record gives. */
export class Withheld extends Error {}

export function reasonOf(error: unknown): string {
  return error instanceof Withheld ? error.message : `it could not be scrubbed: ${messageOf(error)}`;
}

/** The job for the parts of an archive. */
export function inside(job: Job): Job {
  if (job.depth >= MOST_NESTING) throw new Withheld(`it nests more than ${MOST_NESTING} archives`);
  return { ...job, depth: job.depth + 1 };
}

export function countUnpacked(bytes: number, job: Job): void {
  job.tally.unpackedBytes += bytes;
  if (job.tally.unpackedBytes > MOST_UNPACKED_BYTES) throw new Withheld('it unpacks to more than 8 GB');
}

export function fileContent(file: string): Content {
  const { size } = fs.statSync(file);
  if (size <= IN_MEMORY_BYTES) return fs.readFileSync(file);
  return { length: size, file, open: async () => fs.createReadStream(file) };
}

export async function* chunksOf(content: Content, job: Job): AsyncGenerator<Buffer> {
  for await (const chunk of Buffer.isBuffer(content) ? slices(content) : await content.open()) {
    job.signal.throwIfAborted();
    yield chunk;
  }
}

/** Strings of this size die young, which keeps the heap small. */
function* slices(buffer: Buffer): Generator<Buffer> {
  for (let at = 0; at < buffer.length; at += 65536) yield buffer.subarray(at, at + 65536);
}

/** One character per byte, so that whatever is not a secret comes back as it was, in any encoding. */
export async function* textOf(content: Content, job: Job): AsyncGenerator<string> {
  for await (const chunk of chunksOf(content, job)) yield chunk.toString('latin1');
}

export async function headOf(content: Content, length: number, job: Job): Promise<string> {
  if (Buffer.isBuffer(content)) return content.toString('latin1', 0, length);
  let head = '';
  for await (const text of textOf(content, job)) {
    head += text;
    if (head.length >= length) break;
  }
  return head.slice(0, length);
}

/** Gathers a stream: in memory while it is small, else in a temporary file. */
export async function collect(chunks: AsyncIterable<Buffer | string>, job: Job): Promise<Content> {
  const pending: Buffer[] = [];
  let length = 0;
  let file: string | undefined;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk, 'latin1') : chunk;
    pending.push(bytes);
    length += bytes.length;
    if (length <= IN_MEMORY_BYTES) continue;
    file ??= path.join((job.tally.tempDir ??= tempDir(job.scope, 'scrub')), randomUUID());
    for (const part of pending.splice(0)) fs.appendFileSync(file, part);
  }
  return file ? fileContent(file) : Buffer.concat(pending);
}

/** Like `collect`, for a new version of the original, which is given back if the two are known to be equal. */
export async function revise(original: Content, chunks: AsyncIterable<string>, job: Job): Promise<Content> {
  const revised = await collect(chunks, job);
  return Buffer.isBuffer(original) && Buffer.isBuffer(revised) && original.equals(revised) ? original : revised;
}
