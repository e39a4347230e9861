// The one way to start Playwright and to talk to it.
import readline from 'node:readline';
import type { Duplex } from 'node:stream';
import { runtimeFile } from '../base/assets.js';
import { abortable } from '../base/async.js';
import { lstat, stampOf } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { type Child, type Exit, type ProcessSpec, startProcess } from '../base/process.js';
import type { Scope } from '../base/scope.js';
import { type Answer, CHANNEL, type Discovery, type Message, type Question, SETTINGS_VARIABLE } from './protocol.js';

/** An interrupted Playwright closes its browsers, stops its web servers and writes its reports. */
const GRACE_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MOST_TESTS = 100_000;
/** Variables that change from one command to the next. */
const OF_SHELL = new Set(['_', 'OLDPWD', SETTINGS_VARIABLE]);
/** Yarn's own hooks do not count. */
const PRELOAD = /(^|\s)-(r|-require|-import|-(experimental-)?loader)\b(?! ("[^"]*|\S*)\/\.pnp\.)/;

/** `command` is Node, Playwright's command line and its arguments. */
export type Launch = Pick<ProcessSpec, 'cwd' | 'env' | 'log' | 'interactive' | 'overtime'> & { command: string[] };

/** Only one of several stacks asks a `Claim`. */
export interface Conversation<Q extends Question = Discovery> {
  /** If the answer rejects, Playwright runs nothing. Default: go on with everything. */
  answer?(question: Q): Promise<Answer>;
  hear?(message: Message): void | Promise<void>;
  /** Interrupts Playwright. */
  signal: AbortSignal;
}

export interface Ending {
  exit: Exit;
  /** The error with which `answer` rejected, if it did. */
  refusal?: unknown;
}

export class Launcher {
  private spare?: { key: string; child: Child };

  constructor(private readonly scope: Scope) {}

  start(launch: Launch): Child {
    const { spare } = this;
    this.spare = undefined;
    const { exitCode, signalCode } = spare?.child.process ?? {};
    const fits = spare?.key === keyOf(launch) && exitCode === null && signalCode === null;
    if (!fits) spare?.child.process.kill();
    const child = fits ? spare.child : this.load(launch);
    tell(child, { args: launch.command.slice(2), settings: launch.env[SETTINGS_VARIABLE] });
    return child;
  }

  /** Loads Playwright ahead of the next identical launch. Not with a preload, which is the project's code and may change. */
  prepare(launch: Launch): void {
    if (!PRELOAD.test(launch.env.NODE_OPTIONS ?? '')) this.spare ??= { key: keyOf(launch), child: this.load(launch) };
  }

  private load({ command: [node = '', cli = ''], ...spec }: Launch): Child {
    const command = [node, runtimeFile('start-playwright.cjs'), cli];
    const child = startProcess(
      { ...spec, command, channel: true, stopSignal: 'SIGINT', graceMs: GRACE_MS },
      this.scope,
    );
    // A Playwright that ends before it has read all that it was told resets the channel. Its exit says why.
    channelOf(child).on('error', () => undefined);
    void child.exited.then(() => child.stop()).catch(() => undefined);
    return child;
  }
}

/** Answers and hears a started Playwright, in order, until it has ended. */
export async function converse<Q extends Question = Discovery>(
  child: Child,
  { answer, hear, signal }: Conversation<Q>,
): Promise<Ending> {
  const stop = (): void => void child.stop().catch(() => undefined);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const over = new AbortController();
  let refusal: unknown;
  const reply = async (question: Question): Promise<Answer> => {
    if (question.stage !== 'claim')
      child.setGrace(Math.min(GRACE_MS + (question.catalog.shutdownMs ?? 0), LONGEST_TIMER_MS));
    if (refusal) return { stop: true };
    try {
      if (question.stage !== 'claim') checkSize(question);
      return await abortable(answer?.(question as Q) ?? Promise.resolve({}), AbortSignal.any([signal, over.signal]));
    } catch (error) {
      if (!signal.aborted && !over.signal.aborted) refusal = error;
      return { stop: true };
    }
  };
  const handle = async (line: string): Promise<void> => {
    // A killed Playwright can leave half a line.
    const said = parse(line);
    if (said?.type === 'question') tell(child, await reply(said));
    else if (said) await hear?.(said);
  };
  let handled: Promise<void> = Promise.resolve();
  const lines = readline.createInterface({ input: channelOf(child) }).on('error', () => undefined);
  lines.on('line', (line) => void (handled = handled.then(() => handle(line))).catch(stop));
  try {
    const exit = await child.exited;
    over.abort();
    await handled;
    return { exit, refusal };
  } finally {
    signal.removeEventListener('abort', stop);
    await child.stop();
  }
}

type Said = ({ type: 'question' } & Question) | Message;

function parse(line: string): Said | undefined {
  try {
    return JSON.parse(line) as Said;
  } catch {
    return undefined;
  }
}

function checkSize({ catalog }: Discovery): void {
  if (catalog.tests.length <= MOST_TESTS) return;
  const fix = 'Split it into several configs.';
  throw new HarnessError('usage', `The config has more than the limit of ${MOST_TESTS} tests.`, { fix });
}

function channelOf(child: Child): Duplex {
  return child.process.stdio[CHANNEL] as Duplex;
}

function tell(child: Child, value: unknown): void {
  channelOf(child).write(`${JSON.stringify(value)}\n`);
}

/** Playwright reads some variables as it loads, so a process serves only a launch that has the very same. */
function keyOf({ command: [node, cli = ''], cwd, env }: Launch): string {
  const variables = Object.entries(env).filter(([name]) => !OF_SHELL.has(name));
  return JSON.stringify([node, cli, stampOf(lstat(cli)), cwd, variables.sort()]);
}
