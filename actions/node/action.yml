# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e-harness node
description: Set up the project's Node version. A part of the other actions, not an interface.

inputs:
  # generated: inputs
  working-directory:
    description: The folder of the plan, or of the Playwright config when there is no plan.
    default: .
  node-version:
    description: The Node version for the project. Empty takes the nearest `.nvmrc` or `.node-version`, else 24.
  # end generated

runs:
  using: composite
  steps:
    - id: find
      if: ${{ !inputs.node-version }}
      shell: bash
      env:
        FOLDER: ${{ inputs.working-directory }}
      run: |
        while true; do
          for file in "$FOLDER/.nvmrc" "$FOLDER/.node-version"; do
            if [[ -f $file ]]; then echo "file=${file#"$GITHUB_WORKSPACE"/}" >> "$GITHUB_OUTPUT" && exit; fi
          done
          if [[ $FOLDER -ef $GITHUB_WORKSPACE || $FOLDER == "$(dirname -- "$FOLDER")" ]]; then exit; fi
          FOLDER=$(dirname -- "$FOLDER")
        done
    - uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
      with:
        node-version: ${{ inputs.node-version || (!steps.find.outputs.file && '24') || '' }}
        node-version-file: ${{ steps.find.outputs.file }}
        package-manager-cache: false
