// `tune`: prints the trials of faster settings, and the plan lines that they support.
import path from 'node:path';
import { formatDuration, plural, someOf } from '../../base/text.js';
import { REUSE_CONTEXT_VARIABLE } from '../../playwright/inside/reuse-context.js';
import { commandLine, pasteable } from '../../record/reproduce.js';
import { oneLine, testLabel } from '../../render/lines.js';
import type { Difference } from '../../tune/compare.js';
import type { Trial } from '../../tune/search.js';
import { type LaneTuning, tune } from '../../tune/tune.js';
import { invocationHere } from '../invocation.js';
import { type CommonFlags, withProgress } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

const MOST_TESTS = 10;

export async function tuneCommand(names: string[], flags: CommonFlags & { write?: boolean }): Promise<number> {
  const { lanes, lines, write } = await withProgress(flags, (options) => tune(options, names));
  const invocation = invocationHere(flags);
  const proposal = lines.length ? ['For the plan:', '', ...lines.map((line) => `  ${line}`), ''] : [];
  const report = [...lanes.flatMap(laneLines).map((line) => pasteable(line, invocation)), ...proposal];
  // The trials took long, so their result is shown even if it cannot be written.
  print(report, flags.json ? process.stderr : process.stdout);
  const written = flags.write && lines.length ? path.relative(process.cwd(), write()) : undefined;
  if (flags.json) printJson({ lanes, lines, written });
  else if (written) print([`Wrote them to ${written}.`]);
  else if (!lines.length) print(['The plan is best left as it is.']);
  else print([`Add them by hand, or run \`${commandLine(invocation, 'tune', ...names, '--write')}\`.`]);
  return 0;
}

const times = (gain: number): string => `${gain.toFixed(2)}x`;

function laneLines({
  lane,
  tests,
  trials,
  chosen,
  unstable,
  unsplit,
  reuseContext,
  notes,
  costs,
}: LaneTuning): string[] {
  const { bold } = colorsFor(process.stdout);
  const width = Math.max(...trials.map(({ name }) => name.length));
  const paragraphs = [
    trials.flatMap((trial) => trialLines(trial, width)),
    chosen ? [`With the lines below it ran ${times(chosen.gain)} as fast, and every result held.`] : [],
    unstable.length ? ['These vary from run to run by themselves, and were left out:', ...testLines(unstable)] : [],
    unsplit ? ['These keep their result only on one stack:', ...testLines(unsplit.tests)] : [],
    unsplit?.files
      ? [
          `The lane ${unsplit.lane} keeps ${someOf(unsplit.files)} together.`,
          `Where a workflow or a script names ${lane}, it must name ${unsplit.lane} too.`,
        ]
      : [],
    reuseContext ? reuseLines(reuseContext) : [],
    notes,
    ...costs.map(({ message, fix }) => [message, fix]),
  ];
  const body = paragraphs.flatMap((lines) => (lines.length ? [...lines.map((line) => `  ${line}`), ''] : []));
  return [bold(`${lane}: ${plural(tests, 'test')}`), ...body];
}

function trialLines(
  { name, run, durationMs, gain, stacks, busy, differences, problem }: Trial,
  width: number,
): string[] {
  const facts = [
    plural(stacks, 'stack'),
    busy !== undefined && `cores ${Math.round(busy * 100)}% busy`,
    differences.length > 0 && `${plural(differences.length, 'result')} changed in run ${run}`,
  ];
  const head = `${name.padEnd(width)}  ${formatDuration(durationMs).padStart(7)}  ${times(gain)}`;
  const trouble = problem ? [`  ${oneLine(`${problem.message} ${problem.fix ?? ''}`)}`] : [];
  return [`${head}  ${facts.filter(Boolean).join(', ')}`, ...trouble];
}

function testLines(tests: Difference[]): string[] {
  const lines = tests
    .slice(0, MOST_TESTS)
    .map(
      ({ project, file, title, before, after }) => `${testLabel({ project, file, title })}: ${before}, then ${after}`,
    );
  const more = tests.length > MOST_TESTS ? [`and ${tests.length - MOST_TESTS} more, which --json lists`] : [];
  return [...lines, ...more].map((line) => `  ${oneLine(line)}`);
}

function reuseLines({ gain, worthIt, differences }: NonNullable<LaneTuning['reuseContext']>): string[] {
  if (differences.length) return ["Leave Playwright's reuseContext off. It changes these:", ...testLines(differences)];
  if (!worthIt) return ["Leave Playwright's reuseContext off: it gives up isolation, and gained too little here."];
  return [
    `Your choice: Playwright's reuseContext was ${times(gain)} as fast again, and every result held.`,
    "It gives up isolation. A worker's tests share one browser context and page, which Playwright clears only in part,",
    'so a later test may pass or fail by what an earlier one left. It is never written for you. To take it, put',
    `\`use: { reuseContext: true }\` in the config, or set ${REUSE_CONTEXT_VARIABLE}=1 where Playwright lacks that option.`,
  ];
}
