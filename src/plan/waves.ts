// Which lanes a run has, in which waves.
import { HarnessError } from '../base/errors.js';
import { someOf } from '../base/text.js';
import { didYouMean } from './issues.js';
import { runsUnnamed } from './profile.js';
import type { Lane, Plan } from './types.js';

export interface Wave {
  name: string;
  lanes: Lane[];
}

export function laneNamed(plan: Plan, name: string): Lane {
  const lane = plan.lanes.get(name);
  if (lane) return lane;
  const names = [...plan.lanes.keys()];
  const spec = /[./]/.test(name) ? ' To run one file, use `e2e-harness test FILE`.' : '';
  const fix = `${didYouMean(name, names)}The lanes are: ${someOf(names, 30)}.${spec}`;
  throw new HarnessError('usage', `There is no lane "${name}".`, { fix });
}

/**
 * The waves of a run: the named lanes, else those of the plan's profile. A wave keeps its number from the plan,
 * an empty one is left out, and a lane that is in no wave joins the first.
 */
export function selectWaves(plan: Plan, names: string[] = []): Wave[] {
  const unnamed = [...plan.lanes.values()].filter((lane) => runsUnnamed(lane, plan.profile));
  const chosen = new Set(names.length ? names.map((name) => laneNamed(plan, name)) : unnamed);
  const placed = new Set(plan.waves.flat());
  const loose = [...chosen].filter((lane) => !placed.has(lane.name));
  return (plan.waves.length ? plan.waves : [[]])
    .map((wave, index) => ({
      name: `wave-${index + 1}`,
      lanes: [
        ...wave.map((name) => laneNamed(plan, name)).filter((lane) => chosen.has(lane)),
        ...(index === 0 ? loose : []),
      ],
    }))
    .filter((wave) => wave.lanes.length);
}

export function lanesOf(waves: Wave[]): Lane[] {
  return waves.flatMap((wave) => wave.lanes);
}

/** A wave that keeps no lane is left out. */
export function keepLanes(waves: Wave[], wanted: (lane: Lane) => boolean): Wave[] {
  return waves.map((wave) => ({ ...wave, lanes: wave.lanes.filter(wanted) })).filter((wave) => wave.lanes.length);
}
