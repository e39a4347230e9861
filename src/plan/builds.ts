// What a build asks of the plan: other builds, variables, and parts of a lane's stack. Pure.
import path from 'node:path';
import type { Env } from '../base/context.js';
import { isUnder } from '../base/disk.js';
import { namedVariables } from './expand.js';
import { parseGlob } from './globs.js';
import { needsOf, stackNodes, stackVariableNames, variablesOf } from './graph.js';
import type { Build, Lane, Plan } from './types.js';

/** The builds whose outputs an input names. Their fingerprints stand for those files. */
export function producersOf(plan: Plan, glob: string): string[] {
  const { base, leavesOut } = parseGlob(plan.root, glob);
  if (leavesOut) return [];
  return [...plan.builds.values()]
    .filter((build) => build.outputs.some((output) => isUnder(path.resolve(plan.root, output), base)))
    .map((build) => build.name);
}

/** The `env` blocks that services and tests get, and that a build gets only by asking. */
function sharedBlocks(plan: Plan): Env[] {
  return [plan, ...plan.profiles.values(), ...plan.lanes.values()].map(({ env }) => env);
}

/** Every variable that the plan gives a value or keeps secret. */
export function planVariables(plan: Plan): Set<string> {
  const secrets = [plan, ...plan.lanes.values()].flatMap((owner) => owner.secrets);
  return new Set([...stackVariableNames(plan), ...secrets, ...sharedBlocks(plan).flatMap(Object.keys)]);
}

/** The variables that a build's `env` names, and those that their values in the plan name in turn. */
export function askedVariables(plan: Plan, { env }: Pick<Build, 'env'>): Set<string> {
  const own = Object.keys(env);
  const asked = new Set(
    Object.values(env).flatMap((text, at) => namedVariables(text).filter((name) => !own.slice(0, at).includes(name))),
  );
  const blocks = sharedBlocks(plan);
  for (const name of asked) {
    for (const block of blocks) if (Object.hasOwn(block, name)) namedVariables(block[name]!).forEach(asked.add, asked);
  }
  return asked;
}

/** A node and all that it waits for. */
function withNeeds(plan: Plan, node: string): Set<string> {
  const found = new Set([node]);
  for (const name of found) for (const need of needsOf(plan, name)) found.add(need);
  return found;
}

/** Whether a build, or any build that it needs, waits for a part of a stack or asks for one of these variables. */
function dependsOnStack(plan: Plan, name: string, variables: string[]): boolean {
  return [...withNeeds(plan, name)].some((node) => {
    const build = plan.builds.get(node);
    return !build || [...askedVariables(plan, build)].some((asked) => variables.includes(asked));
  });
}

/** Whether a build may read what a stack holds, such as rows of the database. No fingerprint covers that. */
export function readsStack(plan: Plan, name: string): boolean {
  const newEachTime = ['E2E_RUN_ID', 'E2E_TMP', 'COMPOSE_PROJECT_NAME', ...variablesOf(plan, 'database')];
  return dependsOnStack(plan, name, newEachTime);
}

/** The other builds that have one of this build's outputs too. */
function sharingOutputs(plan: Plan, name: string): string[] {
  const outputs = plan.builds.get(name)?.outputs ?? [];
  const others = [...plan.builds.values()].filter((other) => other.name !== name);
  return others.filter((other) => other.outputs.some((output) => outputs.includes(output))).map((other) => other.name);
}

/** Whether a lane has two builds write the same output, so that a file cannot be traced to one build. */
export function writesJointly(plan: Plan, name: string): boolean {
  const others = sharingOutputs(plan, name);
  const hasBoth = (nodes: string[]): boolean => nodes.includes(name) && others.some((other) => nodes.includes(other));
  return others.length > 0 && [...plan.lanes.values()].some((lane) => hasBoth(stackNodes(plan, lane)));
}

/** Whether lanes may want different files in a build's outputs. Such a build is put in place for each stack. */
export function isPerLane(plan: Plan, name: string): boolean {
  const ofLanes = [...plan.lanes.values()].flatMap((lane) => Object.keys(lane.env));
  const isContested = (build: string): boolean => sharingOutputs(plan, build).length > 0 && !writesJointly(plan, build);
  return (
    dependsOnStack(plan, name, [...stackVariableNames(plan), ...ofLanes]) ||
    [...withNeeds(plan, name)].some(isContested)
  );
}

/** Adds the `needs` that a build's variables and inputs imply, and has lanes with a build of their own take turns. */
export function linkBuilds(plan: Plan): void {
  const add = (build: Build, need: string): void => {
    if (!build.needs.includes(need) && !withNeeds(plan, need).has(build.name)) build.needs.push(need);
  };
  for (const build of plan.builds.values()) {
    const asked = askedVariables(plan, build);
    if (plan.database && variablesOf(plan, 'database').some((name) => asked.has(name))) add(build, 'database');
    for (const glob of build.inputs ?? []) for (const producer of producersOf(plan, glob)) add(build, producer);
  }
  const perLane = [...plan.builds.keys()].filter((name) => isPerLane(plan, name));
  const ownBuild = (lane: Lane): string | undefined => stackNodes(plan, lane).find((node) => perLane.includes(node));
  for (const lane of perLane.length ? plan.lanes.values() : []) {
    const build = ownBuild(lane);
    if (build) lane.takesTurns ??= `the build ${build} is made for each lane`;
  }
}
