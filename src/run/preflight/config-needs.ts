// What a Playwright config needs of the machine: its browsers, and free ports for its web servers.
import type { Env, Finding } from '../../base/context.js';
import { toHarnessError } from '../../base/errors.js';
import { isLoopback, portOf } from '../../base/http.js';
import type { Catalog, ProjectFacts } from '../../plan/catalog.js';
import type { Lane, Plan } from '../../plan/types.js';
import { problemOf } from '../../record/rows.js';
import type { Problem } from '../../record/types.js';
import { listeningHost, PortTaken } from '../../stack/ports.js';
import { type Assignment, browserNeeds } from '../assignment.js';
import { stackPorts } from '../base-url.js';
import type { Session } from '../session.js';

const DOCTOR = 'e2e-harness doctor';

/**
 * The ports that must be free before the config's web servers start. The projects' base URLs count too: where the config
 * starts the app, a server that already answers there is not the app under test.
 */
export function webServerPorts(plan: Plan, lane: Lane, env: Env, catalog: Catalog, projects: ProjectFacts[]): number[] {
  if (!catalog.webServers.length) return [];
  const ofStack = stackPorts(plan, lane, env);
  const addresses = [...catalog.webServers, ...projects.map(({ baseURL = '' }) => baseURL)].map(portOf);
  const ports = addresses.flatMap((address) => (address && isLoopback(address.host) ? address.port : []));
  return [...new Set(ports)].filter((port) => !ofStack.includes(port));
}

export async function portFinding(port: number, user = "the config's webServer"): Promise<Finding> {
  const { message, fix } = new PortTaken(port, user);
  const ok = (await listeningHost(port)) === undefined;
  return {
    name: `port ${port}`,
    ok,
    seen: ok ? 'it is free' : message,
    fix,
    verify: `! lsof -i :${port} -sTCP:LISTEN`,
  };
}

/** Fetches and launches the browsers of an assignment's tests. There is no finding if the tests need no browser. */
export async function browserFinding(session: Session, assignment: Assignment): Promise<Finding[]> {
  const { browsers, video } = browserNeeds(assignment);
  if (!browsers.length) return [];
  try {
    await session.playwright.browserEnv(assignment.lane, browsers, video);
    const names = new Set(browsers.map(({ name, channel }) => channel ?? name));
    return [{ name: 'browser', ok: true, seen: `${[...names].sort().join(', ')} can be launched`, verify: DOCTOR }];
  } catch (error) {
    session.ctx.signal.throwIfAborted();
    return [failedFinding({ ...problemOf(toHarnessError(error)), source: 'browser' })];
  }
}

export function failedFinding({ source = 'playwright', message, fix, log = [] }: Problem): Finding {
  return { name: source, ok: false, seen: [message, ...log.slice(-10)].join('\n'), fix, verify: DOCTOR };
}
