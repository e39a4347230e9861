// Scrubs zip and gzip files, entry by entry.
import { once } from 'node:events';
import { pipeline, Readable, type PassThrough, type Transform } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { chunksOf, collect, countUnpacked, headOf, IN_MEMORY_BYTES, inside, reasonOf, Withheld } from './content.js';
import type { Content, Job, Scrub } from './content.js';
import { checkRecording, isRecording } from './formats.js';
import { HEAD_BYTES, viewerAssets } from './kinds.js';
import { scrubName } from './names.js';

const MOST_ENTRIES = 100_000;
const COMPRESSED_ALREADY = /\.(jpe?g|png|webp|webm|zip|gz)$/;

interface Zip {
  comment: string;
  entries: Entry[];
  read(entry: Entry): Promise<Content>;
  /** Unpacks only what is then read. */
  peek(entry: Entry): Content;
}

export async function withZip<T>(content: Content, job: Job, work: (zip: Zip) => Promise<T>): Promise<T> {
  const zip = await openZip(content, job);
  const peek = (entry: Entry): Content => ({
    length: entry.uncompressedSize,
    open: () => zip.openReadStreamPromise(entry),
  });
  const read = async (entry: Entry): Promise<Content> => {
    countUnpacked(entry.uncompressedSize, job);
    const large = peek(entry);
    return large.length > IN_MEMORY_BYTES ? large : collect(chunksOf(large, job), job);
  };
  try {
    if (zip.entryCount > MOST_ENTRIES) throw new Withheld(`it has more than ${MOST_ENTRIES} entries`);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      job.signal.throwIfAborted();
      entries.push(entry);
    }
    return await work({ comment: zip.comment, entries, read, peek });
  } finally {
    zip.close();
  }
}

async function openZip(content: Content, job: Job): Promise<ZipFile> {
  const { default: yauzl } = await import('yauzl');
  if (Buffer.isBuffer(content)) return yauzl.fromBufferPromise(content);
  if (content.file) return yauzl.openPromise(content.file, { autoClose: false });
  return openZip(await collect(chunksOf(content, job), job), job);
}

interface Packed {
  entry: Entry;
  name: string;
  content: Content;
}

/** An entry that cannot be scrubbed is left out, and the rest are kept. Nothing is written until one changes. */
export function scrubZip(content: Content, outer: Job, scrub: Scrub): Promise<Content> {
  const job = inside(outer);
  return withZip(content, job, async (zip) => {
    for (const entry of zip.entries.filter(({ fileName }) => isRecording(fileName))) {
      checkRecording(entry.fileName, await headOf(zip.peek(entry), HEAD_BYTES, job));
    }
    const assets = viewerAssets(zip.entries.map((entry) => entry.fileName));

    async function scrubEntry(entry: Entry): Promise<{ changed: boolean; kept: Packed[] }> {
      const asset = assets.has(entry.fileName);
      const name = asset ? entry.fileName : scrubName(entry.fileName, job.secrets);
      try {
        const before = await zip.read(entry);
        const after = asset ? before : await scrub(before, name, job);
        const changed = after !== before || name !== entry.fileName || job.secrets.contains(entry.fileComment);
        return { changed, kept: [{ entry, name, content: after }] };
      } catch (error) {
        job.signal.throwIfAborted();
        job.tally.removed.push({ name, reason: reasonOf(error) });
        return { changed: true, kept: [] };
      }
    }

    async function* rewritten(first: number, kept: Packed[]): AsyncGenerator<Packed> {
      for (const entry of zip.entries.slice(0, first))
        yield { entry, name: entry.fileName, content: await zip.read(entry) };
      yield* kept;
      for (const entry of zip.entries.slice(first + 1)) yield* (await scrubEntry(entry)).kept;
    }

    for (const [index, entry] of zip.entries.entries()) {
      const { changed, kept } = await scrubEntry(entry);
      if (changed || job.secrets.contains(zip.comment)) return pack(rewritten(index, kept), job);
    }
    return content;
  });
}

/** Takes each entry only when the one before it has been read, so that few are in memory. */
async function pack(entries: AsyncIterable<Packed>, job: Job): Promise<Content> {
  const { default: yazl } = await import('yazl');
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as PassThrough;
  const fail = (error: Error): unknown => output.destroy(error);
  // yazl keeps what it is given for each entry to the end, so it is given no more than this one function.
  let input: Readable;
  const giveInput = (take: (error: null, stream: Readable) => void): void => take(null, input);
  const fill = async (): Promise<void> => {
    for await (const { entry, name, content } of entries) {
      const options = { mtime: entry.getLastModDate(), mode: entry.externalFileAttributes >>> 16 || undefined };
      if (name.endsWith('/')) {
        zip.addEmptyDirectory(name, options);
        continue;
      }
      input = Readable.from(chunksOf(content, job), { objectMode: false });
      zip.addReadStreamLazy(name, { ...options, compress: !COMPRESSED_ALREADY.test(name) }, giveInput);
      await once(input, 'end');
    }
    zip.end();
  };
  zip.on('error', fail);
  fill().catch(fail);
  return collect(output, job);
}

function gunzip(content: Content, job: Job): Promise<Content> {
  return collect(counted(through(createGunzip(), content, job), job), job);
}

export async function scrubGzip(content: Content, name: string, job: Job, scrub: Scrub): Promise<Content> {
  const before = await gunzip(content, job);
  const after = await scrub(before, name.replace(/\.gz$/, ''), inside(job));
  // The header may hold the original file's name.
  const unchanged = after === before && !job.secrets.contains(await headOf(content, HEAD_BYTES, job));
  return unchanged ? content : collect(through(createGzip(), after, job), job);
}

/** An error on either side reaches whoever reads the result. */
function through(transform: Transform, content: Content, job: Job): AsyncIterable<Buffer> {
  return pipeline(chunksOf(content, job), transform, () => undefined);
}

async function* counted(chunks: AsyncIterable<Buffer>, job: Job): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    job.signal.throwIfAborted();
    countUnpacked(chunk.length, job);
    yield chunk;
  }
}
