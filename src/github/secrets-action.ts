import * as core from '@actions/core';
import { runAction } from './action.js';
import { readVariables } from './variables.js';

/** Gives the job's later steps, such as the repository's own `e2e-setup`, each line of `secret-env` as a variable. */
function exportSecrets(): number {
  for (const [name, value] of Object.entries(readVariables().secret)) core.exportVariable(name, value);
  return 0;
}

export const main = (): Promise<void> => runAction(async () => exportSecrets());
