// Scrubs 1 GB of evidence, and 1 GB of a service's output, each in a process of its own. Fails above 250 MB of memory.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { build } from 'esbuild';
import yazl from 'yazl';

const MB = 1024 * 1024;
const LIMIT_MB = 250;
const SECRET = 'bench-Pw-8f3a9c01';
const repo = path.join(import.meta.dirname, '..');

/** About a megabyte of lines, the last of which holds the secret. */
function block(line) {
  const lines = Array.from({ length: MB / line('').length }, () => line(''));
  return Buffer.from(lines.join('') + line(SECRET));
}

const id = () => randomBytes(8).toString('hex');
const logBlock = block((text) => `level=info method=GET path=/api/items/${id()} status=200 msg="served ${text}"\n`);
const traceBlock = block((text) => {
  const rows = Array.from({ length: 20 }, () => ['LI', { class: 'row item' }, `An item called "${id()}" ${text}`]);
  return `${JSON.stringify({ type: 'frame-snapshot', snapshot: { html: ['UL', {}, ...rows] } })}\n`;
});
const repeated = (buffer, times) => Readable.from(Array(times).fill(buffer));

async function writeEvidence(dir) {
  const noise = randomBytes(MB);
  const media = (signature, bytes) => Buffer.concat([Buffer.from(signature, 'hex'), noise.subarray(0, bytes)]);
  const zip = new yazl.ZipFile();
  zip.addReadStream(repeated(traceBlock, 300), '0-trace.trace');
  const frame = media('ffd8ff', MB / 16);
  for (let count = 0; count < 4800; count++) zip.addBuffer(frame, `screencast/${count}.jpeg`, { compress: false });
  zip.end();
  fs.mkdirSync(dir);
  await pipeline(zip.outputStream, fs.createWriteStream(path.join(dir, 'trace.zip')));
  await fs.promises.writeFile(path.join(dir, 'video.webm'), repeated(media('1a45dfa3', MB), 324));
  await fs.promises.writeFile(path.join(dir, 'backend.log'), repeated(logBlock, 100));
}

const worker = `
  import fs from 'node:fs';
  import { Log } from './src/base/log.js';
  import { Secrets } from './src/base/secrets.js';
  import { scrubFolder } from './src/record/scrub/index.js';

  const [kind, target] = process.argv.slice(2);
  const secrets = new Secrets();
  for (const suffix of ['', 'a', 'b']) secrets.add(suffix + '${SECRET}');
  const started = performance.now();
  if (kind === 'evidence') {
    const { withheld } = await scrubFolder(target, secrets, { withholdMedia: false });
    if (withheld.length) throw new Error(JSON.stringify(withheld));
  } else {
    const input = new Log(target + '.log', secrets).input();
    const bytes = fs.readFileSync(target);
    for (let count = 0; count < 1024; count++) {
      for (let at = 0; at < bytes.length; at += 65536) input.write(bytes.toString('utf8', at, at + 65536));
    }
  }
  console.log(JSON.stringify([(performance.now() - started) / 1000, process.resourceUsage().maxRSS / 1024]));
`;

const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'eh-bench-'));
try {
  const program = path.join(dir, 'worker.mjs');
  fs.symlinkSync(path.join(repo, 'node_modules'), path.join(dir, 'node_modules'));
  await build({
    stdin: { contents: worker, resolveDir: repo },
    outfile: program,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  await writeEvidence(path.join(dir, 'evidence'));
  fs.writeFileSync(path.join(dir, 'output'), logBlock);
  for (const kind of ['evidence', 'output']) {
    const [seconds, peak] = JSON.parse(execFileSync(process.execPath, [program, kind, path.join(dir, kind)]));
    console.log(`1 GB of ${kind}: ${seconds.toFixed(1)} s, peak memory ${Math.round(peak)} MB`);
    if (peak > LIMIT_MB) process.exitCode = 1;
  }
} finally {
  fs.rmSync(dir, { recursive: true, force: true });
}
