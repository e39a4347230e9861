// Finds and ends the processes that descend from one of ours, including those that left its process group.
// Each child gets a variable with a unique name, its mark, which its descendants inherit. A program that sets its
// title overwrites its variables, so on Linux the mark is also the child's limit on file locks: the kernel ignores
// that limit, hands it down through every fork and exec, and shows it in /proc.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './errors.js';

export interface Owner {
  /** The process group that the first process leads, for as long as it has members. */
  group?: number;
  mark: string;
  /** The signal that asks the processes to end. Default: SIGTERM. */
  signal?: NodeJS.Signals;
}

export function newMark(): string {
  return `E2E_HARNESS_OWNER_${randomBytes(6).toString('hex')}`;
}

/** The mark as a limit on file locks, far above any real limit. */
function limitOf(mark: string): number {
  return parseInt(`1${mark.slice(-12)}`, 16);
}

/** The program and arguments that run a command with the mark. A string is a script for bash. */
export function withMark(command: string | string[], mark: string): string[] {
  const limit = process.platform === 'linux' ? `ulimit -Sx ${limitOf(mark)} 2>/dev/null || :; ` : '';
  if (!Array.isArray(command)) return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', limit + command];
  // The program's own PATH may lack bash. With -p it reads no file and no function that the variables name.
  return limit
    ? [(bash ??= findBash()), '--norc', '-p', '-c', `${limit}exec -- "$@"`, 'e2e-harness', ...command]
    : command;
}

let bash: string | undefined;

function findBash(): string {
  const dirs = ['/bin', ...(process.env.PATH ?? '').split(':')];
  return dirs.map((dir) => `${dir}/bash`).find((file) => fs.existsSync(file)) ?? 'bash';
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
  const limit = ` ${limitOf(mark)} `;
  return fs
    .readdirSync('/proc')
    .filter((entry) => {
      if (!/^\d/.test(entry)) return false;
      try {
        const stat = fs.readFileSync(`/proc/${entry}/stat`, 'latin1');
        const [state, , processGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 3);
        if (state === 'Z' || processGroup === '0') return false;
        if (Number(processGroup) === group) return true;
        // Signal 0 throws for what `sudo` started, which could not be ended either.
        if (fs.readFileSync(`/proc/${entry}/limits`, 'latin1').includes(limit)) return process.kill(Number(entry), 0);
        return fs.readFileSync(`/proc/${entry}/environ`).includes(`${mark}=`);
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

/** Signals the owner's processes, waits for the grace period, kills, and confirms that nothing is left. */
export async function endOwned(owner: Owner, graceMs: number, overtime?: AbortSignal): Promise<void> {
  let pids = ownedPids(owner);
  signalPids(pids, owner.signal ?? 'SIGTERM');
  let killAt = Date.now() + graceMs;
  for (let pause = 3; pids.length; pause = Math.min(pause * 1.5, 50)) {
    if (overtime?.aborted) killAt = Math.min(killAt, Date.now());
    if (Date.now() >= killAt) signalPids(pids, 'SIGKILL');
    if (Date.now() > killAt + 10_000) throw new Error(`Process ${pids.join(', ')} survived SIGKILL.`);
    await sleep(pause);
    pids = ownedPids(owner);
  }
}
