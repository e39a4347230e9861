// Serves a run's files. Tests wrote them, so they get an origin of their own, which never learns the console's token.
import { createHmac, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { isInside } from '../base/files.js';
import type { Scope } from '../base/scope.js';
import type { EvidenceFile } from './api.js';
import { listen, sameSecret } from './listen.js';
import type { Source } from './source.js';

const LOCAL_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; form-action 'none'";
/** Playwright's report and trace viewer need storage and a service worker, which a CSP sandbox forbids. */
const PLAYWRIGHT_PAGES = /^[^/]+\/(shard-\d+\/)?playwright-report\/(index\.html$|trace\/)/;
const TEXT = /\.(md|txt|ya?ml)$/i;
const PLAIN_TEXT = 'text/plain; charset=utf-8';

export interface Evidence {
  origin: string;
  /** The address of a file of a run, if it is there. */
  url(run: string, file: string): string | undefined;
  describe(run: string, laneDir: string, file: string): EvidenceFile;
  logs(run: string, laneDir: string): EvidenceFile[];
}

function kindOf(file: string): EvidenceFile['kind'] {
  if (/\.(png|jpe?g|webp|gif)$/i.test(file)) return 'image';
  if (/\.(webm|mp4)$/i.test(file)) return 'video';
  return /trace[^/]*\.zip$/.test(file) ? 'trace' : 'other';
}

function withoutColours(file: string): ReadableStream {
  async function* lines(): AsyncGenerator<Buffer> {
    const input = fs.createReadStream(file);
    try {
      for await (const line of createInterface({ input, crlfDelay: Infinity }))
        yield Buffer.from(`${stripVTControlCharacters(line)}\n`);
    } finally {
      input.destroy();
    }
  }
  return Readable.toWeb(Readable.from(lines(), { objectMode: false })) as ReadableStream;
}

export async function serveEvidence(source: Source, scope: Scope): Promise<Evidence> {
  const secret = randomBytes(32);
  /** A served page can read its own address, so each run has its own key, which opens no other run. */
  const keyOf = (run: string): string => createHmac('sha256', secret).update(run).digest('hex').slice(0, 32);
  const fileOf = (run: string, file: string): string | undefined => {
    const found = source.find(run, file);
    return found && fs.statSync(found).isFile() ? found : undefined;
  };

  const app = new Hono().get('/:key/:run/:file{.+}', async (c) => {
    const { key, run, file } = c.req.param();
    if (!sameSecret(key, keyOf(run))) return c.text('Open this file from the console.', 403);
    const found = fileOf(run, file);
    if (!found) return c.notFound();
    const jobs = source.jobFolders.flatMap((folder) => source.find(run, folder) ?? []);
    const trusted = jobs.some((job) => isInside(job, found) && PLAYWRIGHT_PAGES.test(path.relative(job, found)));
    c.header('Content-Security-Policy', trusted ? LOCAL_ONLY : `${LOCAL_ONLY}; sandbox allow-scripts allow-downloads`);
    if (found.endsWith('.log')) return c.body(withoutColours(found), 200, { 'Content-Type': PLAIN_TEXT });
    const response = await serveStatic({ path: found })(c, async () => undefined);
    if (TEXT.test(found)) response?.headers.set('Content-Type', PLAIN_TEXT);
    return response ?? c.notFound();
  });
  const origin = await listen(app, 0, scope);

  const url: Evidence['url'] = (run, file) =>
    fileOf(run, file) && [origin, keyOf(run), ...[run, ...file.split('/')].map(encodeURIComponent)].join('/');

  const describe: Evidence['describe'] = (run, laneDir, file) => {
    const described = { name: path.basename(file), kind: kindOf(file), url: url(run, file) };
    if (described.kind !== 'trace' || !described.url) return described;
    // The HTML report carries the viewer of the very Playwright that wrote the trace.
    const viewer = url(run, `${laneDir}/playwright-report/trace/index.html`);
    return { ...described, viewer: viewer && `${viewer}?trace=${encodeURIComponent(described.url)}` };
  };

  return {
    origin,
    url,
    describe,
    logs(run, laneDir) {
      const dir = source.find(run, path.join(laneDir, 'logs'));
      const names = dir && fs.statSync(dir).isDirectory() ? fs.readdirSync(dir).sort() : [];
      return names.map((name) => describe(run, laneDir, path.join(laneDir, 'logs', name))).filter((file) => file.url);
    },
  };
}
