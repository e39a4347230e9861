// Reads all that a migration left in its databases, as lines of text. The server does the reading, because its files hold
// numbers in binary and long texts compressed.
import { messageOf } from '../../base/errors.js';
import { column, mysqlName, type Sql, withSql } from './client.js';
import { NotClonable } from './not-clonable.js';
import type { Dsn } from './dsn.js';

/** A table, or one kind of definition. `select` gives each of its rows as one text, `line`. */
export interface Source {
  name: string;
  select: string;
}

/** The ids below are those of what PostgreSQL comes with. */
const FIRST_USER_OID = 16384;
const POSTGRES_DEFINITIONS = {
  'a routine': `prosrc AS line FROM pg_proc WHERE oid >= ${FIRST_USER_OID}`,
  'a view': `pg_get_ruledef(oid) AS line FROM pg_rewrite WHERE oid >= ${FIRST_USER_OID}`,
  'a trigger': 'pg_get_triggerdef(oid) AS line FROM pg_trigger WHERE NOT tgisinternal',
  'a constraint': "pg_get_constraintdef(oid) AS line FROM pg_constraint WHERE contype = 'c'",
  "a column's default": 'pg_get_expr(adbin, adrelid) AS line FROM pg_attrdef',
  'a foreign server': 'srvoptions::text AS line FROM pg_foreign_server',
  'a setting': `setconfig::text AS line FROM pg_db_role_setting
    WHERE setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database()))`,
};
const MYSQL_DEFINITIONS = {
  'a routine': 'routine_definition AS line FROM information_schema.routines WHERE routine_schema',
  'a view': 'view_definition AS line FROM information_schema.views WHERE table_schema',
  'a trigger': 'action_statement AS line FROM information_schema.triggers WHERE trigger_schema',
  'an event': 'event_definition AS line FROM information_schema.events WHERE event_schema',
  "a column's default": 'column_default AS line FROM information_schema.columns WHERE table_schema',
};

/** Calls `visit` for each table and kind of definition. Throws NotClonable if a database cannot be read. */
export async function visitContents(
  dsn: Dsn,
  databases: string[],
  signal: AbortSignal,
  visit: (sql: Sql, source: Source, database: string) => Promise<void>,
): Promise<void> {
  for (const database of databases) {
    const look = async (sql: Sql): Promise<void> => {
      for (const source of await (dsn.protocol === 'mysql' ? mysqlSources : postgresSources)(sql))
        await visit(sql, source, database);
    };
    await withSql({ ...dsn, database }, { signal }, look).catch((error: unknown) => {
      signal.throwIfAborted();
      throw error instanceof NotClonable ? error : new NotClonable(`it could not be read: ${messageOf(error)}`);
    });
  }
}

async function postgresSources(sql: Sql): Promise<Source[]> {
  // Bytes then read as text, and a policy that would hide rows is an error.
  await sql.query("SET bytea_output = 'escape'");
  await sql.query('SET row_security = off');
  const tables = await column(
    sql,
    `SELECT oid::regclass FROM pg_class
     WHERE relkind IN ('r', 'm') AND relispopulated AND relpersistence <> 't' AND oid >= ${FIRST_USER_OID}`,
  );
  return [
    ...tables.map((name) => ({
      name: `the table ${name}`,
      select: `SELECT ROW(t.*)::text COLLATE "C" AS line FROM ONLY ${name} t`,
    })),
    ...Object.entries(POSTGRES_DEFINITIONS).map(([name, rest]) => ({ name, select: `SELECT ${rest}` })),
  ];
}

async function mysqlSources(sql: Sql): Promise<Source[]> {
  const from = (list: string): string => `FROM information_schema.${list} WHERE table_schema = DATABASE()`;
  const tables = await column(sql, `SELECT table_name ${from('tables')} AND table_type <> 'VIEW'`);
  const columns = await sql.query(`SELECT table_name AS owner, column_name AS name ${from('columns')}`);
  const rowsOf = (table: string): Source => {
    const values = columns
      .filter(({ owner }) => owner === table)
      .map(({ name }) => `CAST(${mysqlName(name ?? '')} AS BINARY)`);
    return {
      name: `the table ${table}`,
      select: `SELECT CONCAT_WS(',', ${values.join(', ')}) AS line FROM ${mysqlName(table)}`,
    };
  };
  return [
    ...tables.map(rowsOf),
    ...Object.entries(MYSQL_DEFINITIONS).map(([name, rest]) => ({ name, select: `SELECT ${rest} = DATABASE()` })),
  ];
}
