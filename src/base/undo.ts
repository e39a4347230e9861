import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Env } from './context.js';
import type { Log } from './log.js';
import { describeExit, runCommand } from './process.js';
import { watch } from './watchdog.js';

/** Even a command whose turn comes in overtime gets this long. */
const LEAST_MS = 1000;

interface Undo {
  command: string;
  cwd: string;
  env: Env;
  log: Log;
  timeoutMs: number;
}

/** Has a command run when the context's scope ends, or by the watchdog if this process is killed first. */
export function undoWith(ctx: Context, label: string, spec: Undo): void {
  const { command, cwd, env } = spec;
  const unwatch = watch({ kind: 'command', command, cwd, env });
  ctx.scope.defer(async () => {
    const cut = new AbortController();
    const cutShort = (): void => cut.abort(new Error(`${label} was cut short by the cancel`));
    void sleep(LEAST_MS, undefined, { ref: false }).then(() =>
      ctx.overtime?.aborted ? cutShort() : ctx.overtime?.addEventListener('abort', cutShort),
    );
    const result = await runCommand({ ...spec, signal: cut.signal, overtime: ctx.overtime }).finally(unwatch);
    if (!result.ok) throw new Error(`${label} ${result.timedOut ? 'hung' : describeExit(result)}`);
  });
}
