// Removes what a killed harness left open in its journal. See watchdog.ts.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { endOwned } from './owned.js';
import type { Leftover } from './watchdog.js';

async function reap(journal: string): Promise<void> {
  const open = new Map<number, Leftover>();
  for (const line of journal.split('\n').filter((entry) => /^\[.*\]$/.test(entry))) {
    const [id, leftover] = JSON.parse(line) as [number, Leftover?];
    if (leftover) open.set(id, leftover);
    else open.delete(id);
  }
  const leftovers = [...open.values()].reverse();
  await Promise.allSettled(leftovers.map((item) => item.kind === 'process' && endOwned(item.owner, 1500)));
  for (const item of leftovers) {
    if (item.kind !== 'command') continue;
    spawnSync('bash', ['--noprofile', '--norc', '-c', item.command], { cwd: item.cwd, env: item.env, timeout: 60_000 });
  }
  for (const item of leftovers) if (item.kind === 'path') fs.rmSync(item.path, { recursive: true, force: true });
}

void reap(fs.readFileSync(0, 'utf8'));
