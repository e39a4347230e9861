import { onTestFinished } from 'vitest';
import { project, spec } from '../support/project.js';

/** Answers with its pid, a file as it was when it started, and a variable. `/die` ends it. */
const echo = `const text = require('fs').readFileSync(process.argv[2], 'utf8');
require('http').createServer((q, s) => {
  if (q.url === '/die') process.exit(7);
  s.end(JSON.stringify({ pid: process.pid, text, flag: process.env.FLAG }));
}).listen(process.env.PORT, '127.0.0.1');`;

/** Prints what the app serves. */
export const showing = spec(`test('shows', async ({ request }) => {
  console.log('SAW ' + (await (await request.get('/')).json()).text);
});`);

export const answer = async (url) => (await fetch(url, { headers: { connection: 'close' } })).json();

/** A project whose stack is taken down when the test ends. */
export function localProject(files, options = {}) {
  const app = project({ 'echo.cjs': echo, ...files }, options);
  // With a preload, `reuse` would not load Playwright ahead of time, as it does for users.
  delete app.env.NODE_OPTIONS;
  onTestFinished(() => app.cli(['down']).then(() => undefined));
  const status = async () => JSON.parse((await app.cli(['status', '--json'])).stdout);
  return { ...app, status };
}
