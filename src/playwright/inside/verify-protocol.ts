// What the engine, the preload in Playwright's workers and the step reporter agree on.

/** Names a private folder. The engine puts `SUPPRESS_FILE` there, and the reporter adds to `TRACES_FILE`. */
export const DIR_VARIABLE = 'E2E_HARNESS_VERIFY_DIR';
export const SUPPRESS_FILE = 'suppress.json';
export const TRACES_FILE = 'traces.jsonl';

/** Starts the title of the empty step by which the preload announces an action. An `Action` follows, as JSON. */
export const MARKER = 'e2e-harness action ';

export interface Action {
  method: string;
  /** The line of the spec that led to the action, if the stack shows one. */
  line?: number;
  /** Identifies the chain of calls that led to the action. */
  site: string;
  /** How many actions that site has made in this test, this one included. */
  nth: number;
  suppressed: boolean;
}

/** By test id: the site whose actions are dropped, from the nth on. */
export type Suppressions = Record<string, Pick<Action, 'site' | 'nth'>>;

export interface ActionEvent extends Action {
  kind: 'action';
  /** Inside `toPass` or `poll`, which repeat it an unknown number of times. */
  retried: boolean;
}

export interface AssertionEvent {
  kind: 'assertion';
  line?: number;
  /** The assertion failed, and nothing caught the error. */
  failed: boolean;
}

/** What one test's body did, in order. Hooks and fixtures are left out. */
export interface Trace {
  id: string;
  file: string;
  line: number;
  title: string;
  project: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Marked with `test.fail()`. */
  meantToFail: boolean;
  /** The trace is of a second attempt, in which nothing is dropped. */
  retry: boolean;
  /** The test ended because the kit's mailbox waited in vain, which is as good as a failed assertion. */
  missedMessage: boolean;
  /** Added by the engine. */
  error?: string;
  events: (ActionEvent | AssertionEvent)[];
}
