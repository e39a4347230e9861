import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { Secrets } from '../../src/base/secrets.js';
import { noteCreated, notePlaces, undoWritten } from '../../src/base/written.js';
import { normalize } from '../../src/plan/normalize.js';
import { OutsideFiles } from '../../src/record/scrub/outside.js';
import { learnEnvFiles } from '../../src/workspace/env-files.js';
import { project, scratch } from '../support/project.js';

const filesOf = (files) => project(files, { modules: null, git: false });

test('undoing gives older files their content back, and removes only new ones', () => {
  const older = ['appended', 'replaced', 'rotated', 'results/kept', 'results/remade'];
  const app = filesOf(Object.fromEntries(older.map((name) => [name, 'old'])));
  const note = path.join(scratch(), 'note');
  notePlaces(note, ['appended', 'replaced', 'rotated', 'rotated.1', 'new', 'results'].map(app.path));
  for (const name of ['appended', 'results/kept']) fs.appendFileSync(app.path(name), ' more');
  notePlaces(note, [app.path('appended')]);
  fs.renameSync(app.path('rotated'), app.path('rotated.1'));
  app.write({ next: 'new', new: 'new', late: 'new', 'results/new': 'new', 'results/next': 'new' });
  fs.renameSync(app.path('next'), app.path('replaced'));
  fs.renameSync(app.path('results/next'), app.path('results/remade'));
  noteCreated(note, ['late', 'appended'].map(app.path));

  undoWritten(note);
  expect(older.slice(0, 4).map(app.read)).toEqual(['old', 'old', 'old', 'old more']);
  expect(['rotated.1', 'new', 'late', 'results/new', 'results/remade'].filter(app.exists)).toEqual([]);
});

test('an older file that must be withheld gets its earlier content back, and names with a colon stay', async () => {
  const app = filesOf({ 'history.xz': 'old' });
  const ctx = { root: app.dir, scope: new Scope(), secrets: new Secrets() };
  ctx.secrets.add('hunter22');
  const warnings = [];
  const results = new OutsideFiles(ctx, { withholdMedia: false }, (message) => warnings.push(message));
  notePlaces(results.note, ['history.xz', 'at-10:00.txt'].map(app.path));
  results.scrubAfter(Promise.resolve());
  app.write({ 'history.xz': Buffer.from('\xfd7zXZ\0', 'latin1'), 'at-10:00.txt': 'hunter22' });
  await ctx.scope.close();
  expect(['history.xz', 'at-10:00.txt'].map(app.read)).toEqual(['old', '***']);
  expect(warnings).toEqual([expect.stringContaining('Withheld history.xz')]);
});

test("credentials are learnt from the repository's .env files, and not from its templates or packages", () => {
  const app = filesOf({
    '.git/HEAD': '',
    '.env': '\uFEFFADMIN_PASSWORD=first-secret\r\nexport PIN="4821" # declared\r\nDB_PASSWORD=postgres\r\n',
    'apps/web/.env.local': 'API_TOKEN=second-secret#tail\nSITE_NAME=plain-value',
    'a/b/c/server/test.env': 'DATABASE_URL=postgresql://app:third-secret@127.0.0.1/app',
    'e2e/.env.example': 'OTHER=example\nAPI_TOKEN=your-token-here',
    'node_modules/x/.env': 'API_TOKEN=of-a-package',
  });
  const secrets = new Secrets();
  const plan = normalize({ services: { api: { run: 'x', cwd: '../a/b/c/server' } } }, app.path('e2e'));
  learnEnvFiles(secrets, ['PIN', 'OTHER'], plan);
  const ordinary = 'plain-value your-token-here of-a-package postgres';
  expect(secrets.scrub(`first-secret 4821 second-secret#tail second-secret third-secret ${ordinary}`)).toBe(
    `*** *** *** *** *** ${ordinary}`,
  );
  expect(['PIN', 'OTHER'].map((name) => secrets.isProvided(name))).toEqual([true, false]);
});
