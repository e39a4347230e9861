// Runs migrations on a shared server, with the right to make further databases, and notes what they made.
import pLimit from 'p-limit';
import { succeeds } from '../../../base/async.js';
import type { Context } from '../../../base/context.js';
import { someOf } from '../../../base/text.js';
import { mysqlName, type Sql } from '../client.js';
import type { Dsn } from '../dsn.js';
import type { Migration } from '../types.js';
import { accounts, exactly } from './dialects.js';
import { noteRoles, watchRoles } from './roles.js';
import type { Tenancy } from './tenancy.js';

/** Only a superuser may create most extensions. An admin who is no superuser may still grant the other two rights. */
const POSTGRES_RIGHTS = ['SUPERUSER', 'CREATEDB', 'CREATEROLE'];
const PRISMA_SHADOW = `${exactly('prisma_migrate_shadow_db_')}%`;

export class Migrations {
  /** How many migrations are running. They share the run's user, who keeps the wider rights until the last one ends. */
  running = 0;
  private readonly inOrder = pLimit(1);

  constructor(private readonly tenancy: Tenancy) {}

  async run(stack: Context, dsn: Dsn, migration: Migration): Promise<void> {
    const { tenancy } = this;
    const step = (work: (sql: Sql) => Promise<void>): Promise<void> =>
      this.inOrder(() => tenancy.asAdminEvenIfCancelled(work));
    const hasUser = dsn.user === tenancy.name;
    const declared = (hasUser && dsn.protocol === 'postgres' && (await migration.declaredRoles?.())) || [];
    const isFirst = ++this.running === 1;
    const end = (): Promise<void> => {
      const isLast = --this.running === 0;
      return step(async (sql) => {
        await tenancy.noteFurther(sql, dsn.database);
        // An admin who could not give a right cannot take it back either.
        if (hasUser) await succeeds(this.narrow(sql, stack, dsn, isLast));
      });
    };
    if (hasUser) await succeeds(step((sql) => this.widen(sql, dsn, isFirst, declared)));
    try {
      await migration.run();
    } catch (error) {
      await succeeds(end());
      throw error;
    }
    await end();
  }

  private async widen(
    sql: Sql,
    { protocol, user, database }: Dsn,
    isFirst: boolean,
    declared: string[],
  ): Promise<void> {
    if (protocol === 'mysql') {
      for (const pattern of [`${exactly(`${database}_`)}%`, PRISMA_SHADOW]) await grant(sql, pattern, user);
      return;
    }
    if (isFirst) for (const right of POSTGRES_RIGHTS) await succeeds(sql.query(`ALTER ROLE ${user} ${right}`));
    await watchRoles(sql, user, declared);
  }

  private async narrow(sql: Sql, stack: Context, { protocol, user, database }: Dsn, isLast: boolean): Promise<void> {
    if (protocol === 'mysql') {
      for (const name of this.tenancy.furtherOf(database)) await grant(sql, exactly(name), user);
      for (const pattern of [`${exactly(`${database}_`)}%`, ...(isLast ? [PRISMA_SHADOW] : [])]) {
        await sql.query(`REVOKE ALL ON ${mysqlName(pattern)}.* FROM ${accounts(user).join(', ')}`);
      }
      return;
    }
    if (isLast) for (const right of POSTGRES_RIGHTS) await succeeds(sql.query(`ALTER ROLE ${user} NO${right}`));
    const untied = await noteRoles(sql, user, isLast);
    if (!untied.length) return;
    const why =
      "The migration's inputs do not create it and its databases do not use it, so it may be somebody else's, and stays.";
    stack.notice(`The role ${someOf(untied)} appeared on the server during the migration. ${why}`, 'warning');
  }
}

function grant(sql: Sql, pattern: string, user: string): Promise<unknown> {
  return sql.query(`GRANT ALL ON ${mysqlName(pattern)}.* TO ${accounts(user).join(', ')}`);
}
