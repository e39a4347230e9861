// Clones on a shared MySQL or MariaDB server: a cached dump, replayed and then checked against itself.
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../../../base/context.js';
import { messageOf } from '../../../base/errors.js';
import { type Sql, withSql } from '../client.js';
import { migrateOrClone } from '../clones.js';
import { digestContents } from '../dependence.js';
import type { Dsn } from '../dsn.js';
import { NotClonable } from '../not-clonable.js';
import { refuseStackValues } from '../stack-values.js';
import type { Migration } from '../types.js';
import { DATABASE, type Dump, dump } from './dump.js';
import type { Tenancy } from './tenancy.js';

/** Raise it when a change to the dump makes cached ones wrong. */
const FORMAT = 2;
/** The server's version, and the settings that shape what a migration makes. */
const SETTINGS = `SELECT @@version, @@GLOBAL.sql_mode, @@collation_server, @@GLOBAL.time_zone, @@system_time_zone,
  @@lower_case_table_names, @@default_storage_engine, @@explicit_defaults_for_timestamp, @@auto_increment_increment`;

/** Resolves to whether the stack got a clone. */
export async function migrateOrReplay(
  stack: Context,
  tenancy: Tenancy,
  dsn: Dsn,
  migration: Migration,
): Promise<boolean> {
  const { signal } = stack;
  const file = (dir: string): string => path.join(dir, 'dump.json');
  /** Whatever the server refuses here, a fresh migration does not need. */
  const orNotClonable = <T>(work: (sql: Sql) => Promise<T>): Promise<T> =>
    withSql(dsn, { signal }, work).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new NotClonable(stack.secrets.scrub(messageOf(error)));
    });
  return migrateOrClone(stack, migration, {
    key: ['dump', FORMAT, dsn.params, await tenancy.asAdmin(signal, (sql) => sql.query(SETTINGS))],
    async migrate() {
      await tenancy.drop(dsn.database);
      await tenancy.create(signal, dsn.database, dsn);
      await migration.run();
    },
    digest: () => digestContents(dsn, [dsn.database], signal),
    async save(dir) {
      const [further] = tenancy.furtherOf(dsn.database);
      if (further) throw new NotClonable(`it makes a further database, NAME${further.slice(dsn.database.length)}`);
      const contents = await orNotClonable((sql) => dump(sql, dsn));
      await refuseStackValues(dsn, [dsn.database], migration.stackValues ?? {}, signal);
      fs.writeFileSync(file(dir), JSON.stringify(contents));
    },
    async restore(dir) {
      await tenancy.create(signal, dsn.database, dsn);
      const saved = JSON.parse(fs.readFileSync(file(dir), 'utf8')) as Dump;
      await orNotClonable((sql) => replay(sql, saved, dsn.database));
      if (comparable(await orNotClonable((sql) => dump(sql, dsn))) !== comparable(saved)) {
        throw new NotClonable('a copy made by statements differed from the original');
      }
    },
  });
}

async function replay(sql: Sql, { statements, views }: Dump, database: string): Promise<void> {
  const run = async (list: string[]): Promise<void> => {
    for (const statement of list) await sql.query(statement.replaceAll(DATABASE, database));
  };
  await run(statements);
  for (let waiting = views; waiting.length;) {
    const failed: { view: string[]; error: unknown }[] = [];
    for (const view of waiting) await run(view).catch((error: unknown) => failed.push({ view, error }));
    if (failed.length === waiting.length) throw failed[0]?.error;
    waiting = failed.map(({ view }) => view);
  }
}

/** MySQL spells out a column's character set once its collation has been given by name. */
function comparable(contents: Dump): string {
  return JSON.stringify(contents).replace(/CHARACTER SET \w+ (?=COLLATE )/g, '');
}
