// Runs a command lane: any other test runner, on the lane's stack.
import fs from 'node:fs';
import path from 'node:path';
import { fullDiskIn, type HarnessError, isFullDisk } from '../../base/errors.js';
import { describeExit, runCommand } from '../../base/process.js';
import type { Scope } from '../../base/scope.js';
import { type TestCase, testId } from '../../plan/catalog.js';
import type { Lane } from '../../plan/types.js';
import type { Problem, Row } from '../../record/types.js';
import type { ReadyLane } from '../../playwright/ready-lane.js';
import { type Outcome, problemOf, rowOf } from '../../record/rows.js';
import { CommandFiles } from './files.js';

/** With less room than this, a disk counts as full. */
const LEAST_FREE_BYTES = 64 * 1024 * 1024;

/** A command lane as one test, until its JUnit file says more. */
export function commandCase(lane: Lane): TestCase {
  const id = testId('command', lane.name);
  return { id, project: '', file: '', title: lane.name, tags: [], group: id, unit: id };
}

/** `run` is the scope of the whole run. */
export async function driveCommand(
  ready: ReadyLane,
  command: NonNullable<Lane['command']>,
  run: Scope,
): Promise<Outcome> {
  const { ctx, lane, ref, env } = ready;
  const test = commandCase(lane);
  const log = ctx.log('command');
  const files = await CommandFiles.claim(ready, command, run);
  const broken = new AbortController();
  void ready.broken.then((error) => broken.abort(error));
  ready.emit({ type: 'lane-phase', phase: 'testing', ...ref });

  const start = Date.now();
  const signal = AbortSignal.any([ctx.signal, broken.signal]);
  const result = await ctx.timed('command', async (span) => {
    const exit = await runCommand({ command: command.run, cwd: command.cwd, env, log, signal }).catch(
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
    span.status = exit?.code ?? 1;
    return exit;
  });
  const evidence = [...(log.tail(1).length ? [log.file] : []), ...files.keepEvidence()];
  const whole = { startedAt: new Date(start).toISOString(), durationMs: Date.now() - start, evidence };
  const tail = log.tail();
  let breakdown = broken.signal.reason as HarnessError | undefined;
  if (result && !result.ok) {
    breakdown ??= (await ready.fault()) ?? fullDisk(ready, tail);
  }
  if (!result) {
    if (!breakdown)
      return { rows: [rowOf(ref, test, { status: 'not-run', blockedBy: ['interrupted'] })], problems: [] };
    const row = rowOf(ref, test, { ...whole, status: 'environment-fail', notes: breakdown.message });
    return { rows: [row], problems: [problemOf(breakdown)] };
  }

  const failure = (message: string, isMachine = false): Pick<Row, 'status'> & Partial<Row> => ({
    status: breakdown || isMachine ? 'environment-fail' : 'fail',
    error: { message },
    evidence,
    serviceLogs: ready.logsSince(start),
  });
  const exit = `The command ${describeExit(result)}.`;
  let report = await files.readJunit(true);
  // The runner has the last word: if it failed, what looked like a retry was another test or did not count.
  if (!result.ok && !report.cases.some(({ status }) => status === 'fail')) report = await files.readJunit(false);
  if (result.ok && report.cases.some(({ status }) => status === 'fail')) breakdown ??= await ready.fault();
  const rows = report.cases.map(({ test: reported, status, retries, durationMs, message }) => {
    const outcome = status === 'fail' ? failure(message || 'It failed.') : { status, notes: message };
    return rowOf(ref, reported, { flaky: status === 'pass' && retries > 0, durationMs, ...outcome });
  });
  if (!rows.length || report.fault) {
    const isMachine = result.code === 127 || result.code === 137 || result.signal === 'SIGKILL';
    const message = [result.ok ? '' : exit, report.fault, ...(result.ok ? [] : tail)].filter(Boolean).join('\n');
    rows.push(rowOf(ref, test, { ...whole, ...(message ? failure(message, isMachine) : { status: 'pass' }) }));
    return { rows, problems: breakdown ? [problemOf(breakdown)] : [] };
  }
  if (breakdown) return { rows, problems: [problemOf(breakdown)] };
  // A non-zero exit is red whatever the file says, and whatever is quarantined.
  const isExplained = rows.some(({ status }) => status === 'fail');
  const problem: Problem = { fault: 'product', message: exit, source: 'command', log: isExplained ? undefined : tail };
  return { rows, problems: result.ok ? [] : [problem] };
}

/** An assertion may quote "no space left on device", so the disk itself is asked too. */
function fullDisk({ ctx, env }: ReadyLane, log: string[]): HarnessError | undefined {
  const isFull = (dir?: string): boolean => {
    if (!dir || !fs.existsSync(dir)) return false;
    const { bavail, bsize, files, ffree } = fs.statfsSync(dir);
    return bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree < 100);
  };
  const error = fullDiskIn('The command', { source: 'command', log });
  return error && ([ctx.root, env.E2E_TMP, env.HOME].some(isFull) || isOverQuota(env.E2E_TMP)) ? error : undefined;
}

/** A disk's free space says nothing of a user's quota, which shows only in a write. */
function isOverQuota(dir?: string): boolean {
  if (!dir) return false;
  const probe = path.join(dir, '.quota-probe');
  try {
    fs.writeFileSync(probe, Buffer.alloc(LEAST_FREE_BYTES));
    return false;
  } catch (error) {
    return isFullDisk(error);
  } finally {
    fs.rmSync(probe, { force: true });
  }
}
