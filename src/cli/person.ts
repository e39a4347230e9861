// The person at the terminal, for @assisted and @manual tests.
import readline from 'node:readline/promises';
import pLimit from 'p-limit';
import { oneLine } from '../render/lines.js';
import type { Person } from '../run/types.js';
import type { Progress } from './progress.js';
import { isAttended, print } from './terminal.js';

export function personAtTerminal(progress: Progress): Person | undefined {
  if (!isAttended()) return undefined;
  const inTurn = pLimit(1);

  /** Lanes run side by side, and a person answers one at a time. */
  function converse<T>(
    intro: string[],
    signal: AbortSignal,
    talk: (ask: (question: string) => Promise<string>) => Promise<T>,
  ): Promise<T> {
    return inTurn(() =>
      progress.pause(async () => {
        print(['', ...intro], process.stderr);
        const terminal = readline.createInterface({ input: process.stdin, output: process.stderr, terminal: false });
        const closed = new AbortController();
        terminal.once('close', () => closed.abort());
        const options = { signal: AbortSignal.any([signal, closed.signal]) };
        return talk(async (question) => (await terminal.question(question, options)).trim()).finally(() =>
          terminal.close(),
        );
      }),
    );
  }

  return {
    ready: (titles, signal) =>
      converse(
        ['These tests run in a window and wait for you:', ...titles.map((title) => `  ${oneLine(title)}`)],
        signal,
        async (ask) => {
          await ask('Press Enter to start. ');
        },
      ),
    verdict: ({ title, file, steps, url }, signal) => {
      const intro = [
        `Test by hand: ${oneLine(title)} (${oneLine(file)})`,
        ...(url ? [`  The app is at ${url}`] : []),
        ...steps.map((step) => `  - ${oneLine(step)}`),
      ];
      return converse(intro, signal, async (ask) => {
        for (;;) {
          const [, word, notes = ''] =
            /^(pass|p|yes|y|fail|f|no|n)\b\W*(.*)/i.exec(await ask('Type pass or fail, then any notes: ')) ?? [];
          if (word) return { passed: /^[py]/i.test(word), notes };
        }
      });
    },
  };
}
