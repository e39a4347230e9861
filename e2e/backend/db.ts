import mysql, { type ResultSetHeader } from 'mysql2/promise';

type Value = string | number | boolean | null;

if (!process.env.DATABASE_URL) throw new Error('Set DATABASE_URL to mysql://USER:PASSWORD@HOST:PORT/NAME.');
export const pool = mysql.createPool(process.env.DATABASE_URL);

export async function rows<Row>(sql: string, ...values: Value[]) {
  return (await pool.query(sql, values))[0] as Row[];
}

export async function row<Row>(sql: string, ...values: Value[]) {
  return (await rows<Row>(sql, ...values)).at(0);
}

/** Resolves to the number of rows that the statement matched. */
export async function change(sql: string, ...values: Value[]) {
  return (await pool.query<ResultSetHeader>(sql, values))[0].affectedRows;
}

/** Resolves to the new row's id. */
export async function insert(table: string, values: Record<string, Value>) {
  const statement = 'INSERT INTO ?? (??) VALUES (?)';
  return (await pool.query<ResultSetHeader>(statement, [table, Object.keys(values), Object.values(values)]))[0]
    .insertId;
}

export function isDuplicate(error: unknown) {
  return (error as { code?: string }).code === 'ER_DUP_ENTRY';
}
