// The run action: runs lanes in one job, then uploads the evidence, writes the summary and reports to the gate.
import path from 'node:path';
import * as core from '@actions/core';
import pc from 'picocolors';
import { abortable, delayed } from '../base/async.js';
import { HarnessError, messageOf } from '../base/errors.js';
import { Scope } from '../base/scope.js';
import { keyOf, sliceOf } from '../history/outcomes.js';
import { HISTORY_FILE } from '../history/read.js';
import type { Coverage } from '../record/coverage.js';
import { withPasteableFixes } from '../record/reproduce.js';
import { runsDir } from '../record/store.js';
import { countRows, exitCodeOf } from '../record/verdict.js';
import { withPasteableNotice } from '../render/commands.js';
import { reportLines } from '../render/report.js';
import { isQuarantined } from '../run/quarantine.js';
import { runPlan } from '../run/run.js';
import { skipping } from '../skip/skip.js';
import type { RunEvent } from '../run/types.js';
import { input, runAction } from './action.js';
import { annotate, explainMissingVariables } from './annotations.js';
import { cancelSignal } from './cancel.js';
import { changesOnlyDocs } from './changes.js';
import { attempt, inWorkspace, repositoryUrl } from './event.js';
import { discardEvidence, isWorthUploading, trackEvidence, uploadEvidence } from './evidence.js';
import { addToHistory, readHistory } from './history.js';
import { jobOptions, readJob } from './job.js';
import { invocationForClone } from './invocation.js';
import { print, printEvent } from './log.js';
import { providePackageManagers } from './package-manager.js';
import { publish } from './publish.js';
import { leaveReport } from './reports.js';
import { setResults } from './results.js';
import { callName, planSource, readStepInputs } from './step-inputs.js';
import { jobReportOf, failedTestsOf } from './summary/job-report.js';
import { DOCS_ONLY, runSummary } from './summary/run.js';

/** How long the comment and the report for the gate may still take after a cancel. */
const AFTER_CANCEL_MS = 1000;

function retentionDays(): number {
  if (/^[1-9]\d*$/.test(input('retention-days'))) return Number(input('retention-days'));
  throw new HarnessError('usage', '`retention-days` must be a whole number of days, 1 or more.');
}

async function run(): Promise<number> {
  const { options: given, trigger } = await readStepInputs();
  const job = readJob();
  const options = { ...given, ...(job && jobOptions(job, given)) };
  const { plan } = options;
  const call = job ? undefined : callName(options);
  if (!job && (await changesOnlyDocs(plan, trigger))) {
    print('Only docs changed, so no lane runs.');
    setResults('skipped', countRows([]), []);
    await publish(() => DOCS_ONLY, call);
    return 0;
  }

  const label = job?.name ?? (options.selection?.lanes?.join(', ') || 'e2e');
  const evidence = trackEvidence(`${plan.name}-${label}`, retentionDays());
  const invocation = invocationForClone(plan.root, plan.file, plan.profile?.name);
  let coverage: Coverage[] = [];
  const onEvent = (event: RunEvent): void => {
    if (event.type === 'run-end') ({ coverage } = event);
    evidence.onEvent(event);
    printEvent(
      plan.name,
      withPasteableNotice(event, () => invocation),
    );
  };
  const signal = cancelSignal();
  const env = await providePackageManagers({ ...options, signal });
  const stored = await runPlan({ ...options, env, signal, onEvent, verbose: core.isDebug() }, skipping);
  const record = withPasteableFixes(stored, invocation);
  setResults(record.verdict, record.counts, failedTestsOf(record));
  const dir = path.join(runsDir(plan.root), record.id);
  core.setOutput('run-dir', dir);
  const style = { colors: pc.createColors(false), dir: inWorkspace(dir), detailed: true, invocation };
  print(reportLines(stored, style).join('\n'));
  annotate(record, plan.root);
  explainMissingVariables(record, trigger);

  const history = sliceOf(await readHistory(planSource(plan), trigger, { env: options.env, signal }), record.results);
  const quarantined = record.results.filter((row) => plan.quarantine.some((entry) => isQuarantined(row, entry)));
  const jobHistory = { history, quarantined: quarantined.map(keyOf) };
  // Without a gate, only this job's artifact can supersede that of a red attempt.
  if (isWorthUploading(record, plan) || (!job && attempt() > 1)) evidence.add(HISTORY_FILE, JSON.stringify(history));
  else discardEvidence(evidence.list);
  // After a cancel this process has seconds to live, so the post step uploads.
  const artifact = await uploadEvidence(evidence.list, { signal });
  if (artifact) core.setOutput('artifact-url', artifact.url);
  const folder = inWorkspace(plan.root);
  const sources = `${repositoryUrl()}/blob/${trigger.sha}`;
  const context = {
    label,
    folder,
    invocation,
    artifact,
    attempt: attempt(),
    sources,
    jobHistory,
    hasGate: Boolean(job),
  };
  const results = { ...jobHistory, record: stored, invocation, retentionDays: retentionDays() };
  const published = publish(() => runSummary(record, context), call).then(
    () => job && leaveReport(job.report, { ...jobReportOf(record, context, coverage), results }, retentionDays()),
  );
  await abortable(published, delayed(signal, AFTER_CANCEL_MS, new Scope())).catch((error: unknown) => {
    if (record.verdict !== 'pass') return core.warning(messageOf(error));
    // The gate is red without this report, and only a job that failed is run again by "Re-run failed jobs".
    core.setOutput('verdict', 'environment-fail');
    throw error;
  });
  if (!job) await addToHistory(planSource(plan), trigger, [stored], { env: options.env, signal });
  return exitCodeOf(record);
}

export const main = (): Promise<void> => runAction(run);
