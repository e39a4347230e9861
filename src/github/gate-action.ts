import * as core from '@actions/core';
import { input, perform } from './action.js';
import { judge } from './gate.js';
import { print } from './log.js';
import { publish } from './publish.js';
import { fetchReports } from './reports.js';
import { gateSummary } from './summary/gate.js';

async function gate(): Promise<number> {
  const judgement = judge(input('needs'));
  const { reasons, outline, waves } = judgement;
  for (const reason of reasons) core.error(reason);
  if (!reasons.length) print(outline?.skipped ? 'Only docs changed.' : 'Every planned lane passed.');

  const started = waves.filter(({ result }) => result && result !== 'skipped').flatMap(({ jobs }) => jobs);
  const reports = await fetchReports(started.map((job) => job.report));
  await publish(() => gateSummary(judgement, reports), outline?.call);
  return reasons.length ? 1 : 0;
}

export const main = (): Promise<void> => perform(gate);
