// What the harness and a sandbox's supervisor (sandbox.entry.ts) say to each other. They talk through sockets in the
// sandbox's folder, because sudo passes on neither descriptors nor variables.
import type { Socket } from 'node:net';
import type { Env } from '../../base/context.js';
import type { Exit } from '../../base/process.js';

export const SETUP_SCRIPT = 'sandbox-setup.sh';
export const CONTROL_SOCKET = 'control';
/** Gives the device that each view's files are really on, as JSON, to sandbox-rename.entry.ts. */
export const DEVICES_VARIABLE = 'E2E_HARNESS_SANDBOX_DEVICES';

/** The socket that leads to one of the machine's ports. */
export function portSocket(port: number): string {
  return `port-${port}`;
}

/** A copy-on-write view. Its folder holds `real` (inside the sandbox only), `upper` and `work`. */
export interface View {
  path: string;
  folder: string;
}

export interface Start {
  kind: 'start';
  command: string[];
  cwd: string;
  env: Env;
  umask: number;
  ports: number[];
  /** The addresses of name servers that run on the machine itself. */
  resolvers: string[];
  /** The views whose changes are written back. */
  kept: View[];
  mountPoints: string[];
  /** A real file with this change time or a later one was edited while the sandbox ran. */
  since: number;
}

export type Order =
  | Start
  | { kind: 'message'; message: unknown }
  | { kind: 'signal'; signal: NodeJS.Signals }
  /** Kill the command, and report the end without waiting for the `stop` commands that it leaves. */
  | { kind: 'leave' }
  | { kind: 'answer'; id: number; packet: string };

export type Report =
  | { kind: 'started' }
  | { kind: 'message'; message: unknown }
  | { kind: 'query'; id: number; resolver: string; packet: string }
  /**
   * `deleted` has the absolute paths of the topmost files and folders that the views no longer show. A sandbox that
   * `lingers` stays until its `stop` commands have ended.
   */
  | { kind: 'ended'; exit: Exit; deleted: string[]; lingers: boolean };

/** Hears JSON lines on a socket, and returns the function that sends one. A line that was cut off is dropped. */
export function talk<In, Out>(socket: Socket, hear: (value: In) => void): (value: Out) => void {
  let partial = '';
  socket.on('error', () => undefined);
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    for (const line of lines) hear(JSON.parse(line) as In);
  });
  return (value) => void socket.write(`${JSON.stringify(value)}\n`);
}

/** Passes bytes both ways. Each direction ends by itself, and an error ends both. */
export function join(one: Socket, other: Socket): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    from.on('error', () => to.destroy()).pipe(to);
  }
}
