// Builds, services, `database` and `mailbox` as the nodes of one graph: which node gives which variable, and what a lane's stack holds.
import path from 'node:path';
import type { Env } from '../base/context.js';
import { isInside } from '../base/files.js';
import { namedVariables } from './expand.js';
import type { Build, Lane, Plan, Service } from './types.js';

const DATABASE_VARIABLES = ['URL', 'DSN', 'HOST', 'PORT', 'USER', 'PASSWORD', 'NAME'].map((part) => `E2E_DB_${part}`);
const MAILBOX_VARIABLES = ['E2E_SMTP_HOST', 'E2E_SMTP_PORT', 'E2E_SMS_URL', 'E2E_MAILBOX_URL'];
export const STACK_VARIABLES = ['E2E_BASE_URL', 'E2E_LANE', 'E2E_RUN_ID', 'E2E_TMP', 'COMPOSE_PROJECT_NAME'];

/** `serviceVariable('web-api', 'PORT')` is E2E_WEB_API_PORT. */
export function serviceVariable(...parts: string[]): string {
  return ['E2E', ...parts].join('_').toUpperCase().replaceAll('-', '_');
}

export function nodeNames(plan: Plan): string[] {
  const fixed = [...(plan.database ? ['database'] : []), ...(plan.mailbox ? ['mailbox'] : [])];
  return [...plan.builds.keys(), ...fixed, ...plan.services.keys()];
}

export function variablesOf(plan: Plan, node: string): string[] {
  const service = plan.services.get(node);
  if (!service) return node === 'database' ? DATABASE_VARIABLES : node === 'mailbox' ? MAILBOX_VARIABLES : [];
  const named = Object.keys(service.ports).map((port) => serviceVariable(node, port, 'PORT'));
  return [serviceVariable(node, 'URL'), serviceVariable(node, 'PORT'), ...named];
}

/** Every variable that some stack of the plan gives. */
export function stackVariableNames(plan: Plan): string[] {
  return [...STACK_VARIABLES, ...nodeNames(plan).flatMap((node) => variablesOf(plan, node))];
}

/** What a node waits for. A `dev` command needs no builds, but it needs the services and database that those builds need. */
export function needsOf(plan: Plan, node: string, dev = false): string[] {
  const service = plan.services.get(node);
  if (service && dev && service.dev) {
    const ofBuilds = buildsBehind(plan, node).flatMap(({ needs }) => needs);
    return [...new Set([...service.needs, ...ofBuilds])].filter((need) => !plan.builds.has(need));
  }
  if (service) return service.needs;
  return (node === 'database' ? plan.database : plan.builds.get(node))?.needs ?? [];
}

/** The builds that a node needs, itself or through other builds. */
export function buildsBehind(plan: Plan, node: string): Build[] {
  const found = new Set(needsOf(plan, node));
  for (const name of found) for (const need of plan.builds.get(name)?.needs ?? []) found.add(need);
  return [...found].flatMap((name) => plan.builds.get(name) ?? []);
}

/** Each word of a command, taken as a path. */
export function pathsNamed(command: string, cwd: string): string[] {
  return (command.match(/[^\s'"=;&|<>]+/g) ?? []).map((word) => path.resolve(cwd, word));
}

/** The builds whose outputs a command names. */
export function buildsNamed(plan: Plan, command: string, cwd: string): string[] {
  const named = pathsNamed(command, cwd);
  const isNamed = (output: string): boolean => named.some((file) => isInside(path.resolve(plan.root, output), file));
  return [...plan.builds.values()].filter(({ outputs }) => outputs.some(isNamed)).map(({ name }) => name);
}

/** The texts of a node in which a stack's variable can be named. */
function textsOf(plan: Plan, node: string, dev: boolean): (string | undefined)[] {
  const { database } = plan;
  if (node === 'database' && database) return [database.migrate, database.seed, ...Object.values(database.env)];
  const service = plan.services.get(node);
  if (!service) return Object.values(plan.builds.get(node)?.env ?? {});
  const ofBuilds = buildsBehind(plan, node).flatMap((build) => Object.values(build.env));
  const { ready, afterReady, stop, env } = service;
  const probe = ready.kind === 'run' ? ready.command : ready.kind === 'http' ? ready.path : undefined;
  return [commandOf(service, dev), probe, afterReady, stop, ...Object.values(env), ...ofBuilds];
}

export function commandOf(service: Service, dev: boolean): string {
  return (dev && service.dev) || service.run;
}

/** The plan's `env` less what the lane overrides, so that a lane needs nothing for a value that it never sees. */
export function inheritedEnv(plan: Plan, lane: Lane): Env {
  const named = new Set([...Object.values(plan.env), ...Object.values(lane.env)].flatMap(namedVariables));
  return Object.fromEntries(Object.entries(plan.env).filter(([name]) => !(name in lane.env) || named.has(name)));
}

/** The nodes of a lane's stack: those that it needs, and those whose variables anything in the stack names. */
export function stackNodes(plan: Plan, lane: Lane, dev = false): string[] {
  const all = nodeNames(plan);
  const givers = new Map(all.flatMap((node) => variablesOf(plan, node).map((name) => [name, node] as const)));
  const found = new Set<string>();
  const addNamed = (texts: (string | undefined)[]): void => {
    for (const name of texts.flatMap((text) => namedVariables(text ?? ''))) add(givers.get(name));
  };
  const add = (node: string | undefined): void => {
    if (node === undefined || found.has(node)) return;
    found.add(node);
    needsOf(plan, node, dev).forEach(add);
    addNamed(textsOf(plan, node, dev));
  };

  if (lane.target) {
    lane.needs?.forEach(add);
  } else {
    // By default a build comes in through what needs it, so one that only a `dev` command replaces stays out.
    const needed = new Set(all.flatMap((node) => needsOf(plan, node)));
    (lane.needs ?? all.filter((node) => !plan.builds.has(node) || !needed.has(node))).forEach(add);
    addNamed([...Object.values(inheritedEnv(plan, lane)), ...Object.values(lane.env)]);
    addNamed([lane.command ? lane.command.run : lane.baseUrl]);
  }
  return all.filter((node) => found.has(node));
}

export function fixedPorts(plan: Plan, nodes: string[]): { port: number; service: string }[] {
  return nodes.flatMap((name) => {
    const service = plan.services.get(name);
    if (!service) return [];
    // A probe that spells out a port shows that the service does not take the one that it is given.
    const probed =
      service.ready.kind === 'http' && /^https?:\/\/(?:localhost|127\.0\.0\.1):(\d+)/.exec(service.ready.path);
    const ports = new Set([service.port, ...Object.values(service.ports), probed ? Number(probed[1]) : undefined]);
    return [...ports].flatMap((port) => (port ? [{ port, service: name }] : []));
  });
}
