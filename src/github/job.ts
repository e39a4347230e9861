// The input `job`: one entry of a matrix from the plan action.
import { HarnessError } from '../base/errors.js';
import type { RunOptions } from '../run/types.js';
import { input } from './action.js';
import type { MatrixJob } from './matrix.js';
import { laneNames, planSource } from './step-inputs.js';

export function readJob(): MatrixJob | undefined {
  if (!input('job')) return undefined;
  const job = (input('job').startsWith('{') ? JSON.parse(input('job')) : {}) as MatrixJob;
  if (job.lanes && job.report) return job;
  throw new HarnessError('usage', '`job` is not an entry of a matrix from actions/plan.', {
    fix: 'Pass toJSON(matrix), and take the whole matrix from one of the wave outputs.',
  });
}

/**
 * A job that the workflow wired to other tests than the planned ones must fail, or the gate would count it as green.
 */
function refuseMiswired(job: MatrixJob, { plan, env }: RunOptions): void {
  const id = process.env.GITHUB_JOB ?? '';
  if (/^wave-\d+$/.test(id) && id !== job.wave) {
    throw new HarnessError('usage', `The job ${id} was given the matrix of ${job.wave}.`, {
      fix: `Take its matrix from the output ${id}, both here and in the plan job's \`outputs\`.`,
    });
  }
  if (planSource(plan) !== job.plan) {
    throw new HarnessError('usage', `This job reads "${planSource(plan)}", and the plan job read "${job.plan}".`, {
      fix: 'Give both the same `working-directory`, `plan` and `profile`.',
    });
  }
  if (job.database && env.E2E_FIXED_DSN) {
    throw new HarnessError('usage', 'This job has E2E_FIXED_DSN and the plan job had not, so its lanes run at once.', {
      fix: 'Pass E2E_FIXED_DSN in `secret-env` or `env`, to the plan job too.',
    });
  }
}

/** What a matrix entry says about the run. */
export function jobOptions(job: MatrixJob, options: RunOptions): Pick<RunOptions, 'selection' | 'shard' | 'isJob'> {
  refuseMiswired(job, options);
  const selection = { lanes: laneNames(job.lanes) };
  if (!job.shard) return { selection, isJob: true };
  if (!input('timings')) {
    throw new HarnessError('usage', 'A shard needs `timings`.', { fix: "Pass the plan job's output of that name." });
  }
  const [index = 0, total = 0] = job.shard.split('/').map(Number);
  return { selection, isJob: true, shard: { index, total, timings: JSON.parse(input('timings')) as string } };
}
