// `replay`: runs again what a record ran.
import { HarnessError } from '../../base/errors.js';
import { replay, replayTest } from '../../diagnose/replay.js';
import { exitCodeOf } from '../../record/verdict.js';
import { withRun } from '../open.js';
import { printReport } from '../report.js';
import { type CommonFlags, withProgress } from '../session.js';
import { printJson } from '../terminal.js';

export interface ReplayFlags extends CommonFlags {
  lane?: string;
  shard?: string;
  stack?: number;
  id?: string;
  after?: string[];
  repeat?: number;
  cpuLoad?: boolean;
}

export async function replayCommand(run: string, flags: ReplayFlags): Promise<number> {
  const { lane, shard, stack, id, after, repeat, cpuLoad: load } = flags;
  if (!id && (after || repeat || load))
    throw new HarnessError('usage', '--after, --repeat and --cpu-load are for one test.', {
      fix: 'Name it with --id.',
    });
  const { record, jobs } = await withRun(run, flags, async (opened) => opened);
  const own = { ...flags, profile: record.plan.profile };
  const { root, result } = await withProgress(own, async (options) => ({
    root: options.plan.root,
    result: await (id
      ? replayTest({ ...options, record, jobs, lane, test: id, after, repeat, load })
      : replay({ ...options, record, jobs, lane, shard, stack })),
  }));
  printReport(result.record, root, own, result.differences);
  if (flags.json) printJson(result.record);
  return exitCodeOf(result.record);
}
