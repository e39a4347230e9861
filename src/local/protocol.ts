// What a command and the supervisor tell each other: lines of JSON, one request to a connection.
import type { Duplex } from 'node:stream';
import type { Env } from '../base/context.js';
import type { Fault } from '../base/errors.js';
import type { RunEvent } from '../run/types.js';

/** Where a command was typed, and which stack it means. */
export interface Caller {
  cwd: string;
  env: NodeJS.ProcessEnv;
  plan?: string;
  lane?: string;
  /** `--built`: services run `run`, even where they have a `dev` command. */
  built?: boolean;
}

export type Request =
  | ({ type: 'up' | 'restart' } & Caller)
  | ({ type: 'reuse'; args: string[]; reset?: boolean; terminal: Env } & Caller)
  | { type: 'status' | 'down' };

export interface Status {
  running: boolean;
  /** The supervisor's process id. */
  pid?: number;
  /** A command is starting or renewing the stack. */
  busy?: boolean;
  healthy?: boolean;
  lane?: string;
  startedAt?: string;
  baseUrl?: string;
  services: { name: string; url: string; healthy: boolean }[];
  /** What the stack adds to the environment of its tests. */
  variables: Env;
  /** The folder of the stack's logs. */
  logs?: string;
}

export const NOT_RUNNING: Status = { running: false, services: [], variables: {} };

/** What a command shows while it waits. All of it is scrubbed. */
export type Output = RunEvent | { type: 'stdout' | 'stderr'; text: string };

export interface Result {
  code: number;
  status?: Status;
}

export type Reply =
  | Output
  | ({ type: 'done' } & Result)
  | { type: 'error'; fault: Fault; message: string; fix?: string; log?: string[]; source?: string };

export function send(stream: Duplex, message: Request | Reply): void {
  if (stream.writable) stream.write(`${JSON.stringify(message)}\n`);
}

export function receive<T>(stream: Duplex, onMessage: (message: T) => void): void {
  let partial = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (partial + chunk).split('\n');
    partial = lines.pop() ?? '';
    try {
      for (const line of lines) onMessage(JSON.parse(line) as T);
    } catch (error) {
      stream.destroy(error as Error);
    }
  });
}
