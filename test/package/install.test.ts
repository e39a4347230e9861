// The package as users get it, installed outside the checkout.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { managerEnv, registry } from '../support/package-managers.js';
import { project, scratch, server, start } from '../support/project.js';
import { repo } from '../support/tools.js';

const SOURCES = {
  'npm pack': (dir) => {
    const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', dir], { cwd: repo, encoding: 'utf8' });
    return path.join(dir, name.trim());
  },
  'a git URL': (dir) => {
    for (const name of ['package.json', 'package-lock.json', 'schema.json', 'bin', 'dist', '.gitignore']) {
      fs.cpSync(path.join(repo, name), path.join(dir, name), { recursive: true });
    }
    const script =
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.test commit -qm release && git tag v1';
    execFileSync('bash', ['-c', script], { cwd: dir });
    return `git+file://${dir}#v1`;
  },
};

const SPEC = `import { expect, serviceUrl, test, uniqueEmail } from 'e2e-harness/kit';
test('uses the kit', async ({ request, mailbox }) => {
  expect(await (await request.get(serviceUrl('web'))).text()).toBe('lane default');
  // @ts-expect-error An address is text, so the types are not "any".
  const address: number = uniqueEmail();
  expect([address, mailbox.mail]).toEqual([expect.stringContaining('@'), expect.any(Function)]);
});`;

test.each(Object.keys(SOURCES))(
  'from %s, it runs a plan and the kit has types, for CommonJS and ESM',
  async (source) => {
    const app = project(
      {
        'server.cjs': server,
        'a.spec.ts': SPEC,
        'b.spec.mts': SPEC,
        'e2e-harness.yml': 'mailbox: true\nservices: { web: { run: node server.cjs } }',
      },
      { modules: null },
    );
    const env = { ...app.env, ...managerEnv('npm', await registry(), app.home) };
    const run = (...command) => start(command, env, app.dir).done;
    const installed = await run('npm', 'install', '-D', '@playwright/test', SOURCES[source](scratch()));
    expect(installed.code, installed.output).toBe(0);
    expect(fs.readdirSync(app.path('node_modules/e2e-harness'))).not.toContain('node_modules');

    const { code, stdout, output } = await run('npx', '--no', 'e2e-harness', 'run', '--json');
    expect(code, output).toBe(0);
    expect(JSON.parse(stdout).counts.pass).toBe(2);
    const strict = [
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--typeRoots',
      `${repo}/node_modules/@types`,
      '--types',
      'node',
      '--skipLibCheck',
    ];
    expect(await run(`${repo}/node_modules/.bin/tsc`, ...strict, 'a.spec.ts', 'b.spec.mts')).toMatchObject({
      code: 0,
      output: '',
    });
  },
);
