name: download-artifact
description: Stands in for actions/download-artifact, with the same library.
inputs:
  pattern: { description: A glob for the artifacts' names., default: '*' }
  path: { description: Where they go., default: . }
  merge-multiple: { description: Whether they share that folder., default: 'false' }
runs:
  using: node24
  main: index.mjs
