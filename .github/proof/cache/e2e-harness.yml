install: false
builds:
  stamp: { run: bash stamp.sh, inputs: [stamp.sh], outputs: [out] }
lanes:
  makes: { run: test -f out/stamp }
  restores: { run: test -f out/stamp && test ! -e "$RUNNER_TEMP/built-here" }
waves: [[makes], [restores]]
