name: cache
description: Stands in for actions/cache, with the same library.
inputs:
  path: { description: One path a line. }
  key: { description: The entry's key. }
  restore-keys: { description: One prefix a line. }
outputs:
  cache-hit: { description: Whether the key itself was found. }
runs:
  using: node24
  main: index.mjs
  post: index.mjs
  post-if: success()
