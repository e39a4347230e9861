// Keeps lanes that could collide from running at once. The schedule avoids that by the forecast; this lock on the
// checkout also holds where the forecast was wrong, and against other runs.
import path from 'node:path';
import { abortable } from '../base/async.js';
import type { Context } from '../base/context.js';
import { stateDir } from '../base/files.js';
import { lock } from '../base/lock.js';
import { stackNodes } from '../plan/graph.js';
import type { Assignment } from './assignment.js';
import type { Session } from './session.js';
import { turnReason } from './turns.js';

export class TurnLock {
  private taking?: Promise<void>;

  constructor(
    private readonly ctx: Context,
    private readonly session: Session,
    private readonly isSandboxed: () => boolean,
  ) {}

  /** Takes the lock if the assignment calls for it, and holds it until the context's scope ends. */
  async takeFor(assignment: Assignment): Promise<void> {
    const { ctx, session } = this;
    if (this.isSandboxed() || !turnReason(session, assignment)) return;
    await abortable(session.builds.awaitEarlierRuns(stackNodes(session.plan, assignment.lane)), ctx.signal);
    const onWait = (): void => ctx.notice('Waiting for another run in this checkout.');
    const take = async (): Promise<void> =>
      void ctx.scope.defer(await lock(path.join(stateDir(ctx.root), 'turn'), { signal: ctx.signal, onWait }));
    await (this.taking ??= take());
  }

  /** Resolves when the lock is no longer being waited for. */
  async settled(): Promise<void> {
    await this.taking?.catch(() => undefined);
  }
}
