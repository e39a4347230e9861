// E2E_FIXED_DSN: one existing database, to which the harness itself never writes.
import { never } from '../../base/async.js';
import type { Context } from '../../base/context.js';
import { HarnessError } from '../../base/errors.js';
import type { Database } from '../../plan/types.js';
import { answers } from './client.js';
import { type Dsn, variablesOf } from './dsn.js';
import { ExistingServer } from './existing.js';
import type { Databases } from './types.js';

export function fixedDatabases(ctx: Context, spec: Database, dsn: Dsn): Databases {
  if (!dsn.database) {
    throw new HarnessError('usage', 'E2E_FIXED_DSN names no database.', {
      fix: 'Put its name after the slash, or use E2E_ADMIN_DSN for a fresh database per stack.',
    });
  }
  const server = new ExistingServer(ctx, spec.engine, 'E2E_FIXED_DSN', dsn);
  return {
    check: () => server.check(),
    reserve: async (stack) => ({
      variables: variablesOf(dsn),
      start: async () => ({ version: (await server.identify(stack.signal)).version, hit: false }),
      async reset() {
        throw new HarnessError('usage', 'The database in E2E_FIXED_DSN is never reset.', {
          fix: 'Unset E2E_FIXED_DSN to get a fresh database.',
        });
      },
      died: never(),
      alive: () => answers(dsn),
    }),
  };
}
