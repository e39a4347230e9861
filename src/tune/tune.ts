// Runs lanes as they are and with faster settings, and proposes the plan lines that leave every result as it was.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readConfigSource } from '../adopt/config-source.js';
import { readText } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import { readDocument } from '../plan/document.js';
import { PLAN_FILE } from '../plan/locate.js';
import { normalize } from '../plan/normalize.js';
import { applyProfile } from '../plan/profile.js';
import type { PlanSource } from '../plan/schema.js';
import type { Lane, Plan } from '../plan/types.js';
import { lanesOf, selectWaves } from '../plan/waves.js';
import { REUSE_CONTEXT_VARIABLE } from '../playwright/inside/reuse-context.js';
import type { RunRecord } from '../record/types.js';
import { listTests } from '../run/list.js';
import { runPlan } from '../run/run.js';
import type { RunOptions, SessionOptions } from '../run/types.js';
import { type Cost, costsOf } from './costs.js';
import { applyEdits, type Edit, editText, planLines } from './edits.js';
import { type Findings, Search, type TrialOrder } from './search.js';

export interface LaneTuning extends Findings {
  lane: string;
  tests: number;
  costs: Cost[];
}

export interface Tuning {
  lanes: LaneTuning[];
  /** The proposed keys of the plan, as YAML. */
  lines: string[];
  /** Puts them into the plan's file, and returns its path. */
  write(): string;
}

/** Without names, it tunes the Playwright lanes that a run would take. */
export async function tune(options: SessionOptions, names: string[]): Promise<Tuning> {
  const { plan } = options;
  const chosen = lanesOf(selectWaves(plan, names));
  const refused = chosen.find(({ command }) => command && names.length);
  const lanes = chosen.filter(({ command }) => !command);
  if (refused || !lanes.length) {
    const message = refused ? `The lane ${refused.name} runs a command.` : 'The plan has no Playwright lane.';
    throw new HarnessError('usage', message, { fix: '`tune` tries settings of Playwright lanes.' });
  }
  const source = sourceOf(plan.file);
  const tunings: LaneTuning[] = [];
  const edits: Edit[] = [];
  for (const lane of lanes) {
    await warmUp(options, lane);
    const run = (order: TrialOrder): Promise<RunRecord> =>
      runTrial(options, `${lane.name}: ${order.name}`, {
        plan: applyProfile(normalize(applyEdits(source, order.edits), plan.root, plan.file), plan.profile?.name),
        selection: { lanes: order.lanes, files: order.files },
        testEnv: order.reuseContext ? { [REUSE_CONTEXT_VARIABLE]: '1' } : undefined,
      });
    const { found, record, edits: own } = await new Search({ source, lane, run }).find();
    const commands = lane.webServer && lane.config ? readConfigSource(lane.config).serverCommands : [];
    const tests = record.results.filter(({ setup }) => !setup).length;
    tunings.push({ lane: lane.name, tests, ...found, costs: costsOf(record, commands) });
    edits.push(...own);
  }
  return { lanes: tunings, lines: planLines(source, edits), write: () => writePlan(plan, source, edits) };
}

function sourceOf(file: string | undefined): PlanSource {
  return file && fs.existsSync(file) ? readDocument(file, path.basename(file)).source : {};
}

async function runTrial(options: SessionOptions, name: string, more: Partial<RunOptions>): Promise<RunRecord> {
  options.onEvent?.({ type: 'notice', level: 'info', message: `Trying ${name}` });
  const record = await runPlan({ ...options, ...more, trial: true });
  options.signal?.throwIfAborted();
  return record;
}

/** One test fills the caches. Otherwise the first trial would pay for builds, and each later one look like a gain. */
async function warmUp(options: SessionOptions, { name }: Lane): Promise<void> {
  const [lane] = (await listTests({ ...options, selection: { lanes: [name] } })).waves.flatMap(({ lanes }) => lanes);
  const test = lane?.tests.find(({ setup, action }) => !setup && action === 'run');
  const one = test && (lane?.listed ? { ids: [test.id] } : { files: [test.file] });
  await runTrial(options, `${name}: a first test, to fill the caches`, { selection: { lanes: [name], ...one } });
}

function writePlan(plan: Plan, tuned: PlanSource, edits: Edit[]): string {
  const file = plan.file ?? path.join(plan.root, PLAN_FILE);
  const refuse = (why: string): HarnessError =>
    new HarnessError('usage', `${path.basename(file)} was left as it is: ${why}.`, { fix: 'Add the lines by hand.' });
  if (!isDeepStrictEqual(sourceOf(file), tuned)) throw refuse('it changed while the trials ran');
  if (fs.existsSync(file) && !isUtf8(fs.readFileSync(file))) throw refuse('it is not saved as UTF-8');
  const text = editText(readText(file), edits);
  if (text === undefined) throw refuse('an anchor, an alias or its encoding keeps these lines from being added alone');
  writeAtomically(fs.existsSync(file) ? fs.realpathSync(file) : file, text);
  return file;
}
