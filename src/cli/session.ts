// What the commands that run the engine share: loading the plan, interrupts and progress.
import { loadPlan } from '../plan/load.js';
import { withPasteableNotice } from '../render/commands.js';
import type { RunEvent, SessionOptions } from '../run/types.js';
import { interruptSignal } from './interrupt.js';
import { invocationHere } from './invocation.js';
import { createProgress, type Progress } from './progress.js';

export interface CommonFlags {
  plan?: string;
  profile?: string;
  json?: boolean;
  verbose?: boolean;
}

let signal: AbortSignal | undefined;

/** Loads the plan, and shows the engine's progress for as long as `work` lasts. */
export async function withProgress<T>(
  flags: CommonFlags,
  work: (options: SessionOptions, progress: Progress) => Promise<T>,
): Promise<T> {
  const plan = loadPlan({ cwd: process.cwd(), file: flags.plan }, flags);
  signal ??= interruptSignal();
  const progress = await createProgress(plan.name, flags.verbose);
  const onEvent = (event: RunEvent): void => progress.onEvent(withPasteableNotice(event, () => invocationHere(flags)));
  try {
    return await work({ plan, env: process.env, signal, verbose: flags.verbose, onEvent }, progress);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    progress.stop();
  }
}
