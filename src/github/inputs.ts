// The one table of inputs and outputs. scripts/generate.js writes the actions, the workflow and the docs from it.

/** How many wave jobs the reusable workflow has. */
export const MAX_WAVES = 6;

type Entry = 'workflow' | 'root' | 'lane' | 'plan' | 'run' | 'gate' | 'node' | 'secrets';

interface Field {
  description: string;
  /** The actions, and the workflow, that have this input or output. */
  of: Entry[];
  default?: string | number | boolean;
  required?: boolean;
  /** The workflow takes it under `secrets`. */
  secret?: boolean;
}

export const INPUTS = {
  lanes: {
    description: 'Lanes to run, separated by spaces or commas. Empty runs the whole plan.',
    of: ['workflow', 'root', 'plan', 'run'],
  },
  lane: { description: 'The lane to run. Give this or `job`.', of: ['lane'] },
  'working-directory': {
    description: 'The folder of the plan, or of the Playwright config when there is no plan.',
    of: ['workflow', 'root', 'lane', 'plan', 'run', 'node'],
    default: '.',
  },
  plan: {
    description: 'A plan file other than `e2e-harness.yml`, relative to the working directory.',
    of: ['workflow', 'root', 'lane', 'plan', 'run'],
  },
  profile: {
    description: "One of the plan's `profiles`. Empty takes `default`, if the plan has it.",
    of: ['workflow', 'root', 'lane', 'plan', 'run'],
  },
  'keep-going': {
    description: "Run later waves although one has failed, as the plan's `keep-going` does.",
    of: ['workflow', 'root', 'plan', 'run'],
    default: false,
  },
  upload: {
    description: "When to upload evidence: `failure`, which includes flaky tests, or `always`. Empty takes the plan's.",
    of: ['workflow', 'root', 'lane', 'run'],
  },
  'node-version': {
    description: 'The Node version for the project. Empty takes the nearest `.nvmrc` or `.node-version`, else 24.',
    of: ['workflow', 'root', 'lane', 'node'],
  },
  'runs-on': {
    description: 'The runner label for every job whose lane names none.',
    of: ['workflow'],
    default: 'ubuntu-latest',
  },
  environment: { description: 'The GitHub environment of the plan job and the lanes.', of: ['workflow'] },
  submodules: {
    description: 'Check out submodules: `true` or `recursive`.',
    of: ['workflow'],
    default: 'false',
  },
  lfs: { description: 'Download Git LFS files.', of: ['workflow'], default: false },
  'checkout-token': {
    description: "A token that can read private submodules. Empty takes the job's own.",
    of: ['workflow'],
    secret: true,
  },
  'retention-days': {
    description: 'How long uploads are kept.',
    of: ['workflow', 'root', 'lane', 'run'],
    default: 7,
  },
  env: {
    description: 'Plain variables, one `NAME=value` a line.',
    of: ['workflow', 'root', 'lane', 'plan', 'run'],
  },
  'secret-env': {
    description: 'Secret variables in dotenv form. Each value is masked in the log and scrubbed from the evidence.',
    of: ['workflow', 'root', 'lane', 'plan', 'run', 'secrets'],
    secret: true,
  },
  comment: {
    description: 'Keep the summary in one comment on the pull request. Needs `pull-requests: write`.',
    of: ['workflow', 'root', 'run', 'gate'],
    default: false,
  },
  token: {
    description: 'The token that writes the comment.',
    of: ['root', 'run', 'gate'],
    default: '${{ github.token }}',
  },
  job: { description: 'One entry of a matrix from `actions/plan`: `toJSON(matrix)`.', of: ['lane', 'run'] },
  timings: { description: 'The `timings` output of `actions/plan`. A shard needs it.', of: ['lane', 'run'] },
  needs: {
    description: 'The results of the plan job and the wave jobs: `toJSON(needs)`.',
    of: ['gate'],
    required: true,
  },
} satisfies Record<string, Field>;

export type InputName = keyof typeof INPUTS;

/** @public Read by scripts/generate.js. */
export const OUTPUTS: Record<string, Field> = {
  verdict: {
    description: '`pass`, `fail`, `environment-fail` or `interrupted`; `skipped` when only docs changed.',
    of: ['workflow', 'root', 'lane', 'run', 'gate'],
  },
  counts: {
    description:
      'The number of tests in each state, as JSON: `pass`, `fail`, `environment-fail`, `skipped`, `not-run`.',
    of: ['workflow', 'root', 'lane', 'run', 'gate'],
  },
  'failed-tests': {
    description: 'The first 50 failed tests, as a JSON list of `id`, `lane`, `project`, `file`, `line` and `title`.',
    of: ['workflow', 'root', 'lane', 'run', 'gate'],
  },
  'run-dir': { description: 'The folder that holds the record.', of: ['root', 'lane', 'run'] },
  'artifact-url': { description: 'The uploaded evidence, if there is any.', of: ['root', 'lane', 'run'] },
  plan: { description: 'What was planned, for the gate.', of: ['plan'] },
  timings: { description: 'Recorded test times, frozen so that all shards of the run split alike.', of: ['plan'] },
  'keep-going': { description: 'Set when later waves are to run although one has failed.', of: ['plan'] },
  ...Object.fromEntries(
    Array.from({ length: MAX_WAVES }, (_, index): [string, Field] => [
      `wave-${index + 1}`,
      { description: "That wave's matrix; empty when there is no such wave.", of: ['plan'] },
    ]),
  ),
};
