import { HarnessError } from '../base/errors.js';
import { killAll } from '../base/process.js';
import { EXIT_CODES } from '../record/verdict.js';

/**
 * Aborts on Ctrl-C, SIGTERM or a closed terminal. The second signal kills what is still winding down, and the record
 * is still written; the third leaves the clean-up to the watchdog.
 */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  let count = 0;
  const onSignal = (): void => {
    controller.abort(new HarnessError('environment', 'Interrupted.', { source: 'interrupted' }));
    if (++count === 2) killAll();
    if (count > 2) process.exit(EXIT_CODES.interrupted);
  };
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, onSignal);
  return controller.signal;
}
