name: ci

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      lanes:
        description: Lanes to run. Empty runs the whole plan.
        type: string

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  # The example, through this commit's own actions. Its check is `e2e / gate`.
  e2e:
    uses: $/.github/workflows/e2e.yml
    permissions:
      contents: read
      pull-requests: write
    with:
      working-directory: e2e
      lanes: ${{ inputs.lanes }}
      comment: true

  # The tests, the linters, the type checker, and the check that dist/ is current.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: $/actions/node
        with:
          node-version: 20
      - name: Allow the network namespace that act runs in
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install micromamba, which fetches the tests' tools
        run: |
          conda create -q -y -p "$RUNNER_TEMP/mamba" --override-channels -c conda-forge micromamba
          sudo install "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin
      - name: Replace the runner's MySQL with MariaDB, since the tests' MySQL comes from conda-forge
        run: sudo apt-get -qq update && sudo apt-get -qq install -y mariadb-server-core mariadb-client-core
      - run: bash .ci/run
