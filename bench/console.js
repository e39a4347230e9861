// Times the console's pages in Chromium over 500 runs of 2,000 tests: on first use, and again with its index on disk.
// Needs a built dist/. Usage: node bench/console.js [PATH_TO_CHROMIUM]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { row, writeRun } from '../test/console/records.js';

const RUNS = 500;
const TESTS = 2000;
const bin = path.join(import.meta.dirname, '../bin/e2e-harness.js');
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'console-bench-'));
const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium-headless-shell' });

function result(run, test) {
  return row(test.toString(16).padStart(12, '0'), {
    lane: `lane-${test % 8}`,
    file: `e2e/area-${test % 100}.spec.ts`,
    title: `area ${test % 100} › does the thing number ${test} as a signed-in member`,
    status: (run * 7 + test) % 997 ? 'pass' : 'fail',
    flaky: (run + test * 3) % 211 === 0,
    durationMs: 200 + ((run * test) % 3000),
  });
}

async function session(title) {
  console.log(title);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  // Playwright's own waits back off by up to half a second.
  const shows = (text) => page.waitForFunction((wanted) => document.body.textContent.includes(wanted), text);
  const go = (hash) => page.evaluate((to) => (location.hash = to), hash);
  const time = async (name, action, text) => {
    const start = performance.now();
    await action();
    await shows(text);
    console.log(`  ${name}: ${Math.round(performance.now() - start)} ms`);
  };
  const child = spawn(process.execPath, [bin, 'console', '--port', '0'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    await time(
      'start to run list',
      async () => page.goto(String(await once(child.stdout, 'data')).trim()),
      'Whole plan',
    );
    await time('the rest of the history, in the background', () => {}, 'Version');
    await time('a run', () => go('#/runs/run-0250'), 'Timeline');
    await time('a result', () => go('#/runs/run-0250/7'), 'Reproduce');
    await time('the library', () => go('#/tests'), 'Recent runs');
    await time('a search', () => page.locator('input').fill('number 1999'), 'number 1999');
    await time("a test's history", () => go('#/tests/lane-7/000000000007'), 'Duration over time');
  } finally {
    await page.close();
    child.kill('SIGINT');
    await once(child, 'exit');
  }
}

try {
  for (let run = 1; run <= RUNS; run++) {
    writeRun(
      root,
      run,
      Array.from({ length: TESTS }, (_, test) => result(run, test)),
    );
  }
  await session('First use');
  await session('Later');
} finally {
  await browser.close();
  fs.rmSync(root, { recursive: true });
}
