// Describes a running stack for `status` and `up`.
import { MASK, Secrets } from '../base/secrets.js';
import { serviceVariable } from '../plan/graph.js';
import type { LocalStack } from './local-stack.js';
import type { Status } from './protocol.js';
import { WEB_SERVER } from './staleness.js';

/** The password that the stack made for its own database is shown, since an editor needs it. The user's secrets are not. */
export async function describeStack(local: LocalStack): Promise<Status> {
  const { session, stack, webServer, invocation, startedAt } = local;
  const { plan, ctx } = session;
  const broken = await local.broken();
  const secrets = new Secrets();
  secrets.addCredentials(invocation.env);
  for (const name of ctx.secretNames) secrets.add(stack.env[name] ?? '');
  const all = Object.entries({ ...stack.variables, ...webServer?.variables, ...local.browserEnv });
  const variables = Object.fromEntries(all.map(([name, value]) => [name, secrets.scrub(value)]));
  if (session.fixedDatabase && variables.E2E_DB_PASSWORD) variables.E2E_DB_PASSWORD = MASK;

  const services = [
    ...stack.nodes
      .filter((name) => plan.services.has(name))
      .map((name) => ({ name, url: variables[serviceVariable(name, 'URL')] ?? '', healthy: !broken.includes(name) })),
    ...(webServer?.urls ?? []).map((url) => ({
      name: 'webServer',
      url: secrets.scrub(url),
      healthy: !broken.includes(WEB_SERVER),
    })),
  ];
  const baseUrl = variables.E2E_BASE_URL;
  return {
    running: true,
    healthy: !broken.length,
    lane: invocation.lane.name,
    startedAt,
    baseUrl,
    services,
    variables,
  };
}
