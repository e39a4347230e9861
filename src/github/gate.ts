// The gate's verdict. It rests on `needs` and on the jobs' reports, and whatever it cannot read is red.
import { someOf } from '../base/text.js';
import { coverageGaps } from '../record/coverage.js';
import type { Verdict } from '../record/types.js';
import type { Matrix, MatrixJob, PlanOutput } from './matrix.js';
import type { JobReport } from './summary/job-report.js';

type Needs = Record<string, { result?: string; outputs?: Record<string, string> } | undefined>;

export interface WaveResult {
  name: string;
  /** `success`, `failure`, `cancelled` or `skipped`; absent when the gate does not need the job. */
  result?: string;
  jobs: MatrixJob[];
}

export interface Judgement {
  /** Why the gate is red. Empty means green. */
  reasons: string[];
  outline?: PlanOutput;
  waves: WaveResult[];
}

function parse<T>(json: string | undefined): Partial<T> | undefined {
  try {
    return (JSON.parse(json ?? '') as Partial<T> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function resultSentence(job: string, result: string | undefined): string {
  const words: Record<string, string> = { failure: 'failed', cancelled: 'was cancelled', skipped: 'did not run' };
  return `The job ${job} ${words[result ?? ''] ?? 'gave no result'}.`;
}

function noOutput(name: string): string {
  return `The job plan gave no output \`${name}\`. Either the workflow lacks that output, or the runner dropped it for holding a secret.`;
}

function redBecause(reason: string): Judgement {
  return { reasons: [reason], waves: [] };
}

/** Judges by the results and outputs in `needs`. `withReports` completes the judgement. */
export function judge(needsJson: string): Judgement {
  const needs: Needs = parse<Needs>(needsJson) ?? {};
  const { plan } = needs;
  if (!plan) {
    return redBecause(
      'The gate needs a job named plan that runs actions/plan, and toJSON(needs) as its input `needs`.',
    );
  }
  if (plan.result !== 'success') return redBecause(resultSentence('plan', plan.result));
  const outline = parse<PlanOutput>(plan.outputs?.plan);
  if (!Array.isArray(outline?.waves) || !Array.isArray(outline.reused)) {
    return redBecause(noOutput('plan'));
  }

  const reasons: string[] = [];
  const planned = outline.waves.map((_, index) => `wave-${index + 1}`);
  const waves = outline.waves.map((name, index): WaveResult => {
    const id = `wave-${index + 1}`;
    const result = needs[id]?.result;
    const jobs = parse<Matrix>(plan.outputs?.[id])?.include ?? [];
    if (!jobs.length) reasons.push(noOutput(id));
    else if (!needs[id])
      reasons.push(`The plan has lanes for a job named ${id}, which is not in the gate's \`needs\`.`);
    else if (result !== 'success') reasons.push(resultSentence(id, result));
    return { name, result, jobs };
  });
  for (const [id, job] of Object.entries(needs)) {
    const isHarmless = planned.includes(id) || job?.result === 'success' || job?.result === 'skipped';
    if (!isHarmless) reasons.push(resultSentence(id, job?.result));
  }
  if (!waves.length && !outline.reused.length && outline.skipped !== 'docs')
    reasons.push('The plan has no lane to run.');
  return { reasons, outline: outline as PlanOutput, waves };
}

/** Jobs that leave a report, with the result that they share. */
export type ReportingJobs = Pick<WaveResult, 'result'> & { jobs: Pick<MatrixJob, 'name' | 'report'>[] };

export function reportingJobs({ outline, waves }: Judgement): ReportingJobs[] {
  const jobs = outline?.report ? [{ name: 'plan', report: outline.report }] : [];
  return [{ result: 'success', jobs }, ...waves];
}

/** Adds what the reports show: a job that left none, a test that fell between the jobs, or no test at all. */
export function withReports(judgement: Judgement, reports: Map<string, JobReport>): Judgement {
  const passed = reportingJobs(judgement).flatMap(({ result, jobs }) => (result === 'success' ? jobs : []));
  const withoutReport = passed.filter((job) => !reports.has(job.report)).map((job) => job.name);
  const fix = 'Re-run this job. If reports have expired, re-run all jobs.';
  const unreported = `The gate has no green report from ${someOf(withoutReport, 10)}, so it cannot tell what was tested. ${fix}`;
  const gaps = coverageGaps([...reports.values()].flatMap(({ coverage }) => coverage));
  const reasons = [
    ...(withoutReport.length ? [unreported] : []),
    ...gaps.map(({ message, fix }) => `${message} ${fix}`),
  ];
  const isIdle = ({ lanes }: JobReport): boolean =>
    lanes.length > 0 && lanes.every(({ status }) => status === 'skipped');
  // A command lane has no coverage, and its pass says nothing of the profile's filters.
  const ofPlaywright = [...reports.values()].filter((report) => report.coverage.length || isIdle(report));
  const isOtherwiseGreen = !withoutReport.length && !judgement.reasons.length;
  if (isOtherwiseGreen && ofPlaywright.length && ofPlaywright.every(isIdle)) {
    reasons.push('No job had a Playwright test to run. Check the `projects` and `tags` of the profile.');
  }
  return { ...judgement, reasons: [...judgement.reasons, ...reasons] };
}

/** A red gate is a `fail` unless a cancel, or the environment alone, is known to be the cause. */
export function gateVerdict(
  { reasons, outline, waves }: Judgement,
  reports: Map<string, JobReport>,
): Verdict | 'skipped' {
  if (!reasons.length) return outline?.skipped ? 'skipped' : 'pass';
  const verdicts = [...reports.values()].map(({ verdict }) => verdict);
  if (verdicts.includes('fail')) return 'fail';
  if (verdicts.includes('interrupted') || waves.some(({ result }) => result === 'cancelled')) return 'interrupted';
  const lostReport = waves.some(
    ({ result, jobs }) => result === 'success' && jobs.some((job) => !reports.has(job.report)),
  );
  return lostReport || verdicts.includes('environment-fail') ? 'environment-fail' : 'fail';
}
