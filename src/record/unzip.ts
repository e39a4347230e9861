// Unpacks a downloaded artifact.
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { HarnessError, isFullDisk, messageOf } from '../base/errors.js';

const MAX_FILES = 200_000;
const MAX_GIGABYTES = 20;

/** Writes plain files only, so a link arrives as text. The library refuses names that lead out and sizes that lie. */
export async function unzip(file: string, dir: string): Promise<string> {
  const { default: yauzl } = await import('yauzl');
  try {
    const zip = await yauzl.openPromise(file);
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (zip.entryCount > MAX_FILES || bytes > MAX_GIGABYTES * 2 ** 30) {
        throw new Error(`it holds over ${MAX_FILES} files or ${MAX_GIGABYTES} GB`);
      }
      if (entry.fileName.endsWith('/')) continue;
      const target = path.join(dir, entry.fileName);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), fs.createWriteStream(target));
    }
    return dir;
  } catch (error) {
    if (isFullDisk(error)) throw error;
    throw new HarnessError('usage', `${file} cannot be unpacked: ${messageOf(error).replace(/\.$/, '')}.`, {
      fix: 'Download the artifact again.',
    });
  }
}
