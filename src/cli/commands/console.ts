import { once } from 'node:events';
import { startConsole } from '../../console/server.js';
import { interruptSignal } from '../interrupt.js';
import type { CommonFlags } from '../session.js';
import { print } from '../terminal.js';

/** Serves until it is interrupted, which is its ordinary end. Only the address goes to stdout. */
export async function consoleCommand(
  runDir: string | undefined,
  flags: CommonFlags & { open?: boolean; port?: number },
): Promise<number> {
  const { port, plan: planFile } = flags;
  const server = await startConsole({ cwd: process.cwd(), env: process.env, planFile, port, runDir });
  const interrupted = once(interruptSignal(), 'abort');
  print([server.url]);
  print(['The console is at this address until you press Ctrl-C.'], process.stderr);
  if (flags.open)
    await (
      await import('open')
    )
      .default(server.url)
      .catch(() => print(['No browser could be opened.'], process.stderr));
  await interrupted;
  await server.close();
  return 0;
}
