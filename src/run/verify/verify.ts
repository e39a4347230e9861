// Proves that a spec's tests can fail: two plain replays, then negative controls, each on a fresh stack.
import fs from 'node:fs';
import path from 'node:path';
import { runtimeFile } from '../../base/assets.js';
import { HarnessError } from '../../base/errors.js';
import { projectFile, tempDir } from '../../base/files.js';
import { Scope } from '../../base/scope.js';
import type { Row, RunRecord } from '../../record/types.js';
import { runPlan } from '../run.js';
import type { SessionOptions } from '../types.js';
import { type Control, type Finding, isRefused, judgeControl, judgeReplays } from './judge.js';
import { DIR_VARIABLE, SUPPRESS_FILE, type Suppressions, type Trace, TRACES_FILE } from './protocol.js';
import { throwIfBroken } from './trial.js';

export interface VerifyOptions extends SessionOptions {
  /** Relative to the plan's folder. */
  spec: string;
  lane?: string;
  /** Lines of assertions that must each fail without the action before them. Default: each test's final one. */
  checkpoints?: number[];
  onRound?: (name: string) => void;
}

export interface VerifiedTest extends Finding, Pick<Trace, 'title' | 'project' | 'line'> {
  /** The run whose evidence shows why it was refused. */
  run?: string;
}

export interface Verification {
  spec: string;
  /** No test was refused. */
  ok: boolean;
  tests: VerifiedTest[];
}

interface Round {
  record: RunRecord;
  traces: Map<string, Trace>;
}

export async function verifySpec(options: VerifyOptions): Promise<Verification> {
  const file = projectFile(options.plan.root, options.spec);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new HarnessError('usage', `There is no spec ${options.spec}.`);
  }
  const replays = [await play(options, file, 'replay 1 of 2'), await play(options, file, 'replay 2 of 2')];
  const tests = new Map(replays.flatMap(({ traces }) => [...traces]));
  const findings = new Map<string, Finding & { run?: string }>();
  const pending = new Map<string, Control[]>();
  for (const id of tests.keys()) {
    const judged = judgeReplays(
      replays.map(({ traces }) => traces.get(id)),
      options.checkpoints,
    );
    const run = replays.find(({ traces }) => traces.get(id)?.status === 'failed')?.record.id;
    if (Array.isArray(judged)) pending.set(id, judged);
    else findings.set(id, { ...judged, run });
  }

  // A failed test takes the rest of its serial group with it, so those get their turn in a later round.
  while (pending.size) {
    const { record, traces } = await play(options, file, 'negative control', suppressionsOf(pending));
    const judged = [...pending].map(([id, controls]) => ({
      id,
      controls,
      finding: judgeControl(controls[0]!, traces.get(id)),
    }));
    const stuck = judged.every(({ finding }) => !finding);
    for (const { id, controls, finding = stuck ? NEVER_REACHED : undefined } of judged) {
      if (!finding) continue;
      const refused = isRefused(finding.outcome);
      findings.set(id, { ...finding, run: refused ? record.id : undefined });
      controls.shift();
      if (refused || !controls.length) pending.delete(id);
    }
  }

  const results = [...tests.values()]
    .map(({ id, title, project, line }) => ({ title, project, line, ...findings.get(id)! }))
    .sort((a, b) => a.line - b.line);
  const spec = path.relative(options.plan.root, file);
  if (results.every(({ outcome }) => outcome === 'skipped'))
    throw new HarnessError('product', `No test of ${spec} ran.`);
  return { spec, ok: !results.some(({ outcome }) => isRefused(outcome)), tests: results };
}

const NEVER_REACHED: Finding = { outcome: 'flaky', detail: 'A third run did not get as far as its last action.' };

function suppressionsOf(pending: Map<string, Control[]>): Suppressions {
  const entries = [...pending].map(([id, [control]]) => {
    const { site, nth, retried } = control!.action;
    return [id, { site, nth: retried ? 1 : nth }];
  });
  return Object.fromEntries(entries) as Suppressions;
}

async function play(
  options: VerifyOptions,
  file: string,
  name: string,
  suppressions: Suppressions = {},
): Promise<Round> {
  options.onRound?.(name);
  const scope = new Scope();
  try {
    const dir = tempDir(scope, 'verify');
    fs.writeFileSync(path.join(dir, SUPPRESS_FILE), JSON.stringify(suppressions));
    fs.writeFileSync(path.join(dir, TRACES_FILE), '');
    const spec = path.relative(options.plan.root, file);
    const record = await runPlan({
      ...options,
      adHoc: true,
      // A second attempt, with its action, leaves the data that a later test may lean on. Without it, that test
      // would fail for want of the data, and look as if it needed its own action.
      adHocRetries: Object.keys(suppressions).length > 1 ? 1 : 0,
      selection: { files: [spec], lanes: options.lane ? [options.lane] : [] },
      testEnv: { [DIR_VARIABLE]: dir },
      observers: { worker: runtimeFile('verify-preload.cjs'), reporter: runtimeFile('verify-steps.cjs') },
    });
    throwIfBroken(record, options.signal);
    const lines = fs.readFileSync(path.join(dir, TRACES_FILE), 'utf8').split('\n').filter(Boolean);
    const traces = lines
      .map((line) => JSON.parse(line) as Trace)
      .filter((trace) => fs.realpathSync(trace.file) === file);
    return { record, traces: new Map(traces.map((trace) => [trace.id, withError(trace, record.results)])) };
  } finally {
    await scope.close();
  }
}

/** The record's copy of an error is the scrubbed one. */
function withError(trace: Trace, rows: Row[]): Trace {
  const row = rows.find(({ title, project }) => title === trace.title && project === trace.project);
  return { ...trace, error: row?.error?.message.split('\n').filter(Boolean).slice(0, 6).join('\n') };
}
