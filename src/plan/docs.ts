// Which changes matter to a run.
import path from 'node:path';
import { matcher } from './globs.js';
import { stackNodes } from './graph.js';
import { looksLikeSpec, takesWholeFiles } from './specs.js';
import type { Lane, Plan } from './types.js';

const MACHINERY =
  /(^|\/)(\.github\/(workflows|actions)\/|(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|go\.sum|e2e-harness[^/]*\.ya?ml|playwright[^/]*\.config\.[cm]?[jt]s)$)/;

/** Files that decide how every lane runs: the plan, workflows, lockfiles and Playwright configs. */
export function isMachinery(plan: Plan): (file: string) => boolean {
  const own = [plan.file, ...[...plan.lanes.values()].map((lane) => lane.config)];
  const files = new Set(own.flatMap((file) => (file ? path.relative(plan.root, file) : [])));
  return (file) => files.has(file) || MACHINERY.test(file);
}

/** The `inputs` that a lane's stack names, one list per node. */
export function stackInputs(plan: Plan, lane: Lane): string[][] {
  return stackNodes(plan, lane).flatMap((node) => {
    const inputs = (node === 'database' ? plan.database : (plan.builds.get(node) ?? plan.services.get(node)))?.inputs;
    return inputs ? [inputs] : [];
  });
}

function anyList(plan: Plan, lists: string[][]): (file: string) => boolean {
  const matchers = lists.map((patterns) => matcher(plan.root, patterns));
  return (file) => matchers.some((matches) => matches(file));
}

function ownPatterns(plan: Plan, lane: Lane): string[][] {
  return [lane.inputs ?? [], Array.isArray(lane.specs) ? lane.specs : [], ...stackInputs(plan, lane)];
}

/** Files that match `docs` and are not also machinery, a spec or a named input. */
export function isDocs(plan: Plan): (file: string) => boolean {
  const docs = matcher(plan.root, plan.docs);
  const machinery = isMachinery(plan);
  const builds = [...plan.builds.values()].map((build) => build.inputs ?? []);
  const named = anyList(plan, [...builds, ...[...plan.lanes.values()].flatMap((lane) => ownPatterns(plan, lane))]);
  return (file) => docs(file) && !machinery(file) && !looksLikeSpec(file) && !named(file);
}

/** False only when something changed and all of it is docs. Paths are relative to the plan's folder. */
export function needsRun(plan: Plan, changedFiles: string[]): boolean {
  return !changedFiles.length || !changedFiles.every(isDocs(plan));
}

/** The lanes that a change can affect. A file that is in nobody's `inputs` affects them all. */
export function affectedLanes(plan: Plan, lanes: Lane[], changedFiles: string[]): Lane[] {
  const docs = isDocs(plan);
  const machinery = isMachinery(plan);
  const all = [...plan.lanes.values()].map((lane) => ({
    lane,
    names: anyList(plan, ownPatterns(plan, lane)),
    specs: matcher(plan.root, Array.isArray(lane.specs) ? lane.specs : []),
  }));
  const affected = new Set<Lane>();
  for (const file of changedFiles.filter((changed) => !docs(changed))) {
    const namedWhole = all.some(({ lane, specs }) => !lane.onDemand && takesWholeFiles(lane) && specs(file));
    const takesUnnamed = (lane: Lane): boolean =>
      !lane.command && looksLikeSpec(file) && (lane.specs === 'all' || (lane.specs === 'rest' && !namedWhole));
    const owners = all.filter(({ lane, names }) => names(file) || takesUnnamed(lane));
    const onlySpec = looksLikeSpec(file) && owners.some(({ lane }) => !lane.command);
    const claimed = !machinery(file) && owners.some(({ lane }) => lanes.includes(lane) || !lane.onDemand);
    for (const entry of all) {
      if (!claimed || owners.includes(entry) || (!entry.lane.inputs && !onlySpec)) affected.add(entry.lane);
    }
  }
  return lanes.filter((lane) => affected.has(lane));
}
