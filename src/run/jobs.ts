// Splits a run into the jobs of a CI matrix.
import { childEnv } from '../base/env.js';
import { createStore } from '../cache/store.js';
import { keepLanes, lanesOf, selectWaves } from '../plan/waves.js';
import { freezeTimes, readTimes, shardCount } from '../history/times.js';
import type { Skipping } from './memory.js';
import type { Job, JobPlan, RunOptions } from './types.js';

/** Each job pays for a machine and a stack, so `auto` gives it this much testing. */
const JOB_MS = 2 * 60_000;

/** A run as the jobs of a CI matrix. It installs, builds and starts nothing. */
export async function planJobs(options: RunOptions, skipping?: Skipping): Promise<JobPlan> {
  const { plan, env, selection, remoteCache, signal, onEvent } = options;
  const selected = selectWaves(plan, selection?.lanes);
  const mayReuse = skipping && plan.skipUnchanged !== 'off' && options.allowReuse !== false;
  const reused = mayReuse ? await skipping.unchangedLanes(options, selected) : [];
  const waves = keepLanes(selected, (lane) => !reused.some((one) => one.lane === lane.name));
  const store = createStore({
    env: childEnv(env),
    remote: remoteCache,
    signal,
    notice: (message, level = 'info') => onEvent?.({ type: 'notice', level, message }),
  });
  const times = await readTimes({ store, ci: true }, plan, lanesOf(waves));
  await store.flush();
  return {
    waves: waves.map(({ name, lanes }) => ({
      name,
      jobs: lanes.flatMap((lane) => {
        const total = shardCount(times, lane, JOB_MS);
        const job: Job = { lane: lane.name, runsOn: lane.runsOn, timeoutMs: lane.timeoutMs };
        return Array.from({ length: total }, (_, at) => (total > 1 ? { ...job, shard: `${at + 1}/${total}` } : job));
      }),
    })),
    timings: freezeTimes(times),
    reused,
  };
}
