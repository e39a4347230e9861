// `up`, `reuse`, `restart`, `status` and `down`: requests to the process that keeps a stack up.
import path from 'node:path';
import { locatePlan } from '../../plan/locate.js';
import { placeOf } from '../../local/address.js';
import { ask } from '../../local/client.js';
import { NOT_RUNNING, type Request, type Result, type Status } from '../../local/protocol.js';
import { commandLine } from '../../record/reproduce.js';
import { invocationHere } from '../invocation.js';
import { callerOf, type LocalFlags, terminalListener, terminalVariables } from '../local.js';
import { colorsFor, print, printJson } from '../terminal.js';

async function send(request: Request, flags: LocalFlags): Promise<Result> {
  const place = placeOf(locatePlan({ cwd: process.cwd(), file: flags.plan }));
  const listener = terminalListener();
  return ask(place, request, listener).catch((error: unknown) => {
    throw listener.signal.aborted ? listener.signal.reason : error;
  });
}

export async function upCommand(type: 'up' | 'restart', flags: LocalFlags): Promise<number> {
  const { code, status = NOT_RUNNING } = await send({ type, ...callerOf(flags) }, flags);
  print(statusLines(status, flags));
  return code;
}

export async function reuseCommand(args: string[], flags: LocalFlags & { reset?: boolean }): Promise<number> {
  const request = { ...callerOf(flags), args, reset: flags.reset, terminal: terminalVariables() };
  return (await send({ type: 'reuse', ...request }, flags)).code;
}

export async function statusCommand(flags: LocalFlags & { json?: boolean }): Promise<number> {
  const { code, status = NOT_RUNNING } = await send({ type: 'status' }, flags);
  if (flags.json) printJson(status);
  else print(statusLines(status, flags));
  return code;
}

export async function downCommand(flags: LocalFlags): Promise<number> {
  const { code, status } = await send({ type: 'down' }, flags);
  print(status ? statusLines(status, flags) : ['The stack is down.']);
  return code;
}

function statusLines({ running, busy, healthy, lane, services, logs = '' }: Status, flags: LocalFlags): string[] {
  if (!running) return [busy ? 'The stack is starting.' : 'No stack is up.'];
  const { red, dim } = colorsFor(process.stdout);
  const width = Math.max(4, ...services.map(({ name }) => name.length));
  const mend = (): string =>
    commandLine(invocationHere(flags), 'up', lane && lane !== 'default' ? `--lane ${lane}` : '');
  const state = busy ? 'is being renewed' : healthy ? 'is up' : `is partly down; \`${mend()}\` mends it`;
  return [
    `The stack${lane === 'default' ? '' : ` of the lane ${lane}`} ${state}.`,
    ...services.map((each) => `  ${each.name.padEnd(width)}  ${each.url}${each.healthy ? '' : red('  stopped')}`),
    dim(`  ${'logs'.padEnd(width)}  ${path.relative(process.cwd(), logs)}`),
  ];
}
