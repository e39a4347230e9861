// One call of `test`, `up` or `reuse` with its plan and lane, and whether the stack of an earlier call can serve it.
import fs from 'node:fs';
import path from 'node:path';
import { HarnessError } from '../base/errors.js';
import { sha256, someOf } from '../base/text.js';
import { countedVariables } from '../base/variables.js';
import { detectPackageManager } from '../build/package-manager.js';
import { readText } from '../base/disk.js';
import { namedVariables } from '../plan/expand.js';
import { findConfigs } from '../plan/find-config.js';
import { loadPlan } from '../plan/load.js';
import type { Lane, Plan } from '../plan/types.js';
import { laneNamed } from '../plan/waves.js';
import { configDir } from '../playwright/project.js';
import { checkOverrides } from '../run/request.js';
import { type Arguments, readArguments } from './arguments.js';
import type { Caller } from './protocol.js';

const OF_HARNESS = ['E2E_ADMIN_DSN', 'E2E_FIXED_DSN', 'E2E_CACHE_DIR', 'E2E_BROWSER'];

export interface Invocation {
  plan: Plan;
  lane: Lane;
  /** Whether `--lane` chose the lane. Otherwise it is the default lane, which has the whole stack. */
  named: boolean;
  env: NodeJS.ProcessEnv;
  /** Playwright's arguments. */
  args: Arguments;
  /** The parts of the plan that shape the stack. */
  shape: string;
  /** A digest of the lockfile. */
  packages: string;
}

/** `given` are Playwright's arguments, if the command runs it. */
export function readInvocation(caller: Caller, given: string[] | undefined): Invocation {
  const { cwd, env } = caller;
  const loaded = loadPlan({ cwd, file: caller.plan });
  const plan = caller.built ? withoutDev(loaded) : loaded;
  checkOverrides(env);

  const args = readArguments(given ?? []);
  const chosen = caller.lane === undefined ? plan.defaultLane : laneNamed(plan, caller.lane);
  if (given && chosen.command) {
    const fix = `\`e2e-harness run ${chosen.name}\` runs it.`;
    throw new HarnessError('usage', `The lane ${chosen.name} runs a command, not Playwright.`, { fix });
  }
  const lane = args.config ? { ...chosen, config: configAt(path.resolve(cwd, args.config)) } : chosen;
  const { builds, database, mailbox, services, playwright, install, browser } = plan;
  const ofLane = [
    lane.env,
    lane.needs,
    lane.target,
    lane.config,
    lane.baseUrl,
    lane.webServer,
    lane.secrets,
    lane.command?.run,
  ];
  const shape = JSON.stringify([
    plan.env,
    [...builds],
    database,
    mailbox,
    [...services],
    playwright,
    install,
    browser,
    ofLane,
  ]);
  const lockfile = detectPackageManager(configDir(plan, lane))?.lockfile;
  return {
    plan,
    lane,
    named: caller.lane !== undefined,
    env,
    args,
    shape,
    packages: lockfile ? sha256(readText(lockfile)) : '',
  };
}

function withoutDev(plan: Plan): Plan {
  return { ...plan, services: new Map([...plan.services].map(([name, each]) => [name, { ...each, dev: undefined }])) };
}

/** Why the stack that was started for `before` cannot serve `now`, if it cannot. */
export function whyNewStack(before: Invocation, now: Invocation): string | undefined {
  if (before.lane.name !== now.lane.name) return `the one that is up belongs to the lane ${before.lane.name}`;
  if (before.shape !== now.shape) return 'the plan changed';
  if (before.packages !== now.packages) return 'the lockfile changed';
  const named = [...namedVariables(now.shape), ...now.lane.secrets, ...OF_HARNESS].filter((name) => name !== 'PWD');
  const changed = changedForServices(before.env, now.env, named).filter((name) => named.includes(name));
  return changed.length ? `${someOf(changed)} changed` : undefined;
}

/** The changed variables that a service may read, whether or not the plan names them. */
export function changedForServices(before: NodeJS.ProcessEnv, now: NodeJS.ProcessEnv, named: string[] = []): string[] {
  const [old, current] = [countedVariables(before, 'app', named), countedVariables(now, 'app', named)];
  return Object.keys({ ...old, ...current }).filter((name) => old[name] !== current[name]);
}

function configAt(place: string): string {
  const stat = fs.statSync(place, { throwIfNoEntry: false });
  const [config] = stat?.isDirectory() ? findConfigs(place) : stat ? [place] : [];
  if (!config) throw new HarnessError('usage', `There is no Playwright config at ${place}.`);
  return fs.realpathSync(config);
}
