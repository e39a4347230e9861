// A loopback stand-in for what github.com offers a job: the v2 cache, artifacts, and pull request comments.
// Unlike act's servers, it refuses a repeated cache key or artifact name.
import { once } from 'node:events';
import http from 'node:http';
import { onTestFinished } from 'vitest';

const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');

export async function services() {
  const blobs = new Map<string, Buffer>();
  const self = {
    caches: [],
    artifacts: [],
    comments: [],
    requests: [],
    /** Given a request's name, returns `[status, body]` to answer with, `'stall'`, or nothing to serve it. */
    fault: (_name): unknown => undefined,
    zip: (artifact) => blobs.get(artifact.blob),
    env: {},
  };

  const newBlob = () => `/account/container/${self.requests.length}`;
  const conflict = [409, { msg: 'already exists' }];
  const handlers = {
    CreateCacheEntry({ key, version }) {
      if (self.caches.some((entry) => entry.key === key && entry.version === version)) return conflict;
      self.caches.push({ key, version, blob: newBlob() });
      return [200, { ok: true, signed_upload_url: url + newBlob() }];
    },
    FinalizeCacheEntryUpload({ key }) {
      self.caches.findLast((entry) => entry.key === key).done = true;
      return [200, { ok: true, entry_id: '1' }];
    },
    GetCacheEntryDownloadURL({ key, restore_keys = [], version }) {
      const entries = self.caches.filter((entry) => entry.done && entry.version === version);
      const hit = [key, ...restore_keys]
        .map((prefix) => entries.findLast((entry) => entry.key.startsWith(prefix)))
        .find(Boolean);
      return [200, hit ? { ok: true, matched_key: hit.key, signed_download_url: url + hit.blob } : { ok: false }];
    },
    CreateArtifact({ name, expires_at }) {
      if (self.artifacts.some((artifact) => artifact.name === name)) return conflict;
      self.artifacts.push({ name, expiresAt: expires_at, blob: newBlob() });
      return [200, { ok: true, signed_upload_url: url + newBlob() }];
    },
    FinalizeArtifact: () => [200, { ok: true, artifact_id: String(self.artifacts.length) }],
    'GET comments': () => [200, self.comments],
    'POST comments': ({ body }) => [
      201,
      self.comments.push({ id: self.comments.length + 1, body, user: { type: 'Bot' } }),
    ],
    'PATCH comments': ({ body }, id) => [200, Object.assign(self.comments[id - 1], { body })],
  };

  const server = http.createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const body = Buffer.concat(await request.toArray());
    if (pathname.startsWith('/account/')) {
      if (request.method === 'GET') return response.end(blobs.get(pathname));
      if (searchParams.get('comp') !== 'blocklist')
        blobs.set(pathname, Buffer.concat([blobs.get(pathname) ?? Buffer.alloc(0), body]));
      return response.writeHead(201).end();
    }
    const last = pathname.split('/').at(-1);
    const name = pathname.startsWith('/twirp/') ? last : `${request.method} comments`;
    self.requests.push(name);
    const answer = self.fault(name) ?? handlers[name](JSON.parse(body.toString() || '{}'), last);
    if (answer !== 'stall')
      response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  self.env = {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: `e30.${claims}.signature`,
    GITHUB_API_URL: url,
  };
  return self;
}
