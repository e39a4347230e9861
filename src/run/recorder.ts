// Puts a run's record together and writes it.
import fs from 'node:fs';
import path from 'node:path';
import { toHarnessError } from '../base/errors.js';
import { removeWith } from '../base/files.js';
import { Scope } from '../base/scope.js';
import { watch } from '../base/watchdog.js';
import type { Commit } from '../workspace/git.js';
import { writeRecord } from '../record/store.js';
import type { Problem, RunRecord } from '../record/types.js';
import { countRows, verdictOf } from '../record/verdict.js';
import { scrubProblems, scrubRow } from './evidence.js';
import type { LaneResult } from './lane-result.js';
import { problemOf } from '../record/rows.js';
import type { Session } from './session.js';

const DRAFT = '.draft';
/** Each draft has a folder of its own, so that a draft that was cut off never spoils the previous draft. */
const PUBLISH_DRAFT = `for file in ${DRAFT}/*/run.json; do [ -e run.json ] || mv "\${file%/*}/results.csv" "$file" .; done`;

export interface RunState {
  lanes: LaneResult[];
  problems: Problem[];
  preflight: RunRecord['preflight'];
  interrupted: boolean;
  commit?: Commit;
  cleanupFailures?: string[];
}

export class Recorder {
  private readonly startedAt = new Date().toISOString();
  private readonly drafting = new Scope();
  private drafts = 0;

  constructor(
    private readonly session: Session,
    private readonly dir: string,
    private readonly selection: RunRecord['selection'],
  ) {
    removeWith(this.drafting, path.join(dir, DRAFT));
    this.drafting.defer(
      watch({ kind: 'command', command: PUBLISH_DRAFT, cwd: dir, env: { PATH: session.ctx.env.PATH ?? '' } }),
    );
  }

  /** Writes what is known so far as a draft, which becomes the record only if the harness is killed. */
  draft(state: Omit<RunState, 'interrupted'>): void {
    try {
      const folder = (number: number): string => path.join(this.dir, DRAFT, String(number));
      writeRecord(folder(this.drafts + 1), this.compose({ ...state, interrupted: true }));
      fs.rmSync(folder(this.drafts++), { recursive: true, force: true });
    } catch {
      // A full disk is reported when the record itself is written.
    }
  }

  async discard(): Promise<void> {
    await this.drafting.close();
  }

  /** A run whose record cannot be written is not green. */
  async write(state: RunState): Promise<{ record: RunRecord; files: string[] }> {
    const record = this.compose(state);
    const save = async (): Promise<string[]> => writeRecord(this.dir, record);
    try {
      // On a full disk, the draft's space may be enough for the record.
      return { record, files: await save().catch(() => this.discard().then(save)) };
    } catch (error) {
      const problem = problemOf(toHarnessError(error, 'record'));
      return { record: this.compose({ ...state, problems: [...state.problems, problem] }), files: [] };
    } finally {
      await this.discard();
    }
  }

  compose(state: RunState): RunRecord {
    const { plan, runId, tools, built, timings, ctx } = this.session;
    const { commit, interrupted, preflight, cleanupFailures = [] } = state;
    // Scrubbed again, because a later lane's traces may have taught more.
    const lanes = state.lanes.map(({ record }) => ({
      ...record,
      problems: scrubProblems(record.problems, ctx.secrets),
    }));
    const results = state.lanes.flatMap(({ rows }) => rows.map((row) => scrubRow(row, ctx.secrets)));
    const problems = scrubProblems(state.problems, ctx.secrets);
    const failures = ctx.secrets.scrubValue([
      ...new Set([...state.lanes.flatMap((lane) => lane.cleanupFailures), ...cleanupFailures]),
    ]);
    return {
      version: 1,
      id: runId,
      verdict: verdictOf({ interrupted, lanes, results, problems }),
      counts: countRows(results),
      startedAt: this.startedAt,
      endedAt: new Date().toISOString(),
      plan: { name: plan.name, file: plan.file && path.basename(plan.file), profile: plan.profile?.name },
      commit: commit && { sha: commit.sha, branch: commit.branch, dirty: commit.dirty },
      selection: { ...this.selection, filters: ctx.secrets.scrubValue(this.selection.filters) },
      tools,
      builds: [...built.values()].map(({ name, fingerprint, hit }) => ({ name, fingerprint, hit })),
      preflight: preflight.map((finding) => ({ ...finding, seen: ctx.secrets.scrub(finding.seen) })),
      problems,
      lanes,
      results,
      timings,
      cleanup: { ok: !failures.length, failures },
    };
  }
}
