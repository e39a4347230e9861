// What a MySQL or MariaDB server keeps only in memory, and a copy of its data folder would therefore lack.
import { column, mysqlName, type Sql } from '../client.js';
import { NotClonable } from '../not-clonable.js';

export async function globalSettings(sql: Sql): Promise<string[]> {
  return (await sql.query('SHOW GLOBAL VARIABLES')).map((row) => `${row.Variable_name}=${row.Value}`);
}

/** Saves counters and sequences to the data folder. Throws NotClonable for state that cannot be saved. */
export async function settleMemory(sql: Sql, settingsBefore: string[]): Promise<void> {
  const changed = (await globalSettings(sql)).find((setting) => !settingsBefore.includes(setting));
  if (changed) throw new NotClonable(`the migration sets the server's ${changed.split('=')[0]}`);

  // MySQL would otherwise answer from statistics that it keeps for a day. MariaDB skips the comment.
  await sql.query('/*!80003 SET information_schema_stats_expiry = 0 */');
  const tables = await sql.query(`
    SELECT table_schema AS db, table_name AS name, table_type AS type, engine AS engine, auto_increment AS counter
    FROM information_schema.tables
    WHERE table_schema NOT IN ('information_schema', 'performance_schema', 'mysql', 'sys')
      AND (table_type = 'SEQUENCE' OR auto_increment > 1 OR engine = 'MEMORY' AND table_rows > 0)`);
  for (const { db, name, type, engine, counter } of tables) {
    const table = `${mysqlName(db ?? '')}.${mysqlName(name ?? '')}`;
    if (engine === 'MEMORY') throw new NotClonable(`the migration fills the MEMORY table ${name}`);
    if (type === 'SEQUENCE') await settleSequence(sql, table);
    // InnoDB writes down the highest id that was used, and forgets those that were only set aside.
    else if (engine === 'InnoDB') await sql.query(`ALTER TABLE ${table} AUTO_INCREMENT = ${counter}`);
  }
}

/** A restart skips the values that a sequence had set aside, so they are handed back first. */
async function settleSequence(sql: Sql, sequence: string): Promise<void> {
  const [state] = await sql.query(`SELECT * FROM ${sequence}`);
  if (state?.next_not_cached_value === state?.start_value && state?.cycle_count === '0') return;
  if (state?.cycle_option !== '0') throw new NotClonable(`the migration uses the cycling sequence ${sequence}`);
  const [next] = await column(sql, `SELECT NEXTVAL(${sequence})`).catch(() => []);
  // A sequence that has run out stays so.
  if (next) await sql.query(`ALTER SEQUENCE ${sequence} RESTART WITH ${next}`);
}
