// A test's attempts, prepared for display. The terminal, the job summary, the console and the MCP server all show
// these.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { EXPIRED_LOGIN } from '../record/login.js';
import type { Attachment, PageError, Row, RowAttempt, RowError } from '../record/types.js';
import { headlineOf, locatorIn } from './headline.js';

export interface AttemptDetails {
  /** "First attempt", "Retry 1" and so on. Empty where there was only one. */
  name: string;
  status: RowAttempt['status'];
  durationMs: number;
  /** The error in one line. Empty if the attempt has no error. */
  headline: string;
  error?: RowError;
  /** The name of an earlier attempt with the very same error. */
  sameAs?: string;
  /** The spec's line that led to an error in another file. */
  specLine?: number;
  locator?: string;
  hint?: string;
  /** Each starts with its kind, such as "Console error:". */
  pageErrors: string[];
  services: { name: string; lines: string[] }[];
  attachments: Attachment[];
}

export const ENDINGS: Record<AttemptDetails['status'], string> = {
  pass: 'passed',
  fail: 'failed',
  skipped: 'was skipped',
  interrupted: 'was interrupted',
};

const PAGE_ERRORS: Record<PageError['kind'], string> = {
  uncaught: 'Uncaught',
  console: 'Console error:',
  request: 'Failed request:',
};

type AttemptFacts = Omit<RowAttempt, 'worker' | 'startedAt'>;

/** A command's test, or a row that release 1.0 wrote, has only its files' paths to tell attempts apart. */
function asOneAttempt({ status, flaky, durationMs, evidence }: Row): AttemptFacts {
  const nameOf = (file: string): string => {
    const retry = /-retry(\d+)\//.exec(file)?.[1];
    return path.basename(file) + (retry ? ` (retry ${retry})` : '');
  };
  const attachments = evidence.map((file) => ({ name: nameOf(file), file }));
  return { status: status === 'pass' && !flaky ? 'pass' : 'fail', durationMs, attachments };
}

/** A test's attempts, in order. */
export function attemptsOf(row: Row): AttemptDetails[] {
  const attempts: AttemptFacts[] = row.attempts?.length ? [...row.attempts] : [asOneAttempt(row)];
  // If the environment broke during the last failed attempt, only the row's own error and logs say so.
  const failed = attempts.findLastIndex(({ status }) => status === 'fail');
  const last = failed < 0 ? attempts.length - 1 : failed;
  attempts[last] = { ...attempts[last]!, error: row.error, serviceLogs: row.serviceLogs };

  const nameAt = (at: number): string => (attempts.length === 1 ? '' : at ? `Retry ${at}` : 'First attempt');
  return attempts.map(
    ({ status, durationMs, error, serviceLogs = {}, pageErrors = [], attachments, loginExpired }, at) => {
      const same = attempts.findIndex((other) => JSON.stringify(other.error) === JSON.stringify(error));
      return {
        name: nameAt(at),
        status,
        durationMs,
        headline: headlineOf({ error, notes: '' }),
        error: error && { ...error, message: stripVTControlCharacters(error.message).trim() },
        sameAs: error && same < at ? nameAt(same) : undefined,
        specLine: error?.file === row.file ? undefined : error?.calls?.find(({ file }) => file === row.file)?.line,
        locator: error && locatorIn(error.message),
        hint: loginExpired && !row.setup ? EXPIRED_LOGIN : undefined,
        pageErrors: pageErrors.map(({ kind, text }) => `${PAGE_ERRORS[kind]} ${stripVTControlCharacters(text)}`),
        services: Object.entries(serviceLogs).flatMap(([name, lines]) =>
          lines.length ? { name, lines: lines.map((line) => stripVTControlCharacters(line)) } : [],
        ),
        attachments: numbered(attachments),
      };
    },
  );
}

/** Playwright calls the screenshot of each page "screenshot". */
function numbered(attachments: Attachment[]): Attachment[] {
  return attachments.map((attachment) => {
    const namesakes = attachments.filter(({ name }) => name === attachment.name);
    const number = namesakes.length > 1 ? ` ${namesakes.indexOf(attachment) + 1}` : '';
    return { ...attachment, name: attachment.name + number };
  });
}
