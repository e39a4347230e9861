# The reusable workflow: a plan job, one job per lane in waves, and the gate.
# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e

on:
  workflow_call:
    inputs:
      # generated: workflow-inputs
      lanes:
        description: Lanes to run, separated by spaces or commas. Empty runs the whole plan.
        type: string
        default: ""
      working-directory:
        description: The folder of the plan, or of the Playwright config when there is no plan.
        type: string
        default: .
      plan:
        description: A plan file other than `e2e-harness.yml`, relative to the working directory.
        type: string
        default: ""
      node-version:
        description: The Node version for the project. Empty takes the nearest `.nvmrc` or `.node-version`, else 24.
        type: string
        default: ""
      runs-on:
        description: The runner label for every job whose lane names none.
        type: string
        default: ubuntu-latest
      retention-days:
        description: How long the evidence of a failure is kept.
        type: number
        default: 7
      env:
        description: Plain variables, one `NAME=value` a line.
        type: string
        default: ""
      comment:
        description: "Keep the summary in one comment on the pull request. Needs `pull-requests: write`."
        type: boolean
        default: false
      # end generated
    secrets:
      # generated: workflow-secrets
      secret-env:
        description: Secret variables in dotenv form. Each value is masked in the log and scrubbed from the evidence.
        required: false
      # end generated

jobs:
  plan:
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 15
    permissions: &read
      contents: read
    outputs:
      # generated: plan-outputs
      plan: ${{ steps.plan.outputs.plan }}
      timings: ${{ steps.plan.outputs.timings }}
      wave-1: ${{ steps.plan.outputs.wave-1 }}
      wave-2: ${{ steps.plan.outputs.wave-2 }}
      wave-3: ${{ steps.plan.outputs.wave-3 }}
      wave-4: ${{ steps.plan.outputs.wave-4 }}
      wave-5: ${{ steps.plan.outputs.wave-5 }}
      wave-6: ${{ steps.plan.outputs.wave-6 }}
      # end generated
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          # A pull request's merge commit and its parents hold the whole diff.
          fetch-depth: 2
          persist-credentials: false
      # Earlier results hold only for the Node that the lanes had.
      - id: reuse
        shell: bash
        env:
          PLAN: ${{ inputs.working-directory }}/${{ inputs.plan || 'e2e-harness.yml' }}
        run: if grep -qsE 'skip-unchanged[^a-z]+(lanes|files)' -- "$PLAN"; then echo on=true >> "$GITHUB_OUTPUT"; fi
      - if: ${{ steps.reuse.outputs.on }}
        uses: $/actions/node
        with:
          # generated: with node
          working-directory: ${{ inputs.working-directory }}
          node-version: ${{ inputs.node-version }}
          # end generated
      - id: plan
        uses: $/actions/plan
        with:
          # generated: with plan
          lanes: ${{ inputs.lanes }}
          working-directory: ${{ inputs.working-directory }}
          plan: ${{ inputs.plan }}
          env: ${{ inputs.env }}
          secret-env: ${{ secrets.secret-env }}
          # end generated

  # Waves with nothing to run are left out of the plan, so each one here follows directly on the one before.
  wave-1:
    needs: [plan]
    if: ${{ !cancelled() && needs.plan.result == 'success' && needs.plan.outputs.wave-1 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-1) }}
    runs-on: &runner ${{ matrix.runner || inputs.runs-on }}
    timeout-minutes: &limit ${{ matrix.minutes }}
    permissions: *read
    steps: &lane
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: $/actions/node
        with:
          # generated: with node
          working-directory: ${{ inputs.working-directory }}
          node-version: ${{ inputs.node-version }}
          # end generated
      - if: ${{ hashFiles('.github/actions/e2e-setup/action.y*ml') }}
        uses: ./.github/actions/e2e-setup
        env:
          E2E_LANES: ${{ matrix.lanes }}
      - uses: $/actions/run
        with:
          job: ${{ toJSON(matrix) }}
          timings: ${{ needs.plan.outputs.timings }}
          # generated: with run lanes comment
          working-directory: ${{ inputs.working-directory }}
          plan: ${{ inputs.plan }}
          retention-days: ${{ inputs.retention-days }}
          env: ${{ inputs.env }}
          secret-env: ${{ secrets.secret-env }}
          # end generated

  # generated: later-waves
  wave-2:
    needs: [plan, wave-1]
    if: ${{ !cancelled() && needs.wave-1.result == 'success' && needs.plan.outputs.wave-2 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-2) }}
    runs-on: *runner
    timeout-minutes: *limit
    permissions: *read
    steps: *lane

  wave-3:
    needs: [plan, wave-2]
    if: ${{ !cancelled() && needs.wave-2.result == 'success' && needs.plan.outputs.wave-3 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-3) }}
    runs-on: *runner
    timeout-minutes: *limit
    permissions: *read
    steps: *lane

  wave-4:
    needs: [plan, wave-3]
    if: ${{ !cancelled() && needs.wave-3.result == 'success' && needs.plan.outputs.wave-4 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-4) }}
    runs-on: *runner
    timeout-minutes: *limit
    permissions: *read
    steps: *lane

  wave-5:
    needs: [plan, wave-4]
    if: ${{ !cancelled() && needs.wave-4.result == 'success' && needs.plan.outputs.wave-5 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-5) }}
    runs-on: *runner
    timeout-minutes: *limit
    permissions: *read
    steps: *lane

  wave-6:
    needs: [plan, wave-5]
    if: ${{ !cancelled() && needs.wave-5.result == 'success' && needs.plan.outputs.wave-6 }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.wave-6) }}
    runs-on: *runner
    timeout-minutes: *limit
    permissions: *read
    steps: *lane
  # end generated

  # It names no permissions, because a called workflow that asks for more than its caller grants does not start.
  # It checks out nothing, and uses the caller's token only for the comment.
  gate:
    # A lane that was picked by hand must not turn the required check green.
    name: ${{ github.event_name == 'workflow_dispatch' && inputs.lanes && 'named lanes' || 'gate' }}
    # generated: gate-needs
    needs: [plan, wave-1, wave-2, wave-3, wave-4, wave-5, wave-6]
    # end generated
    # A required check that is skipped counts as passed.
    if: ${{ always() }}
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 10
    steps:
      - uses: $/actions/gate
        with:
          needs: ${{ toJSON(needs) }}
          # generated: with gate
          comment: ${{ inputs.comment }}
          # end generated
