// One green run, and then each way in which its results could go stale.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { passing, scratch, spec } from '../support/project.js';
import { memoryCache, ran, sideBranch } from './support.js';

const PLAN = `skip-unchanged: lanes
docs: ['*.md', 'e2e/**/*.txt']
env: { BRANCH: '\${GITHUB_HEAD_REF:-}' }
builds:
  tool: { run: 'mkdir -p made && cp tool/* made/', inputs: ['tool/**', out/generated.txt], outputs: [made] }
lanes:
  a: { specs: ['e2e/a*.spec.ts'], needs: [] }
  b: { specs: rest, needs: [], inputs: ['web/**'] }
  api: { run: helper, needs: [tool], inputs: ['api/**', 'e2e/support.ts', 'e2e/b1.spec.ts-snapshots/**'] }
`;

test('a lane runs again after any change to what it depends on, and only then', async () => {
  const app = sideBranch(PLAN, {
    'playwright.config.ts': `export default { workers: 1, testDir: 'e2e', projects: [
      { name: 'setup', testMatch: 'login.spec.ts' }, { name: 'main', testIgnore: /login|shared/, dependencies: ['setup'] },
    ] };`,
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@e2e/*": ["./e2e/*"] } } }',
    'e2e/login.spec.ts': passing('login'),
    'e2e/b1.spec.ts': `import './support';\n${passing('b1')}`,
    'e2e/b2.spec.ts': spec(`test('b2', () => void (() => import('@e2e/a2.spec')));`),
    ...Object.fromEntries(
      ['e2e/support.ts', 'e2e/shared.spec.ts', 'e2e/b1.spec.ts-snapshots/page.txt', 'README.md', 'web/page.js']
        .concat(['api/main.js', 'tool/main.js', 'out/generated.txt', '.env', '.github/workflows/ci.yml'])
        .map((file) => [file, '']),
    ),
    '.gitignore': 'node_modules\nout\n.env\n',
  });
  const tools = scratch();
  const program = (name, text) => fs.writeFileSync(path.join(tools, name), `#!/bin/sh\n${text}`, { mode: 0o755 });
  program('helper', 'true');
  program('browser', 'echo Chromium 140.0.1');
  Object.assign(app.env, { PATH: `${tools}:${app.env.PATH}`, E2E_BROWSER: path.join(tools, 'browser') });

  const first = await app.run();
  expect(first.code, first.output).toBe(0);
  const again = await app.run();
  expect(ran(again.record), again.output).toEqual([]);
  expect(again.record).toMatchObject({ verdict: 'pass', counts: first.record.counts, selection: { complete: true } });
  expect(again.record.lanes.map((lane) => lane.reusedFrom)).toEqual(Array(3).fill(first.record.id));
  expect(again.record.timings.map(({ key }) => key)).toEqual(['skip_unchanged', 'preflight', 'cleanup', 'full_runner']);
  expect(again.output).toContain(`unchanged since run ${first.record.id}`);
  expect(await app.jobs()).toMatchObject({ waves: [], reused: [{ from: first.record.id, tests: 3 }, {}, {}] });

  const all = ['a', 'b', 'api'];
  const stale = async (options = {}) => {
    const unchanged = await app.unchanged(options);
    return all.filter((lane) => !unchanged.includes(lane));
  };
  const edits = {
    'README.md': [],
    'src/app.js': all,
    'untracked.txt': all,
    '.env': all,
    'package-lock.json': all,
    'playwright.config.ts': all,
    'e2e-harness.yml': all,
    '.github/workflows/ci.yml': all,
    'web/page.js': ['a', 'b'],
    'api/main.js': ['a', 'api'],
    'tool/main.js': ['a', 'api'],
    'out/generated.txt': ['a', 'api'],
    'e2e/a1.spec.ts': ['a'],
    'e2e/b1.spec.ts': ['b'],
    // Imported by another lane's spec, a set-up file, a helper named like a spec, a helper, a snapshot.
    'e2e/a2.spec.ts': ['a', 'b'],
    'e2e/login.spec.ts': ['a', 'b'],
    'e2e/shared.spec.ts': all,
    'e2e/support.ts': all,
    'e2e/b1.spec.ts-snapshots/page.txt': all,
    'e2e/new.spec.ts': all,
  };
  for (const [file, lanes] of Object.entries(edits)) {
    const before = app.exists(file) ? app.read(file) : null;
    app.write({ [file]: `${before ?? ''}\n` });
    expect.soft(await stale(), file).toEqual(lanes);
    app.write({ [file]: before });
  }
  fs.chmodSync(app.path('src/app.js'), 0o755);
  expect(await stale()).toEqual(all);
  fs.chmodSync(app.path('src/app.js'), 0o644);

  expect(await stale({ env: { GITHUB_RUN_ID: '7', GITHUB_SHA: 'abc', SHLVL: '3', RUNNER_NAME: 'x' } })).toEqual([]);
  for (const name of ['NEW_FLAG', 'GITHUB_HEAD_REF', 'ImageVersion', 'E2E_RETRIES', 'E2E_FIXED_DSN'])
    expect.soft(await stale({ env: { [name]: '1' } }), name).toEqual(all);

  expect(await stale({ allowReuse: false })).toEqual(all);
  expect(await stale({ allowReuse: true, defaultBranch: true })).toEqual(all);
  expect(await stale({ env: { GITHUB_EVENT_NAME: 'pull_request' } })).toEqual([]);
  for (const event of ['push', 'merge_group', 'schedule', 'workflow_dispatch'])
    expect.soft(await stale({ env: { GITHUB_EVENT_NAME: event } }), event).toEqual(all);
  app.git('checkout', '-q', 'main');
  expect(await stale()).toEqual(all);
  app.git('checkout', '-q', 'topic');

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 24 * 3_600_000);
  expect(await stale().finally(() => clock.mockRestore())).toEqual(all);
  expect(await stale()).toEqual([]);
  expect(ran((await app.run(['api', '--no-skip'])).record)).toHaveLength(1);

  program('helper', ':');
  expect(await stale()).toEqual(['api']);
  program('browser', 'echo Chromium 141.0.1');
  expect(await stale()).toEqual(all);
});

test("a build's key counts, and a plan job leaves in what only the lane's own job can tell", async () => {
  const version = path.join(scratch(), 'version');
  fs.writeFileSync(version, '1');
  const app = sideBranch(`skip-unchanged: lanes
builds:
  keyed: { run: 'true', inputs: [src], key: cat ${version} }
  everything: { run: 'true' }
lanes:
  ui: { specs: rest, needs: [] }
  keyed: { run: 'true', needs: [keyed], inputs: [src] }
  everything: { run: 'true', needs: [everything], inputs: [src] }
  far: { run: 'true', needs: [], runs-on: macos-latest, inputs: [src] }
`);
  const selection = { lanes: ['keyed', 'everything', 'far'] };
  const lanesRun = async () =>
    (await app.engine({ selection })).lanes.filter((lane) => !lane.reusedFrom).map(({ name }) => name);
  expect(await lanesRun()).toEqual(selection.lanes);
  expect(await app.unchanged({ selection })).toEqual(['everything']);
  expect(await lanesRun()).toEqual([]);
  fs.writeFileSync(version, '2');
  expect(await lanesRun()).toEqual(['keyed']);
  app.write({ 'e2e/a1.spec.ts': passing('edited') });
  expect(await lanesRun()).toEqual(['everything']);
});

test('a changed secret is a miss, and one that could be guessed stays out of the shared cache', async () => {
  const app = sideBranch(`skip-unchanged: lanes\nsecrets: [PIN]\nlanes: { api: { run: 'true' } }`);
  const remoteCache = memoryCache();
  const notices: string[] = [];
  const onNewMachine = async (env) => {
    fs.rmSync(app.env.E2E_CACHE_DIR, { recursive: true, force: true });
    const onEvent = (event) => event.type === 'notice' && notices.push(event.message);
    return ran(await app.engine({ env, remoteCache, onEvent, secretNames: Object.keys(env) })).length;
  };
  expect([await onNewMachine({ PIN: 'hunter22' }), await onNewMachine({ PIN: 'hunter22' })]).toEqual([1, 1]);
  expect(remoteCache.entries.size).toBe(0);
  expect(notices.join()).toContain('a secret could be guessed');
  expect(await app.unchanged({ env: { PIN: 'hunter22' } })).toEqual(['api']);

  const env = { PIN: 'hunter22', SALT: '9f86d081884c7d659a2feaa0c55ad015' };
  expect([await onNewMachine(env), await onNewMachine(env), await onNewMachine({ ...env, PIN: 'other' })]).toEqual([
    1, 0, 1,
  ]);
  expect([...remoteCache.entries].join()).not.toMatch(/hunter22|9f86d081/);
  expect(await app.unchanged({ remoteCache }), 'a plan job without the secrets').toEqual([]);
});

test('a file that is written during the run, even if it is put back, leaves no result', async () => {
  const app = sideBranch(
    `skip-unchanged: lanes\nlanes: { api: { run: 'printf 2 > src/app.js; printf 1 > src/app.js' } }`,
  );
  expect((await app.run()).output).toContain('src/app.js changed while it ran');
  expect(await app.unchanged()).toEqual([]);
});

test('what git ignores counts, whatever it is called, unless the run wrote it itself', async () => {
  const app = sideBranch(`skip-unchanged: lanes\nlanes: { api: { run: 'echo $$ >> out/state; $MORE' } }`, {
    '.gitignore': 'node_modules\nout\n.site\n*.log\ntest-results\n',
    ...Object.fromEntries(['out/server/routes.js', '.site/index.html'].map((file) => [file, ''])),
  });
  expect((await app.engine()).verdict).toBe('pass');
  expect(await app.unchanged(), 'one write may have been a build by hand').toEqual([]);
  const found = app.read('out/state');
  await app.engine();
  expect(await app.unchanged()).toEqual(['api']);
  const edits = { 'a.log': ['api'], 'test-results/a': ['api'], 'out/server/routes.js': [], '.site/index.html': [] };
  for (const [file, unchanged] of Object.entries(edits)) {
    const before = app.exists(file) ? app.read(file) : null;
    app.write({ [file]: 'edited' });
    expect.soft(await app.unchanged(), file).toEqual(unchanged);
    app.write({ [file]: before });
  }
  app.write({ 'out/state': found });
  expect(await app.unchanged(), 'as the run found it').toEqual(['api']);

  for (const file of ['out/server/routes.js', '.site/index.html']) {
    const env = { MORE: `cp src/app.js ${file}` };
    expect((await app.engine({ env })).verdict).toBe('pass');
    expect(await app.unchanged({ env }), `${file} was replaced during the run`).toEqual([]);
  }
});

test("a miss names its cause, and a runner's new variable is none", async () => {
  const app = sideBranch(`skip-unchanged: lanes\nsecrets: [PIN]\nlanes: { api: { run: 'true' } }`, { 'out/app': '' });
  app.env.PIN = 'hunter22';
  const said = async (env = {}) => {
    const notices: string[] = [];
    await app.jobs({ env, onEvent: (event) => event.type === 'notice' && notices.push(event.message) });
    return notices;
  };
  expect(await said()).toEqual([]);
  await app.engine({ env: { GITHUB_OF_NEXT_YEAR: '1' } });
  expect(await app.unchanged({ env: { GITHUB_OF_NEXT_YEAR: '2' } })).toEqual(['api']);
  expect(await said()).toEqual([]);
  expect(await said({ FLAG: 'on' })).toEqual(['Testing api again: $FLAG changed.']);
  expect(await said({ PIN: 'hunter33' })).toEqual(['Testing api again: a secret changed.']);
  app.write({ 'src/app.js': '2', 'out/app': '2' });
  expect(await said()).toEqual(['Testing api again: src/app.js, out changed.']);
});

test('a lane is carried only while all that its Playwright loaded is the same, variables included', async () => {
  const app = sideBranch(`skip-unchanged: lanes\nlanes: { a: { specs: ['e2e/a*'] }, b: { specs: ['e2e/b*'] } }`, {
    // No reading of this config's text shows that b2 can hold set-up.
    'playwright.config.ts': `const on = 'depend' + 'encies';
      export default { workers: 1, projects: [
        { name: 'setup', testMatch: 'b2.spec.ts', grep: /@setup/ }, { name: 'main', grepInvert: /@setup/, [on]: ['setup'] },
      ] };`,
    'e2e/events.ts': `export const events = process.env.GITHUB_REF_NAME === 'release' ? ['more'] : [];`,
    'e2e/a1.spec.ts': `import './events';\n${passing('a1')}`,
    'release.js': 'process.env.GITHUB_SHA',
  });
  const selection = { lanes: ['a'] };
  const unchanged = (env = {}) => app.unchanged({ selection, env: { GITHUB_REF_NAME: 'topic', ...env } });
  expect((await app.engine({ selection, env: { GITHUB_REF_NAME: 'topic' } })).verdict).toBe('pass');
  app.write({ 'e2e/b1.spec.ts': passing('edited') });
  expect(await unchanged({ GITHUB_SHA: 'abc' })).toEqual(['a']);
  expect(await unchanged({ GITHUB_REF_NAME: 'release' })).toEqual([]);
  app.write({ 'e2e/b2.spec.ts': passing('b2', 'prepare @setup') });
  expect(await unchanged()).toEqual([]);
});
