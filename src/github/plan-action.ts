// The plan action: turns the plan into one matrix of jobs for each wave.
import { randomBytes } from 'node:crypto';
import * as core from '@actions/core';
import { planJobs } from '../run/jobs.js';
import { skipping } from '../skip/skip.js';
import { runAction } from './action.js';
import { changesOnlyDocs } from './changes.js';
import { attempt } from './event.js';
import { print, printEvent } from './log.js';
import { toMatrices, type PlanOutput } from './matrix.js';
import { encodeOutputs } from './outputs.js';
import { leaveReport } from './reports.js';
import { callName, readStepInputs, planSource } from './step-inputs.js';
import { planJobReport } from './summary/job-report.js';

/** As long as GitHub lets a run be run again. */
const REPORT_DAYS = 30;

async function plan(): Promise<number> {
  const { options, trigger, secret } = await readStepInputs();
  const [jobs, docsOnly] = await Promise.all([
    planJobs({ ...options, onEvent: (event) => printEvent(options.plan.name, event) }, skipping),
    changesOnlyDocs(options.plan, trigger),
  ]);
  const id = randomBytes(8).toString('hex');
  const stages = toMatrices(options.plan, jobs.waves, {
    id,
    source: planSource(options.plan),
    fixedDatabase: Boolean(options.env.E2E_FIXED_DSN),
  }).filter(() => !docsOnly);

  const reused = docsOnly ? [] : jobs.reused;
  const report = reused.length ? `${id}-plan` : undefined;
  const coverage = reused.flatMap((lane) => lane.coverage);
  if (report) await leaveReport(report, planJobReport(coverage, attempt()), REPORT_DAYS);
  const outline: PlanOutput = {
    call: callName(options),
    waves: stages.map(({ wave }) => wave),
    reused: reused.map(({ coverage, ...lane }) => lane),
    report,
    skipped: docsOnly ? 'docs' : undefined,
  };
  const matrices = Object.fromEntries(stages.map(({ matrix }, index) => [`wave-${index + 1}`, matrix]));
  const keepGoing = options.plan.keepGoing && { 'keep-going': true };
  const outputs = encodeOutputs({ plan: outline, timings: jobs.timings, ...keepGoing, ...matrices }, secret);
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);

  if (docsOnly) print('Only docs changed, so no lane runs.');
  for (const { wave, matrix } of stages) print(`${wave}: ${matrix.name.join(' | ')}`);
  for (const { lane, from } of outline.reused) print(`${lane} is unchanged since it passed in run ${from}.`);
  return 0;
}

export const main = (): Promise<void> => runAction(plan);
