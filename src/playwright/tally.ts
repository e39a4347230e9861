// Turns the attempts of one Playwright process into rows, one for each planned test.
import type { HarnessError } from '../base/errors.js';
import { type Catalog, supportingProjects, type TestCase } from '../plan/catalog.js';
import type { Row, RowAttempt } from '../record/types.js';
import { type LaneRef, rowOf } from '../record/rows.js';
import type { Attempt } from './protocol.js';

const RELATIVE_URL = /(goto|apiRequestContext\.\w+): .*invalid URL/i;
const NO_BASE_URL = 'The config has no baseURL: set `playwright.base-url` in the plan.';

interface Entry {
  test: TestCase;
  attempts: (Attempt & Pick<Row, 'serviceLogs'>)[];
  /** When the running attempt started. */
  since?: number;
  /** The environment broke while the test ran. */
  victim?: boolean;
}

export function isFailure({ status, expected }: Attempt): boolean {
  return status !== expected && status !== 'skipped' && status !== 'interrupted';
}

function recorded(attempt: Entry['attempts'][number]): RowAttempt {
  const { status, worker, startedAt, durationMs, attachments, error, serviceLogs, loginExpired } = attempt;
  const common = { worker, startedAt: new Date(startedAt).toISOString(), durationMs, attachments };
  if (isFailure(attempt)) return { status: 'fail', ...common, error, serviceLogs, loginExpired };
  return { status: status === 'skipped' || status === 'interrupted' ? status : 'pass', ...common };
}

export class Tally {
  private readonly entries: Map<string, Entry>;
  private breakdown?: HarnessError;

  constructor(
    private readonly ref: LaneRef,
    private readonly catalog: Catalog,
    planned: TestCase[],
    /** The ids of the tests that run only for the sake of others. */
    private readonly setup = new Set<string>(),
  ) {
    this.entries = new Map(planned.map((test) => [test.id, { test, attempts: [] }]));
  }

  get size(): number {
    return this.entries.size;
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  /** Forgets tests that another stack runs. */
  drop(ids: string[]): void {
    for (const id of ids) this.entries.delete(id);
  }

  started(id: string): TestCase | undefined {
    const entry = this.entries.get(id);
    if (entry) entry.since = Date.now();
    return entry?.test;
  }

  /** Returns the test's row once no further attempt is to come. */
  ended(id: string, attempt: Attempt, serviceLogs?: Row['serviceLogs']): Row | undefined {
    const entry = this.entries.get(id);
    if (!entry) return undefined;
    entry.since = undefined;
    entry.attempts.push({ ...attempt, serviceLogs });
    const isOver = isFailure(attempt) ? !attempt.retriable : attempt.status === attempt.expected;
    return isOver ? this.rowOf(entry, () => []) : undefined;
  }

  /** The environment broke. Tests that are running now are its victims; those that start later never had their turn. */
  break(error: HarnessError): void {
    if (this.breakdown) return;
    this.breakdown = error;
    for (const entry of this.entries.values()) if (entry.since) entry.victim = true;
  }

  /** `stoppedBy` names what ended the process early, if something did. */
  rows(stoppedBy?: string): Row[] {
    const entries = [...this.entries.values()];
    if (this.breakdown && !entries.some((entry) => entry.victim && !this.passed(entry))) {
      // The environment broke between two tests, or under a test that still passed. The victim is the next test to start.
      const hit = (entry: Entry): boolean =>
        entry.since !== undefined || entry.attempts.some(({ status }) => status === 'interrupted');
      const next = entries.find((entry) => !this.passed(entry) && hit(entry));
      if (next) next.victim = true;
    }
    const failed = entries
      .filter((entry) => !this.passed(entry) && entry.attempts.some(isFailure))
      .map(({ test }) => test);
    return entries.map((entry) => this.rowOf(entry, () => this.blockersOf(entry.test, failed, stoppedBy)));
  }

  private passed({ attempts }: Entry): boolean {
    const last = attempts.findLast(({ status }) => status !== 'skipped' && status !== 'interrupted');
    return last !== undefined && !isFailure(last);
  }

  private rowOf(entry: Entry, blockers: () => string[]): Row {
    const { test, attempts, since } = entry;
    const last = attempts.at(-1);
    const failure = attempts.findLast(isFailure);
    const serviceLogs = failure?.serviceLogs;
    const startedAt = attempts[0]?.startedAt ?? since;
    const base = {
      setup: this.setup.has(test.id) || undefined,
      startedAt: startedAt === undefined ? undefined : new Date(startedAt).toISOString(),
      durationMs: attempts.reduce((sum, attempt) => sum + attempt.durationMs, since ? Date.now() - since : 0),
      evidence: attempts.flatMap((attempt) => attempt.attachments.map(({ file }) => file)),
      worker: attempts[0]?.worker,
      attempts: last && attempts.map(recorded),
      metrics: last?.metrics,
      error: failure?.error,
      serviceLogs,
    };
    const row = (outcome: Pick<Row, 'status'> & Partial<Row>): Row => rowOf(this.ref, test, { ...base, ...outcome });
    if (this.passed(entry)) return row({ status: 'pass', flaky: failure !== undefined });
    if (entry.victim && this.breakdown) {
      const { message, source, log } = this.breakdown;
      const logs = source && log?.length ? { ...serviceLogs, [source]: log } : serviceLogs;
      return row({
        status: 'environment-fail',
        notes: message,
        error: failure?.error ?? { message },
        serviceLogs: logs,
      });
    }
    if (failure) {
      const message = failure.status === 'passed' ? 'It passed, but is marked as expected to fail.' : 'It failed.';
      const baseUrl = this.catalog.projects.find(({ name }) => name === test.project)?.baseURL;
      const notes = !baseUrl && RELATIVE_URL.test(failure.error?.message ?? '') ? NO_BASE_URL : '';
      return row({ status: 'fail', error: failure.error ?? { message }, notes });
    }
    if (last?.status === 'skipped' && last.expected === 'skipped') {
      return row({ status: 'skipped', notes: last.skipReason ?? 'The spec skips it.' });
    }
    return rowOf(this.ref, test, { status: 'not-run', setup: base.setup, blockedBy: blockers() });
  }

  private blockersOf(test: TestCase, failed: TestCase[], stoppedBy: string | undefined): string[] {
    const setup = supportingProjects(this.catalog, [test.project]);
    const near = [
      failed.filter((other) => other.group === test.group),
      failed.filter((other) => setup.has(other.project)),
    ].find((found) => found.length);
    if (stoppedBy && (!near || this.breakdown)) return [stoppedBy];
    // With no failure in the group or the set-up, a hook of its file failed, or the config's maxFailures was reached.
    const causes = near ?? [failed.find((other) => other.file === test.file) ?? failed.at(-1) ?? []].flat();
    return causes.length ? causes.map((other) => other.id) : ['playwright'];
  }
}
