// `run`: runs one plan, or with `--all` every plan under this folder.
import path from 'node:path';
import { HarnessError } from '../../base/errors.js';
import { listFiles } from '../../workspace/files.js';
import { loadPlan } from '../../plan/load.js';
import type { Automation, Risk } from '../../plan/types.js';
import { latestRecord } from '../../record/store.js';
import { EXIT_CODES, exitCodeOf } from '../../record/verdict.js';
import { OnlyDocsChanged } from '../../run/changed.js';
import { runPlan } from '../../run/run.js';
import { skipping } from '../../skip/skip.js';
import type { Selection } from '../../run/types.js';
import { personAtTerminal } from '../person.js';
import { printReport, removeOldJunit, writeJunit } from '../report.js';
import { type CommonFlags, withProgress } from '../session.js';
import { print, printJson } from '../terminal.js';
import { listRun } from './list.js';

export interface RunFlags extends CommonFlags {
  list?: boolean;
  all?: boolean;
  keepGoing?: boolean;
  partial?: boolean;
  skip?: boolean;
  junit?: string;
  tag?: string[];
  id?: string[];
  maxRisk?: Risk;
  automation?: Automation[];
  failed?: boolean;
  changed?: string | true;
}

/** With `--all`, the exit code is the first of these that any plan gave. */
const WORST_FIRST = [EXIT_CODES.interrupted, EXIT_CODES.usage, EXIT_CODES.fail, EXIT_CODES['environment-fail']];

export async function runCommand(lanes: string[], flags: RunFlags): Promise<number> {
  const { tag: tags, id: ids, maxRisk, automation, failed, changed } = flags;
  const selection: Selection = { lanes, tags, ids, maxRisk, automation, failed, changed };
  if (flags.junit && !flags.list) removeOldJunit(flags.junit);
  const plans = flags.all ? await findPlans(lanes, flags) : [flags.plan];
  const results: { code: number; json: unknown }[] = [];
  for (const plan of plans) {
    if (results.some(({ code }) => code === EXIT_CODES.interrupted)) break;
    if (flags.all) print([`[e2e] plan ${plan}`], process.stderr);
    const profile = flags.profile ?? (failed ? latestProfile(plan) : undefined);
    const result = (flags.list ? listRun : runOne)(selection, { ...flags, plan, profile });
    results.push(await result.catch((error: unknown) => skipForDocs(error, flags)));
  }
  if (flags.json) printJson(flags.all ? results.map(({ json }) => json) : results[0]?.json);
  return WORST_FIRST.find((code) => results.some((result) => result.code === code)) ?? EXIT_CODES.pass;
}

/** `--failed` runs the tests under the profile that they failed with. */
function latestProfile(file: string | undefined): string | undefined {
  const { root, name } = loadPlan({ cwd: process.cwd(), file });
  return latestRecord(root, name)?.record.plan.profile;
}

async function runOne(selection: Selection, flags: RunFlags): Promise<{ code: number; json: unknown }> {
  const { keepGoing, partial } = flags;
  const allowReuse = flags.skip === false ? false : undefined;
  const { record, root } = await withProgress(flags, async (options, progress) => ({
    record: await runPlan(
      {
        ...options,
        selection,
        keepGoing,
        partial,
        allowReuse,
        person: personAtTerminal(progress),
      },
      skipping,
    ),
    root: options.plan.root,
  }));
  printReport(record, root, flags);
  if (flags.junit) await writeJunit(flags.junit, record);
  return { code: exitCodeOf(record), json: record };
}

/** No record is left, since nothing was tested. */
async function skipForDocs(error: unknown, flags: RunFlags): Promise<{ code: number; json: unknown }> {
  if (!(error instanceof OnlyDocsChanged)) throw error;
  print([error.message], flags.json ? process.stderr : process.stdout);
  // A later step may require the file.
  if (flags.junit && !flags.list)
    await writeJunit(flags.junit, { id: '', plan: { name: '' }, lanes: [], results: [], problems: [] });
  return { code: EXIT_CODES.pass, json: { verdict: 'skipped', reason: 'docs' } };
}

/** Every plan in and under this folder that git does not ignore. All are checked before any runs. */
async function findPlans(lanes: string[], { profile }: RunFlags): Promise<string[]> {
  if (lanes.length) throw new HarnessError('usage', '--all runs whole plans, and takes no lane names.');
  const plans = await listFiles(process.cwd(), ['**/e2e-harness.yml', '**/e2e-harness.*.yml', '**/e2e-harness.yaml']);
  if (!plans.length)
    throw new HarnessError('usage', 'There is no e2e-harness.yml or e2e-harness.NAME.yml in or under this folder.');
  for (const file of plans)
    loadPlan(file.endsWith('.yaml') ? { cwd: path.dirname(file) } : { cwd: process.cwd(), file }, { profile });
  return plans;
}
