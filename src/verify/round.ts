// One run of a spec on a fresh stack, with some actions dropped, and what each test did in it.
import fs from 'node:fs';
import path from 'node:path';
import { runtimeFile } from '../base/assets.js';
import { tempDir } from '../base/files.js';
import { Scope } from '../base/scope.js';
import type { Row } from '../record/types.js';
import { runPlan } from '../run/run.js';
import type { RunOptions, SessionOptions } from '../run/types.js';
import {
  DIR_VARIABLE,
  SUPPRESS_FILE,
  type Suppressions,
  type Trace,
  TRACES_FILE,
} from '../playwright/inside/verify-protocol.js';
import { throwIfBroken } from './trial.js';

export interface Round {
  run: string;
  /** First attempts by test id, in the order in which they ended. */
  traces: Map<string, Trace>;
  /** The tests that passed a second attempt, with all their actions. */
  recovered: Set<string>;
}

export async function play(
  options: SessionOptions & Pick<RunOptions, 'testEnv'> & { lane?: string },
  file: string,
  suppressions: Suppressions = {},
): Promise<Round> {
  const dropped = Object.keys(suppressions).length;
  const scope = new Scope();
  try {
    const dir = tempDir(scope, 'verify');
    fs.writeFileSync(path.join(dir, SUPPRESS_FILE), JSON.stringify(suppressions));
    fs.writeFileSync(path.join(dir, TRACES_FILE), '');
    const record = await runPlan({
      ...options,
      // In a control, a test that rightly fails would be announced as failed or flaky.
      onEvent: (event) => (dropped && event.type === 'test-end' ? undefined : options.onEvent?.(event)),
      adHoc: true,
      // A second attempt, with its action, leaves the data that a later test may lean on. Without it, that test
      // would fail for want of the data, and look as if it needed its own action.
      adHocRetries: dropped > 1 ? 1 : 0,
      selection: { files: [path.relative(options.plan.root, file)], lanes: options.lane ? [options.lane] : [] },
      testEnv: { ...options.testEnv, [DIR_VARIABLE]: dir },
      observers: { worker: runtimeFile('verify-preload.cjs'), reporter: runtimeFile('verify-steps.cjs') },
    });
    throwIfBroken(record, options.signal);
    const lines = fs.readFileSync(path.join(dir, TRACES_FILE), 'utf8').split('\n').filter(Boolean);
    const all = lines.map((line) => JSON.parse(line) as Trace).filter((trace) => fs.realpathSync(trace.file) === file);
    return {
      run: record.id,
      traces: new Map(all.filter(({ retry }) => !retry).map((trace) => [trace.id, withError(trace, record.results)])),
      recovered: new Set(all.filter(({ retry, status }) => retry && status === 'passed').map(({ id }) => id)),
    };
  } finally {
    await scope.close();
  }
}

/** Takes the error from the record, where it is scrubbed. */
function withError(trace: Trace, rows: Row[]): Trace {
  const row = rows.find(({ title, project }) => title === trace.title && project === trace.project);
  return { ...trace, error: row?.error?.message.split('\n').filter(Boolean).slice(0, 6).join('\n') };
}
