// The config's own reporters get the results of several stacks as they would get those of one run.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { toolchain } from '../support/package-managers.js';
import { passing, sandboxedProject, spec } from '../support/project.js';
import { repo } from '../support/tools.js';

const VERSIONS = { newest: path.join(repo, 'node_modules'), oldest: toolchain };

test.each(Object.keys(VERSIONS))(
  'reporters hear each test once, their files are scrubbed and usable, and one can fail the run (%s Playwright)',
  async (version) => {
    const modules = VERSIONS[version];
    const app = sandboxedProject(
      {
        'playwright.config.ts': `export default { workers: 1,
          reporter: [['./each.cjs'], ['./refuses.cjs'], ['blob'], ['json', { outputFile: 'results.json' }]],
          projects: [{ name: 'setup', testMatch: 'login.ts' }, { name: 'web', dependencies: ['setup'] }] };`,
        // It has Playwright's inner interface, as Allure's reporter does.
        'each.cjs': `module.exports = class {
          version() { return 'v2'; }
          onTestEnd(test, { stdout }) { require('fs').writeFileSync(Math.random() + '.heard', test.title + stdout); }
        };`,
        'refuses.cjs': `module.exports = class { onEnd() { return { status: 'failed' }; } };`,
        'login.ts': passing('logs in'),
        'a.spec.ts': spec(`test('a', async ({}, info) => {
          process.stdout.write(' ' + process.env.API_TOKEN);
          await info.attach('plan', { path: 'e2e-harness.yml' });
        });`),
        'b.spec.ts': passing('b'),
        'e2e-harness.yml': 'stacks: 2',
      },
      { modules },
    );
    const { code, record, output } = await app.run([], { API_TOKEN: 'tok_Zx81mmQp02kkPw7' });
    expect([code, record.counts.pass], output).toEqual([1, 3]);
    expect(record.lanes).toMatchObject([{ stacks: 2, problems: [{ message: expect.stringContaining('A reporter') }] }]);

    const heard = fs.readdirSync(app.dir).filter((name) => name.endsWith('.heard'));
    expect(heard.map(app.read).sort()).toEqual(['a ***', 'b', 'logs in']);
    const [, attached] = /"path": "(.*)"/.exec(app.read('results.json'));
    expect(fs.readFileSync(attached, 'utf8')).toBe('stacks: 2');
    const args = [path.join(modules, 'playwright/cli.js'), 'merge-reports', '--reporter=dot', 'blob-report'];
    const merged = spawnSync(process.execPath, args, { cwd: app.dir, env: app.env, encoding: 'utf8' });
    expect(merged.stdout + merged.stderr).toContain('3 passed');
  },
);

test("after a cancel, the reporters' files hold this run's results and not an earlier run's", async () => {
  const app = sandboxedProject({
    'playwright.config.ts': `export default { reporter: [['junit', { outputFile: 'junit.xml' }]] };`,
    'a.spec.ts': spec(`test('waits', () => { console.log('WAITING'); return new Promise(() => {}); });`),
    'b.spec.ts': passing('b'),
    'junit.xml': 'earlier',
    // On a busy machine, the merge would not always fit into a cancel's time.
    'patient.cjs': `const { setTimeout } = globalThis;
      globalThis.setTimeout = (call, ms, ...rest) => setTimeout(call, ms === 3500 ? 60_000 : ms, ...rest);`,
    'e2e-harness.yml': 'stacks: 2',
  });
  const run = app.start(['run', '--verbose'], { NODE_OPTIONS: `--require ${app.path('patient.cjs')}` });
  await run.waitFor(/WAITING/);
  run.child.kill('SIGINT');
  const { code, output } = await run.done;
  expect([code, app.read('junit.xml'), app.leftovers()], output).toEqual([130, expect.stringContaining('waits'), []]);
});
