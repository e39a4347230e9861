// The variables and programs that the run action gives a lane.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, spec } from '../support/project.js';
import { startAction } from './runner.js';
import { services } from './services.js';

test.runIf(process.platform === 'linux')("the runner's tokens and inputs reach no lane, git or watchdog", async () => {
  const [github, bin] = [await services(), scratch()];
  const git = `#!/bin/bash\ncat /proc/$$/environ >> ${bin}/git.env\nPATH=\${PATH#*:} exec git "$@"\n`;
  fs.writeFileSync(path.join(bin, 'git'), git, { mode: 0o755 });
  const app = project({
    'e2e-harness.yml': `docs: ["*.md"]\nlanes: { api: { run: exec bash look.sh } }`,
    'look.sh': `cat /proc/$$/environ > lane.env\ncat /proc/$(pgrep -P $PPID -f 'reaper[.]cjs')/environ > watchdog.env`,
  });
  const env = {
    ...github.env,
    PATH: `${bin}:${app.env.PATH}`,
    // As after the step that exports the secrets for `e2e-setup`.
    PHRASE: 'for-lanes',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'withheld',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'withheld',
  };
  const { code, output } = await startAction(
    app,
    'run',
    { token: 'withheld', 'secret-env': 'PHRASE=for-lanes' },
    { env },
  ).done;
  expect(code, output).toBe(0);
  const seen = [app.read('lane.env'), fs.readFileSync(path.join(bin, 'git.env'), 'utf8'), app.read('watchdog.env')];
  for (const variables of seen) {
    expect(variables).toContain('GITHUB_RUN_ID=7');
    expect(variables).not.toMatch(/withheld|INPUT_|ACTIONS_RUNTIME_TOKEN|ACTIONS_RESULTS_URL|GITHUB_(OUTPUT|STATE)/);
  }
  expect(seen.map((variables) => variables.includes('for-lanes'))).toEqual([true, false, false]);
});

test('sets up the package manager that the lockfile asks for, and runs tests on the Node of PATH', async () => {
  const bin = scratch();
  // Stands in for npm, as tests reach no registry: `npm install --global --prefix DIR ... SPEC`.
  const npm = `#!/bin/sh\nmkdir "$4/bin"\nprintf '#!/bin/sh\\necho %s\\n' "$7 $PHRASE" > "$4/bin/pnpm"\nchmod +x "$4/bin/pnpm"\n`;
  fs.writeFileSync(path.join(bin, 'npm'), npm, { mode: 0o755 });
  const app = project({
    'package.json': '{ "packageManager": "pnpm@9.1.2+sha512.abc" }',
    'pnpm-lock.yaml': "lockfileVersion: '9.0'",
    'e2e-harness.yml': 'install: false',
    'a.spec.ts': spec(`import { execSync } from 'node:child_process';
      test('has its tools', () => {
        expect(String(execSync('pnpm')).trim()).toBe('pnpm@9.1.2');
        expect(process.version).toBe('${process.version}');
      });`),
  });
  const env = { PATH: [bin, path.dirname(process.execPath), app.env.PATH].join(':') };
  const { code, output, addedPath } = await startAction(app, 'run', { 'secret-env': 'PHRASE=not-for-npm' }, { env })
    .done;
  expect(code, output).toBe(0);
  expect(addedPath).toMatch(/pnpm-\w+\/bin\n$/);
});
