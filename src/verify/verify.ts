// Proves that a spec's tests can fail: two plain replays, then negative controls, each on a fresh stack.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { projectFile } from '../base/files.js';
import type { RunOptions, SessionOptions } from '../run/types.js';
import { type Control, type Finding, isRefused, judgeControls, judgeReplays } from './judge.js';
import type { Suppressions, Trace } from '../playwright/inside/verify-protocol.js';
import { play, type Round } from './round.js';

export interface VerifyOptions extends SessionOptions, Pick<RunOptions, 'testEnv'> {
  /** Relative to the plan's folder. */
  spec: string;
  lane?: string;
  /** Lines of assertions that must each fail without the action before them. Default: each test's final one. */
  checkpoints?: number[];
  /** A plain replay that the caller has made already. It counts as the first. */
  replay?: Round;
  onRound?: (name: string) => void;
}

export interface VerifiedTest extends Finding, Pick<Trace, 'title' | 'project' | 'line'> {
  /** The run whose evidence shows why the test was refused. */
  run?: string;
}

export interface Verification {
  spec: string;
  /** No test was refused. */
  ok: boolean;
  tests: VerifiedTest[];
}

export async function verifySpec(options: VerifyOptions): Promise<Verification> {
  const file = projectFile(options.plan.root, options.spec);
  const spec = path.relative(options.plan.root, file);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new HarnessError('usage', `There is no spec ${spec}.`, {
      fix: 'Give the path of one spec file, with no line number. `e2e-harness inspect` lists them.',
    });
  }
  const round = (name: string, suppressions?: Suppressions): Promise<Round> => {
    options.onRound?.(name);
    return play(options, file, suppressions);
  };

  const replays = [options.replay ?? (await round('replay 1 of 2')), await round('replay 2 of 2')];
  const tests = new Map(replays.flatMap(({ traces }) => [...traces]));
  const findings = new Map<string, Finding & { run?: string }>();
  const pending = new Map<string, Control[]>();
  for (const id of tests.keys()) {
    const judged = judgeReplays(
      replays.map(({ traces }) => traces.get(id)),
      options.checkpoints,
    );
    const run = replays.find(({ traces }) => traces.get(id)?.status === 'failed')?.run;
    if (Array.isArray(judged)) pending.set(id, judged);
    else findings.set(id, { ...judged, run });
  }

  while (pending.size) {
    const next = new Map([...pending].map(([id, [control]]) => [id, control!]));
    const suppressions = Object.fromEntries([...next].map(([id, { action }]) => [id, action]));
    const control = await round('negative control, in which the tests should fail', suppressions);
    for (const [id, judged] of judgeControls(next, control.traces, control.recovered)) {
      const later = pending.get(id)!.slice(1);
      if ('action' in judged) {
        pending.set(id, [judged, ...later]);
        continue;
      }
      const refused = isRefused(judged.outcome);
      findings.set(id, { ...judged, run: refused ? control.run : undefined });
      if (refused || !later.length) pending.delete(id);
      else pending.set(id, later);
    }
  }

  const results = [...tests.values()]
    .map(({ id, title, project, line }) => ({ title, project, line, ...findings.get(id)! }))
    .sort((a, b) => a.line - b.line);
  if (results.every(({ outcome }) => outcome === 'skipped'))
    throw new HarnessError('product', `No test of ${spec} ran.`);
  return { spec, ok: !results.some(({ outcome }) => isRefused(outcome)), tests: results };
}
