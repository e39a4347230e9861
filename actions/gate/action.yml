# The marked blocks come from src/github/inputs.ts: run `npm run generate`.
name: e2e-harness gate
description: The one required check, green only when every planned lane passed.

inputs:
  # generated: inputs
  comment:
    description: "Keep the summary in one comment on the pull request. Needs `pull-requests: write`."
    default: "false"
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}
  needs:
    description: "The results of the plan job and the wave jobs: `toJSON(needs)`."
    required: true
  # end generated

runs:
  using: node24
  main: main.js
