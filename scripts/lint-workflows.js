// Runs actionlint and zizmor on the workflows and actions.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stage } from './stage.js';

const tools = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'e2e-harness-dev/ci/bin');
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'workflows-'));
const env = { ...process.env, PATH: `${tools}${path.delimiter}${process.env.PATH}` };

try {
  // As local paths, so that actionlint checks each call against the inputs and outputs of what it calls.
  stage(cwd, (sibling) => `./${sibling}`);
  execFileSync('git', ['init', '-q'], { cwd });
  for (const [program, ...args] of [['actionlint'], ['zizmor', '--offline', '--quiet', '--strict-collection', '.']]) {
    const { status, error } = spawnSync(program, args, { cwd, env, stdio: 'inherit' });
    if (error) console.error(`${program} did not start (${error.message}). Run: npm run setup`);
    if (status !== 0) process.exitCode = 1;
  }
} finally {
  fs.rmSync(cwd, { recursive: true, force: true });
}
