// What the harness and its code inside Playwright tell each other. All of it is JSON.
import type { Env } from '../base/context.js';
import type { Catalog } from '../plan/catalog.js';
import type { Attachment, Metric, Row } from '../record/types.js';

export const SETTINGS_VARIABLE = 'E2E_HARNESS_SETTINGS';
/** Both sides write lines of JSON to this descriptor of Playwright's main process. */
export const CHANNEL = 3;

/** Names a JSON file of pairs: a file's real path, and the text that Playwright loads in its place. */
export const OVERLAY_VARIABLE = 'E2E_HARNESS_OVERLAY';

/** Modules of the harness's own for Playwright to load: one into each worker, and one as a reporter. */
export interface Observers {
  worker: string;
  reporter: string;
}

/** The file in which Playwright's processes note the secrets that they come across. */
export interface SecretsJournal {
  file: string;
  /** The variables that are secret whatever they hold. */
  declared: string[];
}

export type NotedSecret = [value: string, declaredAs?: string];

export interface Settings {
  /**
   * `pass` leaves the reporters alone, for a person who runs Playwright with their own arguments. `merge` gives them the
   * reports in `blobs`.
   */
  mode: 'list' | 'run' | 'pass' | 'merge';
  /** The plan's folder. */
  root: string;
  playwright: { version: string; core: string; cli: string };
  /** Overrides every project's baseURL. */
  baseUrl?: string;
  webServer: boolean;
  /** The variables that differ from stack to stack. A test keeps its id when its title holds one. */
  volatile: string[];
  secrets: SecretsJournal;
  /** With `run`: first attempts record less. */
  lean?: boolean;
  /** With `run`: this is one of a lane's several stacks, from 1. It leaves only a blob report, in `blobs`. */
  stack?: number;
  blobs?: string;
  htmlDir?: string;
  outputDir?: string;
  /** A file to which workers add a line of `Incident` when a browser dies or a page crashes. */
  incidents?: string;
  /** Takes Playwright's own temp folders. */
  scratchDir?: string;
  /** With `run`: the journals of the files that the config's reporters write, and this process's name in the run. */
  reporterFiles?: { note: string; claims: string; label: string };
  observers?: Observers;
  /** With `pass`: the module that stands in for all tests, in a Playwright that only keeps the `webServer` up. */
  holder?: string;
  /** With `pass`: the commands of the web servers that such a Playwright keeps up already. */
  held?: string[];
  /** With `pass`: the file in which to note where results go, so that they can be scrubbed. */
  resultsNote?: string;
}

export interface Incident {
  kind: 'browser died' | 'page crashed';
  worker: number;
  at: number;
}

/**
 * Playwright stops three times and waits for an `Answer`: when its `config` has loaded; when the web servers and the
 * global setup are done and it has found the spec `files`; and when it has loaded their `tests`.
 */
export interface Discovery {
  stage: 'config' | 'files' | 'tests';
  /** What is known so far. A file that has not been loaded has one entry in `tests`. */
  catalog: Catalog;
  /** The process's variables, with those that the config and the global setup have set. */
  env: Env;
}

/** One of several stacks asks before it runs a batch of the tests that are `dealt`. */
export interface Claim {
  stage: 'claim';
  ids: string[];
}

export type Question = Discovery | Claim;

export interface Answer {
  /** Nothing is to run. For a claim: another stack runs these. */
  stop?: boolean;
  /** The ids of the files to load, or of the tests to run, set-up included. Absent: all. */
  keep?: string[];
  /** Which of the kept tests run only for the sake of others. */
  setup?: string[];
  /** Which of the kept tests this stack shares with others. */
  dealt?: string[];
  /** The test whose file runs after all others. */
  last?: string;
  /** More variables for the workers. */
  env?: Env;
}

export interface Attempt {
  status: 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';
  expected: Attempt['status'];
  /** Another attempt follows if this one failed. */
  retriable: boolean;
  worker: number;
  startedAt: number;
  durationMs: number;
  error?: Row['error'];
  /** Each error, with who raised it: Playwright itself, a failed `expect`, or other code. */
  causes: { by: 'playwright' | 'assertion' | 'code'; message: string }[];
  skipReason?: string;
  attachments: Attachment[];
  loginExpired?: boolean;
  metrics?: Metric[];
}

/** What Playwright tells without waiting. */
export type Message =
  | { type: 'begin'; ids: string[] }
  | { type: 'test-begin'; id: string }
  | { type: 'test-end'; id: string; attempt: Attempt }
  | { type: 'error'; error: NonNullable<Row['error']> }
  | { type: 'web-server-exit'; command: string }
  | { type: 'web-servers-held'; commands: string[]; variables: Env }
  | { type: 'end' };

/** Why nothing runs on a Playwright whose inner workings are not those that the harness knows. */
export function unsupported(version: string): string {
  return `This version of e2e-harness cannot choose tests in Playwright ${version}, so it runs none.`;
}
