# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e-harness run
description: Run lanes of an e2e-harness plan with the Node that is on PATH.

inputs:
  # generated: inputs
  lanes:
    description: Lanes to run, separated by spaces or commas. Empty runs the whole plan.
  working-directory:
    description: The folder of the plan, or of the Playwright config when there is no plan.
    default: .
  plan:
    description: A plan file other than `e2e-harness.yml`, relative to the working directory.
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
  job:
    description: "One entry of a matrix from `actions/plan`: `toJSON(matrix)`."
  timings:
    description: The `timings` output of `actions/plan`. A shard needs it.
  # end generated

outputs:
  # generated: outputs
  verdict:
    description: "`pass`, `fail`, `environment-fail` or `interrupted`; `skipped` when only docs changed."
  run-dir:
    description: The folder that holds the record.
  artifact-url:
    description: The uploaded evidence, after a failure.
  # end generated

runs:
  using: node24
  main: main.js
  post: post.js
  post-if: failure() || cancelled()
