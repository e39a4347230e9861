// The gate's summary: the whole run, wave by wave.
import { plural } from '../../base/text.js';
import { STATES, type Counts } from '../../record/types.js';
import type { Judgement, WaveResult } from '../gate.js';
import type { MatrixJob } from '../matrix.js';
import type { Digest, LaneLine } from './digest.js';
import { link, pre, tableSection, text, type Section } from './html.js';
import { DOCS_ONLY } from './run.js';
import { countsLine, ICONS, lanesSection, metricsSection } from './tables.js';

function total(counts: (Partial<Counts> | undefined)[]): Counts {
  const sums = STATES.map((state) => [state, counts.reduce((sum, each) => sum + (each?.[state] ?? 0), 0)]);
  return Object.fromEntries(sums) as Counts;
}

function linesOf({ name: wave, result }: WaveResult, job: MatrixJob, report?: Digest): LaneLine[] {
  if (report) {
    const rerun = report.attempt > 1 ? `attempt ${report.attempt}` : undefined;
    return report.lanes.map((lane) => ({ ...lane, wave, note: lane.note ?? rerun }));
  }
  if (result === 'skipped') return [{ name: job.name, wave, status: 'not-run', note: 'did not start' }];
  return [{ name: job.name, wave, status: result === 'success' ? 'pass' : undefined, note: 'no counts: see its job' }];
}

function failures(job: MatrixJob, { failures, artifact }: Digest): Section {
  const download = artifact ? ` · ${link('report, traces and logs', artifact.url)}` : '';
  return failures.map(
    ({ title, message, command }) =>
      `<h3>${ICONS.fail} ${text(title)}</h3><p>${text(job.name)}${download}</p>${pre(message)}${command ? pre(command) : ''}`,
  );
}

export function gateSummary({ reasons, outline, waves }: Judgement, reports: Map<string, Digest>): Section[] {
  if (!reasons.length && outline?.skipped) return DOCS_ONLY;
  const jobs = waves.flatMap((wave) =>
    wave.jobs.map((job) => {
      const report = reports.get(job.report);
      // A rerun that passed but could not save leaves its earlier, red report as the newest.
      const stale = wave.result === 'success' && report?.failures.length;
      return { wave, job, report: stale ? undefined : report };
    }),
  );
  const reused = (outline?.reused ?? []).map(({ lane, wave, from, tests }): LaneLine => ({
    name: lane,
    wave,
    status: 'pass',
    counts: total([{ pass: tests }]),
    note: `unchanged since run ${from}`,
  }));
  const lanes = [...jobs.flatMap(({ wave, job, report }) => linesOf(wave, job, report)), ...reused].sort((a, b) =>
    a.wave.localeCompare(b.wave, 'en', { numeric: true }),
  );
  const uncounted = lanes.filter((lane) => !lane.counts).length;
  const counts = countsLine(total(lanes.map((lane) => lane.counts)));
  const flaky = jobs.flatMap(({ job, report }) => (report?.flaky ?? []).map((title) => [text(title), text(job.name)]));
  return [
    [
      `<h2>${reasons.length ? `${ICONS.fail} The gate is red` : `${ICONS.pass} Every planned lane passed`}</h2>`,
      ...(reasons.length ? [`<p>${reasons.map((reason) => text(reason)).join(' ')}</p>`] : []),
      ...(lanes.length ? [`<p>${counts}${uncounted ? ` · ${plural(uncounted, 'lane')} not counted` : ''}</p>`] : []),
    ],
    lanesSection(lanes),
    jobs.flatMap(({ job, report }) => (report ? failures(job, report) : [])),
    metricsSection(jobs.flatMap(({ report }) => report?.metrics ?? [])),
    tableSection('Flaky', ['Test', 'Lane'], flaky),
  ];
}
