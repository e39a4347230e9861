// The gate action: the one required check. It gathers the jobs' reports, decides, and writes the whole run's summary.
import * as core from '@actions/core';
import { input, runAction } from './action.js';
import { readTrigger } from './event.js';
import { gateVerdict, judge, reportingJobs, withReports } from './gate.js';
import { addToHistory } from './history.js';
import { print } from './log.js';
import { publish } from './publish.js';
import { fetchReports } from './reports.js';
import { setResults } from './results.js';
import { jobResults } from './summary/job-report.js';
import { gateCounts, gateSummary } from './summary/gate.js';
import { uploadWholeRun } from './whole-run.js';

async function gate(): Promise<number> {
  const byResults = judge(input('needs'));
  const reports = await fetchReports(reportingJobs(byResults));
  const judgement = withReports(byResults, reports);
  const { reasons, outline } = judgement;
  for (const reason of reasons) core.error(reason);
  if (!reasons.length) print(outline?.skipped ? 'Only docs changed.' : 'Every planned lane passed.');

  const failed = [...reports.values()].flatMap((report) => report.failedTests);
  setResults(gateVerdict(judgement, reports), gateCounts(judgement, reports), failed);
  const source = judgement.waves[0]?.jobs[0]?.plan ?? '';
  const records = jobResults(reports).map(({ record }) => record);
  await Promise.all([
    uploadWholeRun(judgement, reports).then((own) =>
      publish(() => gateSummary(judgement, reports, own), outline?.call),
    ),
    addToHistory(source, readTrigger(), records, { env: process.env }),
  ]);
  return reasons.length ? 1 : 0;
}

export const main = (): Promise<void> => runAction(gate);
