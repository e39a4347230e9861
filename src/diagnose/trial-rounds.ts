// Runs the search's trials round by round: reports progress, reads their outcomes, and keeps to the time budget.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { runsDir } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';
import { throwIfBroken } from '../verify/trial.js';
import type { RunEvent } from '../run/types.js';
import { type TrialRunner, shardOf } from './trial-runner.js';
import { kindOfError } from './differences.js';
import { ALONE, keyOf, type Outcome, type RunTrials, type Trial } from './trial-log.js';
import type { DiagnoseOptions, Diagnosis } from './types.js';

const BUDGET_MS = 600_000;

function outcomeOf(row: Row | undefined): Outcome | undefined {
  if (row?.status === 'fail' || row?.flaky) return 'fail';
  return row?.status === 'pass' ? 'pass' : undefined;
}

export class TrialRounds {
  /** The record of the first trials. */
  first?: RunRecord;
  private readonly runs: string[] = [];
  private readonly failures = new Map<string, Diagnosis['evidence']>();
  private readonly otherFailures = new Map<string, Row[]>();
  private readonly told = new Set<string>();
  private readonly signal: AbortSignal;

  constructor(
    private readonly options: DiagnoseOptions,
    private readonly runner: TrialRunner,
    private readonly test: Row,
  ) {
    const budget = AbortSignal.timeout(options.budgetMs ?? BUDGET_MS);
    this.signal = AbortSignal.any([budget, ...(options.signal ? [options.signal] : [])]);
  }

  readonly runTrials: RunTrials = async (trials, doing) => {
    let round = await this.round(trials, doing);
    if (!this.first) {
      if (await this.leavesSandboxes(round.outcomes)) round = await this.round(trials, doing);
      this.first = round.record;
      if (!round.outcomes.some(Boolean) && !this.signal.aborted) this.refuse(round.record);
    }
    return { outcomes: round.outcomes, isLast: this.signal.aborted };
  };

  evidenceOf(trial: Trial): Diagnosis['evidence'] {
    return this.failures.get(keyOf(trial));
  }

  /** The other tests that failed in the latest run of this trial. */
  othersFailed(trial: Trial): Row[] {
    return this.otherFailures.get(keyOf(trial)) ?? [];
  }

  /** Removes the trials' records, except the run `kept`. */
  discard(kept?: string): void {
    for (const id of this.runs.filter((other) => other !== kept))
      fs.rmSync(path.join(runsDir(this.options.plan.root), id), { recursive: true, force: true });
  }

  /** Stops using sandboxes if the test ends differently outside one: its lane may need something that a sandbox shuts out. */
  private async leavesSandboxes(inside: (Outcome | undefined)[]): Promise<boolean> {
    const { runner } = this;
    if (inside.includes('pass') || !runner.addsSandboxes || this.signal.aborted) return false;
    const errorKind = (): string => kindOfError(this.evidenceOf(ALONE)?.error ?? '');
    const kindInside = errorKind();
    runner.unsandboxed =
      'The test ends otherwise in one. If it needs a port of this machine, name it in `shared-ports`.';
    const [outside] = (await this.round([ALONE], 'alone, with no sandbox')).outcomes;
    const differs = outside === 'pass' || errorKind() !== kindInside;
    if (!differs) runner.unsandboxed = undefined;
    return differs;
  }

  private async round(
    trials: Trial[],
    doing: string,
  ): Promise<{ record: RunRecord; outcomes: (Outcome | undefined)[] }> {
    const { options, test, signal } = this;
    const progress = { doing, total: trials.length, done: 0, failed: 0 };
    const onEvent = (event: RunEvent): void => {
      const isNews = event.type === 'notice' && event.level === 'warning' && !this.told.has(event.message);
      if (isNews && this.told.add(event.message)) options.onEvent?.(event);
      if (event.type !== 'lane-end' || signal.aborted) return;
      progress.done++;
      if (outcomeOf(event.rows.find(({ id }) => id === test.id)) === 'fail') progress.failed++;
      options.onProgress?.({ ...progress });
    };
    options.onProgress?.({ ...progress });
    const record = await this.runner.run(trials, { signal, onEvent });
    this.runs.push(record.id);
    options.signal?.throwIfAborted();
    const outcomes = trials.map((trial, at) => {
      const rows = record.results.filter(({ shard }) => shard === shardOf(at, trials.length));
      const row = rows.find(({ id }) => id === test.id);
      this.otherFailures.set(
        keyOf(trial),
        rows.filter((other) => other !== row && hasFailed(other)),
      );
      const outcome = outcomeOf(row);
      if (outcome === 'fail') this.failures.set(keyOf(trial), { run: record.id, error: row?.error?.message ?? '' });
      return outcome;
    });
    return { record, outcomes };
  }

  /** Says why the test had no turn in any trial, and keeps the run that shows it. */
  private refuse(record: RunRecord): never {
    this.runs.splice(this.runs.indexOf(record.id), 1);
    throwIfBroken(record);
    const row = record.results.find(({ id }) => id === this.test.id);
    const blocker = record.results.find(({ id }) => row?.blockedBy.includes(id));
    const why = blocker ? `"${blocker.title}" (${blocker.id}) fails before it.` : row?.notes;
    throw new HarnessError('usage', `"${this.test.title}" does not run here. ${why || 'It is no longer in its lane.'}`);
  }
}
