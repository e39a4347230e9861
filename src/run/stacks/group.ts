// Several stacks that run one lane's tests between them, and answer as one.
import path from 'node:path';
import type { Context, Env } from '../../base/context.js';
import { HarnessError, toHarnessError } from '../../base/errors.js';
import { tempDir } from '../../base/files.js';
import { someOf } from '../../base/text.js';
import type { TestCase } from '../../plan/catalog.js';
import type { Lane } from '../../plan/types.js';
import { mergeReports } from '../../playwright/merge.js';
import type { Problem } from '../../record/types.js';
import { writeBack } from '../../stack/sandbox/write-back.js';
import type { Attribution } from '../contexts.js';
import { type Outcome, problemOf } from '../../record/rows.js';
import type { Session } from '../session.js';
import { type Lead, type Order, type Runner, StackRunner } from '../stack-runner.js';
import type { Lineup } from '../types.js';
import type { Layout } from './layout.js';
import { SandboxedRunner } from './sandboxed-runner.js';
import { SharedBatch } from './shared-batch.js';

export interface GroupSpec {
  lane: Lane;
  who: Attribution & { lane: string };
  /** The lane's folder in the record. Each stack has one in it. */
  dir: string;
  layout: Layout;
  lineup?: Lineup;
  timeOf(test: TestCase): number;
}

export class StackGroup implements Runner {
  private readonly members: Runner[];
  /** Each stack's Playwright leaves its blob report here. */
  private readonly blobs: string;
  private env: Env = {};
  private ran?: { order: Order; isGreen: boolean };
  private ending?: Promise<string[]>;

  constructor(
    private readonly ctx: Context,
    private readonly session: Session,
    private readonly spec: GroupSpec,
  ) {
    const { lane, who, layout } = spec;
    this.blobs = tempDir(ctx.scope, 'blobs');
    this.members = Array.from({ length: layout.count }, (_, at) => {
      const dir = this.dirOf(at + 1);
      const ofStack = { ...who, stack: at + 1 };
      const own = session.laneContext(ofStack, dir, ctx.signal, ctx.scope);
      return layout.way
        ? new SandboxedRunner(own, session, layout.way, { lane, who: ofStack, dir }, [spec.dir, this.blobs])
        : new StackRunner(own, session, lane, { lane: who.lane, shard: who.shard }, dir);
    });
    ctx.scope.defer(async () => {
      const failures = await this.end();
      if (failures.length) throw new Error(failures.join('; '));
    });
  }

  private get sandboxed(): SandboxedRunner[] {
    return this.members.filter((member) => member instanceof SandboxedRunner);
  }

  async makeReady(): Promise<Env> {
    try {
      [this.env = {}] = await Promise.all(this.members.map((member) => member.makeReady()));
      return this.env;
    } catch (error) {
      const [closed] = await this.closedPorts();
      throw closed ? closedPortError(closed, toHarnessError(error)) : error;
    }
  }

  async run(order: Order, lead: Lead): Promise<Outcome> {
    const { session, spec, members } = this;
    const batch = new SharedBatch(session, spec, lead, members.length);
    const outcomes = await Promise.all(
      members.map(async (member, at) => {
        const stack = at + 1;
        const own = { ...order, dir: this.dirOf(stack), part: { stack, blobs: this.blobs } };
        const failed = (error: unknown): Outcome => ({ rows: [], problems: [problemOf(toHarnessError(error))] });
        const outcome = await member.run(own, batch.leadOf(stack)).catch(failed);
        batch.leave(stack);
        return outcome;
      }),
    );
    const outcome = batch.join(outcomes);
    this.ran = { order, isGreen: !outcome.problems.length && outcome.rows.every(({ status }) => status !== 'fail') };
    return outcome;
  }

  giveUp(problem: Problem): void {
    for (const member of this.members) member.giveUp(problem);
  }

  /** Ends the sandboxes, and gives the config's reporters the results of all stacks as one run. */
  async conclude(): Promise<Problem[]> {
    const { ctx, session, spec, ran } = this;
    const problems = (await Promise.all(this.members.map((member) => member.conclude()))).flat();
    for (const port of await this.closedPorts()) {
      const error = closedPortError(port);
      if (ran?.isGreen) ctx.notice(`${error.message} ${error.fix}`, 'warning');
      else problems.push(problemOf(error));
    }
    if (ran?.order.kind !== 'playwright' || spec.lineup?.trial) return problems;
    // An interrupted Playwright still writes its reports, so the merge goes on for as long as a cancel allows.
    const signal = ctx.overtime ?? session.ctx.signal;
    if (signal.aborted) return problems;
    // A sandbox adds its own options for Node.
    const env = { ...this.env, NODE_OPTIONS: ctx.env.NODE_OPTIONS ?? '', ...ran.order.env };
    const merge = { ...ran.order, env, blobs: this.blobs, reporterFiles: session.playwright.reporterFiles() };
    const refusal = await mergeReports(
      { ...ctx, signal },
      await session.playwright.project(spec.lane),
      spec.lane,
      merge,
    );
    return refusal && ran.isGreen && !session.ctx.signal.aborted ? [...problems, refusal] : problems;
  }

  async settled(): Promise<void> {
    await Promise.all(this.members.map((member) => member.settled()));
  }

  private dirOf(stack: number): string {
    return path.join(this.spec.dir, `stack-${stack}`);
  }

  private async closedPorts(): Promise<number[]> {
    await this.end();
    const ports = await Promise.all(this.sandboxed.map(({ sandbox }) => sandbox?.closedPorts() ?? []));
    return [...new Set(ports.flat())];
  }

  /** Ends the sandboxes, and leaves their changes in the checkout. Returns what could not be undone. */
  private end(): Promise<string[]> {
    const work = async (): Promise<string[]> => {
      const { ctx, sandboxed } = this;
      if (!sandboxed.length) return [];
      await this.settled();
      const failures = await Promise.all(sandboxed.map((member) => member.close()));
      if (this.spec.lineup?.trial) return failures.flat();
      const { spared, failed } = await ctx.timed('write_back', () =>
        writeBack(sandboxed.flatMap(({ sandbox }) => sandbox ?? [])),
      );
      const names = spared.map(({ file }) => path.relative(ctx.root, file));
      if (names.length)
        ctx.notice(`The tests changed ${someOf(names)}, and so did you meanwhile. Your version stays.`, 'warning');
      return [...failures.flat(), ...failed.map(({ file, reason }) => `${file} could not be written: ${reason}`)];
    };
    return (this.ending ??= work());
  }
}

function closedPortError(port: number, cause?: HarnessError): HarnessError {
  const message = `A stack tried port ${port} of this machine, which is closed to it, since all stacks would share what listens there.`;
  return new HarnessError('environment', [cause?.message, message].filter(Boolean).join(' '), {
    source: 'sandbox',
    log: cause?.log,
    fix: `Make it a service, so that each stack has its own. If they can share it, add \`shared-ports: [${port}]\` to the plan.`,
  });
}
