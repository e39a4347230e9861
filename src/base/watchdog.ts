// Cleans up after a harness that was killed outright. A small shell holds a journal of what is outstanding,
// read from a pipe; when the pipe closes with entries open, it hands them to run/reaper.entry.ts.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { runtimeFile } from './assets.js';
import type { Env } from './context.js';
import { childEnv } from './env.js';
import type { Owner } from './owned.js';

export type Leftover =
  | { kind: 'process'; owner: Owner; sparedUntil?: number }
  | { kind: 'path'; path: string }
  /** What was written since a note of written.ts, which is undone. */
  | { kind: 'written'; note: string }
  /** Globs whose new JUnit files count as written, for that note. */
  | { kind: 'junit'; note: string; root: string; patterns: string[] }
  | { kind: 'command'; command: string; cwd: string; env: Env; timeoutMs?: number };

const SCRIPT = 'journal=$(cat); case "$journal" in *idle) ;; *) printf %s "$journal" | "$0" "$1" ;; esac';

let journal: Socket | undefined;
let nextId = 0;
const open = new Set<number>();

function start(): Socket {
  const shell = spawn('/bin/sh', ['-c', SCRIPT, process.execPath, runtimeFile('reaper.cjs')], {
    cwd: '/',
    env: childEnv(process.env),
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  return (shell.stdin as Socket).unref().on('error', () => undefined);
}

/** Has the leftover removed if this process dies first. Returns the function that withdraws it. */
export function watch(leftover: Leftover): () => void {
  const id = nextId++;
  open.add(id);
  const pipe = (journal ??= start());
  pipe.write(`${JSON.stringify([id, leftover])}\n`);
  return () => {
    if (open.delete(id)) pipe.write(`${JSON.stringify([id])}\n${open.size ? '' : 'idle\n'}`);
  };
}
