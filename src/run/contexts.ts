// Makes the contexts of a session and of its lanes, and passes on what they report.
import { setMaxListeners } from 'node:events';
import path from 'node:path';
import type { Context } from '../base/context.js';
import { Log } from '../base/log.js';
import type { Timing } from '../record/types.js';
import type { RunEvent } from './types.js';

/** Whose timings, notices and output a context reports. */
export type Attribution = Pick<Timing, 'wave' | 'lane' | 'shard' | 'stack'>;

/** Receives a context's timings, notices and output. */
interface Listener {
  options: { verbose?: boolean };
  emit(event: RunEvent): void;
  addTiming(key: string, start: number, rest: Partial<Timing>): void;
}

/** `dir` gives the folder that holds `logs`. It is asked only once something is logged. */
export function createContext(
  base: Omit<Context, 'log' | 'notice' | 'timed'>,
  dir: () => string,
  listener: Listener,
  who: Attribution = {},
): Context {
  const { secrets, scope, signal } = base;
  const logs = new Map<string, Log>();
  setMaxListeners(0, signal);
  scope.defer(() => logs.forEach((log) => log.close()));
  return {
    ...base,
    log: (source) => {
      let log = logs.get(source);
      if (!log) {
        logs.set(source, (log = new Log(path.join(dir(), 'logs', `${source}.log`), secrets)));
        if (listener.options.verbose)
          log.onLine((line) => listener.emit({ type: 'output', source, line, lane: who.lane }));
      }
      return log;
    },
    notice: (message, level = 'info') =>
      listener.emit({ type: 'notice', level, message: secrets.scrub(message), lane: who.lane }),
    timed: async (key, step) => {
      const start = Date.now();
      const span: { hit?: boolean; status?: number } = {};
      try {
        return await step(span);
      } catch (error) {
        span.status = 1;
        throw error;
      } finally {
        listener.addTiming(key, start, { ...who, ...span });
      }
    },
  };
}
