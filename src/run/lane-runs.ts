// The lanes and shards of one run: makes a `LaneRun` for each, and gives each shard its part of the lane's tests.
import { readTimes, shardCount, thawTimes, timeOf, type Times } from '../history/times.js';
import type { Lane } from '../plan/types.js';
import { keepLanes, type Wave } from '../plan/waves.js';
import { type Coverage, scrubCoverage } from '../record/coverage.js';
import type { Row } from '../record/types.js';
import { type Assignment, partOf, selectedTests, shareOf } from './assignment.js';
import { LaneRun, type RunParts } from './lane-run.js';
import type { Memory } from './memory.js';

/** On one machine a shard costs only a stack, so `auto` splits sooner than in CI. */
const LOCAL_SHARD_MS = 20_000;

export class LaneRuns {
  all: LaneRun[] = [];
  /** How long the tests took in earlier runs. */
  times: Times;
  private readonly parts: RunParts;

  constructor(
    parts: Omit<RunParts, 'share' | 'timeOf' | 'runs'>,
    private readonly waves: Wave[],
    private readonly memory?: Memory,
  ) {
    const { shard } = parts.options;
    this.times = shard ? thawTimes(shard.timings) : {};
    this.parts = {
      ...parts,
      share: (whole, run) => this.share(whole, run),
      timeOf: (lane) => timeOf(this.times, lane),
      runs: () => this.all,
    };
  }

  /** The lanes and shards that have not ended. */
  get pending(): LaneRun[] {
    return this.all.filter(({ result }) => !result);
  }

  get pendingWaves(): LaneRun[][] {
    const waves = this.waves.map(({ name }) => this.pending.filter((run) => run.wave === name));
    return waves.filter((wave) => wave.length);
  }

  /** Adds these lanes, and starts what they will need. A lane that `skip-unchanged` spares whole ends at once. */
  async add(lanes: Lane[]): Promise<void> {
    const { session, options, assigner } = this.parts;
    // A shard's share follows from what Playwright finds, so a shard alone cannot be settled this early.
    const carried = new Map(
      lanes.map((lane) => [lane, options.shard ? undefined : this.memory?.of(lane)?.wholeLane()]),
    );
    const toRun = lanes.filter((lane) => !carried.get(lane));
    for (const lane of toRun) {
      void assigner.forecast(lane);
      void session.sandboxFor(lane);
      session.playwright.expectBrowser(lane);
      if (lane.command) this.memory?.of(lane)?.meet(assigner.guess(lane));
    }
    if (!options.shard) this.times = { ...this.times, ...(await readTimes(session.ctx, session.plan, toRun)) };
    const added = keepLanes(this.waves, (lane) => lanes.includes(lane)).flatMap((wave) =>
      wave.lanes.flatMap((lane) => this.runsOf(wave.name, lane, carried.get(lane))),
    );
    this.all.push(...added);
    await Promise.all(added.filter((run) => run.isCarried).map((run) => run.carry()));
  }

  /** A shard's or a lineup's part of the whole lane's assignment. */
  partFor({ lineup, shard, lane }: LaneRun, whole: Assignment): Assignment {
    return lineup ? partOf(whole, lineup) : shareOf(whole, shard, this.parts.timeOf(lane));
  }

  /** Takes the lanes and shards that had nothing to run out of the record. */
  dropSpares(): void {
    const { options, session } = this.parts;
    for (const run of this.all.filter(({ isSpare, result }) => isSpare && result?.record.status === 'skipped')) {
      const laneHasTests = run.found && selectedTests(run.found).length > 0;
      if (laneHasTests)
        session.ctx.notice(`${run.lane.name} has too few independent tests to fill shard ${run.ref.shard}.`);
      // A CI job must report even so.
      if (options.isJob || (laneHasTests && options.shard)) continue;
      this.all = this.all.filter((other) => other !== run);
      run.discard();
    }
  }

  /** What each lane and shard found, in this run or in the earlier run whose results it carries. */
  coverage(): Coverage[] {
    const all = this.all.flatMap(({ lane, found, isCarried, result }) =>
      isCarried && !found ? (this.memory?.of(lane)?.coverage ?? []) : (result?.coverage ?? []),
    );
    return all.map((one) => scrubCoverage(one, this.parts.session.ctx.secrets));
  }

  /** One `LaneRun` for each shard. Until Playwright has listed the tests, their files stand in for them. */
  private runsOf(wave: string, lane: Lane, carried: Row[] | undefined): LaneRun[] {
    const { parts } = this;
    const { session, options } = parts;
    const guess = parts.assigner.guess(lane);
    if (carried) return [new LaneRun(parts, wave, { ...guess, decisions: [], carried })];
    if (options.lineups) {
      const own = options.lineups.filter((lineup) => lineup.lane === lane.name);
      return own.map((lineup) => {
        const [index = 1, total = 1] = lineup.shard?.split('/').map(Number) ?? [];
        return new LaneRun(parts, wave, guess, { index, total }, lineup);
      });
    }
    const total = options.shard?.total ?? shardCount(this.times, lane, LOCAL_SHARD_MS, session.plan.concurrency);
    const shards = options.shard
      ? [options.shard]
      : Array.from({ length: total }, (_, at) => ({ index: at + 1, total }));
    return shards.map((shard) => new LaneRun(parts, wave, shareOf(guess, shard, timeOf({}, lane)), shard));
  }

  private share(whole: Assignment, run: LaneRun): Assignment {
    const memory = this.memory?.of(whole.lane);
    memory?.meet(whole);
    const share = this.partFor(run, whole);
    return memory?.reduce(share) ?? share;
  }
}
