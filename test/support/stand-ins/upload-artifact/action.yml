name: upload-artifact
description: Stands in for actions/upload-artifact, with the same library.
inputs:
  name: { description: The artifact's name., default: artifact }
  path: { description: One folder. }
  retention-days: { description: Ignored. }
runs:
  using: node24
  main: index.mjs
