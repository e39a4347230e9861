// Runs one wave: as many lanes at once as `concurrency` and their turns allow, and then the exclusive lanes one by one.
import { background } from '../base/async.js';
import { stackNodes } from '../plan/graph.js';
import { isGreen } from '../record/verdict.js';
import type { LaneRun } from './lane-run.js';
import type { Session } from './session.js';
import { sharedByStack } from './turns.js';

/** Starts a wave's builds, and the stacks of the lanes that go first, ahead of their turn. */
export function prepareWave(session: Session, wave: LaneRun[]): void {
  const { plan } = session;
  const wanted = wave.filter((run) => run.needsStack);
  for (const node of new Set(wanted.flatMap(({ lane }) => stackNodes(plan, lane)))) {
    if (plan.builds.has(node)) void background(session.builds.ensure(node));
  }
  const shared = wanted.filter(({ lane }) => !lane.exclusive);
  const first = shared.length ? shared.slice(0, plan.concurrency) : wanted.slice(0, 1);
  for (const run of first) if (!sharedByStack(session, run.lane)) run.prepare();
}

/** Returns whether every lane passed. `next` is the wave to prepare meanwhile. */
export async function runWave(session: Session, wave: LaneRun[], next: LaneRun[]): Promise<boolean> {
  const { plan, ctx } = session;
  const queue = wave.filter(({ lane }) => !lane.exclusive).map((run) => ({ run, turn: run.turn }));
  const exclusive = wave.filter(({ lane }) => lane.exclusive);
  const takingTurns = queue.filter(({ turn }) => turn);
  if (takingTurns.length > 1 && takingTurns.some(({ run }) => !run.isSandboxed) && plan.concurrency > 1) {
    const names = takingTurns.map(({ run }) => [run.ref.lane, run.ref.shard].filter(Boolean).join(' '));
    ctx.notice(`${names.join(', ')} take turns: ${[...new Set(takingTurns.map(({ turn }) => turn))].join('; ')}.`);
  }

  const running = new Map<(typeof queue)[number], Promise<unknown>>();
  const starting = new Set<LaneRun>();
  /** Once no lane is starting up, whatever comes next gets ready. */
  const lookAhead = (): void => {
    if (starting.size || plan.concurrency === 1) return;
    const waiting = queue[0] ? [queue[0].run] : exclusive;
    const allWell = wave.every(({ result }) => !result || isGreen(result.record.status));
    if (waiting.length) prepareWave(session, waiting);
    else if (allWell) prepareWave(session, next);
  };
  while ((queue.length && !ctx.signal.aborted) || running.size) {
    const holders = [...running.keys()].filter(({ turn }) => turn);
    // A sandbox shows what a lane outside writes to the checkout, and writes its own changes there when it ends.
    const turnIsFreeFor = (run: LaneRun): boolean => holders.every((other) => other.run.isSandboxed && run.isSandboxed);
    const hasRoom = running.size < plan.concurrency && !ctx.signal.aborted;
    const entry = hasRoom ? queue.find(({ run, turn }) => !turn || turnIsFreeFor(run)) : undefined;
    if (!entry) {
      await Promise.race(running.values());
      continue;
    }
    queue.splice(queue.indexOf(entry), 1);
    const { run } = entry;
    starting.add(run);
    const onTesting = (): void => {
      starting.delete(run);
      lookAhead();
    };
    const onEnd = (): void => {
      starting.delete(run);
      running.delete(entry);
    };
    running.set(entry, run.run(onTesting).finally(onEnd));
  }
  for (const run of exclusive) if (!ctx.signal.aborted) await run.run(() => undefined);
  return wave.every(({ result }) => result && isGreen(result.record.status));
}
