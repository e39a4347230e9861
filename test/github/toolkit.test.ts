// The code that calls GitHub's toolkit libraries, in this process: the cache, the inputs and uploads.
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { remoteCache } from '../../src/github/cache.js';
import { uploadEvidence } from '../../src/github/evidence.js';
import { readVariables } from '../../src/github/variables.js';
import { project } from '../support/project.js';
import { services } from './services.js';

/** Points the libraries in this process at the stand-in, and collects what they print. */
async function connected() {
  const github = await services();
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  const printed = [];
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => printed.push(text) > 0);
  return { github, printed };
}

test('a cache that answers "nothing" only after its retries counts as broken; a plain miss does not', async () => {
  const { github } = await connected();
  expect(await remoteCache().restore(['entry'], 'key')).toBeUndefined();
  github.fault = () => (vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 30_000), [400, { msg: 'broken' }]);
  await expect(remoteCache().restore(['entry'], 'key')).rejects.toThrow('kept failing');
});

test('a value keeps its # and its quotes, and a comment needs a space', async () => {
  await connected();
  vi.stubEnv('INPUT_SECRET-ENV', "A=#one#1\n## note\nB='it's#2'\nC='three #3' # note\nD=four # note");
  expect(readVariables().secret).toEqual({ A: '#one#1', B: "it's#2", C: 'three #3', D: 'four' });
});

test('an upload that stalls is given up with a warning', async () => {
  const { github, printed } = await connected();
  github.fault = () => 'stall';
  const app = project({ 'run.json': '{}' }, { git: false });
  fs.writeFileSync(app.path('list'), JSON.stringify({ name: 'e2e', dir: app.dir, files: ['run.json'] }));
  expect(await uploadEvidence(app.path('list'), { deadlineMs: 200 })).toBeUndefined();
  expect(printed.join('')).toContain('::warning::The evidence could not be uploaded: no answer within 200ms');
});
