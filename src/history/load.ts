// How busy a lane keeps the machine. `stacks: auto` goes by the latest run.
import os from 'node:os';
import type { Context } from '../base/context.js';
import type { Lane, Plan } from '../plan/types.js';
import { entryName } from './entry-name.js';

export interface Load {
  cores: number;
  stacks: number;
  /** The share of all cores' time that was not idle while tests ran, from 0 to 1. */
  busy: number;
  /** The CPU time of one stack's start, and of one test. */
  setupCpuMs: number;
  testCpuMs: number;
}

type Store = Pick<Context, 'store' | 'ci'>;

interface Reading {
  busyMs: number;
  totalMs: number;
}

function read(): Reading {
  const times = os.cpus().map((cpu) => cpu.times);
  const busyMs = times.reduce((sum, { user, nice, sys, irq }) => sum + user + nice + sys + irq, 0);
  return { busyMs, totalMs: times.reduce((sum, { idle }) => sum + idle, busyMs) };
}

/** Measures from its making. It sees the whole machine, other lanes included. */
export class LoadMeter {
  private readonly start = read();
  private first?: Reading;
  private last?: Reading;
  private tests = 0;

  /** Set-up tests count as a part of the start. */
  testStarts(): void {
    this.first ??= read();
  }

  testEnds(): void {
    this.tests++;
    this.last = read();
  }

  result(stacks: number): Load | undefined {
    const { start, first, last, tests } = this;
    if (!first || !last || last.totalMs <= first.totalMs) return undefined;
    const cpuMs = last.busyMs - first.busyMs;
    return {
      cores: os.availableParallelism(),
      stacks,
      busy: Math.round((100 * cpuMs) / (last.totalMs - first.totalMs)) / 100,
      setupCpuMs: Math.round((first.busyMs - start.busyMs) / stacks),
      testCpuMs: Math.round(cpuMs / tests),
    };
  }
}

export async function readLoad(ctx: Store, plan: Plan, lane: Lane): Promise<Load | undefined> {
  const load = (await ctx.store.readLatest(entryName(ctx, plan, 'load', lane.name, lane.traces))) as Load | undefined;
  const { cores, stacks, busy, setupCpuMs, testCpuMs } = load ?? {};
  return [cores, stacks, busy, setupCpuMs, testCpuMs].every(Number.isFinite) ? load : undefined;
}

export function learnLoad(ctx: Store, plan: Plan, lane: Lane, load: Load): Promise<void> {
  return ctx.store.writeLatest(entryName(ctx, plan, 'load', lane.name, lane.traces), load);
}
