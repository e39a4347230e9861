// The gate's artifact: the records of all jobs. Green jobs upload nothing, so without it a downloaded run would lack
// their results.
import fs from 'node:fs';
import path from 'node:path';
import { joinSlices } from '../history/outcomes.js';
import { HISTORY_FILE } from '../history/read.js';
import { coverageGaps } from '../record/coverage.js';
import { WORKFLOW_RUN_FILE, type WorkflowRun } from '../record/join.js';
import type { LaneRecord } from '../record/types.js';
import { attempt, tempFolder } from './event.js';
import { type Artifact, artifactName, upload } from './evidence.js';
import { gateVerdict, type Judgement } from './gate.js';
import { type JobReport, jobResults } from './summary/job-report.js';

function otherLanes({ outline, waves }: Judgement, reports: Map<string, JobReport>): LaneRecord[] {
  const lane = (name: string, wave: string): LaneRecord => {
    return { name, wave, status: 'not-run', dir: name, problems: [], withheld: [] };
  };
  const unreported = waves.flatMap(({ name: wave, jobs }) =>
    jobs
      .filter((job) => !reports.has(job.report))
      .flatMap(({ lanes, shard }) => lanes.split(' ').map((name) => ({ ...lane(name, wave), shard }))),
  );
  const reused = (outline?.reused ?? []).map(({ lane: name, wave, from }): LaneRecord => {
    return { ...lane(name, wave), status: 'pass', reusedFrom: from };
  });
  return [...unreported, ...reused];
}

/** Uploads nothing for a green first attempt in which no job did. A later attempt must supersede the earlier uploads. */
export async function uploadWholeRun(
  judgement: Judgement,
  reports: Map<string, JobReport>,
): Promise<Artifact | undefined> {
  const jobs = jobResults(reports);
  const isWorthIt =
    judgement.reasons.length > 0 || attempt() > 1 || [...reports.values()].some(({ artifact }) => artifact);
  if (!jobs[0] || !isWorthIt) return undefined;
  const records = jobs.map(({ record }) => record);
  const fault = gateVerdict(judgement, reports) === 'fail' ? 'product' : 'environment';
  const run: WorkflowRun = {
    version: 1,
    call: judgement.outline?.call ?? '',
    attempt: attempt(),
    records,
    otherLanes: otherLanes(judgement, reports),
    problems: records.every(({ verdict }) => verdict === 'pass')
      ? judgement.reasons.map((message) => ({ fault, source: 'gate', message }))
      : coverageGaps([...reports.values()].flatMap(({ coverage }) => coverage)),
  };
  const contents = { [WORKFLOW_RUN_FILE]: run, [HISTORY_FILE]: joinSlices(jobs.map(({ history }) => history)) };
  const name = artifactName(`${jobs[0].record.plan.name}-all-jobs`);
  const dir = fs.mkdtempSync(path.join(tempFolder(), 'whole-run-'));
  for (const [file, content] of Object.entries(contents))
    fs.writeFileSync(path.join(dir, file), JSON.stringify(content));
  return upload({ name, retentionDays: jobs[0].retentionDays, dir, files: Object.keys(contents) });
}
