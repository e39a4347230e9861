// The outputs that tell a later step or job how the tests went.
import * as core from '@actions/core';
import type { Counts, Verdict } from '../record/types.js';
import { MAX_FAILED_TESTS, type JobReport } from './summary/job-report.js';

export function setResults(verdict: Verdict | 'skipped', counts: Counts, failed: JobReport['failedTests']): void {
  core.setOutput('verdict', verdict);
  core.setOutput('counts', JSON.stringify(counts));
  core.setOutput('failed-tests', JSON.stringify(failed.slice(0, MAX_FAILED_TESTS)));
}
