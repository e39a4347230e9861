name: setup-node
description: Stands in for actions/setup-node. It says what was asked for and leaves the Node that is on PATH.
inputs:
  node-version: { description: Printed. }
  node-version-file: { description: Printed with its content. }
  package-manager-cache: { description: Ignored. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: ${{ inputs.node-version }}
        FILE: ${{ inputs.node-version-file }}
      run: echo "setup-node ${VERSION:-$(cat "$FILE") from $FILE}"
