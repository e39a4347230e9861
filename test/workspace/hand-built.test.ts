// What git ignores, under a stack that stays up.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HandBuilt } from '../../src/local/hand-built.js';
import { loadPlan } from '../../src/plan/load.js';
import { Tree } from '../../src/workspace/tree.js';
import { project } from '../support/project.js';

test("a build by hand is noticed in any ignored folder, and the stack's own writing is not", async () => {
  const app = project({
    'e2e-harness.yml': 'builds: { b: { run: x, outputs: [made] } }\nservices: { app: { run: node named/main.js } }',
    '.gitignore': 'node_modules\nnamed\nodd\nmade\ncompiled\n.next\nvar\nvenv\ntest-results\n*.json\n!package.json\n',
    ...Object.fromEntries(['odd/main.js', 'odd/page.html', 'var/db', 'venv/pyvenv.cfg'].map((file) => [file, '1'])),
  });
  const plan = loadPlan({ cwd: app.dir });
  const handBuilt = new HandBuilt();
  // A file's time lags behind the clock by up to a tick of the kernel.
  const write = async (...files) => {
    await sleep(20);
    app.write(Object.fromEntries(files.map((file) => [file, String(Math.random())])));
    await sleep(20);
  };
  const changes = async () => (await handBuilt.changes(await Tree.read(plan))).map(({ file }) => file);
  const start = async (...more) => {
    await sleep(20);
    const startedAt = Date.now();
    await write('compiled/chunk.js', ...more);
    await handBuilt.noteStart(plan, startedAt);
  };
  let uploads = 0;
  const tests = (...more) =>
    handBuilt.whileTesting(
      write('var/db', `var/uploads/${++uploads}.js`, 'var/a.sqlite', 'test-results/a.js', ...more),
    );

  // The oldest file of a large folder is watched too.
  app.write(Object.fromEntries(Array.from({ length: 3100 }, (_, at) => [`odd/many/${at}`, ''])));
  await start();
  await write('made/a.js', 'var/app.log', 'venv/lib/a.py', '.next/dev/chunk.js', 'test-results/trace.js');
  expect(await changes()).toEqual([]);
  await tests();
  expect(await changes(), 'the first time, it may have been a person').toEqual(['var/db', 'var/uploads/1.js']);
  await start();
  await tests();
  expect(await changes()).toEqual([]);

  for (const file of ['odd/page.html', 'odd/new.js', 'compiled/chunk.js', 'local.json', 'var/db']) {
    await write(file);
    expect(await changes()).toEqual([file]);
  }
  for (const file of ['odd/page.html', 'odd/page.html', 'odd/page.html', 'local.json', 'odd/main.js']) {
    await write('source.js');
    await tests(file);
    expect(await changes(), "a watcher's build while tests run").toEqual([file]);
  }

  await start('odd/main.js');
  expect(await changes(), 'a build that ends while a service restarts').toEqual(['odd/main.js']);
  await start();
  expect(await changes()).toEqual([]);
  app.write({ 'odd/main.js': null });
  expect(await changes()).toEqual(['odd/main.js']);
});
