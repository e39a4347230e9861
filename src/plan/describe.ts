// A plan's waves and lanes, as the `plan` command shows them.
import path from 'node:path';
import { stackNodes } from './graph.js';
import { SpecFiles } from './specs.js';
import type { Lane, Plan } from './types.js';
import { lanesOf, selectWaves } from './waves.js';

export interface LaneView extends Pick<Lane, 'name' | 'tags' | 'projects' | 'shards' | 'exclusive' | 'target'> {
  /** The files of the lane's tests, without set-up. */
  specs: string[];
  /** Playwright could not be asked, so `specs` goes by file names. */
  specsUncertain: boolean;
  /** `specs` as the plan gives it. */
  patterns: Lane['specs'];
  run?: string;
  /** The builds, services, database and mailbox that the lane starts. */
  stack: string[];
}

/** What `plan --json` prints. */
export interface PlanView {
  name: string;
  file?: string;
  concurrency: number;
  waves: { name: string; lanes: LaneView[] }[];
  onDemand: LaneView[];
}

/** `listed` has the spec files of each lane that Playwright has listed. */
export function describePlan(plan: Plan, names: string[] = [], listed = new Map<string, string[]>()): PlanView {
  const specs = new SpecFiles(plan);
  const view = (lane: Lane): LaneView => ({
    name: lane.name,
    specs: listed.get(lane.name) ?? specs.of(lane),
    specsUncertain: !lane.command && !listed.has(lane.name),
    patterns: lane.specs,
    tags: lane.tags,
    projects: lane.projects,
    shards: lane.shards,
    exclusive: lane.exclusive,
    target: lane.target,
    run: lane.command?.run,
    stack: stackNodes(plan, lane),
  });
  const waves = selectWaves(plan, names);
  const others = names.length ? [] : [...plan.lanes.values()].filter((lane) => !lanesOf(waves).includes(lane));
  return {
    name: plan.name,
    file: plan.file && path.basename(plan.file),
    concurrency: plan.concurrency,
    waves: waves.map(({ name, lanes }) => ({ name, lanes: lanes.map(view) })),
    onDemand: others.map(view),
  };
}
