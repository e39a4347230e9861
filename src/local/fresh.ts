// The `test` command: one Playwright run on a stack of its own.
import type { Env } from '../base/context.js';
import { toHarnessError } from '../base/errors.js';
import { scrubError } from '../run/session.js';
import type { Listener } from './client.js';
import { LocalStack } from './local-stack.js';
import type { Caller } from './protocol.js';
import { Runner } from './runner.js';
import { readInvocation } from './invocation.js';

/** Runs Playwright on a new stack, and takes that down afterwards. Returns the exit code. */
export async function testOnFreshStack(
  caller: Caller,
  args: string[],
  terminal: Env,
  listener: Listener,
): Promise<number> {
  const invocation = readInvocation(caller, args);
  const local = new LocalStack(invocation, listener);
  const { ctx } = local.session;
  try {
    await local.start();
    return await new Runner(local).run(invocation, terminal, listener);
  } catch (error) {
    throw listener.signal.aborted ? listener.signal.reason : scrubError(toHarnessError(error), ctx.secrets);
  } finally {
    for (const failure of await local.session.close()) ctx.notice(`Clean-up failed: ${failure}`, 'warning');
  }
}
