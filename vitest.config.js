import os from 'node:os';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { browserBin } from './scripts/setup/machine.js';

/** The files that take over a minute, the longest first. `npm run test:long` runs them, and `npm test` all others. */
const LONG = [
  'mcp/example',
  'verify/verify',
  'diagnose/cli',
  'github/act',
  'package/install',
  'mcp/server',
  'faults/seeded',
  'heal/heal',
  'perf/budgets',
  'example/plan',
  'github/red-run',
].map((name) => `test/${name}.test.ts`);

/** So that no core is left with a long file at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const long = LONG.flatMap((name) => files.filter(({ moduleId }) => moduleId.endsWith(name)));
    return [...new Set([...long, ...(await super.sort(files))])];
  }
}

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'short', include: ['test/**/*.test.ts'], exclude: LONG } },
      { extends: true, test: { name: 'long', include: LONG } },
    ],
    env: { PATH: browserBin + path.delimiter + process.env.PATH },
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    // Deadlines only catch a hang: no test asserts how long anything takes.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
    // One more than the cores, because tests also wait: for a frame, a database or a grace period.
    maxWorkers: os.availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
  },
});
