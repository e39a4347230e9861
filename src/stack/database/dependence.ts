// Finds out whether a migration's result depends on its stack's variables in a form that no search finds: hashed, encrypted
// or encoded. Rows that could hold such a form are digested. A variable is cleared once two migrations with different
// values for it have given the same digests, and a stack gets a clone only if it has the same values for all others.
import { createHmac, randomBytes } from 'node:crypto';
import type { Context, Env } from '../../base/context.js';
import { sha256 } from '../../base/text.js';
import { column, type Sql, withSql } from './client.js';
import { visitContents } from './contents.js';
import type { Dsn } from './dsn.js';
import { NotClonable } from './not-clonable.js';
import type { Migration } from './types.js';

/** By table or kind of definition. Those with only plain words and small numbers have none. */
export type Digests = Record<string, string>;

/** Times and random UUIDs differ in every migration, and come from no variable. */
const INCIDENTAL = [
  '[0-9]{4}-[0-9]{2}-[0-9]{2}',
  '[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?',
  '[0-9a-f]{8}-[0-9a-f]{4}-[147][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}',
];
/** A long number or word, digits or capitals inside a word, or bytes that are no text. */
const MAY_BE_ENCODED = '[0-9]{4}|[0-9][A-Za-z]|[A-Za-z][0-9]|[a-z][A-Z]|[A-Za-z]{20}|[^[:space:]!-~]';
/** The tables in which migration tools log their own work, with durations and ids that differ each time. */
const TOOL_LOG =
  /^the table (\w+\.)?"?(\w*migrations?(_lock|History)?|flyway_schema_history|databasechangelog(lock)?|atlas_schema_revisions|ar_internal_metadata|alembic_version|goose_db_version|SequelizeMeta)"?$/i;
/** Other accounts' password hashes, which a private server's clone has too. */
const LOGINS = {
  postgres: 'SELECT rolpassword AS line FROM pg_authid WHERE rolname <> current_user',
  mysql: `SELECT authentication_string AS line FROM mysql.user
    WHERE user NOT IN ('root', 'mysql', SUBSTRING_INDEX(USER(), '@', 1)) AND user NOT REGEXP '^(mysql|mariadb)[.]'`,
};

/** Keeps the hash of a password from being guessed by whoever reads the cache. */
const SECRET_KEY = randomBytes(16);

/** The first database is the stack's own. `withLogins` also reads the server's accounts. */
export async function digestContents(
  dsn: Dsn,
  databases: string[],
  signal: AbortSignal,
  withLogins = false,
): Promise<Digests> {
  const [own = ''] = databases;
  const digests: Digests = {};
  const secondsAboutNow = `${String(Date.now()).slice(0, 4)}[0-9]{6}([0-9]{3})?`;
  // MySQL writes the database's name into the definition of a view.
  const ignored = [...INCIDENTAL, secondsAboutNow, `\`${own}\``].join('|');
  const add = async (sql: Sql, name: string, select: string): Promise<void> => {
    const [digest] = await column(sql, digestQuery(dsn, select, ignored));
    if (digest) digests[name] = digest;
  };
  await visitContents(dsn, databases, signal, async (sql, { name, select }, database) => {
    const where = database === own ? '' : ` in ${database.replace(own, 'NAME')}`;
    if (!TOOL_LOG.test(name)) await add(sql, name + where, select);
  });
  if (withLogins) await withSql(dsn, { signal }, (sql) => add(sql, "a user's password", LOGINS[dsn.protocol]));
  return digests;
}

/** A sum of hashes, so that the order of the rows does not count. */
function digestQuery({ protocol }: Dsn, select: string, ignored: string): string {
  const [rest, hash] =
    protocol === 'mysql'
      ? [
          `REGEXP_REPLACE(CONVERT(line USING latin1) COLLATE latin1_bin, _latin1'${ignored}', _latin1'')`,
          'CAST(CONV(LEFT(SHA2(rest, 256), 15), 16, 10) AS UNSIGNED)',
        ]
      : [`regexp_replace(line, '${ignored}', '', 'g')`, 'hashtextextended(rest, 0)'];
  const matches = protocol === 'mysql' ? 'REGEXP _latin1' : '~ ';
  return `SELECT SUM(${hash}) FROM (SELECT ${rest} AS rest FROM (${select}) s) r WHERE rest ${matches}'${MAY_BE_ENCODED}'`;
}

/** What the cache knows about one stack's migration and the results that it may share. */
export class Dependence {
  private readonly values: Env;

  constructor(
    private readonly stack: Context,
    { variables = {} }: Migration,
    private readonly localOnly: boolean,
  ) {
    const hash = (value: string): string =>
      stack.secrets.contains(value) ? createHmac('sha256', SECRET_KEY).update(value).digest('hex') : sha256(value);
    this.values = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, hash(value)]));
  }

  /** Whether the stack's own migration is known to give this result. */
  async allowsClone(digests: Digests): Promise<boolean> {
    if (!this.applies(digests)) return true;
    const fits = (uncleared?: Env): boolean =>
      !!uncleared && Object.entries(uncleared).every(([name, value]) => this.values[name] === value);
    // This machine's record saves a call to the remote cache.
    return fits(await this.read(digests, true)) || fits(await this.read(digests, this.localOnly));
  }

  /** Notes the result of the stack's own migration. Throws NotClonable if it is not the one `expected`. */
  async note(digests: Digests, expected = digests): Promise<void> {
    const differing = Object.keys({ ...digests, ...expected }).find((name) => digests[name] !== expected[name]);
    if (differing) {
      const what = "a random value or an encoding of one of the stack's, which `seed` could write instead";
      throw new NotClonable(`${differing} differs from one migration to the next, so it holds ${what}`);
    }
    if (!this.applies(digests)) return;
    const { values, localOnly } = this;
    const before = (await this.read(digests, localOnly)) ?? values;
    const uncleared = Object.fromEntries(Object.entries(before).filter(([name, value]) => values[name] === value));
    await this.stack.store.writeLatest(recordName(digests), uncleared, { localOnly });
  }

  private applies(digests: Digests): boolean {
    return Object.keys(digests).length > 0 && Object.keys(this.values).length > 0;
  }

  /** The variables that have had one value in every migration with this result. */
  private async read(digests: Digests, localOnly: boolean): Promise<Env | undefined> {
    return (await this.stack.store.readLatest(recordName(digests), { localOnly })) as Env | undefined;
  }
}

/** By the result and not the fingerprint, so that an edit which leaves the result alone costs no further migration. */
function recordName(digests: Digests): string {
  return `migration-result-${sha256(JSON.stringify(Object.entries(digests).sort()))}`;
}
