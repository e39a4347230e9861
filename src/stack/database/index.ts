// Chooses where a run's databases come from.
import type { Context } from '../../base/context.js';
import { HarnessError } from '../../base/errors.js';
import type { Database } from '../../plan/types.js';
import { type Dsn, parseDsn } from './dsn.js';
import { fixedDatabases } from './fixed.js';
import { privateDatabases } from './private/databases.js';
import { sharedDatabases } from './shared/databases.js';
import type { Databases } from './types.js';

export type { Databases, StackDatabase } from './types.js';

/** Where databases come from: a server per stack, a database per stack on an existing server, or one that exists. */
export function databaseMode(env: NodeJS.ProcessEnv): 'private' | 'admin' | 'fixed' {
  if (env.E2E_ADMIN_DSN && env.E2E_FIXED_DSN) {
    throw new HarnessError('usage', 'E2E_ADMIN_DSN and E2E_FIXED_DSN are both set.', {
      fix: 'Keep E2E_ADMIN_DSN for a fresh database per stack, or E2E_FIXED_DSN for one that exists.',
    });
  }
  return env.E2E_ADMIN_DSN ? 'admin' : env.E2E_FIXED_DSN ? 'fixed' : 'private';
}

/** The server in `E2E_ADMIN_DSN`, if the plan uses one. */
export function existingServer(spec: Database | undefined, { E2E_ADMIN_DSN }: NodeJS.ProcessEnv): Dsn | undefined {
  return spec && E2E_ADMIN_DSN ? parseDsn(E2E_ADMIN_DSN, protocolOf(spec), 'E2E_ADMIN_DSN') : undefined;
}

function protocolOf({ engine }: Database): Dsn['protocol'] {
  return engine === 'postgres' ? 'postgres' : 'mysql';
}

/** The databases of one run. `env` is the process's own environment, which alone holds `E2E_ADMIN_DSN`. */
export function createDatabases(ctx: Context, spec: Database, env: NodeJS.ProcessEnv): Databases {
  const mode = databaseMode(env);
  if (mode === 'private') return privateDatabases(ctx, spec);
  const variable = mode === 'admin' ? 'E2E_ADMIN_DSN' : 'E2E_FIXED_DSN';
  const given = parseDsn(env[variable] ?? '', protocolOf(spec), variable);
  ctx.secrets.add(given.password);
  if (Object.keys(spec.settings ?? {}).length)
    ctx.notice(`database.settings do not apply to the server in ${variable}.`);
  const dsn = { ...given, params: { ...spec.params, ...given.params } };
  return (mode === 'admin' ? sharedDatabases : fixedDatabases)(ctx, spec, dsn);
}
