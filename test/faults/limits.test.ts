// Output, files and test lists that are too large.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { startProcess } from '../../src/base/process.js';
import { converse } from '../../src/playwright/launcher.js';
import { context } from '../support/context.js';
import { bin, project, start } from '../support/project.js';
import { repo } from '../support/tools.js';

const MB = 1024 * 1024;

test('a service that prints 300 MB in lines, and 300 MB as one line, keeps the harness under 250 MB', async () => {
  const app = project({
    'e2e-harness.yml': `
secrets: [PHRASE]
services:
  loud: { run: sh loud.sh, ready: { log: ^done$ }, timeout: 10m }
lanes: { a: { run: 'true' } }`,
    'loud.sh': `yes "GET /api/tasks?page=1 answered 200 in 12 ms, to a client whose name is of no importance" | head -c ${300 * MB}
      head -c ${300 * MB} /dev/zero | tr '\\0' x; echo; echo done; exec sleep 600`,
    'peak.cjs': `process.on('exit', () => require('fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));`,
  });
  const command = [process.execPath, '--require', app.path('peak.cjs'), bin, 'run', '--json'];
  const { code, stdout, stderr } = await start(command, { ...app.env, PHRASE: 'pl4nted-phrase' }, app.dir).done;
  expect(code, stderr).toBe(0);
  expect(Number(app.read('peak')) * 1024).toBeLessThan(250e6);
  const log = fs.readFileSync(app.path(`.e2e-harness/runs/${JSON.parse(stdout).id}/a/logs/loud.log`));
  expect(log.length).toBeLessThan(102 * MB);
  expect(String(log.subarray(-10_000))).toMatch(/reached its limit of 100 MB[^]*\ndone\n$/);
});

test('a JUnit file past its limit is refused', async () => {
  const app = project({
    'e2e-harness.yml': `lanes: { a: { run: 'head -c ${51 * MB} /dev/zero > r.xml', junit: r.xml } }`,
  });
  expect(await app.run()).toMatchObject({ code: 1, output: expect.stringContaining('larger than the limit of 50 MB') });
});

test('a config with more tests than the limit is refused', async () => {
  const ask = `const question = { type: 'question', stage: 'tests', catalog: { tests: Array(100_001) } };
    fs.writeFileSync(3, JSON.stringify(question) + '\\n'); fs.readSync(3, Buffer.alloc(99));`;
  const { scope, signal } = context();
  const child = startProcess({ command: [process.execPath, '-e', ask], cwd: repo, env: {}, channel: true }, scope);
  expect((await converse(child, { signal })).refusal).toMatchObject({
    fault: 'usage',
    message: expect.stringContaining('limit of 100000 tests'),
  });
});
