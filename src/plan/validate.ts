// The checks of a plan that go beyond its schema: rules across keys, and files that must exist.
import fs from 'node:fs';
import path from 'node:path';
import picomatch from 'picomatch';
import { someOf } from '../base/text.js';
import { needsOf, nodeNames, STACK_VARIABLES, variablesOf } from './graph.js';
import { didYouMean, type KeyPath, type Report } from './issues.js';
import { list } from './normalize.js';
import { runsUnnamed } from './profile.js';
import { LIMITS, type PlanSource } from './schema.js';
import { SpecFiles } from './specs.js';
import type { Plan } from './types.js';
import { checkBuilds } from './validate-builds.js';

export function validate(plan: Plan, source: PlanSource, report: Report): void {
  const nodes = nodeNames(plan);
  if (plan.lanes.size > LIMITS.lanes || nodes.length > LIMITS.nodes) {
    const limits = `${LIMITS.lanes} lanes, and ${LIMITS.nodes} builds and services`;
    return report([], `The plan is past the limit of ${limits}.`, 'Split it into several plans.');
  }
  checkNames(plan, report);
  checkNeeds(plan, report);
  checkBuilds(plan, source, report);
  checkLanes(plan, source, report);
  checkWaves(plan, report);
  checkProfiles(plan, report);
  checkSpecs(plan, source, report);
  checkChecks(source.checks, ['checks'], report);
}

function pathOf(plan: Plan, node: string): KeyPath {
  return plan.services.has(node) ? ['services', node] : plan.builds.has(node) ? ['builds', node] : [node];
}

function checkNames(plan: Plan, report: Report): void {
  const reserved = ['database', 'mailbox', 'install', 'playwright', 'preflight'];
  for (const [kind, entries] of [['builds', plan.builds] as const, ['services', plan.services] as const]) {
    for (const name of entries.keys()) {
      if (reserved.includes(name)) report([kind, name], `The name "${name}" is reserved.`, 'Choose another.', true);
      if (kind === 'services' && plan.builds.has(name)) {
        report([kind, name], `A build is named "${name}" too.`, 'Builds and services share one set of names.', true);
      }
    }
  }
  const givers = new Map(STACK_VARIABLES.map((variable) => [variable, 'the harness']));
  for (const node of new Set(nodeNames(plan))) {
    const clash = variablesOf(plan, node).find(
      (variable, at, all) => givers.has(variable) || all.indexOf(variable) < at,
    );
    if (clash) {
      const other = givers.get(clash) ?? 'another of its ports';
      report(pathOf(plan, node), `"${node}" and ${other} both give ${clash}.`, 'Rename one of them.', true);
    }
    for (const variable of variablesOf(plan, node)) givers.set(variable, `"${node}"`);
  }
  const folders = new Set(['logs']);
  for (const name of plan.lanes.keys()) {
    if (folders.has(name.toLowerCase())) {
      const hint = 'A lane names a folder: "logs" is taken, and capitals do not tell names apart.';
      report(['lanes', name], `The lane's name "${name}" is taken.`, hint, true);
    }
    folders.add(name.toLowerCase());
  }
}

function checkNeeds(plan: Plan, report: Report): void {
  const nodes = nodeNames(plan);
  const check = (at: KeyPath, needs: string[], onlyBuilds?: string): void => {
    needs.forEach((need, index) => {
      if (!nodes.includes(need)) {
        const hint = `${didYouMean(need, nodes)}The plan has: ${someOf(nodes, 20) || 'no builds or services'}.`;
        report([...at, 'needs', index], `Nothing is named "${need}".`, hint);
      } else if (onlyBuilds && !plan.builds.has(need)) {
        report([...at, 'needs', index], `"${need}" is not a build.`, onlyBuilds);
      }
    });
  };
  for (const node of new Set(nodes)) check(pathOf(plan, node), needsOf(plan, node));
  for (const lane of plan.lanes.values()) {
    check(['lanes', lane.name], lane.needs ?? [], lane.target && 'A lane with a target starts no stack.');
  }

  const done = new Set<string>();
  const visit = (node: string, trail: string[]): void => {
    if (trail.includes(node)) {
      const cycle = [...trail.slice(trail.indexOf(node)), node].join(' → ');
      const hint = "Drop one `needs`. Naming a node's variable brings it in without waiting for it.";
      return report([...pathOf(plan, node), 'needs'], `These wait for each other: ${cycle}.`, hint);
    }
    if (!done.has(node)) for (const need of needsOf(plan, node)) visit(need, [...trail, node]);
    done.add(node);
  };
  for (const node of nodes) visit(node, []);
}

const PLAYWRIGHT_KEYS = [
  'specs',
  'tags',
  'projects',
  'config',
  'web-server',
  'workers',
  'retries',
  'shards',
  'stacks',
  'traces',
] as const;
const COMMAND_KEYS = ['junit', 'evidence', 'cwd'] as const;

function checkLanes(plan: Plan, source: PlanSource, report: Report): void {
  const checkConfig = (at: KeyPath, file: string | undefined): void => {
    if (file === undefined || fs.statSync(path.resolve(plan.root, file), { throwIfNoEntry: false })?.isFile()) return;
    report(at, `There is no file ${file}.`, "Paths are relative to the plan's folder.");
  };
  checkConfig(['playwright', 'config'], source.playwright?.config);
  if (!plan.lanes.size) report(['lanes'], 'There are no lanes.', 'Add one, or remove `lanes` to run every spec.');
  for (const [name, lane] of Object.entries(source.lanes ?? {})) {
    const at = ['lanes', name];
    if ((lane.target || lane.mobile) && plan.lanes.get(name)?.stacks !== 1) {
      const why = lane.target ? 'its target is one app, whose data all its tests share' : 'it has one device';
      report(
        lane.stacks ? [...at, 'stacks'] : at,
        `The lane cannot have several stacks: ${why}.`,
        'Give it `stacks: 1`.',
      );
    }
    for (const key of (lane.run ? PLAYWRIGHT_KEYS : COMMAND_KEYS).filter((other) => lane[other] !== undefined)) {
      const hint = lane.run ? 'A lane with `run` does not start Playwright.' : 'It belongs to a lane with `run`.';
      report([...at, key], `"${key}" has no effect here.`, hint, true);
    }
    if (lane.target !== undefined && !lane.risk) {
      const hint = 'Add `risk:` with read-only, mutating or destructive, for the tests that have no @risk: tag.';
      report([...at, 'target'], 'A lane with a target must state its risk.', hint);
    }
    checkConfig([...at, 'config'], lane.config);
    checkChecks(lane.checks || [], [...at, 'checks'], report);
  }
}

function checkChecks(checks: PlanSource['checks'], at: KeyPath, report: Report): void {
  checks?.forEach((check, index) => {
    if (!check.run === !check.url)
      report([...at, index], `The check "${check.name}" needs one probe.`, 'Give it `run` or `url`.');
  });
}

function checkWaves(plan: Plan, report: Report): void {
  const names = [...plan.lanes.keys()];
  const placed = new Set<string>();
  plan.waves.forEach((wave, number) => {
    if (!wave.length && names.length) {
      report(['waves', number], 'A wave has no lanes.', 'Each wave needs a lane that is not on demand.');
    }
    wave.forEach((name, index) => {
      const at = ['waves', number, index];
      if (!plan.lanes.has(name)) {
        report(at, `There is no lane "${name}".`, `${didYouMean(name, names)}The lanes are: ${someOf(names, 20)}.`);
      } else if (placed.has(name)) {
        report(at, `The lane "${name}" is listed twice.`, 'A lane belongs to one wave.');
      }
      placed.add(name);
    });
  });
  for (const { name, onDemand } of plan.lanes.values()) {
    const hint = 'Add it to `waves`, or give it `on-demand: true`.';
    if (!onDemand && !placed.has(name)) report(['lanes', name], `The lane "${name}" is in no wave.`, hint, true);
  }
}

function checkProfiles(plan: Plan, report: Report): void {
  const names = [...plan.lanes.keys()];
  const playwrightLanes = [...plan.lanes.values()].filter((lane) => !lane.command);
  for (const one of plan.profiles.values()) {
    const { name: profile, lanes } = one;
    if (one.projects.length && !Array.isArray(lanes) && !playwrightLanes.some((lane) => runsUnnamed(lane, one))) {
      const hint = "Name a project that is in a lane's `projects`. A lane on demand needs `lanes` in the profile.";
      report(['profiles', profile, 'projects'], 'No lane of this profile runs any of these projects.', hint);
    }
    if (!Array.isArray(lanes)) continue;
    const at = ['profiles', profile, 'lanes'];
    if (!lanes.length) report(at, 'The list is empty.', 'Remove `lanes` to run those that are not on demand.');
    lanes.forEach((name, index) => {
      const hint = `${didYouMean(name, names)}The lanes are: ${someOf(names, 20)}.`;
      if (!plan.lanes.has(name)) report([...at, index], `There is no lane "${name}".`, hint);
    });
  }
}

function checkSpecs(plan: Plan, source: PlanSource, report: Report): void {
  const specs = new SpecFiles(plan);
  const checkPatterns = (at: KeyPath, patterns: string[]): void => {
    patterns.forEach((pattern, index) => {
      if (pattern.startsWith('!') || specs.finder.find(pattern).length) return;
      // A build may write the folder. If it does not, the lane's Playwright says so.
      const { base, isGlob } = picomatch.scan(pattern);
      if (plan.builds.size && !fs.existsSync(path.resolve(plan.root, isGlob ? base : path.dirname(base)))) return;
      const deeper = specs.finder.under('.').find((file) => file.endsWith(`/${pattern}`));
      const near = deeper
        ? `Did you mean "${deeper}"? `
        : didYouMean(pattern, specs.finder.under(path.posix.dirname(pattern)));
      const hint = `${near}Patterns match whole paths from the plan's folder. Was the file renamed?`;
      report([...at, index], `"${pattern}" matches no file.`, hint);
    });
  };
  for (const lane of plan.lanes.values()) {
    if (!Array.isArray(lane.specs)) continue;
    const at = ['lanes', lane.name, 'specs'];
    if (!list(source.lanes?.[lane.name]?.specs).length) report(at, 'The list is empty.', 'Remove `specs` to take all.');
    checkPatterns(at, lane.specs);
  }
  checkPatterns(['exclude'], plan.exclude);
}
