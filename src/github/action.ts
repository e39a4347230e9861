// What every action shares: reading inputs, reporting an error, and exiting.
import path from 'node:path';
import * as core from '@actions/core';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { PlanError } from '../plan/issues.js';
import { withPasteableFix } from '../record/reproduce.js';
import { exitCodeOfFaults } from '../record/verdict.js';
import { inWorkspace, workspace } from './event.js';
import type { InputName } from './inputs.js';
import { invocationForClone } from './invocation.js';
import { print } from './log.js';

export function input(name: InputName): string {
  return core.getInput(name);
}

export function isInputOn(name: InputName): boolean {
  if (/^(true|false|)$/i.test(input(name))) return /^true$/i.test(input(name));
  throw new HarnessError('usage', `\`${name}\` must be true or false.`);
}

function annotateError(thrown: unknown): number {
  const error = toHarnessError(thrown);
  if (error instanceof PlanError) {
    print(error.message);
    for (const { file, line, column, message, hint } of error.issues) {
      const place = {
        file: inWorkspace(path.resolve(workspace(), input('working-directory'), file)),
        startLine: line,
        startColumn: column,
      };
      core.error([message, hint].filter(Boolean).join('\n'), place);
    }
  } else {
    const folder = path.resolve(workspace(), input('working-directory'));
    const { fix } = withPasteableFix(error, invocationForClone(folder, input('plan'), input('profile')));
    core.error([error.message, ...(error.log ?? []), fix].filter(Boolean).join('\n'));
  }
  return exitCodeOfFaults([error]);
}

/** Runs an action to its exit code. It exits outright, because a stalled service's sockets would hold the step open. */
export async function runAction(action: () => Promise<number>): Promise<void> {
  const code = await action().catch(annotateError);
  process.stdout.write('', () => process.exit(code));
}
