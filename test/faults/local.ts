// Faults of a run on one machine. Each is given its phase, a seeded `pick`, and a place for the times it measures.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { appFiles } from './app.js';
import { kill, Trial } from './trial.js';

const PROGRAMS = {
  service: /^node server\.cjs/,
  stack: /bin\/stack\.js/,
  database: /mariadbd/,
  browser: /^(?!.*--type=).*--remote-debugging-pipe/,
  playwright: /start-playwright\.cjs/,
  worker: /playwright\/lib\/(worker|common)\/|spare-worker\.cjs/,
};

/** An app that has the phase. What else it has is left to the seed. */
function shapeFor(phase, pick, needs = {}) {
  const runners = phase === 'tests' ? ['command', 'playwright', 'browser'] : ['command', 'command', 'playwright'];
  return {
    runner: pick(runners.filter((runner) => !needs.stacks || runner !== 'command')),
    database: pick(phase === 'database' ? ['private', 'shared'] : [undefined, undefined, 'private', 'shared']),
    stop: phase === 'teardown',
    ...needs,
  };
}

/** Sends signals to the harness, and measures until it has exited or, after SIGKILL, until nothing is left. */
async function endWith(trial, run, signals) {
  const sent = performance.now();
  for (const [index, signal] of signals.entries()) {
    // Two signals that wait together arrive as one.
    if (index) await sleep(100);
    run.child.kill(signal);
  }
  const exit = await run.done;
  const isKill = signals[0] === 'SIGKILL';
  // A stop command is left to finish.
  run.control.open('teardown');
  if (isKill) await trial.processesGone();
  trial.times[isKill ? 'kill' : 'cancel'] = performance.now() - sent;
  return exit;
}

/** `anywhere` holds no gate and strikes after a seeded pause, so the run may have ended by then. */
export const signalled =
  (signals, needs = {}) =>
  async (phase, pick, times) => {
    const trial = await Trial.of(shapeFor(phase, pick, needs), times);
    const anywhere = phase === 'anywhere';
    const run = trial.start(anywhere ? [] : [phase, ...(needs.stop ? ['teardown'] : [])]);
    await run.reach(anywhere ? 'install' : phase);
    if (anywhere) await sleep(pick(Array.from({ length: 150 }, (_, step) => step * 10)));
    if (needs.frozen) trial.strike(PROGRAMS[needs.frozen], 'SIGSTOP');
    const { signal } = await endWith(trial, run, signals);
    if (!signal) {
      const { record } = await trial.expectExit(run, anywhere ? [130, 0] : [130]);
      if (needs.stacks && needs.stop) expect(record.cleanup.failures.join()).toContain('outlasted the cancel');
    } else {
      // Node drops its handlers as it exits, so a signal that comes after the work is done still ends it.
      expect(signal === 'SIGKILL' || anywhere || signals.length > 1).toBe(true);
      const { code, output } = await trial.cli(['report']).done;
      expect(anywhere && run.control.has('proved') ? [130, 0] : [130], output).toContain(code);
    }
    await trial.expectClean({ killed: signal === 'SIGKILL' });
    // Each stack's stop command ends its work, in its sandbox.
    if (needs.stacks && needs.stop)
      expect([run.control.arrivals('teardown'), run.control.has('stopped')]).toEqual([2, true]);
    await trial.expectNextRunWorks();
  };

/** `step` is the command that the phase is running. */
export const killed = (victim) => async (phase, pick) => {
  const needs = {
    database: { database: 'private' },
    browser: { runner: 'browser' },
    playwright: { runner: pick(['playwright', 'browser']) },
    worker: { runner: 'browser' },
  }[victim];
  const trial = await Trial.of(shapeFor(phase, pick, needs));
  const run = trial.start([phase]);
  await run.reach(phase);
  if (victim === 'step') kill(run.control.read(`${phase}.pid`));
  else trial.strike(PROGRAMS[victim], 'SIGKILL');
  run.control.open(phase);
  // Once the tests have passed, a death changes nothing.
  const { record, output } = await trial.expectExit(run, phase === 'teardown' ? [0] : [3]);
  const hit = phase === 'tests' ? 1 : 0;
  expect(record.counts, output).toMatchObject({ fail: 0, 'environment-fail': hit });
  await trial.expectClean();
  await trial.expectNextRunWorks();
};

/** One of two sandboxed stacks loses a process. Once tests run, the other stack ends its own. */
export const killedInStack = (victim) => async (phase, pick) => {
  const trial = await Trial.of(shapeFor(phase, pick, { stacks: true, stop: true }));
  const run = trial.start([phase]);
  await run.reach(phase);
  // In the migration, only one stack holds what the other waits for, and nothing shows which.
  trial.strike(PROGRAMS[victim], 'SIGKILL', phase === 'database' ? 2 : 1);
  run.control.open(phase);
  const { record, output } = await trial.expectExit(run, [3]);
  expect(record.counts.fail, output).toBe(0);
  if (phase === 'tests') {
    const states = record.results.filter(({ title }) => title === 'during').map(({ status }) => status);
    expect([record.results.length, states.filter((state) => state === 'pass').length], output).toEqual([6, 1]);
    expect(run.control.arrivals('teardown'), 'stop commands').toBe(2);
  }
  await trial.expectClean({ killed: victim === 'stack' });
  await trial.expectNextRunWorks();
};

const DEADLINES = {
  install: [15, /The install did not finish within 15m/],
  build: [30, /The build app did not finish within 30m/],
  database: [10, /database\.migrate did not finish within 10m/],
  start: [0, /web was not ready within 1s\. Last probe: nothing listens/],
  tests: [45, /The lane reached its time limit of 45m/],
  teardown: [1, /The stop command of web hung/],
};

export async function hang(phase, pick) {
  const shape = shapeFor(phase, pick, phase === 'tests' ? { runner: pick(['browser', 'command', 'playwright']) } : {});
  const [minutes, message] = DEADLINES[phase];
  const trial = await Trial.of({ ...shape, readyWithin: minutes ? undefined : '1s' });
  const run = trial.start([phase], { DEADLINE_MS: String(minutes * 60_000) });
  if (minutes) await run.reach(phase).then(() => run.child.kill('SIGUSR2'));
  const { record, output } = await trial.expectExit(run, phase === 'teardown' ? [0] : [3]);
  expect(output).toMatch(message);
  if (phase === 'tests' && shape.runner !== 'command') {
    expect(record.results.map(({ status }) => status)).toEqual(['pass', 'environment-fail', 'not-run']);
    expect(trial.app.exists(`.e2e-harness/runs/${record.id}/e2e/playwright-report/index.html`)).toBe(true);
  }
  await trial.expectClean();
  trial.app.write(appFiles(shape));
  await trial.expectNextRunWorks();
}

/** A run that needs no more space may still pass. It never blames the product. */
export async function fullDisk(phase, pick) {
  const trial = await Trial.of(shapeFor(phase, pick));
  await trial.useSmallDisk();
  const run = trial.start([phase]);
  await run.reach(phase);
  const free = trial.fillDisk();
  run.control.open(phase);
  const { record, output } = await trial.expectExit(run, [0, 3]);
  if (record.verdict !== 'pass') expect(output).toMatch(/disk space/);
  await trial.expectClean();
  free();
  await trial.expectNextRunWorks();
}

export async function damagedCache(phase, pick) {
  const trial = await Trial.of(
    shapeFor(phase, pick, { database: phase === 'database' ? pick(['private', 'shared']) : undefined }),
  );
  await trial.expectNextRunWorks();
  const entries = path.join(trial.app.env.E2E_CACHE_DIR, 'entries');
  const files = fs
    .readdirSync(entries, { recursive: true })
    .filter((name) => (phase === 'build' ? /^build-/ : /^(?!empty).*(database|migrat)/).test(name.split('/')[0]))
    .map((name) => path.join(entries, name))
    .filter((file) => fs.statSync(file).isFile() && !file.endsWith('/checked'));
  const file = pick(files.sort());
  const content = fs.readFileSync(file);
  const half = content.length >> 1;
  pick([
    () => fs.truncateSync(file, half),
    () => fs.writeFileSync(file, content.fill(content[half] ^ 1, half, half + 1)),
    () => fs.rmSync(file),
  ])();
  trial.app.write({ out: null });
  const { output } = await trial.expectExit(trial.start(), [0]);
  expect(output).toMatch(/cache entry .* is damaged/);
  await trial.expectClean();
  await trial.expectNextRunWorks();
}

/** One run is ended in this phase, with whatever locks it holds there, while two others run in the same checkout. */
export async function crowd(phase, pick) {
  const trial = await Trial.of(shapeFor(phase, pick));
  const first = trial.start([phase]);
  await first.reach(phase);
  const others = [trial.start(), trial.start()];
  await Promise.all(others.map((run) => run.waitFor(/\[e2e/)));
  const signal = pick(['SIGKILL', 'SIGINT']);
  first.child.kill(signal);
  if (signal === 'SIGINT') await trial.expectExit(first, [130]);
  for (const run of others) await trial.expectExit(run, [0]);
  await trial.expectClean({ killed: signal === 'SIGKILL' });
  await trial.expectNextRunWorks();
}
