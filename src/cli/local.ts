// What `test`, `up` and `reuse` share: the caller's details for the engine, and the printing of its output.
import type { Env } from '../base/context.js';
import { formatDuration } from '../base/format.js';
import { plainLines } from '../render/lines.js';
import type { Listener } from '../local/client.js';
import type { Caller } from '../local/protocol.js';
import { interruptSignal } from './interrupt.js';
import { colorsFor, print } from './terminal.js';

export interface LocalFlags {
  plan?: string;
  lane?: string;
  built?: boolean;
}

export function callerOf({ plan, lane, built }: LocalFlags): Caller {
  return { cwd: process.cwd(), env: process.env, plan, lane, built };
}

/** Playwright writes to the scrubber's pipe, so these variables tell it that its output ends on a terminal. */
export function terminalVariables(): Env {
  const { isTTY, columns, rows } = process.stdout;
  if (!isTTY) return {};
  const colors: Env = colorsFor(process.stdout).isColorSupported ? {} : { DEBUG_COLORS: '0' };
  return { PLAYWRIGHT_FORCE_TTY: `${columns || 100}x${rows || 40}`, ...colors };
}

export function terminalListener(): Listener {
  const { dim, yellow } = colorsFor(process.stderr);
  return {
    signal: interruptSignal(),
    onOutput: (output) => {
      if ('text' in output) process[output.type].write(output.text);
      else if (output.type === 'notice')
        print(plainLines(output).map(output.level === 'warning' ? yellow : dim), process.stderr);
      else if (output.type === 'timing') {
        const { key, hit, status, durationMs } = output.timing;
        const outcome = status ? 'failed' : hit ? 'cached' : 'done';
        print([dim(`[e2e] ${key}: ${outcome} in ${formatDuration(durationMs)}`)], process.stderr);
      }
    },
  };
}
