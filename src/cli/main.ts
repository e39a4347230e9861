import { CommanderError } from 'commander';
import { HarnessError, toHarnessError } from '../base/errors.js';
import { EXIT_CODES, exitCodeOfFaults } from '../record/verdict.js';
import { createProgram } from './program.js';
import { colorsFor, print } from './terminal.js';

export async function main(): Promise<void> {
  // A reader that leaves early, as `head` does, must not cut a run's clean-up short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  // Until a command says otherwise: if its work were ever dropped unfinished, the exit would not be green.
  process.exitCode = EXIT_CODES['environment-fail'];
  try {
    if (process.platform === 'win32') {
      throw new HarnessError('environment', 'e2e-harness runs on Linux and macOS.', {
        fix: 'On Windows, use it inside WSL 2.',
      });
    }
    await createProgram((code) => (process.exitCode = code)).parseAsync();
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode && EXIT_CODES.usage : explain(error);
  }
}

function explain(thrown: unknown): number {
  const error = toHarnessError(thrown);
  const { red, dim } = colorsFor(process.stderr);
  const isBug = thrown instanceof TypeError || thrown instanceof RangeError;
  const log = isBug ? (thrown.stack?.split('\n') ?? []) : (error.log ?? []);
  print(
    [
      `${red('error:')} ${error.message}`,
      ...log.map((line) => `    ${dim('│')} ${line}`),
      ...(error.fix ? [`  fix: ${error.fix}`] : []),
    ],
    process.stderr,
  );
  return error.source === 'interrupted' ? EXIT_CODES.interrupted : exitCodeOfFaults([error]);
}
