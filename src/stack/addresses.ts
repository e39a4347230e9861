// The host and ports of a stack's services, where Next.js or a build that bakes in a URL restricts the choice.
import path from 'node:path';
import { readJson } from '../base/disk.js';
import type { Scope } from '../base/scope.js';
import { sha256 } from '../base/text.js';
import { askedVariables } from '../plan/builds.js';
import { variablesOf } from '../plan/graph.js';
import type { Plan } from '../plan/types.js';
import { listFiles } from '../workspace/files.js';
import { listeningHost } from './ports.js';

/** Below the ports that are chosen at random, and above the last one that browsers refuse. */
const STEADY = { first: 10_100, count: 4900 };
const taken = new Set<number>();

/**
 * The host in the services' URLs. Next.js takes itself to be `localhost`: its dev server refuses other origins, and its
 * redirects lead there, away from the cookies. All services get the same host, so that they are the same site.
 */
export async function serviceHost(root: string): Promise<string> {
  type Manifest = Record<'dependencies' | 'devDependencies', { next?: string } | undefined>;
  const files = (await listFiles(root)).filter((file) => path.basename(file) === 'package.json');
  const manifests = files.map((file) => readJson<Manifest>(path.join(root, file)));
  return manifests.some((found) => found?.dependencies?.next ?? found?.devDependencies?.next)
    ? 'localhost'
    : '127.0.0.1';
}

/** Whether a build of this stack may bake in the address of a service or of the mailbox. */
export function isBakedIn(plan: Plan, nodes: string[], node: string): boolean {
  const asked = nodes.flatMap((name) => plan.builds.get(name) ?? []).map((build) => askedVariables(plan, build));
  return [...variablesOf(plan, node), 'E2E_BASE_URL'].some((name) => asked.some((names) => names.has(name)));
}

/** The same free port for the same name in every run and on every machine, so that a build which holds it is a hit. */
export async function reserveSteadyPort(name: string, scope: Scope): Promise<number> {
  for (let attempt = 0; ; attempt++) {
    const port = STEADY.first + (parseInt(sha256(`${name} ${attempt}`).slice(0, 8), 16) % STEADY.count);
    if ((await listeningHost(port)) || taken.has(port)) continue;
    taken.add(port);
    scope.defer(() => taken.delete(port));
    return port;
  }
}
