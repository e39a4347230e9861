// A data folder as two files: an index, and the blocks that are not all zeros. Servers allocate their files well
// ahead, so this is a fraction of the folder's size, and putting it back needs no decompression.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../../../base/files.js';
import { NotClonable } from '../not-clonable.js';

const BLOCK = 4096;
const ZEROS = Buffer.alloc(BLOCK);
const MAX_BYTES = 512 * 1024 * 1024;

interface Entry {
  name: string;
  /** Absent for a folder. */
  size?: number;
  /** The offset and length of each stretch that is stored. */
  stretches?: [number, number][];
}

/** Writes the image of `folder` into `dir`. It refuses a folder that holds the password. */
export function saveImage(folder: string, dir: string, rules: { skip?: RegExp; password: string }): void {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const blocks: Buffer[] = [];
  let total = 0;
  const index = names
    .filter((name) => !rules.skip?.test(name))
    .map((name): Entry => {
      const stat = fs.lstatSync(path.join(folder, name));
      if (stat.isDirectory()) return { name };
      if (!stat.isFile() || name.endsWith('.isl')) throw new NotClonable('it keeps data outside its data folder');
      if ((total += stat.size) > MAX_BYTES) throw new NotClonable('its data folder is larger than 512 MB');
      const content = fs.readFileSync(path.join(folder, name));
      if (content.includes(rules.password)) throw new NotClonable("it holds the stack's database password");
      const stretches = stretchesOf(content);
      for (const [offset, length] of stretches) blocks.push(Buffer.from(content.subarray(offset, offset + length)));
      return { name, size: content.length, stretches };
    });
  fs.writeFileSync(path.join(dir, 'index.json'), JSON.stringify(index));
  fs.writeFileSync(path.join(dir, 'blocks'), Buffer.concat(blocks));
}

function stretchesOf(content: Buffer): [number, number][] {
  const stretches: [number, number][] = [];
  for (let offset = 0; offset < content.length; offset += BLOCK) {
    const block = content.subarray(offset, offset + BLOCK);
    if (block.equals(ZEROS)) continue;
    const last = stretches.at(-1);
    if (last && last[0] + last[1] === offset) last[1] += block.length;
    else stretches.push([offset, block.length]);
  }
  return stretches;
}

/** Creates `folder` from the image in `dir`. */
export function restoreImage(dir: string, folder: string, owner?: { uid: number; gid: number }): void {
  const index = JSON.parse(fs.readFileSync(path.join(dir, 'index.json'), 'utf8')) as Entry[];
  const blocks = fs.readFileSync(path.join(dir, 'blocks'));
  let position = 0;
  for (const { name, size, stretches = [] } of [{ name: '.' }, ...index]) {
    const file = path.join(folder, name);
    if (!isInside(folder, file)) throw new NotClonable('its cache entry names a file outside the data folder');
    if (size === undefined) {
      fs.mkdirSync(file, { mode: 0o700 });
      if (owner) fs.chownSync(file, owner.uid, owner.gid);
    } else {
      const fd = fs.openSync(file, 'wx', 0o600);
      try {
        if (owner) fs.fchownSync(fd, owner.uid, owner.gid);
        if (size > (stretches[0]?.[1] ?? 0)) fs.ftruncateSync(fd, size);
        for (const [offset, length] of stretches) {
          if (fs.writeSync(fd, blocks, position, length, offset) < length)
            throw new Error(`No space left for ${file}.`);
          position += length;
        }
      } finally {
        fs.closeSync(fd);
      }
    }
  }
}
