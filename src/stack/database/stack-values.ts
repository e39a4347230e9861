// Looks in migrated databases for the values of the stack that migrated them, which would be wrong in a clone.
import type { Env } from '../../base/context.js';
import { column } from './client.js';
import { visitContents } from './contents.js';
import type { Dsn } from './dsn.js';
import { NotClonable } from './not-clonable.js';

type Search = (pattern: string) => Promise<string[]>;

/** Throws NotClonable if one of the databases holds one of the values: a port, or a random text. */
export async function refuseStackValues(
  dsn: Dsn,
  databases: string[],
  values: Env,
  signal: AbortSignal,
): Promise<void> {
  if (!Object.keys(values).length) return;
  const matches = dsn.protocol === 'mysql' ? 'CONVERT(line USING latin1) REGEXP' : 'line ~';
  await visitContents(dsn, databases, signal, async (sql, { name, select }) => {
    const search: Search = (pattern) => column(sql, `SELECT line FROM (${select}) s WHERE ${matches} '${pattern}'`);
    const variable = await heldValue(search, values);
    if (variable) throw new NotClonable(`${name} holds the stack's ${variable}, which \`seed\` could write instead`);
  });
}

async function heldValue(search: Search, values: Env): Promise<string | undefined> {
  const all = Object.values(values);
  const lines = await search(all.map((value) => value.replace(/\W/g, '.')).join('|'));
  const number = (pattern: string): RegExp => new RegExp(`(?<![\\w.])${pattern}(?!\\w|\\.\\d)`, 'g');
  for (const [variable, value] of Object.entries(values)) {
    const holding = lines.filter((line) => line.includes(value));
    if (!holding.length) continue;
    if (!/^\d{1,5}$/.test(value)) return variable;
    if (holding.some((line) => new RegExp(`([\\w\\]]:|%3A)${value}(?!\\d)`, 'i').test(line))) return variable;
    if (!holding.some((line) => number(value).test(line))) continue;
    // A number on its own is the port, unless it is one of many like it, as ids and prices are.
    const similar = `${value.slice(0, -2)}[0-9][0-9]`;
    const numbers = (await search(similar)).flatMap((line) => line.match(number(similar)) ?? []);
    if (numbers.every((each) => all.includes(each))) return variable;
  }
  return undefined;
}
