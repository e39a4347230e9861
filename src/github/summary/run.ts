// A job's summary: what failed first, then what is flaky or slow, and where the time went.
import path from 'node:path';
import { excerpt } from '../../base/excerpt.js';
import { elapsed, formatDuration, plural } from '../../base/format.js';
import { shellQuote, someOf } from '../../base/text.js';
import { historyNote } from '../../history/past.js';
import { commandLine, reproduceCommand } from '../../record/reproduce.js';
import type { Row, RunRecord, Verdict } from '../../record/types.js';
import { hasFailed } from '../../record/verdict.js';
import { blockersIn } from '../../render/blockers.js';
import { crowdingHints } from '../../render/crowding.js';
import { attemptsOf, type AttemptDetails, ENDINGS } from '../../render/failure.js';
import { headlineOf } from '../../render/headline.js';
import { callLines, laneLabel } from '../../render/lines.js';
import { problemsOf, stateOfProblem } from '../../render/problems.js';
import { flakesOf, notesOf, timelineSteps } from '../../render/results.js';
import { commandsSection } from './commands.js';
import { failuresOf, laneLines, metricsOf, type JobContext } from './job-report.js';
import { historySections } from './history.js';
import { code, details, link, pre, tableSection, text, type Section } from './html.js';
import { countsLine, ICONS, lanesSection, metricsSection } from './tables.js';
import { bars } from './timeline.js';

const FAILURES_IN_FULL = 25;
const LOG_LINES = 30;
/** `tune` is suggested for a lane that kept a smaller share of the cores busy, and ran at least `WORTH_TUNING_MS`. */
const IDLE_BELOW = 0.7;
const WORTH_TUNING_MS = 60_000;

export const DOCS_ONLY: Section[] = [[`<h2>${ICONS.skipped} Only docs changed, so no lane ran</h2>`]];

const HEADLINES: Record<Verdict, (label: string) => string> = {
  pass: (label) => `${ICONS.pass} ${label} passed`,
  fail: (label) => `${ICONS.fail} ${label} failed`,
  'environment-fail': (label) => `${ICONS['environment-fail']} ${label}: the environment failed`,
  interrupted: (label) => `${ICONS['not-run']} ${label} was interrupted`,
};

function sourceLink(context: JobContext, file: string, line?: number): string {
  const address = path.posix.join(context.folder, file).split('/').map(encodeURIComponent).join('/');
  const label = code(line ? `${file}:${line}` : file);
  return file ? link(label, `${context.sources}/${address}${line ? `#L${line}` : ''}`) : '';
}

const logBlock = (lines: string[]): string =>
  pre(
    excerpt(lines, LOG_LINES)
      .map((line) => line.slice(0, 300))
      .join('\n'),
    10_000,
  );

function header(record: RunRecord, { label, artifact }: JobContext): Section {
  const time = formatDuration(elapsed(record));
  const download = artifact && `<p>📦 ${link('Download the report, traces and logs', artifact.url)}</p>`;
  return [
    `<h2>${HEADLINES[record.verdict](text(label))}</h2><p>${countsLine(record.counts)} · ${time}</p>${download ?? ''}`,
  ];
}

function problems(record: RunRecord, context: JobContext): Section {
  return problemsOf(record).map(({ fault, source, lanes, message, fix, verify, log, file, line }) =>
    [
      `<h3>${ICONS[stateOfProblem({ fault })]} ${text(source ?? 'Outside any test')}</h3>`,
      lanes.length && record.lanes.length > 1 && `<p>In ${text(someOf(lanes))}</p>`,
      file && `<p>${sourceLink(context, file, line)}</p>`,
      pre(message),
      log?.length && details('Its last lines', logBlock(log), true),
      fix && `<p><b>Fix:</b> ${text(fix, 1000)}</p>`,
      verify && `<p>Verify it:</p>${pre(verify)}`,
    ]
      .filter(Boolean)
      .join(''),
  );
}

function attempt(row: Row, attemptDetails: AttemptDetails, context: JobContext): string {
  const { name, status, durationMs, error, sameAs, specLine, hint, pageErrors, services, attachments } = attemptDetails;
  const ending = `${ENDINGS[status]} in ${formatDuration(durationMs)}${sameAs ? ', with the same error' : ''}`;
  const files = attachments.map((each) => `${each.name}: ${each.file}`);
  return [
    name && `<p><b>${name}</b> ${ending}</p>`,
    error && !sameAs && pre([error.message, error.snippet].filter(Boolean).join('\n\n')),
    error?.calls && !sameAs && pre(callLines(error).join('\n')),
    specLine && !sameAs && `<p>Called from ${sourceLink(context, row.file, specLine)}</p>`,
    hint && `<p><b>Hint:</b> ${text(hint)}</p>`,
    pageErrors.length && details('Errors in the page', logBlock(pageErrors), !sameAs),
    ...services.map((log, at) => details(`${code(log.name)} while the test ran`, logBlock(log.lines), !at && !sameAs)),
    files.length && details('Its files in the artifact', pre(files.join('\n'))),
  ]
    .filter(Boolean)
    .join('');
}

function failure(record: RunRecord, row: Row, context: JobContext): string {
  const { error } = row;
  const where = error?.file ? sourceLink(context, error.file, error.line) : sourceLink(context, row.file, row.line);
  const history = historyNote(row, context.jobHistory?.history);
  return [
    `<h3>${ICONS[row.status]} ${text(row.title)}</h3>`,
    `<p>${[where, text(row.lane), text(row.project), formatDuration(row.durationMs)].filter(Boolean).join(' · ')}</p>`,
    history ? `<p><b>${text(history)}</b></p>` : '',
    notesOf(row) ? pre(row.notes) : '',
    ...attemptsOf(row).map((attemptDetails) => attempt(row, attemptDetails, context)),
    `<p>Reproduce it:</p>${pre(reproduceCommand(context.invocation, row))}`,
  ].join('');
}

function notRun(record: RunRecord): Section {
  const blockersOf = blockersIn(record);
  const groups = new Map<string, { cells: string[]; count: number }>();
  for (const row of record.results.filter(({ status }) => status === 'not-run')) {
    const blockers = blockersOf(row);
    const all = (part: 'name' | 'cause' | 'fix'): string =>
      [...new Set(blockers.flatMap((each) => each[part] ?? []))].join(', ');
    const cells = [all('name') || row.notes, all('cause'), all('fix')];
    groups.set(cells.join('\n'), { cells, count: (groups.get(cells.join('\n'))?.count ?? 0) + 1 });
  }
  const rows = [...groups.values()].map(({ cells, count }) => [
    ...cells.map((cell) => text(cell)),
    plural(count, 'test'),
  ]);
  return tableSection('Not run', ['Blocked by', 'Cause', 'Fix', '>Tests'], rows);
}

function time(record: RunRecord): Section {
  const steps = timelineSteps(record.timings).filter(({ hit, durationMs }) => hit !== undefined || durationMs >= 100);
  const timeline = bars(
    steps.map(({ startedAt, durationMs }) => ({
      start: Date.parse(startedAt),
      end: Date.parse(startedAt) + durationMs,
    })),
  );
  const rows = steps.map(({ key, lane, shard, hit, durationMs }, index) => [
    code(key) + (lane && record.lanes.length > 1 ? ` ${text(laneLabel({ lane, shard }))}` : ''),
    hit === undefined ? '' : hit ? 'hit' : 'miss',
    formatDuration(durationMs),
    timeline[index] ?? '',
  ]);
  return tableSection('Where the time went', ['Step', 'Cache', '>Time', 'Timeline'], rows);
}

function cores({ lanes }: RunRecord, { invocation }: JobContext): Section {
  return lanes.flatMap((lane) => {
    const { name, busy, stacks = 1 } = lane;
    if (busy === undefined) return [];
    const label = text(laneLabel(lane));
    const seen = `While the tests of ${label} ran on ${plural(stacks, 'stack')}, the cores were ${Math.round(busy * 100)}% busy.`;
    const tune = ` To try settings that use the rest:</p>${pre(commandLine(invocation, 'tune', shellQuote(name)))}`;
    return `<p>${seen}${busy < IDLE_BELOW && elapsed(lane) >= WORTH_TUNING_MS ? tune : '</p>'}`;
  });
}

export function runSummary(record: RunRecord, context: JobContext): Section[] {
  const tests = (title: string, rows: Row[], column: string, cell: (row: Row) => string, most?: number): Section =>
    tableSection(
      title,
      ['Test', 'Where', column],
      rows.map((row) => [text(row.title), sourceLink(context, row.file, row.line), cell(row)]),
      most,
    );
  const firstLine = (row: Row): string => text(headlineOf(row), 200);
  const duration = (row: Row): string => formatDuration(row.durationMs);
  const failures = failuresOf(record);
  const ran = record.results.filter((row) => row.durationMs && !row.reusedFrom);
  const quarantined = record.results.filter((row) => hasFailed(row) && row.excused);
  const withheld = record.lanes.flatMap((lane) => lane.withheld).map(({ file, reason }) => [code(file), text(reason)]);
  return [
    header(record, context),
    crowdingHints(record, context.invocation).map(({ message, command }) => `<p>${text(message)}</p>${pre(command)}`),
    [...problems(record, context), ...failures.slice(0, FAILURES_IN_FULL).map((row) => failure(record, row, context))],
    tests('More failures', failures.slice(FAILURES_IN_FULL), 'Error', firstLine, 200),
    context.artifact && !context.hasGate ? commandsSection([context.artifact], record.results, context.invocation) : [],
    notRun(record),
    tests('Failed in quarantine', quarantined, 'Error', firstLine),
    record.lanes.length > 1 ? lanesSection(laneLines(record)) : [],
    metricsSection(metricsOf(record)),
    tests('Flaky', flakesOf(record), 'Error', firstLine),
    ...(context.jobHistory ? historySections([{ record, ...context.jobHistory }]) : []),
    tests('Slowest', ran.sort((a, b) => b.durationMs - a.durationMs).slice(0, 5), '>Time', duration),
    [...time(record), ...cores(record, context)],
    tableSection('Withheld from the evidence', ['File', 'Why'], withheld, 20),
    tableSection(
      'Clean-up failed',
      ['What'],
      record.cleanup.failures.map((failure) => [text(failure)]),
      20,
    ),
  ];
}
