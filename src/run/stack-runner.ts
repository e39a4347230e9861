// A stack that runs batches of tests. All that goes in and comes out is JSON, so that it can work in another process.
import { abortable, background } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { HarnessError } from '../base/errors.js';
import type { Lane } from '../plan/types.js';
import { drivePlaywright, type PlaywrightOrder } from '../playwright/drive.js';
import type { Answer, Question } from '../playwright/protocol.js';
import type { Problem } from '../record/types.js';
import { Stack } from '../stack/stack.js';
import { driveCommand } from './command/drive.js';
import { targetFinding } from './preflight/target.js';
import type { ReadyLane } from '../playwright/ready-lane.js';
import { type Outcome, problemOf } from '../record/rows.js';
import type { Session } from './session.js';
import { runLaneStep } from './step.js';
import type { LaneRef, RunEvent } from './types.js';

/** One batch: the lane's command, or one Playwright process. */
export type Order = { kind: 'command' } | ({ kind: 'playwright' } & PlaywrightOrder);

/** The caller's side of a batch: it chooses the tests and receives their events. */
export interface Lead {
  answer(question: Question): Promise<Answer>;
  emit(event: RunEvent): void;
}

/** One stack, or several that answer as one. They end with the scope of the context that they were made in. */
export interface Runner {
  /** Starts the stack, if that has not begun. Resolves to its variables when tests can run on it. */
  makeReady(): Promise<Env>;
  run(order: Order, lead: Lead): Promise<Outcome>;
  /** Stops the batch that is running, and records `problem` as the cause for its tests. */
  giveUp(problem: Problem): void;
  /** Call it after the last batch. Returns what went wrong that no batch has reported. */
  conclude(): Promise<Problem[]>;
  /** Resolves when no stack is starting any more. */
  settled(): Promise<void>;
}

export class StackRunner implements Runner {
  private stack?: Promise<Stack>;
  private readonly givenUp: Promise<HarnessError>;
  private onGiveUp!: (error: HarnessError) => void;

  /** `dir` is the stack's folder in the record. */
  constructor(
    private readonly ctx: Context,
    private readonly session: Session,
    private readonly lane: Lane,
    private readonly ref: LaneRef,
    private readonly dir: string,
  ) {
    this.givenUp = new Promise((resolve) => (this.onGiveUp = resolve));
  }

  /** Starts the stack ahead of its turn. A failure is reported by `makeReady`. */
  start(): Promise<Stack> {
    return (this.stack ??= background(Stack.start(this.ctx, this.session, this.lane)));
  }

  async makeReady(): Promise<Env> {
    const { ctx, session, lane } = this;
    const { env } = await this.start();
    await abortable(session.installed(lane), ctx.signal);
    if (lane.step) await runLaneStep(ctx, lane.step, { ...env, E2E_RUN_TMP: session.scratchDir() });
    return env;
  }

  async run(order: Order, lead: Lead): Promise<Outcome> {
    const { ctx, session, lane, ref, dir } = this;
    const stack = await this.start();
    const ready: ReadyLane = {
      ctx,
      lane,
      ref,
      dir,
      env: stack.env,
      broken: Promise.race([stack.died, this.givenUp]),
      fault: () => abortable(lane.target ? targetFault(stack) : stack.fault(), ctx.signal).catch(() => undefined),
      logsSince: (time) => stack.logsSince(time),
      emit: (event) => lead.emit(event),
    };
    if (order.kind === 'command') return driveCommand(ready, lane.command!, session.ctx.scope);
    return drivePlaywright(ready, order, {
      project: await session.playwright.project(lane),
      reporterFiles: session.playwright.reporterFiles(),
      answer: (question) => lead.answer(question),
    });
  }

  giveUp({ fault, message, ...details }: Problem): void {
    this.onGiveUp(new HarnessError(fault, message, details));
  }

  /** A stack may die after the last test, and a runner that was stopped never gave its own verdict. */
  async conclude(): Promise<Problem[]> {
    const error = await Promise.race([(await this.start()).died, this.givenUp, undefined]);
    return error ? [problemOf(error)] : [];
  }

  async settled(): Promise<void> {
    await this.stack?.catch(() => undefined);
  }
}

async function targetFault({ env }: Stack): Promise<HarnessError | undefined> {
  const { ok, seen, fix } = await targetFinding(env.E2E_BASE_URL ?? '', env);
  return ok ? undefined : new HarnessError('environment', `The target is gone: ${seen}.`, { fix, source: 'target' });
}
