// Who listens on a port, so that another program's answer never counts as a service being ready.
import fs from 'node:fs';
import type { Env } from '../base/context.js';
import { runCommand } from '../base/process.js';

const LISTEN = '0A';

/** True only when the system shows listeners on the port and none is among these processes. */
export async function heldByOthers(port: number, pids: number[], env: Env): Promise<boolean> {
  if (process.platform !== 'linux') {
    const command = ['lsof', '-nP', '-t', `-iTCP:${port}`, '-sTCP:LISTEN'];
    const holders = (await runCommand({ command, cwd: '/', env, timeoutMs: 10_000 })).stdout.match(/\d+/g) ?? [];
    return holders.length > 0 && !holders.some((pid) => pids.includes(Number(pid)));
  }
  let isHeld = false;
  // The kernel takes tens of milliseconds for each table.
  for (const table of ['/proc/net/tcp', '/proc/net/tcp6'].filter((file) => fs.existsSync(file))) {
    const sockets = listeningSockets(await fs.promises.readFile(table, 'latin1'), port);
    if (sockets.size && pids.some((pid) => mayHold(pid, sockets))) return false;
    isHeld ||= sockets.size > 0;
  }
  return isHeld;
}

function listeningSockets(table: string, port: number): Set<string> {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const lines = table.split('\n');
  const rows = lines.filter((line) => line.includes(suffix)).map((line) => line.trim().split(/\s+/));
  return new Set(
    rows.filter((row) => row[1]?.endsWith(suffix) && row[3] === LISTEN).map((row) => `socket:[${row[9]}]`),
  );
}

function mayHold(pid: number, sockets: Set<string>): boolean {
  const dir = `/proc/${pid}/fd`;
  const target = (fd: string): string => {
    try {
      return fs.readlinkSync(`${dir}/${fd}`);
    } catch {
      return ''; // Closed since the folder was read.
    }
  };
  try {
    return fs.readdirSync(dir).some((fd) => sockets.has(target(fd)));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}
