// `console`: serves the local page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startConsole } from '../../console/server.js';
import { interruptSignal } from '../interrupt.js';
import type { CommonFlags } from '../session.js';
import { print } from '../terminal.js';

/** The browser is the user's, and outlives the console. */
function openBrowser(url: string): void {
  const opener = process.platform === 'darwin' ? 'open' : 'xdg-open';
  spawn(opener, [url], { detached: true, stdio: 'ignore' })
    .on('error', () => print([`There is no ${opener} here, so open the address yourself.`], process.stderr))
    .unref();
}

/** Serves until Ctrl-C, and then exits with 0. Only the address goes to stdout. */
export async function consoleCommand(
  runDir: string | undefined,
  flags: CommonFlags & { open?: boolean; port?: number },
): Promise<number> {
  const { port, plan: planFile } = flags;
  const server = await startConsole({ cwd: process.cwd(), env: process.env, planFile, port, runDir });
  const interrupted = once(interruptSignal(), 'abort');
  print([server.url]);
  print(['The console is at this address until you press Ctrl-C.'], process.stderr);
  if (flags.open) openBrowser(server.singleUseUrl());
  await interrupted;
  await server.close();
  return 0;
}
