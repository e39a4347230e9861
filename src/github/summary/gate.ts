// The gate's summary: the whole run, wave by wave.
import { plural } from '../../base/text.js';
import { STATES, type Counts } from '../../record/types.js';
import type { Artifact } from '../evidence.js';
import type { Judgement, WaveResult } from '../gate.js';
import type { MatrixJob } from '../matrix.js';
import { commandsSection } from './commands.js';
import { type JobReport, jobResults, type LaneLine } from './job-report.js';
import { historySections } from './history.js';
import { link, pre, tableSection, text, type Section } from './html.js';
import { DOCS_ONLY } from './run.js';
import { countsLine, ICONS, lanesSection, metricsSection } from './tables.js';

function total(counts: (Partial<Counts> | undefined)[]): Counts {
  const sums = STATES.map((state) => [state, counts.reduce((sum, each) => sum + (each?.[state] ?? 0), 0)]);
  return Object.fromEntries(sums) as Counts;
}

function linesOf({ name: wave, result }: WaveResult, job: MatrixJob, report?: JobReport): LaneLine[] {
  if (report) {
    const rerun = report.attempt > 1 ? `attempt ${report.attempt}` : undefined;
    return report.lanes.map((lane) => ({ ...lane, wave, note: lane.note ?? rerun }));
  }
  if (result === 'skipped') return [{ name: job.name, wave, status: 'not-run', note: 'did not start' }];
  return [{ name: job.name, wave, note: 'no counts from this attempt: see its job' }];
}

function evidenceLink(report?: JobReport): string {
  return report?.artifact ? link('report, traces and logs', report.artifact.url) : '';
}

function failures(job: MatrixJob, report: JobReport): Section {
  const download = report.artifact ? ` · ${evidenceLink(report)}` : '';
  return report.failures.map(({ status, title, message, fix, command, history }) =>
    [
      `<h3>${ICONS[status]} ${text(title)}</h3><p>${text(job.name)}${download}</p>`,
      history && `<p><b>${text(history)}</b></p>`,
      pre(message),
      fix && `<p><b>Fix:</b> ${text(fix, 1000)}</p>`,
      command && pre(command),
    ]
      .filter(Boolean)
      .join(''),
  );
}

function allLines({ outline, waves }: Judgement, reports: Map<string, JobReport>): LaneLine[] {
  const ran = waves.flatMap((wave) => wave.jobs.flatMap((job) => linesOf(wave, job, reports.get(job.report))));
  const reused = (outline?.reused ?? []).map(({ lane, wave, from, tests }): LaneLine => ({
    name: lane,
    wave,
    status: 'pass',
    counts: total([{ pass: tests }]),
    note: `unchanged since run ${from}`,
  }));
  return [...ran, ...reused].sort((a, b) => a.wave.localeCompare(b.wave, 'en', { numeric: true }));
}

export function gateCounts(judgement: Judgement, reports: Map<string, JobReport>): Counts {
  return total(allLines(judgement, reports).map((lane) => lane.counts));
}

/** `own` is the gate's artifact. */
export function gateSummary(judgement: Judgement, reports: Map<string, JobReport>, own?: Artifact): Section[] {
  const { reasons, outline, waves } = judgement;
  if (!reasons.length && outline?.skipped) return DOCS_ONLY;
  const jobs = waves.flatMap((wave) => wave.jobs.map((job) => ({ job, report: reports.get(job.report) })));
  const lanes = allLines(judgement, reports);
  const uncounted = lanes.filter((lane) => !lane.counts).length;
  const counts = countsLine(gateCounts(judgement, reports));
  const flaky = jobs.flatMap(({ job, report }) =>
    (report?.flaky ?? []).map((title) => [text(title), text(job.name), evidenceLink(report)]),
  );
  const results = jobResults(reports);
  const artifacts = [...jobs.map(({ report }) => report?.artifact), own].filter((each) => each !== undefined);
  const rows = results.flatMap(({ record }) => record.results);
  return [
    [
      `<h2>${reasons.length ? `${ICONS.fail} The gate is red` : `${ICONS.pass} Every planned lane passed`}</h2>`,
      ...(reasons.length ? [`<p>${reasons.map((reason) => text(reason)).join(' ')}</p>`] : []),
      ...(lanes.length ? [`<p>${counts}${uncounted ? ` · ${plural(uncounted, 'lane')} not counted` : ''}</p>`] : []),
    ],
    lanesSection(lanes),
    jobs.flatMap(({ job, report }) => (report ? failures(job, report) : [])),
    results[0] ? commandsSection(artifacts, rows, results[0].invocation) : [],
    metricsSection(jobs.flatMap(({ report }) => report?.metrics ?? [])),
    tableSection('Flaky', ['Test', 'Lane', 'Evidence'], flaky),
    ...historySections(results),
  ];
}
