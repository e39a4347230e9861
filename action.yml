# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e-harness
description: Run a Playwright end-to-end plan in one job, with caches, a summary and evidence on failure.
branding:
  icon: check-circle
  color: green

inputs:
  # generated: inputs
  lanes:
    description: Lanes to run, separated by spaces or commas. Empty runs the whole plan.
  working-directory:
    description: The folder of the plan, or of the Playwright config when there is no plan.
    default: .
  plan:
    description: A plan file other than `e2e-harness.yml`, relative to the working directory.
  node-version:
    description: The Node version for the project. Empty takes the nearest `.nvmrc` or `.node-version`, else 24.
  retention-days:
    description: How long the evidence of a failure is kept.
    default: "7"
  env:
    description: Plain variables, one `NAME=value` a line.
  secret-env:
    description: Secret variables in dotenv form. Each value is masked in the log and scrubbed from the evidence.
  comment:
    description: "Keep the summary in one comment on the pull request. Needs `pull-requests: write`."
    default: "false"
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}
  # end generated

outputs:
  # generated: outputs run
  verdict:
    description: "`pass`, `fail`, `environment-fail` or `interrupted`; `skipped` when only docs changed."
    value: ${{ steps.run.outputs.verdict }}
  run-dir:
    description: The folder that holds the record.
    value: ${{ steps.run.outputs.run-dir }}
  artifact-url:
    description: The uploaded evidence, after a failure.
    value: ${{ steps.run.outputs.artifact-url }}
  # end generated

runs:
  using: composite
  steps:
    - uses: $/actions/node
      with:
        # generated: with node
        working-directory: ${{ inputs.working-directory }}
        node-version: ${{ inputs.node-version }}
        # end generated
    - id: run
      uses: $/actions/run
      with:
        # generated: with run
        lanes: ${{ inputs.lanes }}
        working-directory: ${{ inputs.working-directory }}
        plan: ${{ inputs.plan }}
        retention-days: ${{ inputs.retention-days }}
        env: ${{ inputs.env }}
        secret-env: ${{ inputs.secret-env }}
        comment: ${{ inputs.comment }}
        token: ${{ inputs.token }}
        # end generated
