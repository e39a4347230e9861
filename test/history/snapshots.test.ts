// What one red run gives back on another checkout: its snapshots, and one report of its lanes. It uses the oldest
// Playwright; test/github/red-run.test.ts uses the newest.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readHtmlReport } from '../../src/playwright/inside/html-report.js';
import { toolchain } from '../support/package-managers.js';
import { project, spec } from '../support/project.js';

const PHRASE = 'pl4nted-s3cret-phrase';

test('snapshots go where each project looks for them, and nothing else is touched', async () => {
  const app = project(
    {
      'e2e-harness.yml': `secrets: [PHRASE]\nplaywright: { config: playwright.config.ts }\nlanes: { text: { specs: e2e/text.spec.ts }, odd: { specs: rest }, api: { run: 'true' },
      strict: { config: strict.config.ts, specs: strict/a.spec.ts } }`,
      'playwright.config.ts': `export default { testDir: 'e2e', workers: 1, projects: [
      { name: 'wide', snapshotPathTemplate: 'golden/{projectName}/{arg}{ext}' },
      { name: 'narrow', snapshotPathTemplate: '{testDir}/{testFileName}.d/{arg}{ext}', testMatch: 'text.spec.ts' },
      { name: 'astray', snapshotPathTemplate: '../{arg}{ext}', testMatch: 'astray.ts' },
    ] };`,
      'e2e/text.spec.ts': spec(`test('greets', ({}, { project }) => {
      expect.soft('hello ' + project.name).toMatchSnapshot('greeting.txt');
      expect.soft('bye').toMatchSnapshot(['deep', 'parting.txt']);
    });`),
      'e2e/odd.spec.ts': spec(`test('tells', () => expect('is ' + process.env.PHRASE).toMatchSnapshot('told.txt'));
      test('packs', () => expect(require('zlib').gzipSync(process.env.PHRASE)).toMatchSnapshot('told.gz'));
      test('edited', () => expect('new').toMatchSnapshot('edited.txt'));
      for (const n of '12') test('shares ' + n, () => expect(n).toMatchSnapshot('shared.txt'));`),
      'strict.config.ts': `export default { testDir: 'strict', updateSnapshots: 'none', snapshotPathTemplate: 'golden/{arg}{ext}' };`,
      'strict/a.spec.ts': spec(`test('is strict', () => expect('first').toMatchSnapshot('strict.txt'));`),
      'e2e/astray.ts': spec(`test('leaves', () => expect('out').toMatchSnapshot('outside.txt'));`),
      ...Object.fromEntries(['greeting', 'told', 'edited', 'shared'].map((name) => [`golden/wide/${name}.txt`, 'old'])),
    },
    { modules: toolchain },
  );
  const { record, output } = await app.run([], { PHRASE });
  app.git('clean', '-fdq', '--', 'golden', 'e2e');
  fs.rmSync(app.path('../outside.txt'));
  app.write({ 'golden/wide/edited.txt': 'mine' });

  const shown = await app.cli(['snapshots', record.id, '--json']);
  const { snapshots } = JSON.parse(shown.stdout);
  expect(Object.fromEntries(snapshots.map(({ file, state, reason }) => [file, reason ?? state])), output).toEqual({
    '../outside.txt': expect.stringContaining('outside the checkout'),
    'e2e/text.spec.ts.d/deep/parting.txt': 'new',
    'e2e/text.spec.ts.d/greeting.txt': 'new',
    'golden/strict.txt': 'new',
    'golden/wide/deep/parting.txt': 'new',
    'golden/wide/edited.txt': expect.stringContaining('Git has no copy'),
    'golden/wide/greeting.txt': 'changed',
    'golden/wide/shared.txt': expect.stringContaining('different versions'),
    'golden/wide/told.gz': expect.stringContaining('held a secret'),
    'golden/wide/told.txt': expect.stringContaining('held a secret'),
  });
  expect(app.read('golden/wide/greeting.txt')).toBe('old');

  const written = await app.cli(['snapshots', record.id, '--write']);
  expect([written.code, written.stdout]).toEqual([1, expect.stringContaining('Wrote 5 snapshots.')]);
  expect(['greeting', 'edited', 'told'].map((name) => app.read(`golden/wide/${name}.txt`))).toEqual([
    ...['hello wide', 'mine', 'old'],
  ]);
  expect([app.read('e2e/text.spec.ts.d/greeting.txt'), app.exists('../outside.txt')]).toEqual(['hello narrow', false]);

  expect(await app.cli(['report', '--html', 'golden'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds other things'),
  });
  await app.cli(['report', '--html', 'out']);
  const { tests } = await readHtmlReport(app.read('out/index.html'));
  expect(tests.map(({ test }) => test.title).sort()).toEqual(record.results.map(({ title }) => title).sort());
  const files = tests.flatMap(({ test }) => test.results[0].attachments.flatMap(({ path }) => path ?? []));
  // Playwright also names the strict lane's baseline, which never existed.
  const copied = files.filter((file) => file.startsWith('data/'));
  expect(new Set(copied.map((file) => app.exists(`out/${file}`)))).toEqual(new Set([true]));
});

test('test --built builds the app and starts what CI starts', async () => {
  const serve = (word) =>
    `node -e "require('http').createServer((q, s) => s.end('${word}')).listen(process.env.PORT, '127.0.0.1')"`;
  const app = project({
    'e2e-harness.yml': `builds: { app: { run: mkdir -p out && touch out/app, inputs: [package.json], outputs: [out] } }
services:
  web:
    run: test -e out/app && ${serve('built')}
    dev: ${serve('dev')}
    needs: [app]
`,
    'a.spec.ts': spec(`test('is built', async () =>
      expect(await (await fetch(process.env.E2E_WEB_URL)).text()).toBe('built'));`),
  });
  const { code, output } = await app.cli(['test', '--built', 'a.spec.ts']);
  expect(code, output).toBe(0);
});
