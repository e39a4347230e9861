// The plan's `migrate` and `seed`, as one stack runs them.
import { abortable, background } from '../base/async.js';
import type { Context, Env } from '../base/context.js';
import { runStep } from '../base/process.js';
import { sha256 } from '../base/text.js';
import { namedVariables } from '../plan/expand.js';
import { fixedPorts, nodeNames, stackVariableNames } from '../plan/graph.js';
import type { Database, Lane, Plan } from '../plan/types.js';
import { mayLoad } from '../workspace/commands.js';
import { keyVariables } from '../workspace/variables.js';
import type { StackDatabase } from './database/index.js';
import { declaredRoles } from './declared-roles.js';
import type { RunResources } from './resources.js';
import { nodeEnv } from './variables.js';

interface DatabaseSteps {
  migration: Parameters<StackDatabase['start']>[0];
  seed(): Promise<void>;
}

/** `ready` resolves when all that the database `needs` is there. */
export function databaseSteps(
  ctx: Context,
  resources: RunResources,
  lane: Lane,
  laneEnv: Env,
  ready: Promise<unknown>,
): DatabaseSteps {
  const { plan, fixedDatabase } = resources;
  const spec = fixedDatabase ? undefined : plan.database;
  if (!spec) return { migration: undefined, seed: async () => undefined };
  const seedEnv = nodeEnv(plan, 'database', laneEnv);
  ctx.secrets.addCredentials(seedEnv);
  // Lanes share a migration, so `migrate` gets E2E_LANE only if the plan names that variable.
  const migrateEnv = { ...seedEnv };
  if (!namedBy(plan, spec, lane).includes('E2E_LANE')) delete migrateEnv.E2E_LANE;
  const step = async (name: 'migrate' | 'seed'): Promise<void> => {
    const command = spec[name];
    if (!command) return;
    await ready;
    const { cwd, timeoutMs } = spec;
    const env = name === 'migrate' ? migrateEnv : seedEnv;
    await runStep(`database.${name}`, name, { command, cwd, env, timeoutMs, log: ctx.log(name), signal: ctx.signal });
  };
  const key = (): Promise<{ fingerprint: string; localOnly: boolean }> =>
    background(abortable(migrationKey(ctx, resources, spec, lane, laneEnv), ctx.signal));
  const buildMissed = Promise.race(spec.needs.map((need) => resources.builds.missed(need)));
  const given = stackVariableNames(plan).filter((name) => name in migrateEnv);
  const facts = {
    stackValues: valuesOf(plan, laneEnv),
    variables: Object.fromEntries(given.map((name) => [name, migrateEnv[name] ?? ''])),
    declaredRoles: () => declaredRoles(ctx.root, spec, migrateEnv),
  };
  const migration = spec.migrate ? { ...facts, key: key(), buildMissed, run: () => step('migrate') } : undefined;
  return { migration, seed: () => step('seed') };
}

function namedBy(plan: Plan, spec: Database, lane: Lane): string[] {
  return [spec.migrate ?? '', ...[plan.env, lane.env, spec.env].flatMap((block) => Object.values(block))].flatMap(
    namedVariables,
  );
}

/** The part of each variable that differs from stack to stack, the database's own aside. */
function valuesOf(plan: Plan, env: Env): Env {
  const fixed = fixedPorts(plan, nodeNames(plan)).map(({ port }) => String(port));
  const ports = stackVariableNames(plan).flatMap((name): [string, string][] => {
    const port = /^E2E_(?!DB_|BASE_URL)\w+_(URL|PORT)$/.test(name) && /(?:^|:)(\d+)(?:\/|$)/.exec(env[name] ?? '')?.[1];
    return port && !fixed.includes(port) ? [[name, port]] : [];
  });
  // COMPOSE_PROJECT_NAME ends as E2E_TMP does.
  const texts = Object.entries({ E2E_TMP: env.E2E_TMP?.slice(-9), E2E_RUN_ID: env.E2E_RUN_ID });
  return Object.fromEntries([...ports, ...texts.filter((entry): entry is [string, string] => Boolean(entry[1]))]);
}

/**
 * A build's fingerprint, plus the `env` blocks that `migrate` sees, the process's variables, which of a stack's
 * variables it has, and the fixed ports.
 * A result that a secret may have shaped, if only as a hash, stays on this machine.
 */
async function migrationKey(
  ctx: Context,
  { plan, builds }: RunResources,
  spec: Database,
  lane: Lane,
  laneEnv: Env,
): Promise<{ fingerprint: string; localOnly: boolean }> {
  const run = spec.migrate ?? '';
  const blocks = [plan.env, lane.env, spec.env];
  const ofStack = new Set(stackVariableNames(plan));
  const named = namedBy(plan, spec, lane);
  const counted = await keyVariables(
    ctx.root,
    ctx.env,
    'app',
    [...named, ...ctx.secretNames],
    mayLoad(plan, { ...spec, run }),
  );
  const outside = Object.entries(counted).filter(([name]) => !ofStack.has(name));
  const perLane = named.includes('E2E_LANE') ? lane.name : '';
  const shape = [[...ofStack].filter((name) => name in laneEnv), fixedPorts(plan, nodeNames(plan))];
  const env = { variables: sha256(JSON.stringify([blocks, outside, perLane, shape, spec.params])) };
  const { cwd, inputs, needs } = spec;
  const fingerprint = await builds.fingerprint({ name: 'database', run, cwd, inputs, env, needs });
  return { fingerprint, localOnly: outside.some(([, value]) => ctx.secrets.contains(value)) };
}
