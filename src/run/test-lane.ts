// Gives each selected test of a ready lane its turn: the automated ones, then those that need a person.
import path from 'node:path';
import type { Context, Env } from '../base/context.js';
import type { TestCase } from '../plan/catalog.js';
import type { Decision } from '../plan/select.js';
import type { Lane } from '../plan/types.js';
import { limitArgs } from '../playwright/project.js';
import type { Row } from '../record/types.js';
import { type Assignment, selectedTests, setupFor } from './assignment.js';
import type { Chooser } from './chooser.js';
import { type Outcome, rowOf } from '../record/rows.js';
import type { Runner } from './stack-runner.js';
import type { LaneRef, RunEvent, RunOptions } from './types.js';

const IN_WINDOW = ['--headed', '--workers=1', '--timeout=0', '--retries=0'];

/** The rows of the tests that are settled without running. */
export function settledRows(ref: LaneRef, decisions: Decision[]): Row[] {
  return decisions.flatMap(({ test, action, reason: notes }) => {
    if (action === 'skip') return rowOf(ref, test, { status: 'skipped', notes });
    return action === 'unattended'
      ? rowOf(ref, test, { status: 'not-run', excused: 'unattended', blockedBy: ['person'], notes })
      : [];
  });
}

/** A row for each selected test that has no row yet, and for the set-up that such tests would have brought. */
export function notRunRows(
  ref: LaneRef,
  { catalog, decisions }: Assignment,
  blockedBy: string[],
  have: Row[] = [],
): Row[] {
  const known = new Set(have.map((row) => row.id));
  const tests = selectedTests({ decisions }).filter((test) => !known.has(test.id));
  const setup = setupFor(catalog, tests).filter((test) => !known.has(test.id));
  return [
    ...setup.map((test) => rowOf(ref, test, { status: 'not-run', blockedBy, setup: true })),
    ...tests.map((test) => rowOf(ref, test, { status: 'not-run', blockedBy })),
  ];
}

/** A lane whose stack is ready. */
export interface Testing {
  ctx: Context;
  lane: Lane;
  ref: LaneRef;
  /** The lane's folder in the record. */
  dir: string;
  env: Env;
  /** The variables by which the global setup finds a browser. */
  browserEnv: Env;
  runner: Runner;
  chooser: Chooser;
  emit(event: RunEvent): void;
}

export async function testLane(options: RunOptions, testing: Testing): Promise<Outcome> {
  const { lane, ctx, ref, runner, chooser, emit } = testing;
  const drive = (action: 'run' | 'assisted', args: string[]): Promise<Outcome> => {
    const folder = action === 'run' ? '' : action;
    const order = {
      dir: path.join(testing.dir, folder),
      label: [ref.lane, ref.shard?.replace('/', '-of-'), folder].filter(Boolean).join('.'),
      args,
      env: { ...testing.browserEnv, ...options.testEnv },
      observers: options.observers,
    };
    const kind = lane.command ? 'command' : 'playwright';
    return runner.run({ kind, ...order }, { answer: (question) => chooser.answer(question, action), emit });
  };
  const limits = limitArgs(lane.workers ?? ctx.env.E2E_WORKERS, lane.retries ?? ctx.env.E2E_RETRIES);
  // In a trial, tests may fail on purpose.
  const first = await drive('run', options.adHoc ? [...limits, '--max-failures=0'] : limits);
  const { own } = chooser;
  // Where a spec does not load, a lane that seems to lack tests is only the consequence.
  const hasLoaded = own && !first.problems.length;
  const problems = chooser.problems.length && (hasLoaded || !own) ? [...chooser.problems] : first.problems;
  if (!own) return { rows: first.rows, problems };

  const rows = new Map(first.rows.map((row) => [row.id, row]));
  for (const action of ['assisted', 'manual'] as const) {
    const tests = own.decisions.filter((decision) => decision.action === action).map(({ test }) => test);
    if (!tests.length || ctx.signal.aborted || problems.length) continue;
    const titles = tests.map(({ title }) => title);
    if (action === 'assisted') await options.person?.ready(titles, ctx.signal).catch(() => undefined);
    const outcome =
      action === 'assisted'
        ? await drive(action, IN_WINDOW)
        : { rows: await askPerson(options, testing, tests), problems: [] };
    problems.push(...outcome.problems);
    // Set-up runs once per process; its first failure stands.
    for (const row of outcome.rows) if ((rows.get(row.id)?.status ?? 'pass') === 'pass') rows.set(row.id, row);
  }
  const nothingRan = first.problems.length > 0 && !first.rows.some((row) => row.startedAt);
  const unloaded = (nothingRan ? chooser.emptyFiles : []).map((file) =>
    rowOf(ref, file, { status: 'not-run', blockedBy: ['playwright'] }),
  );
  return { rows: [...rows.values(), ...unloaded], problems };
}

async function askPerson({ person }: RunOptions, { ctx, ref, env, emit }: Testing, tests: TestCase[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const test of tests) {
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
