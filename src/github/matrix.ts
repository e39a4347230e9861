// The plan action's outputs, which the run action and the gate read.
import { HarnessError } from '../base/errors.js';
import { stackNodes } from '../plan/graph.js';
import type { Plan } from '../plan/types.js';
import type { Job, JobPlan } from '../run/types.js';
import { MAX_WAVES } from './inputs.js';

const MAX_JOBS_PER_WAVE = 256;
/** Beyond its lanes' own limits, a job has this long for checkout, toolchains and upload. */
const SLACK_MINUTES = 20;

/** One entry of a matrix. */
export interface MatrixJob {
  name: string;
  /** The workflow's job that is to run this entry, such as `wave-2`. */
  wave: string;
  /** The plan that the entry comes from, as `planSource` names it. */
  plan: string;
  /** Separated by spaces. */
  lanes: string;
  shard?: string;
  runner?: string | string[];
  minutes: number;
  /** The name under which the job leaves its report for the gate. */
  report: string;
  /** Set when other jobs that use a database run at the same time. */
  database?: 'concurrent';
}

/** Only `name` is an axis, so that GitHub titles a job `wave-1 (ui-auth)`. */
export interface Matrix {
  name: string[];
  include: MatrixJob[];
}

/** The output `plan`. */
export interface PlanOutput {
  /** Names this call of the workflow among others in one run. It is the same for every push. */
  call: string;
  /** The plan's name for the wave that each wave job runs. */
  waves: string[];
  reused: Omit<JobPlan['reused'][number], 'coverage'>[];
  /** The name of the plan job's own report, which it leaves if it reuses a lane. */
  report?: string;
  skipped?: 'docs';
}

type Waves = JobPlan['waves'];
type JobDraft = Omit<MatrixJob, 'wave' | 'plan' | 'report'>;

function usesDatabase(plan: Plan, job: Job): boolean {
  const lane = plan.lanes.get(job.lane);
  return lane !== undefined && stackNodes(plan, lane).includes('database');
}

/** One CI job for one or more of the engine's jobs. Several run in turn inside it, shards included. */
function draft(jobs: Job[]): JobDraft {
  const lanes = [...new Set(jobs.map((job) => job.lane))];
  const shard = jobs.length === 1 ? jobs[0]?.shard : undefined;
  return {
    name: shard ? `${lanes[0]} ${shard}` : lanes.join(', '),
    lanes: lanes.join(' '),
    shard,
    runner: jobs[0]?.runsOn,
    minutes: Math.ceil(jobs.reduce((sum, job) => sum + job.timeoutMs, 0) / 60_000) + SLACK_MINUTES,
  };
}

function sideBySide(plan: Plan, jobs: Job[]): JobDraft[][] {
  const users = jobs.filter((job) => usesDatabase(plan, job));
  const concurrent = (job: Job): boolean => users.length > 1 && users.includes(job);
  return [jobs.map((job) => ({ ...draft([job]), database: concurrent(job) ? 'concurrent' : undefined }))];
}

/**
 * With `E2E_FIXED_DSN`, the lanes that use the database share one job. Lanes for another runner follow in a new wave.
 */
function inTurn(plan: Plan, jobs: Job[]): JobDraft[][] {
  const byRunner = new Map<string, Job[]>();
  const others: JobDraft[] = [];
  for (const job of jobs) {
    const runner = String(job.runsOn);
    if (usesDatabase(plan, job)) byRunner.set(runner, [...(byRunner.get(runner) ?? []), job]);
    else others.push(draft([job]));
  }
  const [first = [], ...later] = [...byRunner.values()].map((group) => [draft(group)]);
  return [[...first, ...others], ...later];
}

/** `id` is new for each run of the plan job, and so keeps apart the reports of two calls in one run. */
export function toMatrices(
  plan: Plan,
  waves: Waves,
  { id, source, fixedDatabase }: { id: string; source: string; fixedDatabase: boolean },
): { wave: string; matrix: Matrix }[] {
  const stages = waves.flatMap(({ name, jobs }) =>
    (fixedDatabase ? inTurn : sideBySide)(plan, jobs).map((drafts) => ({ wave: name, drafts })),
  );
  if (stages.length > MAX_WAVES) {
    throw new HarnessError('usage', `This run needs ${stages.length} waves, and a workflow has ${MAX_WAVES}.`, {
      fix: 'Join some waves, call the workflow once for each set of `lanes`, or use the root action, which has no such limit.',
    });
  }
  return stages.map(({ wave, drafts }, stage) => {
    if (drafts.length > MAX_JOBS_PER_WAVE) {
      throw new HarnessError('usage', `${wave} has ${drafts.length} jobs, and a matrix holds ${MAX_JOBS_PER_WAVE}.`, {
        fix: 'Use fewer shards, or move lanes to another wave.',
      });
    }
    const include = drafts.map((job, index) => ({
      ...job,
      wave: `wave-${stage + 1}`,
      plan: source,
      report: `${id}-${stage}-${index}`,
    }));
    return { wave, matrix: { name: include.map((job) => job.name), include } };
  });
}
