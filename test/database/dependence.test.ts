// What a migration leaves that neither a search of its rows nor the server's catalogue shows to be its stack's.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { declaredRoles } from '../../src/stack/declared-roles.js';
import { project } from '../support/project.js';
import { migration, run, server } from './servers.js';

const hashOf = (text) => createHash('md5').update(text).digest('hex');

test.each([
  ['MariaDB', 'private'],
  ['MySQL', 'existing'],
  ['PostgreSQL', 'existing'],
])("on %s (%s), a result is cloned once it is seen not to depend on the stack's values", async (product, mode) => {
  const { ctx, stack } = run(product, mode === 'existing' ? { E2E_ADMIN_DSN: (await server(product)).url } : {});
  const database = await stack();
  await database.start();
  const withUrl = async (name, url, valueOf) => {
    const statements = [
      'CREATE TABLE t (a text, id text, made timestamp)',
      `INSERT INTO t VALUES ('${valueOf(url)}', '${randomUUID()}', NOW())`,
      'CREATE VIEW v AS SELECT a FROM t',
      `CREATE TABLE flyway_schema_history AS SELECT '${randomBytes(8).toString('hex')}' AS a`,
    ];
    const { hit } = await database.reset({ ...migration(name, statements).for(database), variables: { url } });
    expect(await database.sql('SELECT a FROM v')).toEqual([{ a: valueOf(url) }]);
    return hit;
  };
  const hits = async (name, urls, valueOf) => {
    const all = [];
    for (const url of urls) all.push(await withUrl(name, url, valueOf));
    return all;
  };
  const checksum = () => hashOf(product);
  expect(await hits('plain', 'ab', () => 'Plain words, 42')).toEqual([false, true]);
  expect(await hits('constant', 'abc', checksum)).toEqual([false, false, true]);
  expect(await hits('edited', 'de', checksum)).toEqual([false, true]);
  expect(ctx.notices).toEqual([]);
  expect(await hits('hashed', 'abca', hashOf)).toEqual([false, false, false, true]);
  expect(ctx.notices.at(-1)).toMatch(/not cloned: the table t differs from one migration to the next/);
});

test("a PostgreSQL role that the migration's text creates is dropped although nothing uses it", async () => {
  const { dir } = project(
    { 'db/1.sql': 'create role Idle nologin; CREATE USER "web anon"; CREATE ROLE ${APP}_ro', notes: 'CREATE ROLE x' },
    { modules: null },
  );
  const declared = () =>
    declaredRoles(dir, { migrate: 'psql -c "CREATE ROLE older"', inputs: ['db'] }, { APP: 'shop' });
  expect(await declared()).toEqual(['older', 'idle', 'web anon', 'shop_ro']);

  const admin = await server('PostgreSQL');
  await admin.sql('CREATE ROLE older');
  const { ctx, stack } = run('PostgreSQL', { E2E_ADMIN_DSN: admin.url });
  const database = await stack();
  const own = migration('roles', ['CREATE ROLE idle', 'CREATE USER "web anon"']).for(database);
  await database.start({ ...own, declaredRoles: declared, run: () => admin.sql('CREATE ROLE stranger').then(own.run) });
  expect(await ctx.close()).toEqual([]);
  const left = await admin.sql("SELECT rolname FROM pg_roles WHERE rolname !~ '^pg_' AND NOT rolsuper ORDER BY 1");
  expect(left.map(({ rolname }) => rolname)).toEqual(['older', 'stranger']);
});
