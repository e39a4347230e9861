// Gives each selected test of a ready lane its turn: the automated ones, then those that need a person.
import path from 'node:path';
import { supportingTests } from '../plan/catalog.js';
import type { Decision } from '../plan/select.js';
import type { Row } from '../record/types.js';
import { type Assignment, browserNeeds } from './assign.js';
import { driveCommand } from './command/drive.js';
import { drivePlaywright } from './playwright/drive.js';
import type { ReadyLane } from './ready-lane.js';
import { type Outcome, rowOf } from './rows.js';
import type { Session } from './session.js';
import type { LaneRef, RunOptions } from './types.js';

/** The rows of the tests that are settled without running. */
export function settledRows(ref: LaneRef, decisions: Decision[]): Row[] {
  return decisions.flatMap(({ test, action, reason: notes }) => {
    if (action === 'skip') return rowOf(ref, test, { status: 'skipped', notes });
    return action === 'unattended'
      ? rowOf(ref, test, { status: 'not-run', excused: 'unattended', blockedBy: ['person'], notes })
      : [];
  });
}

/** A row for each selected test that has none yet, and for the set-up that it would have brought. */
export function notRunRows(
  ref: LaneRef,
  { catalog, decisions }: Assignment,
  blockedBy: string[],
  have: Row[] = [],
): Row[] {
  const known = new Set(have.map((row) => row.id));
  const tests = decisions
    .filter(({ action, test }) => action !== 'left-out' && !known.has(test.id))
    .map(({ test }) => test);
  const setup = supportingTests(catalog, tests).filter((test) => !known.has(test.id));
  return [
    ...setup.map((test) => rowOf(ref, test, { status: 'not-run', blockedBy, setup: true })),
    ...tests.map((test) => rowOf(ref, test, { status: 'not-run', blockedBy })),
  ];
}

export async function testLane(
  session: Session,
  options: RunOptions,
  ready: ReadyLane,
  assignment: Assignment,
): Promise<Outcome> {
  const { lane, ctx, ref } = ready;
  if (lane.command) return driveCommand(ready, lane.command);
  const { catalog, decisions, guarded: strict } = assignment;
  const { browsers, video } = browserNeeds(assignment);
  const { observers } = options;
  const project = await session.project(lane);
  const env = { ...ready.env, ...(await session.browserEnv(lane, browsers, video)), ...options.testEnv };
  const workers = lane.workers ?? ctx.env.E2E_WORKERS;
  const retries = lane.retries ?? ctx.env.E2E_RETRIES;
  const rows = new Map<string, Row>();
  const problems: Outcome['problems'] = [];

  for (const action of ['run', 'assisted', 'manual'] as const) {
    const mine = decisions.filter((decision) => decision.action === action);
    const tests = mine.map(({ test }) => test);
    const blocker = ctx.signal.aborted ? 'interrupted' : problems[0] && (problems[0].source ?? 'playwright');
    if (!tests.length) continue;
    let found: Row[];
    if (blocker) {
      found = notRunRows(ref, { ...assignment, decisions: mine }, [blocker], [...rows.values()]);
    } else if (action === 'manual') {
      found = await askPerson(options, ready, mine);
    } else {
      const args = [
        workers && `--workers=${workers}`,
        retries !== undefined && retries !== '' && `--retries=${retries}`,
      ];
      const inWindow = ['--headed', '--workers=1', '--timeout=0', '--retries=0'];
      if (action === 'assisted')
        await options.person
          ?.ready(
            tests.map((test) => test.title),
            ctx.signal,
          )
          .catch(() => undefined);
      const how =
        action === 'run'
          ? { dir: ready.dir, args: args.filter((arg) => typeof arg === 'string' && arg !== '') as string[] }
          : { dir: path.join(ready.dir, 'assisted'), args: inWindow };
      const outcome = await drivePlaywright(ready, { project, catalog, tests, strict, env, observers, ...how });
      found = outcome.rows;
      problems.push(...outcome.problems);
    }
    // Set-up runs once per process; its first failure stands.
    for (const row of found) if ((rows.get(row.id)?.status ?? 'pass') === 'pass') rows.set(row.id, row);
  }
  return { rows: [...rows.values()], problems };
}

async function askPerson(
  { person }: RunOptions,
  { ctx, ref, env, emit }: ReadyLane,
  decisions: Decision[],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { test } of decisions) {
    const start = Date.now();
    const question = ctx.secrets.scrubValue({
      title: test.title,
      file: test.file,
      steps: test.steps ?? [],
      url: env.E2E_BASE_URL,
    });
    const answer = ctx.signal.aborted ? undefined : await person?.verdict(question, ctx.signal).catch(() => undefined);
    const notes = `A person's verdict${answer?.notes ? `: ${answer.notes}` : '.'}`;
    const given = { startedAt: new Date(start).toISOString(), durationMs: Date.now() - start, notes };
    const row = rowOf(
      ref,
      test,
      answer ? { ...given, status: answer.passed ? 'pass' : 'fail' } : { status: 'not-run', blockedBy: ['person'] },
    );
    emit({ type: 'test-end', row });
    rows.push(row);
  }
  return rows;
}
