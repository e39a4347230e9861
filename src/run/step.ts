// The step between a lane's stack and its tests. Only mobile lanes have one, to connect their device.
import type { Context, Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import { describeExit, runCommand } from '../base/process.js';
import { undoWith } from '../base/undo.js';
import type { Lane } from '../plan/types.js';

const UNDO_TIMEOUT_MS = 5000;

/** Runs what a lane needs between its stack and its tests. It prepares the machine, so a failure is the machine's. */
export async function runLaneStep(
  ctx: Context,
  { name, run, undo, timeoutMs }: NonNullable<Lane['step']>,
  env: Env,
): Promise<void> {
  const spec = { cwd: ctx.root, env, log: ctx.log(name) };
  undoWith(ctx, `Undoing the ${name} step`, { ...spec, command: undo, timeoutMs: UNDO_TIMEOUT_MS });
  const result = await ctx.timed(name, () =>
    runCommand({ ...spec, command: run, timeoutMs, signal: ctx.signal, scope: ctx.scope }),
  );
  if (result.ok) return;
  const message = `The ${name} step ${result.timedOut ? 'did not finish in time' : describeExit(result)}.`;
  throw new HarnessError('environment', message, {
    source: name,
    log: spec.log.tail(),
    fix: 'Run `e2e-harness doctor`.',
  });
}
