// Slows the machine down, to bring out failures that depend on timing.
import os from 'node:os';
import { childEnv } from '../base/env.js';
import { startProcess } from '../base/process.js';
import type { Scope } from '../base/scope.js';

const LOOPS_PER_CORE = 2;

/** Keeps every core busy until the scope ends. */
export function startCpuLoad(scope: Scope, env: NodeJS.ProcessEnv): void {
  for (let count = 0; count < LOOPS_PER_CORE * os.availableParallelism(); count++)
    startProcess({ command: 'while :; do :; done', cwd: os.tmpdir(), env: childEnv(env) }, scope);
}
