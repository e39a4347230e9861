// The built kit inside real Playwright workers, as ESM on the newest version and as CommonJS on the oldest.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { mailbox } from '../support/mailbox.js';
import { isAlive, project, start } from '../support/project.js';
import { repo } from '../support/tools.js';

const SPEC = `
import fs from 'node:fs';
import { test, expect, servicePort, serviceUrl, uniqueEmail, uniqueName, uniquePhone } from 'e2e-harness/kit';

test('reads the stack', async ({ mailbox }) => {
  expect(await mailbox.smsCode('+15550000001')).toBe('482913');
  expect(serviceUrl('my-api', '/a?b=1')).toBe('http://127.0.0.1:81/a?b=1');
  expect([servicePort('my-api'), servicePort('my-api', 'admin')]).toEqual([81, 82]);
  expect(() => serviceUrl('web')).toThrow('E2E_WEB_URL is not set');
});

test('explains a helper that does not get ready', async ({ startHelper }) => {
  await expect(startHelper('bin/none')).rejects.toThrow(/Could not start bin.none .*ENOENT/);
  await expect(startHelper('sh', { args: ['-c', 'echo "$WHY"; exit 4'], env: { WHY: 'no config' }, ready: 'up' }))
    .rejects.toThrow(/exited with code 4 without printing up.\\nno config/);
  await expect(startHelper('sleep', { args: ['600'], ready: 'up', timeout: 20 })).rejects.toThrow('ran for 20 ms');
});

for (const n of [1, 2]) {
  test('fails ' + n, async ({ startHelper }) => {
    const values = Array.from({ length: 4000 }, () => [uniquePhone(), uniqueEmail(), uniqueName()].join('\\n') + '\\n');
    fs.appendFileSync('unique', values.join(''));
    await startHelper('sh', { args: [n === 1 ? 'stubborn.sh' : 'polite.sh'], ready: /up/ });
    throw new Error('on purpose');
  });
}`;

test.each([
  ['ESM', 'module', 'node_modules'],
  ['CommonJS on Playwright 1.56', 'commonjs', 'test/toolchain/node_modules'],
])('%s', async (_name, type, modules) => {
  const app = project(
    {
      'package.json': JSON.stringify({ type }),
      'kit.spec.ts': SPEC,
      'polite.sh': 'trap "echo asked to stop; exit" TERM; sleep 600 & echo $$ $! >> pids; echo up; wait',
      'stubborn.sh': 'trap "" TERM; sleep 600 & echo $$ $! >> pids; echo up; wait',
    },
    { modules: path.join(repo, modules), git: false },
  );
  // Through a link, the kit would find this repository's Playwright and not the project's.
  app.write({ 'node_modules/e2e-harness': null });
  for (const name of ['package.json', 'dist/kit']) {
    fs.cpSync(path.join(repo, name), app.path(`node_modules/e2e-harness/${name}`), { recursive: true });
  }
  const sink = await mailbox();
  await sink.sms('+15550000001', 'Your code is 482913');
  const service = { E2E_MY_API_URL: 'http://127.0.0.1:81', E2E_MY_API_PORT: '81', E2E_MY_API_ADMIN_PORT: '82' };

  const command = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test', '--reporter=json'];
  const { stdout } = await start(command, { ...app.env, ...sink.env, ...service }, app.dir).done;
  const results = JSON.parse(stdout).suites[0].specs.map((spec) => spec.tests[0].results[0]);
  expect(results.map(({ error }) => error?.message)).toEqual([
    undefined,
    undefined,
    'Error: on purpose',
    'Error: on purpose',
  ]);

  const log = results[3].attachments.find(({ name }) => name === 'sh.log');
  expect(atob(log.body)).toMatch(/^up\n[^]*asked to stop/);
  const pids = app.read('pids').trim().split(/\s/);
  expect(pids).toHaveLength(4);
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);

  // A failure replaces the worker, so these come from two.
  const values = app.read('unique').trim().split('\n');
  expect(new Set(values).size).toBe(24_000);
  expect(values.slice(0, 3).join(' ')).toMatch(/^\+1555\d{7} user-\w{12}@example\.test e2e-\w{12}$/);
});
