import os from 'node:os';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { browserBin } from './scripts/setup/machine.js';

/** These start first, in this order, so that no core is left with one of them at the end. */
const LONGEST = [
  'mcp/example',
  'github/act',
  'diagnose/cli',
  'package/install',
  'github/red-run',
  'stacks/stacks',
  'mcp/server',
  'verify/verify',
  'perf/budgets',
  'example/plan',
  'console/truth',
  'faults/seeded',
];

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const longest = LONGEST.flatMap((name) => files.filter(({ moduleId }) => moduleId.endsWith(`/${name}.test.ts`)));
    return [...new Set([...longest, ...(await super.sort(files))])];
  }
}

export default defineConfig({
  test: {
    env: { PATH: browserBin + path.delimiter + process.env.PATH },
    include: ['test/**/*.test.ts'],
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
