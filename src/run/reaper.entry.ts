// Removes what a killed harness left open in its journal. See base/watchdog.ts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { noteMarkedFiles } from '../base/marked-files.js';
import { endOwned, newMark, ownedPids } from '../base/owned.js';
import type { Leftover } from '../base/watchdog.js';
import { undoWritten } from '../base/written.js';
import { noteNewJunit } from './command/new-junit.js';

// All processes are ended side by side, so that they are gone within 5 s. Only a clean-up command may have longer.
const GRACE_MS = 1500;
const COMMAND_MS = 3500;

async function reap(journal: string): Promise<void> {
  const open = new Map<number, Leftover>();
  for (const line of journal.split('\n').filter((entry) => /^\[.*\]$/.test(entry))) {
    const [id, leftover] = JSON.parse(line) as [number, Leftover?];
    if (leftover) open.set(id, leftover);
    else open.delete(id);
  }
  const leftovers = [...open.values()].reverse();
  await Promise.allSettled(
    leftovers.map((item) => (item.kind === 'process' ? end(item) : item.kind === 'command' && run(item))),
  );
  // Before the paths are removed, since a note lies in one of them.
  await Promise.allSettled(leftovers.map(async (item) => item.kind === 'junit' && noteNewJunit(item)));
  await Promise.allSettled(leftovers.map(async (item) => item.kind === 'written' && undo(item.note)));
  const paths = leftovers.flatMap((item) => (item.kind === 'path' ? item.path : []));
  await Promise.allSettled(paths.map((path) => fs.promises.rm(path, { recursive: true, force: true, maxRetries: 3 })));
}

function undo(note: string): void {
  noteMarkedFiles(note, 'new');
  undoWritten(note);
}

async function end({ owner, sparedUntil = 0 }: Extract<Leftover, { kind: 'process' }>): Promise<void> {
  while (Date.now() < sparedUntil && ownedPids(owner).includes(owner.group ?? 0)) await sleep(100);
  await endOwned(owner, GRACE_MS);
}

async function run({
  command,
  cwd,
  env,
  timeoutMs = COMMAND_MS,
}: Extract<Leftover, { kind: 'command' }>): Promise<void> {
  const mark = newMark();
  const child = spawn('bash', ['--noprofile', '--norc', '-c', command], {
    cwd,
    env: { ...env, [mark]: '1' },
    detached: true,
    stdio: 'ignore',
  });
  await Promise.race([once(child, 'exit'), sleep(timeoutMs, undefined, { ref: false })]);
  if (child.pid) await endOwned({ group: child.pid, mark }, 0);
}

void reap(fs.readFileSync(0, 'utf8'));
