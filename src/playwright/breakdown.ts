// Tells a broken machine from a broken product, by what Playwright reports.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FULL_DISK_CODE, FULL_DISK_FIX, HarnessError } from '../base/errors.js';
import { entriesOf } from '../base/journal.js';
import type { Problem, Row } from '../record/types.js';
import { type Attempt, type Incident, unsupported } from './protocol.js';

export const MEMORY = 'Check that the machine has enough memory, and that nothing else ends its processes.';

interface Sign {
  /** Matches from the start of an error's message. */
  pattern: RegExp;
  source: string;
  message: string;
  fix: string;
}

const FULL_DISK: Sign = {
  pattern: new RegExp(`^(Error: )?([\\w.]+: )?(${FULL_DISK_CODE.source})`),
  source: 'disk',
  message: 'The disk is full.',
  fix: FULL_DISK_FIX,
};

/** These signs count only in an error that Playwright itself raised. */
const SIGNS: Sign[] = [
  {
    pattern:
      /^(Error: )?\w+\.launch\w*: [^]*(without having a XServer|Missing X server|no DISPLAY environment|cannot open display)/i,
    source: 'display',
    message: 'The browser is headed (`headless: false`), and there is no display for its window.',
    fix: 'Give the lane `display: true`, which starts one where DISPLAY is not set, or run headless.',
  },
  {
    pattern: /^(\w*Error: )?browserType\.launch\w*: /,
    source: 'browser',
    message: 'The browser did not start.',
    fix: 'Run `e2e-harness doctor`.',
  },
  {
    pattern: /^Error: worker process exited unexpectedly \(code=null, signal=SIG(KILL|TERM)\)/,
    source: 'playwright',
    message: 'A Playwright worker was killed.',
    fix: MEMORY,
  },
  FULL_DISK,
];

const WEB_SERVER =
  /^Error: (Process from \S*webServer|Timed out waiting \d+ms from \S*webServer|\S+ is already used, make sure that)/;

const FIXES: [RegExp, string][] = [
  [/^Error: item focused with '\.only'/, 'Remove `.only`: it would hide the other tests.'],
];

const INCIDENTS: Record<Incident['kind'], string> = {
  'browser died': 'The browser died.',
  'page crashed': 'A page crashed.',
};

/** What went wrong with the browser or the machine under a failed attempt. `incidents` is the workers' file. */
export async function breakdownIn(attempt: Attempt, incidents: string): Promise<HarnessError | undefined> {
  for (const { by, message } of attempt.causes) {
    const signs = { playwright: SIGNS, code: [FULL_DISK], assertion: [] }[by];
    const sign = signs.find(({ pattern }) => pattern.test(message));
    if (sign) return new HarnessError('environment', sign.message, sign);
  }
  const lostBrowser = /closed|disconnected|crashed/i.test(attempt.error?.message ?? '');
  // The worker may report the failure a moment before it sees the browser's exit.
  if (lostBrowser && !fs.existsSync(incidents)) await sleep(100);
  const incident = entriesOf<Incident>(incidents).find(
    ({ kind, worker, at }) =>
      worker === attempt.worker &&
      (kind === 'page crashed' ? at >= attempt.startedAt : lostBrowser && at >= attempt.startedAt - 1000),
  );
  return incident && new HarnessError('environment', INCIDENTS[incident.kind], { source: 'browser', fix: MEMORY });
}

export function unsupportedError(version: string): HarnessError {
  const fix = 'Upgrade e2e-harness, or go back to an earlier Playwright.';
  return new HarnessError('environment', unsupported(version), { source: 'playwright', fix });
}

export function webServerDied(command: string, log: string[]): HarnessError {
  const fix = 'Its own code may be the cause: read its output.';
  return new HarnessError('environment', `The config's webServer (${command}) died.`, {
    source: 'webServer',
    fix,
    log,
  });
}

/** An error outside any test. */
export function problemOutside({ message, file, line }: NonNullable<Row['error']>, log: string[]): Problem {
  if (WEB_SERVER.test(message)) {
    const fix = "The server's own code may be the cause: read its output. Its port must be free.";
    return { fault: 'environment', message, source: 'webServer', fix, log };
  }
  const sign = SIGNS.find(({ pattern }) => pattern.test(message));
  const fix = FIXES.find(([pattern]) => pattern.test(message))?.[1] ?? sign?.fix;
  return { fault: sign ? 'environment' : 'product', message, source: sign?.source ?? 'playwright', fix, file, line };
}
