// Looks for a secret as a reader of the evidence would: by unpacking and decoding. It shares no code with the scrubber.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import yauzl from 'yauzl';

const entities = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const controls = { n: '\n', r: '\r', t: '\t' };
const bytesOf = (text) => Buffer.from(text).toString('latin1');
const byCode = (code) => bytesOf(String.fromCodePoint(code));
const percentDecoded = (text) => text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));

/** Each takes off one layer. Texts hold one character per byte. */
const decoders = [
  percentDecoded,
  (text) => percentDecoded(text.replaceAll('+', ' ')),
  (text) =>
    text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(amp|lt|gt|quot|apos));/g, (_, code, name) =>
      name ? entities[name] : byCode(Number(`0${code}`)),
    ),
  (text) =>
    text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex, char) =>
      hex ? byCode(parseInt(hex, 16)) : (controls[char] ?? char),
    ),
  // eslint-disable-next-line no-control-regex
  (text) => text.replace(/\x1b\[[\d;]*m/g, ''),
];

/** Whether a text or buffer shows the secret, under up to four layers of escapes or in base64. */
export function showsSecret(content, secret) {
  const wanted = bytesOf(secret);
  // Escapes leave letters and digits alone, so only the surroundings of the longest such run need decoding.
  const anchor = (wanted.match(/[a-z\d]+/gi) ?? ['']).reduce((a, b) => (b.length > a.length ? b : a));
  const shows = (text, layers) =>
    text.includes(wanted) ||
    (layers > 0 && decoders.some((decode) => decode(text) !== text && shows(decode(text), layers - 1)));
  const near = (text) => {
    const reach = 30 * wanted.length;
    for (let at = text.indexOf(anchor); at >= 0 && at < text.length; at = text.indexOf(anchor, at + 1)) {
      if (shows(text.slice(Math.max(0, at - reach), at + reach), 4)) return true;
    }
    return false;
  };
  const text = Buffer.from(content).toString('latin1');
  // eslint-disable-next-line no-control-regex
  const colourless = text.replace(/(\x1b|\\+u001b)\[[\d;]*m/g, '');
  const decoded = (text.match(/[\w+/-]{8,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64').toString('latin1')),
  );
  return near(text) || near(colourless) || near(decoded.join('\n'));
}

/** The entries of a zip, by name. */
export async function unzip(data): Promise<Record<string, Buffer>> {
  const zip = await yauzl.fromBufferPromise(data);
  const entries = {};
  for await (const entry of zip.eachEntry()) {
    entries[entry.fileName] = Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
  }
  return entries;
}

async function partsOf(data): Promise<[string, Buffer][]> {
  if (data.toString('latin1', 0, 4) === 'PK\x03\x04') return Object.entries(await unzip(data));
  if (data.toString('latin1', 0, 2) === '\x1f\x8b') return [['gunzip', gunzipSync(data)]];
  const packed = data.toString('latin1').match(/(?<=[,"])(UEsDB|H4sI)[\w+/]{20}[\w+/]*/g) ?? [];
  return packed.map((run) => ['base64', Buffer.from(run, 'base64')]);
}

async function search(name, data, secret) {
  const found = showsSecret(name, secret) || showsSecret(data, secret) ? [name] : [];
  for (const [part, content] of await partsOf(data)) found.push(...(await search(`${name}!${part}`, content, secret)));
  return found;
}

/** Where the secret is, in names or content: `trace.zip!test.trace` is an entry of an archive. */
export async function findSecret(dir: string, secret: string): Promise<string[]> {
  const found = [];
  for (const name of fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(dir, name);
    found.push(...(await search(name, fs.lstatSync(file).isFile() ? fs.readFileSync(file) : Buffer.alloc(0), secret)));
  }
  return found;
}
