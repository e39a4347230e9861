import path from 'node:path';
import * as core from '@actions/core';
import type { RunRecord } from '../record/types.js';
import { inWorkspace } from './event.js';
import { failuresOf, problemsOf } from './summary/digest.js';
import { clip } from './summary/html.js';

/** A step shows no more of each type. */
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
  const warnings = record.results
    .filter((row) => row.flaky)
    .map((row) => note(row.title, 'Flaky: it passed only on a retry.', row.file, row.line));
  for (const { text, properties } of errors.slice(0, MAX_ANNOTATIONS)) core.error(text, properties);
  for (const { text, properties } of warnings.slice(0, MAX_ANNOTATIONS)) core.warning(text, properties);
}
