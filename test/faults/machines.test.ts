// Machines that differ from a developer's: another user, a full disk, Windows.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bin, project, start } from '../support/project.js';
import { repo } from '../support/tools.js';
import { appFiles } from './app.js';
import { gates } from './trial.js';

test.runIf(process.getuid() === 0)(
  'a run with a build, a database and a browser works for an ordinary user',
  async () => {
    const app = project(appFiles({ runner: 'browser', database: 'private' }), { modules: null });
    // Root's checkout and Node may be out of another user's reach.
    const copy = (from, to) => fs.cpSync(from, app.path(`node_modules/${to}`), { recursive: true, dereference: true });
    for (const part of ['bin', 'dist', 'package.json']) copy(path.join(repo, part), `e2e-harness/${part}`);
    for (const name of ['@playwright/test', 'playwright', 'playwright-core'])
      copy(path.join(repo, 'node_modules', name), name);
    copy(process.execPath, '.bin/node');
    const control = gates();
    execFileSync('chown', ['-hR', '65534:65534', app.home, control.env.E2E_HARNESS_GATES]);
    const asNobody = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'];
    const env = { ...app.env, ...control.env, PATH: `${app.path('node_modules/.bin')}:/usr/bin:/bin` };
    const command = [...asNobody, 'node', 'node_modules/e2e-harness/bin/e2e-harness.js', 'run'];
    const { code, output } = await start(command, env, app.dir).done;
    expect([code, control.has('proved'), app.leftovers()], output).toEqual([0, true, []]);
  },
);

test("a config or a command that runs out of disk space is not the product's fault", async () => {
  // As under a quota, the disk has room and a write to it fails.
  const overQuota = 'ln -s /dev/full $E2E_TMP/.quota-probe; echo data > /dev/full';
  const app = project({
    'e2e-harness.yml': `lanes: { ui: {}, api: { run: ${overQuota} } }`,
    'playwright.config.ts': `import fs from 'node:fs';\nfs.writeFileSync('/dev/full', 'data');\nexport default {};`,
    'a.spec.ts': '',
  });
  const { code, output } = await app.run(['--partial']);
  expect(code, output).toBe(3);
  expect(output).toContain('Playwright ran out of disk space');
  expect(output).toContain('The command ran out of disk space');
});

test('on Windows it says at once what is supported', async () => {
  const app = project({ 'windows.cjs': `Object.defineProperty(process, 'platform', { value: 'win32' });` });
  const { code, stderr } = await start([process.execPath, '-r', './windows.cjs', bin, 'run'], app.env, app.dir).done;
  expect([code, stderr]).toEqual([3, expect.stringMatching(/runs on Linux and macOS[^]*WSL 2/)]);
  expect(app.exists('.e2e-harness')).toBe(false);
});
