// `verify`: proves that a spec's tests can fail.
import path from 'node:path';
import { commandLine, type Invocation } from '../../record/reproduce.js';
import { EXIT_CODES } from '../../record/verdict.js';
import { oneLine, testLabel } from '../../render/lines.js';
import { isRefused } from '../../verify/judge.js';
import { type VerifiedTest, verifySpec } from '../../verify/verify.js';
import { invocationHere } from '../invocation.js';
import { type CommonFlags, withProgress } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

export async function verifyCommand(spec: string, flags: CommonFlags & { lane?: string }): Promise<number> {
  const result = await withProgress(flags, (options, { onEvent }) =>
    verifySpec({
      ...options,
      spec: path.resolve(spec),
      lane: flags.lane,
      onRound: (message) => onEvent({ type: 'notice', level: 'info', message }),
    }),
  );
  if (flags.json) printJson(result);
  else print(linesOf(result.tests, invocationHere(flags)));
  return result.ok ? EXIT_CODES.pass : EXIT_CODES.fail;
}

function linesOf(tests: VerifiedTest[], invocation: Invocation): string[] {
  const { green, red, dim } = colorsFor(process.stdout);
  const width = Math.max(...tests.map(({ outcome }) => outcome.length)) + 2;
  const margin = ' '.repeat(width);
  return tests.flatMap(({ outcome, project, title, detail, run }) => {
    const paint = isRefused(outcome) ? red : outcome === 'verified' ? green : dim;
    const notes = [...detail.split('\n'), ...(run ? [`See: ${commandLine(invocation, 'report', run)}`] : [])];
    return [
      paint(outcome.replaceAll('-', ' ').padEnd(width)) + testLabel({ project, file: '', title }),
      ...notes.map((note) => margin + dim(oneLine(note))),
    ];
  });
}
