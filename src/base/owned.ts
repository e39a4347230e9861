// Finds and ends the processes that descend from one of ours, including those that left its process group.
// Each child gets a variable with a unique name, its mark, which its descendants inherit.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.js';

export interface Owner {
  /** The process group that the first process leads, for as long as it has members. */
  group?: number;
  mark: string;
}

export function newMark(): string {
  return `E2E_HARNESS_OWNER_${randomBytes(6).toString('hex')}`;
}

export function ownedPids({ group, mark }: Owner): number[] {
  return process.platform === 'linux' ? scanProc(group, mark) : scanPs(group, mark);
}

export function isEmptyGroup(group: number): boolean {
  try {
    return !process.kill(-group, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function scanProc(group: number | undefined, mark: string): number[] {
  return fs
    .readdirSync('/proc')
    .filter((entry) => {
      if (!/^\d/.test(entry)) return false;
      try {
        const stat = fs.readFileSync(`/proc/${entry}/stat`, 'latin1');
        const [state, , processGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3);
        if (state === 'Z' || processGroup === '0') return false;
        return Number(processGroup) === group || fs.readFileSync(`/proc/${entry}/environ`).includes(`${mark}=`);
      } catch {
        return false; // It has just ended, or belongs to another user.
      }
    })
    .map(Number);
}

function scanPs(group: number | undefined, mark: string): number[] {
  const { stdout } = spawnSync('ps', ['-AEww', '-o', 'pid=,pgid=,state=,command='], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return stdout.split('\n').flatMap((line) => {
    const [pid, processGroup, state] = line.trim().split(/\s+/, 3);
    const ours = Number(processGroup) === group || line.includes(` ${mark}=`);
    return ours && !state?.startsWith('Z') ? [Number(pid)] : [];
  });
}

export function signalPids(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended first.
    }
  }
}

/** Asks, waits for the grace period, kills, and confirms that nothing is left. */
export async function endOwned(owner: Owner, graceMs: number, overtime?: AbortSignal): Promise<void> {
  let pids = ownedPids(owner);
  signalPids(pids, 'SIGTERM');
  const killAt = Date.now() + graceMs;
  for (let pause = 3; pids.length; pause = Math.min(pause * 1.5, 50)) {
    if (Date.now() >= killAt || overtime?.aborted) signalPids(pids, 'SIGKILL');
    if (Date.now() > killAt + 10_000) throw new Error(`Process ${pids.join(', ')} survived SIGKILL.`);
    await sleep(pause);
    pids = ownedPids(owner);
  }
}
