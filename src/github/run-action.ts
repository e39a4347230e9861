import path from 'node:path';
import * as core from '@actions/core';
import pc from 'picocolors';
import { HarnessError } from '../base/errors.js';
import { runsDir } from '../record/store.js';
import { exitCodeOf } from '../record/verdict.js';
import { reportLines } from '../render/report.js';
import { runPlan } from '../run/run.js';
import type { RunEvent, RunOptions } from '../run/types.js';
import { input, perform } from './action.js';
import { annotate } from './annotations.js';
import { changesOnlyDocs } from './changes.js';
import { attempt, inWorkspace, repositoryUrl } from './event.js';
import { discardEvidence, trackEvidence, uploadEvidence } from './evidence.js';
import { print, printEvent } from './log.js';
import type { MatrixJob } from './matrix.js';
import { providePackageManagers } from './package-manager.js';
import { publish } from './publish.js';
import { leaveReport } from './reports.js';
import { callName, laneNames, openSession } from './session.js';
import { digestOf } from './summary/digest.js';
import { DOCS_ONLY, runSummary } from './summary/run.js';

function readJob(): MatrixJob | undefined {
  if (!input('job')) return undefined;
  const job = (input('job').startsWith('{') ? JSON.parse(input('job')) : {}) as MatrixJob;
  if (job.lanes && job.report) return job;
  throw new HarnessError('usage', '`job` is not an entry of a matrix from actions/plan.', {
    fix: 'Pass toJSON(matrix), and take the whole matrix from one of the wave outputs.',
  });
}

/** What a matrix entry says about the run. */
function jobOptions(job: MatrixJob, env: NodeJS.ProcessEnv): Pick<RunOptions, 'selection' | 'shard'> {
  if (job.database && env.E2E_FIXED_DSN) {
    throw new HarnessError('usage', 'This job has E2E_FIXED_DSN and the plan job had not, so its lanes run at once.', {
      fix: 'Pass E2E_FIXED_DSN in `secret-env` or `env`, to the plan job too.',
    });
  }
  const selection = { lanes: laneNames(job.lanes) };
  if (!job.shard) return { selection };
  if (!input('timings')) {
    throw new HarnessError('usage', 'A shard needs `timings`.', { fix: "Pass the plan job's output of that name." });
  }
  const [index = 0, total = 0] = job.shard.split('/').map(Number);
  return { selection, shard: { index, total, timings: JSON.parse(input('timings')) as string } };
}

function retentionDays(): number {
  if (/^[1-9]\d*$/.test(input('retention-days'))) return Number(input('retention-days'));
  throw new HarnessError('usage', '`retention-days` must be a whole number of days, 1 or more.');
}

/** A cancel sends SIGINT and later SIGTERM. Either asks the engine to stop, and neither ends this process. */
function cancelSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort());
  return controller.signal;
}

async function run(): Promise<number> {
  const session = await openSession();
  const { trigger } = session;
  const job = readJob();
  const options = { ...session.options, ...(job && jobOptions(job, session.options.env)) };
  const { plan } = options;
  const call = job ? undefined : callName(options);
  if (!job && (await changesOnlyDocs(plan, trigger))) {
    print('Only docs changed, so no lane runs.');
    core.setOutput('verdict', 'skipped');
    await publish(() => DOCS_ONLY, call);
    return 0;
  }

  const label = job?.name ?? (options.selection?.lanes?.join(', ') || 'e2e');
  const evidence = trackEvidence(`${plan.name}-${label}`, retentionDays());
  const onEvent = (event: RunEvent): void => {
    evidence.onEvent(event);
    printEvent(plan.name, event);
  };
  const signal = cancelSignal();
  const env = await providePackageManagers({ ...options, signal });
  const record = await runPlan({ ...options, env, signal, onEvent, verbose: core.isDebug() });
  core.setOutput('verdict', record.verdict);
  const dir = path.join(runsDir(plan.root), record.id);
  core.setOutput('run-dir', dir);
  print(reportLines(record, { colors: pc.createColors(false), dir: inWorkspace(dir), detailed: true }).join('\n'));
  annotate(record, plan.root);
  if (trigger.pullRequest?.fork && record.preflight.some((finding) => !finding.ok)) {
    core.notice(
      'A pull request from a fork gets no secrets. If a lane needs one, run it from a branch of this repository.',
    );
  }

  if (record.verdict === 'pass') discardEvidence(evidence.list);
  // After a cancel this process has seconds to live, so the post step uploads.
  const artifact = await uploadEvidence(evidence.list, { signal });
  if (artifact) core.setOutput('artifact-url', artifact.url);
  const folder = inWorkspace(plan.root);
  const place = { label, folder, artifact, attempt: attempt(), sources: `${repositoryUrl()}/blob/${trigger.sha}` };
  await Promise.all([
    publish(() => runSummary(record, place), call),
    job && leaveReport(job.report, digestOf(record, place)),
  ]);
  return exitCodeOf(record);
}

export const main = (): Promise<void> => perform(run);
