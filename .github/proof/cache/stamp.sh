#!/usr/bin/env bash
# Leaves a mark outside its outputs too, which only the job that ran it has.
mkdir -p out
touch out/stamp "$RUNNER_TEMP/built-here"
