// `run --list`: shows what would run, and starts nothing.
import { plural } from '../../base/text.js';
import { withPasteableFixes } from '../../record/reproduce.js';
import { exitCodeOfFaults } from '../../record/verdict.js';
import { oneLine, testLabel } from '../../render/lines.js';
import { problemLines } from '../../render/report.js';
import { type ListedTest, listTests } from '../../run/list.js';
import type { Selection } from '../../run/types.js';
import { invocationHere } from '../invocation.js';
import { type CommonFlags, withProgress } from '../session.js';
import { colorsFor, isAttended, print } from '../terminal.js';

const ACTIONS = {
  run: '',
  assisted: 'with a person',
  manual: 'by hand',
  unattended: 'not run',
  skip: 'skipped',
  'left-out': 'left out',
};

export async function listRun(selection: Selection, flags: CommonFlags): Promise<{ code: number; json: unknown }> {
  const listing = await withProgress(flags, (options) => listTests({ ...options, selection }, isAttended()));
  const { bold, dim } = colorsFor(process.stdout);
  const testLine = (test: ListedTest): string => {
    const note = [test.setup ? 'set-up' : ACTIONS[test.action], test.reason].filter(Boolean).join(': ');
    const line = `    ${test.id}  ${testLabel(test)}${note ? `  (${oneLine(note)})` : ''}`;
    return test.action === 'left-out' ? dim(line) : line;
  };
  const lines = listing.waves.flatMap(({ name, lanes }) => [
    bold(name),
    ...lanes.flatMap((lane) => {
      const selected = lane.tests.filter(({ action }) => action !== 'left-out');
      return [`  ${lane.name}  ${dim(plural(selected.length, 'test'))}`, ...lane.tests.map(testLine)];
    }),
  ]);
  if (!flags.json) print(lines);
  print(
    withPasteableFixes(listing, invocationHere(flags)).problems.flatMap((problem) =>
      problemLines(problem, colorsFor(process.stderr)),
    ),
    process.stderr,
  );
  return { code: exitCodeOfFaults(listing.problems), json: listing };
}
