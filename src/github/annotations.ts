// A run's failures and flakes as annotations on the pull request's files.
import path from 'node:path';
import * as core from '@actions/core';
import type { RunRecord } from '../record/types.js';
import { problemsOf } from '../render/problems.js';
import { flakesOf } from '../render/results.js';
import { inWorkspace, type Trigger } from './event.js';
import { failuresOf } from './summary/job-report.js';
import { clip } from './summary/html.js';

/** GitHub shows no more errors than this for one step, and no more warnings. */
const MAX_ANNOTATIONS = 10;

export function annotate(record: RunRecord, root: string): void {
  const note = (title: string, text: string, file?: string, startLine?: number) => ({
    text: clip(text, 2000),
    properties: { title: clip(title, 200), file: file && inWorkspace(path.resolve(root, file)), startLine },
  });
  const errors = [
    ...problemsOf(record).map(({ source, message, fix, file, line }) =>
      note(source ?? 'e2e-harness', [message, fix].filter(Boolean).join('\n'), file, line),
    ),
    ...failuresOf(record).map(({ title, error, notes, file, line }) =>
      note(title, error?.message ?? notes, error?.file ?? file, error?.file ? error.line : line),
    ),
  ];
  const warnings = flakesOf(record).map((row) =>
    note(row.title, 'Flaky: it passed only on a retry.', row.file, row.line),
  );
  for (const { text, properties } of errors.slice(0, MAX_ANNOTATIONS)) core.error(text, properties);
  for (const { text, properties } of warnings.slice(0, MAX_ANNOTATIONS)) core.warning(text, properties);
}

function whyMissing({ pullRequest }: Trigger): string {
  if (pullRequest?.fork) {
    return 'A pull request from a fork gets no secrets. If a lane needs one, run it from a branch of this repository.';
  }
  if (process.env.GITHUB_ACTOR === 'dependabot[bot]') {
    return "A run that Dependabot starts gets only the repository's Dependabot secrets. Add the lane's secrets there too.";
  }
  return "Pass a secret as a line of `secret-env`, and another variable in the input `env`. Neither `secrets: inherit` nor the caller's own `env` reaches the reusable workflow's lanes, and a secret that the repository lacks arrives empty.";
}

/** Preflight names a variable that is not set. This adds the likely reason why GitHub did not pass it on. */
export function explainMissingVariables({ preflight }: RunRecord, trigger: Trigger): void {
  if (preflight.some(({ ok, name }) => !ok && /^(secret|variable) /.test(name))) core.notice(whyMissing(trigger));
}
