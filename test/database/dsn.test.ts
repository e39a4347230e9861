import fc from 'fast-check';
import { ConnectionConfig } from 'mysql2';
import pg from 'pg';
import { expect, test } from 'vitest';
import { parseDsn, variablesOf } from '../../src/stack/database/dsn.js';
import { createDatabases, databaseMode } from '../../src/stack/database/index.js';
import { identify } from '../../src/stack/database/product.js';
import { context } from '../support/context.js';

const seeded = { seed: 9, numRuns: 500 };
const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'@:/?#%&=+()[], a1', 'tcp(', '://') }),
);
const dsns = (protocol) =>
  fc.record({
    protocol: fc.constant(protocol),
    user: fc.stringMatching(/^[\w.@-]{1,12}$/),
    password: text,
    host: fc.constantFrom('localhost', '127.0.0.1', '::1', 'db-1.example.test'),
    port: fc.integer({ min: 1, max: 65535 }),
    database: fc.stringMatching(/^\w[\w $é-]{0,9}$/),
    params: fc.dictionary(fc.stringMatching(/^x[a-zA-Z_]{0,8}$/), text),
  });
const parse = (dsn, protocol = 'mysql') => parseDsn(dsn, protocol, 'E2E_ADMIN_DSN');

test.each([
  [
    'root@tcp(127.0.0.1:4000)/?parseTime=true',
    { user: 'root', port: 4000, database: '', params: { parseTime: 'true' } },
  ],
  ['u:p@ss:w/rd?@tcp([::1]:1)/app', { user: 'u', password: 'p@ss:w/rd?', host: '::1', port: 1, database: 'app' }],
  ['u:p%40@tcp(db)/app\n', { password: 'p%40', host: 'db', port: 3306, database: 'app' }],
  ['u@/app', { user: 'u', host: '127.0.0.1', port: 3306 }],
  ['mariadb://u:p%40ss@db/app?tls=true', { password: 'p@ss', host: 'db', params: { tls: 'true' } }],
  ['mysql://u:p@ss@db:1', { password: 'p@ss', host: 'db', port: 1, database: '' }],
])('reads %j', (dsn, parts) => {
  expect(parse(dsn)).toMatchObject(parts);
});

test('parameters that override the account or the database do not stay parameters', () => {
  expect(parse('postgresql:///?host=db&user=u&password=p&dbname=d&sslmode=require', 'postgres')).toEqual({
    ...{ protocol: 'postgres', host: 'db', port: 5432, user: 'u', password: 'p', database: 'd' },
    params: { sslmode: 'require' },
  });
});

test.each([
  ['root@unix(/run/mysqld.sock)/', /Unix socket/],
  ['root@tcp(db:99999)/', /port/],
  ['root@tcp(db:3306)', /neither/],
  ['postgres://root@db/', /not a mysql/],
  ['mysql://root:12/34@db/', /percent-encoded/],
  ['mysql://root:100%@db/', /cannot be read/],
])('refuses %j', (dsn, message) => {
  expect(() => parse(dsn)).toThrow(message);
});

test.each(['mysql', 'postgres'])('%s: both written forms read back the same, here and in the driver', (protocol) => {
  const property = fc.property(dsns(protocol), (dsn) => {
    const { E2E_DB_URL, E2E_DB_DSN } = variablesOf(dsn);
    expect(parse(E2E_DB_URL, protocol)).toEqual(dsn);
    expect(parse(E2E_DB_DSN, protocol)).toEqual(dsn);
    const driver = protocol === 'mysql' ? ConnectionConfig.parseUrl(E2E_DB_URL) : new pg.Client(E2E_DB_URL);
    expect([driver.user, driver.password ?? '', driver.port]).toEqual([dsn.user, dsn.password, dsn.port]);
  });
  fc.assert(property, seeded);
});

test('a password with unescaped characters is read whole or refused, and never shown', () => {
  const property = fc.property(text, fc.constantFrom('mysql://u:$@db/', 'u:$@tcp(db)/'), (middle, form) => {
    let shown;
    try {
      const { password, ...rest } = parse(form.replace('$', () => `hush${middle}hush`));
      expect(password).toMatch(/^hush.*hush$/s);
      shown = JSON.stringify(rest);
    } catch (error) {
      expect(error.fault).toBe('usage');
      shown = `${error.stack}${error.fix}${error.cause}`;
    }
    expect(shown).not.toContain('hush');
  });
  fc.assert(property, { ...seeded, numRuns: 3000 });
});

test('the variables choose the mode', () => {
  expect(databaseMode({ E2E_ADMIN_DSN: '', E2E_FIXED_DSN: '' })).toBe('private');
  expect(databaseMode({ E2E_ADMIN_DSN: 'a', E2E_FIXED_DSN: '' })).toBe('admin');
  expect(databaseMode({ E2E_FIXED_DSN: 'f' })).toBe('fixed');
  expect(() => databaseMode({ E2E_ADMIN_DSN: 'a', E2E_FIXED_DSN: 'f' })).toThrow(/both set/);
  const unnamed = { E2E_FIXED_DSN: 'root@tcp(127.0.0.1)/' };
  expect(() => createDatabases(context(), { engine: 'mysql', params: {} }, unnamed)).toThrow(/names no database/);
});

test.each([
  ['8.0.11-TiDB-v8.5.1', 'TiDB 8.5.1'],
  ['10.11.6-MariaDB-0+deb12u1', 'MariaDB 10.11.6'],
  ['8.4.2', 'MySQL 8.4.2'],
  ['PostgreSQL 15.5 (Debian 15.5-0+deb12u1) on x86_64', 'PostgreSQL 15.5'],
])('knows %s', (banner, version) => {
  expect(identify(banner).version).toBe(version);
});
