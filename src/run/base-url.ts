// Checks that a lane's config points at the lane's own stack.
import type { Env } from '../base/context.js';
import { isLoopback, portOf } from '../base/http.js';
import type { Catalog, ProjectFacts } from '../plan/catalog.js';
import { stackNodes, variablesOf } from '../plan/graph.js';
import { type Mistake, unknownProjects } from '../plan/mistakes.js';
import type { Lane, Plan } from '../plan/types.js';

/** The ports of a lane's stack, as its variables give them. */
export function stackPorts(plan: Plan, lane: Lane, env: Env): number[] {
  const names = stackNodes(plan, lane).flatMap((node) => variablesOf(plan, node));
  return names.filter((name) => name.endsWith('_PORT')).map((name) => Number(env[name]));
}

/** The mistakes that are certain before the global setup runs: an unknown project, or a stray base URL in every possible project. */
export function configMistakes(
  plan: Plan,
  lane: Lane,
  env: Env,
  catalog: Catalog,
  possible: ProjectFacts[],
): Mistake[] {
  const strays = possible.map((project) => strayBaseUrls(plan, lane, env, catalog, [project]));
  return [...unknownProjects(plan, lane, catalog), ...(strays.every((some) => some.length) ? strays.flat() : [])];
}

/** A base URL that no part of the stack serves would test whatever else happens to run there. */
export function strayBaseUrls(plan: Plan, lane: Lane, env: Env, catalog: Catalog, projects: ProjectFacts[]): Mistake[] {
  const urls = [...new Set(projects.flatMap(({ baseURL }) => baseURL ?? []))];
  if (lane.baseUrl && !lane.target && urls.some((url) => !/^[a-z][\w+.-]*:\/\//i.test(url))) {
    const fix = 'Write `$E2E_<SERVICE>_URL`, or start it with http://.';
    return [{ message: `base-url is not a URL: ${lane.baseUrl}`, fix }];
  }
  const configServes = catalog.webServers.length > 0 || (catalog.globalSetup && !plan.services.size);
  if (!plan.file || lane.target || configServes || catalog.components) return [];
  const own = new Set(stackPorts(plan, lane, env));
  const strays = urls.filter((url) => {
    const address = portOf(url);
    // The plan may give a service another host name, but only through `base-url`.
    return address && !(own.has(address.port) && (isLoopback(address.host) || lane.baseUrl));
  });
  // A plan's `base-url` holds for every lane, which is wrong where they test different apps.
  const key = plan.lanes.size > 1 && plan.services.size > 1 ? `lanes.${lane.name}.base-url` : 'playwright.base-url';
  return strays.map((url) => ({
    message: `The lane ${lane.name} would test ${url}, which neither a service of its stack nor the config's webServer serves.`,
    fix: `Set \`${key}: $E2E_<SERVICE>_URL\`, or give the service that \`port\`. For an existing environment, give the lane a \`target\`.`,
  }));
}
