# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e-harness plan
description: Check an e2e-harness plan and give one matrix per wave. Installs nothing.

inputs:
  # generated: inputs
  lanes:
    description: Lanes to run, separated by spaces or commas. Empty runs the whole plan.
  working-directory:
    description: The folder of the plan, or of the Playwright config when there is no plan.
    default: .
  plan:
    description: A plan file other than `e2e-harness.yml`, relative to the working directory.
  env:
    description: Plain variables, one `NAME=value` a line.
  secret-env:
    description: Secret variables in dotenv form. Each value is masked in the log and scrubbed from the evidence.
  # end generated

outputs:
  # generated: outputs
  plan:
    description: What was planned, for the gate.
  timings:
    description: Recorded test times, frozen so that all shards of the run split alike.
  wave-1:
    description: The matrix of wave 1; empty when there is no such wave.
  wave-2:
    description: The matrix of wave 2; empty when there is no such wave.
  wave-3:
    description: The matrix of wave 3; empty when there is no such wave.
  wave-4:
    description: The matrix of wave 4; empty when there is no such wave.
  wave-5:
    description: The matrix of wave 5; empty when there is no such wave.
  wave-6:
    description: The matrix of wave 6; empty when there is no such wave.
  # end generated

runs:
  using: node24
  main: main.js
