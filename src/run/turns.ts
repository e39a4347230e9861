// Which lanes could collide on one machine.
import { supportOf } from '../plan/catalog.js';
import { fixedPorts, stackNodes } from '../plan/graph.js';
import { type Assignment, testsToRun } from './assignment.js';
import type { RunResources } from '../stack/resources.js';

type Machine = Pick<RunResources, 'plan' | 'fixedDatabase'>;

/** What a lane's stack shares with other stacks, if anything. Such a stack starts only when the lane has its turn. */
export function sharedByStack({ plan, fixedDatabase }: Machine, lane: Assignment['lane']): string | undefined {
  const nodes = stackNodes(plan, lane);
  const [fixed] = fixedPorts(plan, nodes);
  if (fixed) return `${fixed.service} has the fixed port ${fixed.port}`;
  if (lane.takesTurns) return lane.takesTurns;
  return fixedDatabase && nodes.includes('database') ? 'E2E_FIXED_DSN names one database' : undefined;
}

/** Why a lane's stacks get no sandboxes, whatever the machine offers. */
export function whyNoSandbox({ plan, fixedDatabase }: Machine, lane: Assignment['lane']): string | undefined {
  if (lane.stacks === 1) return 'It has one stack.';
  const nodes = stackNodes(plan, lane);
  if (fixedDatabase && nodes.includes('database')) return 'No sandbox can divide that.';
  const contained = nodes.find((node) => /(^|[\s;&|(])(docker|podman)[\s-]/.test(plan.services.get(node)?.run ?? ''));
  return contained && `The service ${contained} runs a container, which a sandbox cannot hold.`;
}

/** Why a lane cannot run beside another lane that has a reason too, by its stack and its config. */
export function turnReason(machine: Machine, assignment: Assignment): string | undefined {
  const { lane, catalog } = assignment;
  const shared = sharedByStack(machine, lane) ?? (catalog.webServers.length ? 'the config has a webServer' : undefined);
  if (shared) return shared;
  if (catalog.components) return 'component tests share one bundle and one port';
  if (lane.isolated) return undefined;
  const waiver = '(`isolated: true` says that it shares no files)';
  if (catalog.globalSetup) return `the config has a globalSetup ${waiver}`;
  const [setup] = supportOf(catalog, testsToRun(assignment));
  return setup === undefined ? undefined : `the config has the setup project "${setup}" ${waiver}`;
}
