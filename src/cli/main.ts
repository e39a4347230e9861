// The command line's entry point: runs one command, and turns its outcome into an exit code.
import { CommanderError } from 'commander';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { pasteable } from '../record/reproduce.js';
import { EXIT_CODES, exitCodeOfFaults } from '../record/verdict.js';
import { createProgram } from './program.js';
import { colorsFor, print } from './terminal.js';

export async function main(): Promise<void> {
  // A reader that leaves early, as `head` does, must not cut a run's clean-up short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  let flags = {};
  try {
    if (process.platform === 'win32') {
      throw new HarnessError('environment', 'e2e-harness runs on Linux and macOS.', {
        fix: 'On Windows, use it inside WSL 2.',
      });
    }
    await createProgram((code) => (process.exitCode = code))
      .hook('preAction', (_, command) => {
        flags = command.opts();
        // Until the command gives its own code, so that work which is dropped unfinished cannot exit green.
        // Not set earlier, because Commander's `help` exits with the current code.
        process.exitCode = EXIT_CODES['environment-fail'];
      })
      .parseAsync();
  } catch (error) {
    process.exitCode =
      error instanceof CommanderError ? error.exitCode && EXIT_CODES.usage : await explain(error, flags);
  }
}

async function explain(thrown: unknown, flags: object): Promise<number> {
  const { invocationHere } = await import('./invocation.js');
  const error = toHarnessError(thrown);
  const { red, dim } = colorsFor(process.stderr);
  const isBug = thrown instanceof TypeError || thrown instanceof RangeError;
  const log = isBug ? (thrown.stack?.split('\n') ?? []) : (error.log ?? []);
  print(
    [
      `${red('error:')} ${error.message}`,
      ...log.map((line) => `    ${dim('│')} ${line}`),
      ...(error.fix ? [`  fix: ${pasteable(error.fix, invocationHere(flags))}`] : []),
    ],
    process.stderr,
  );
  return error.source === 'interrupted' ? EXIT_CODES.interrupted : exitCodeOfFaults([error]);
}
