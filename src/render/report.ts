// A record as text for a terminal: what went wrong first, the verdict last.
import { elapsed, formatAmount, formatDuration, plural } from '../base/format.js';
import { someOf } from '../base/text.js';
import type { History } from '../history/outcomes.js';
import { historyNote } from '../history/past.js';
import { type Invocation, reproduceCommand, withPasteableFixes } from '../record/reproduce.js';
import { type Metric, type Problem, type Row, type RunRecord, type State, STATES } from '../record/types.js';
import { hasFailed, mistakesOf } from '../record/verdict.js';
import { blockersIn } from './blockers.js';
import { diagnoseCommand } from './commands.js';
import { crowdingHints } from './crowding.js';
import { attemptLines, type Colors, MOST_ERROR_LINES, quoted } from './failure-lines.js';
import { laneLabel, MARKS, oneLine, testLabel } from './lines.js';
import { recordedProblems, stateOfProblem, unmetChecks } from './problems.js';
import { canDiagnose, flakesOf, notesOf } from './results.js';

export type { Colors };

export interface ReportStyle {
  colors: Colors;
  /** The run's folder, as it should be shown. */
  dir: string;
  /** With each failure: its whole error, its source and the services' logs. */
  detailed: boolean;
  invocation: Invocation;
  /** The tests' results before this run. */
  history?: History;
  /** How the reader's commands name the run. If given, each failure gets a `diagnose` command. */
  runName?: string;
}

const MOST_DETAILED = 10;

export function paint(colors: Colors, state: State | 'interrupted', text: string): string {
  const color = {
    pass: colors.green,
    fail: colors.red,
    'environment-fail': colors.magenta,
    skipped: colors.dim,
    'not-run': colors.yellow,
    interrupted: colors.yellow,
  };
  return color[state](text);
}

export function problemLines(
  { fault, message, fix, log = [], file, line, lanes = [] }: Problem & { lanes?: string[] },
  colors: Colors,
): string[] {
  const state = stateOfProblem({ fault });
  const [first = '', ...rest] = message.split('\n');
  const where = [someOf(lanes), file && `${file}:${line ?? 1}`].filter(Boolean).join(', ');
  return [
    `${paint(colors, state, `${MARKS[state]} ${oneLine(first)}`)}${where ? colors.dim(` (${oneLine(where)})`) : ''}`,
    ...(rest.length ? quoted(rest.join('\n'), colors, MOST_ERROR_LINES) : []),
    ...(log.length ? quoted(log.join('\n'), colors) : []),
    ...(fix ? [`  fix: ${fix}`] : []),
  ];
}

export function findingLines(
  { name, ok, seen, fix, verify, lanes }: RunRecord['preflight'][number],
  colors: Colors,
): string[] {
  if (ok) return [`${colors.green(MARKS.pass)} ${oneLine(name)}: ${colors.dim(oneLine(seen))}`];
  const [first = '', ...rest] = seen.split('\n');
  return [
    `${paint(colors, 'environment-fail', `${MARKS['environment-fail']} ${oneLine(name)}`)} ${colors.dim(`(${someOf(lanes)})`)}`,
    `  seen:   ${oneLine(first)}`,
    ...(rest.length ? quoted(rest.join('\n'), colors) : []),
    ...(fix ? [`  fix:    ${fix}`] : []),
    ...(verify ? [`  verify: ${verify}`] : []),
  ];
}

function failureLines(row: Row, { results }: RunRecord, style: ReportStyle): string[] {
  const { colors, invocation, history, runName } = style;
  const diagnose = runName && canDiagnose(row) && diagnoseCommand(invocation, row, results, runName);
  const past = historyNote(row, history);
  const title = row.flaky
    ? colors.yellow(`~ ${testLabel(row)}`)
    : paint(colors, row.status, `${MARKS[row.status]} ${testLabel(row)}`);
  return [
    `${title} ${colors.dim(`(${laneLabel(row)}, ${row.flaky ? 'flaky' : row.status})`)}`,
    ...(notesOf(row) ? quoted(row.notes, colors, MOST_ERROR_LINES) : []),
    ...attemptLines(row, style),
    ...(past ? [`  history:   ${past}`] : []),
    `  reproduce: ${reproduceCommand(invocation, row)}`,
    ...(diagnose ? [`  diagnose:  ${diagnose}`] : []),
  ];
}

function metricLine({ name, value, unit, budget, baseline, gated, ok }: Metric, colors: Colors): string {
  const show = (amount: number): string => formatAmount(amount, unit);
  const beside = [
    budget !== undefined && `budget ${show(budget)}${gated ? '' : ', not gated'}`,
    baseline !== undefined && `default branch ${show(baseline)}`,
  ].filter(Boolean);
  const state = ok ? 'pass' : gated ? 'fail' : 'skipped';
  return `  ${paint(colors, state, MARKS[state])} ${oneLine(name)}: ${show(value)} ${colors.dim(`(${beside.join('; ') || 'no budget'})`)}`;
}

/**
 * Tests that were not run, skipped, flaky or carried over, grouped by reason; then withheld files and failed clean-ups.
 */
function otherTestLines(record: RunRecord, colors: Colors): string[] {
  const { results, lanes, cleanup } = record;
  const blockersOf = blockersIn(record);
  const titles = new Map(results.map((row) => [row.id, `"${oneLine(row.title)}"`]));
  const titleOf = (id: string): string => titles.get(id) ?? id;
  const reasonOf = ({ status, excused, notes, blockedBy, flaky, reusedFrom }: Row): string | undefined => {
    if (status === 'not-run')
      return excused ? `not run: ${notes}` : `not run, blocked by ${someOf(blockedBy.map(titleOf), 3)}`;
    if (status === 'skipped') return `skipped: ${notes || 'no reason given'}`;
    return flaky ? 'flaky' : reusedFrom && `unchanged since run ${reusedFrom}`;
  };
  const groups = new Map<string, Row[]>();
  for (const row of results) {
    const reason = reasonOf(row);
    if (!reason) continue;
    if (!groups.has(reason)) groups.set(reason, []);
    groups.get(reason)?.push(row);
  }
  const groupLines = ([reason, rows]: [string, Row[]]): string[] => {
    const names = someOf(
      rows.map(({ id }) => titleOf(id)),
      3,
    );
    const blockers = rows.filter((row, at) => !row.excused && row.lane !== rows[at - 1]?.lane).flatMap(blockersOf);
    const causes = blockers.flatMap(({ cause, fix }) => (cause ? oneLine(`${cause}${fix ? ` Fix: ${fix}` : ''}`) : []));
    return [
      `${plural(rows.length, 'test')} ${oneLine(reason)} ${colors.dim(`(${names})`)}`,
      ...[...new Set(causes)].slice(0, 3).flatMap((cause) => quoted(cause, colors)),
    ];
  };
  return [
    ...[...groups].slice(0, 20).flatMap(groupLines),
    ...lanes
      .flatMap(({ withheld }) => withheld)
      .slice(0, 20)
      .map(({ file, reason }) => `Withheld ${oneLine(file)}: ${reason}`),
    ...cleanup.failures.map((failure) => colors.yellow(`Clean-up failed: ${oneLine(failure)}`)),
  ];
}

export function reportLines(stored: RunRecord, given: ReportStyle): string[] {
  const style = stored.selection.adHoc ? { ...given, runName: undefined } : given;
  const { colors, dir, invocation } = style;
  const record = withPasteableFixes(stored, invocation);
  const { results, counts, verdict, selection } = record;
  const problems = recordedProblems(record);
  const failures = results.filter(hasFailed);
  const flakes = flakesOf(record).filter(({ error }) => error);
  const took = formatDuration(elapsed(record));
  const [mistake] = mistakesOf(record);
  const blame = mistake ? `: ${mistake.source === 'plan' ? 'the plan' : 'the plan or a setting'} is wrong` : '';
  const narrowed = [...selection.lanes, ...selection.filters].join(' ');
  const blocks = [
    ...unmetChecks(record).map((finding) => findingLines(finding, colors)),
    ...problems.filter(({ lanes }) => !lanes.length).map((problem) => problemLines(problem, colors)),
    ...failures.map((row, index) =>
      failureLines(row, record, { ...style, detailed: style.detailed && index < MOST_DETAILED }),
    ),
    ...flakes.slice(0, MOST_DETAILED).map((row) => failureLines(row, record, { ...style, detailed: false })),
    ...problems.filter(({ lanes }) => lanes.length).map((problem) => problemLines(problem, colors)),
    ...results.map((row) =>
      row.metrics?.length ? [testLabel(row), ...row.metrics.map((metric) => metricLine(metric, colors))] : [],
    ),
    otherTestLines(record, colors),
    crowdingHints(record, invocation).map(({ message, command }) => `${colors.yellow(oneLine(message))} ${command}`),
    [
      STATES.map((state) =>
        counts[state] ? paint(colors, state, `${counts[state]} ${state}`) : colors.dim(`0 ${state}`),
      ).join(', '),
      `${colors.bold(paint(colors, verdict, verdict))} in ${took}${blame}${selection.complete ? '' : `; incomplete, only ${oneLine(narrowed)}`}`,
      colors.dim(`Record: ${dir}`),
    ],
  ];
  return blocks.filter((block) => block.length).flatMap((block) => ['', ...block]);
}
