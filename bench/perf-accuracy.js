// Adds a known cost to one navigation and checks that the perf fixture measures it within 10% or one frame.
// Needs a built dist/ and an idle machine. Usage: node bench/perf-accuracy.js [PATH_TO_CHROMIUM]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serve } from '../test/perf/fixtures/server.js';
import { median, repo } from './measure.js';

const FRAME_MS = 1000 / 60;
const cases = [
  { title: 'a 100 ms loop, as hot navigation', fault: 'block-100', kind: 'hot', field: 'durationMs', cost: 100 },
  { title: 'a 100 ms loop, as longest task', fault: 'block-100', kind: 'hot', field: 'longestTaskMs', cost: 100 },
  { title: 'a 300 ms render, as hot navigation', fault: 'slow-300', kind: 'hot', field: 'durationMs', cost: 300 },
  { title: 'a 300 ms render, as cold client work', fault: 'slow-300', kind: 'cold', field: 'clientMs', cost: 300 },
];

const server = await serve();
const output = fs.mkdtempSync(path.join(os.tmpdir(), 'perf-accuracy-'));

function measured({ fault, kind, field }) {
  const file = path.join(output, `accuracy-${fault}/performance-metrics.json`);
  const samples = JSON.parse(fs.readFileSync(file, 'utf8'))
    .samples.filter((sample) => sample.kind === kind)
    .map((sample) => ({ ...sample, clientMs: sample.durationMs - sample.delayMs }));
  const of = (screen) => median(samples.filter(({ navigation }) => navigation === screen).map((one) => one[field]));
  // The screen "d" is the same as "c", less the cost.
  return of('c') - of('d');
}

try {
  const args = [path.join(repo, 'node_modules/@playwright/test/cli.js'), 'test', 'accuracy', '--output', output];
  const env = { ...process.env, APP_URL: server.url, CHROMIUM: process.argv[2] ?? '/usr/bin/chromium-headless-shell' };
  const cwd = path.join(repo, 'test/perf/fixtures');
  const [code] = await once(spawn(process.execPath, args, { cwd, env, stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error('Playwright failed.');
  for (const one of cases) {
    const value = measured(one);
    const ok = Math.abs(value - one.cost) <= Math.max(FRAME_MS, one.cost / 10);
    console.log(`${one.title}: ${value.toFixed(1)} ms${ok ? '' : ', out of tolerance'}`);
    if (!ok) process.exitCode = 1;
  }
} finally {
  server.close();
  fs.rmSync(output, { recursive: true });
}
