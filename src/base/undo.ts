// Runs a clean-up command, such as a service's `stop`, so that neither a cancel nor a kill cuts it short.
import { setTimeout as sleep } from 'node:timers/promises';
import { abortable, never } from './async.js';
import type { Context, Env } from './context.js';
import { keepUntil } from './files.js';
import type { Log } from './log.js';
import { describeExit, startProcess } from './process.js';
import { Scope } from './scope.js';
import { formatDuration } from './text.js';
import { watch } from './watchdog.js';

/** The shortest wait for the command, even if a cancel's grace is already over. */
const LEAST_MS = 1000;
/** Takes the command's output once this process no longer does, or its next line would end it with SIGPIPE. */
const OUTLIVE_READER = 'exec > >(cat || cat >/dev/null) 2>&1; ';

interface Undo {
  command: string;
  cwd: string;
  env: Env;
  log: Log;
  timeoutMs: number;
}

/**
 * Has a command run when the context's scope ends, or by the watchdog if this process is killed first. A cancel ends
 * the wait for it, and not the command: half of a `docker compose down` would leave containers behind.
 */
export function undoWith(ctx: Context, label: string, spec: Undo): void {
  const { command, cwd, env, timeoutMs } = spec;
  const unwatch = watch({ kind: 'command', command, cwd, env, timeoutMs });
  ctx.scope.defer(async () => {
    const scope = new Scope();
    try {
      const launch = { ...spec, command: OUTLIVE_READER + command, sparedUntil: Date.now() + timeoutMs };
      const child = startProcess(launch, scope);
      unwatch();
      let hung = false;
      const timer = setTimeout(() => ((hung = true), void scope.close()), timeoutMs).unref();
      const ended = child.exited.finally(() => (clearTimeout(timer), scope.close()));
      const exit = await Promise.race([ended, overtimeOf(ctx)]);
      if (!exit) {
        child.release();
        if (env.E2E_TMP) keepUntil(env.E2E_TMP, ended);
        throw new Error(`${label} outlasted the cancel, and goes on for up to ${formatDuration(timeoutMs)}`);
      }
      if (hung || exit.code !== 0) throw new Error(`${label} ${hung ? 'hung' : describeExit(exit)}`);
    } finally {
      unwatch();
    }
  });
}

async function overtimeOf({ overtime }: Context): Promise<void> {
  await sleep(LEAST_MS, undefined, { ref: false });
  await (overtime ? abortable(never(), overtime).catch(() => undefined) : never());
}
