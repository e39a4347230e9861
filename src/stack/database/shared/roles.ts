// The roles that a run's migrations make on a PostgreSQL server. The server does not record who made a role, so a role
// counts as the run's if it appeared during a migration and is tied to the run: by its name, by a `CREATE ROLE` in
// the migration's text, by a right or an object in the run's databases, or by a membership. The list is the comment on
// the run's user, where a later run finds it.
import { succeeds } from '../../../base/async.js';
import { column, postgresName, postgresText, type Sql } from '../client.js';
import { PREFIX } from './names.js';

interface Ledger {
  roles: number[];
  /** While a migration runs: the highest id of a role before it. */
  after?: number;
  /** While a migration runs: the names of the roles that its text creates. */
  declared: string[];
}

async function read(sql: Sql, run: string): Promise<Ledger> {
  const [comment = ''] = await column(
    sql,
    `SELECT shobj_description(oid, 'pg_authid') FROM pg_roles WHERE rolname = '${run}'`,
  );
  const ledger: Ledger = { roles: [], declared: [], ...(comment.startsWith('{') ? JSON.parse(comment) : {}) };
  // The comment may be another run's, which its migration was free to rewrite.
  ledger.roles = ledger.roles.map(Number);
  ledger.after &&= Number(ledger.after);
  if (ledger.after === undefined) return ledger;
  const made = await column(
    sql,
    `WITH RECURSIVE
       dbs AS (SELECT oid FROM pg_database WHERE starts_with(datname, '${run}_') OR datdba = '${run}'::regrole),
       fresh AS (${freshRoles(run, ledger.after)}),
       tied AS (
         SELECT oid FROM pg_roles WHERE rolname = '${run}' OR oid IN (
           SELECT oid FROM fresh WHERE starts_with(rolname, '${run}_')
             OR rolname = ANY (ARRAY[${ledger.declared.map(postgresText).join()}]::text[]) OR oid IN (
             SELECT refobjid FROM pg_shdepend
             WHERE dbid IN (TABLE dbs) OR classid = 'pg_database'::regclass AND objid IN (TABLE dbs)))
         UNION
         SELECT fresh.oid FROM tied JOIN pg_auth_members m ON tied.oid IN (m.roleid, m.member)
           JOIN fresh ON fresh.oid IN (m.roleid, m.member))
     SELECT oid FROM tied WHERE oid <> '${run}'::regrole`,
  );
  return { ...ledger, roles: [...new Set([...ledger.roles, ...made.map(Number)])] };
}

function freshRoles(run: string, after: number): string {
  return `SELECT oid, rolname FROM pg_roles
    WHERE oid > ${after} AND (starts_with(rolname, '${run}_') OR NOT starts_with(rolname, '${PREFIX}'))`;
}

async function write(sql: Sql, run: string, ledger: Ledger): Promise<void> {
  await sql.query(`COMMENT ON ROLE ${run} IS ${postgresText(JSON.stringify(ledger))}`);
}

/** Call it before a migration, with the roles that its text creates. */
export async function watchRoles(sql: Sql, run: string, declared: string[]): Promise<void> {
  const [highest] = await column(sql, 'SELECT max(oid) FROM pg_roles');
  const before = await read(sql, run);
  const after = before.after ?? Number(highest);
  await write(sql, run, { after, roles: before.roles, declared: [...new Set([...before.declared, ...declared])] });
}

/** Call it after a migration. Once the `last` has ended, it resolves to the new roles that nothing ties to the run. */
export async function noteRoles(sql: Sql, run: string, last: boolean): Promise<string[]> {
  const ledger = await read(sql, run);
  const { roles, after } = ledger;
  await write(sql, run, last ? { roles, declared: [] } : ledger);
  if (!last || after === undefined) return [];
  return column(sql, `SELECT rolname FROM (${freshRoles(run, after)}) r WHERE oid <> ALL ('{${roles.join()}}')`);
}

export async function madeRoles(sql: Sql, run: string): Promise<string[]> {
  const { roles } = await read(sql, run);
  return column(sql, `SELECT rolname FROM pg_roles WHERE oid = ANY ('{${roles.join()}}') ORDER BY oid DESC`);
}

/** Resolves to the roles that stay: those that another database uses, and those under which somebody is connected. */
export async function dropRoles(sql: Sql, run: string): Promise<string[]> {
  const connected = await column(sql, 'SELECT DISTINCT usename FROM pg_stat_activity');
  for (const role of await madeRoles(sql, run)) {
    if (!connected.includes(role)) await succeeds(sql.query(`DROP ROLE ${postgresName(role)}`));
  }
  return madeRoles(sql, run);
}
