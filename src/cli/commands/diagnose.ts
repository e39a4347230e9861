// `diagnose`: finds out why a test failed.
import { diagnose } from '../../diagnose/diagnose.js';
import { runToDiagnose } from '../../diagnose/recorded.js';
import { loadPlan } from '../../plan/load.js';
import { EXIT_CODES } from '../../record/verdict.js';
import { diagnosisLines, progressLine } from '../../render/diagnosis.js';
import { invocationHere } from '../invocation.js';
import { runNameOf, withRun } from '../open.js';
import { type CommonFlags, withProgress } from '../session.js';
import { colorsFor, print, printJson } from '../terminal.js';

export interface DiagnoseFlags extends CommonFlags {
  run?: string;
  lane?: string;
  budget?: number;
  stacks?: number;
}

/** Exits with 0 for any finding, even that the test is broken. */
export async function diagnoseCommand(test: string, flags: DiagnoseFlags): Promise<number> {
  const { lane, budget: budgetMs, stacks } = flags;
  const run = flags.run ?? runToDiagnose(loadPlan({ cwd: process.cwd(), file: flags.plan }), test, lane);
  const opened = await withRun(run, flags, async (found) => found);
  const { record, jobs } = opened;
  const diagnosis = await withProgress({ ...flags, profile: record.plan.profile }, (options, { onEvent }) =>
    diagnose({
      ...options,
      record,
      jobs,
      runName: runNameOf(opened, run),
      test,
      lane,
      budgetMs,
      stacks,
      onProgress: (progress) => onEvent({ type: 'notice', level: 'info', message: progressLine(progress) }),
    }),
  );
  if (flags.json) printJson(diagnosis);
  else print(diagnosisLines(diagnosis, colorsFor(process.stdout), invocationHere(flags)));
  return EXIT_CODES.pass;
}
