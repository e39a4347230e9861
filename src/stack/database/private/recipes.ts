// How each kind of server is set up and started. Durability is off: a private server's data never outlives it.
import path from 'node:path';
import type { Env } from '../../../base/context.js';
import type { Dsn } from '../dsn.js';
import type { Product } from '../product.js';
import { companion, type Installed } from './installed.js';

/** What one server is started with. */
export interface Setup {
  installed: Installed;
  /** The server's own folder. Its data is in `data`, which is all that a cache entry holds. */
  home: string;
  dsn: Dsn;
  /** The plan's own, which win over the defaults here. */
  settings: Env;
}

export interface Step {
  command: string[];
  input?: string;
  /** The step to try if this one fails. */
  otherwise?: Step;
  /** A warning for the user when this step runs. */
  warning?: string;
}

export interface Recipe {
  /** Makes an empty data folder. A server without this step makes its own, and is never cloned. */
  initialize?(setup: Setup): Step[];
  /** Gives the stack's user its password before the server listens: by a step, or in a file that it reads first. */
  setPassword(setup: Setup): Step | { initFile: string[] };
  serve(setup: Setup): string[];
  /** Has the server exit with its data folder complete. */
  shutdown: NodeJS.Signals;
  /** Ends the server at once. */
  kill: NodeJS.Signals;
  /** Files of one server's life, which no cache entry holds. */
  transient?: RegExp;
  /** The user for a server that refuses root, when the harness is root. */
  user?: { uid: number; gid: number };
}

export const INIT_FILE = 'init.sql';

export const dataDir = (setup: Setup): string => path.join(setup.home, 'data');

const isRoot = process.getuid?.() === 0;

function mysqlAccountStatements({ dsn }: Setup): string[] {
  const account = `'${dsn.user}'@'127.0.0.1'`;
  return [
    `CREATE USER IF NOT EXISTS ${account} IDENTIFIED BY '${dsn.password}';`,
    `ALTER USER ${account} IDENTIFIED BY '${dsn.password}';`,
    `GRANT ALL ON *.* TO ${account} WITH GRANT OPTION;`,
    `CREATE DATABASE IF NOT EXISTS ${dsn.database};`,
  ];
}

const mysqlSettings = ({ settings }: Setup): string[] =>
  Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

function mysqld(setup: Setup, flags: string[]): string[] {
  return [
    setup.installed.program,
    '--no-defaults',
    ...(isRoot ? ['--user=root'] : []),
    `--datadir=${dataDir(setup)}`,
    `--tmpdir=${setup.home}`,
    `--secure-file-priv=${setup.home}`,
    ...flags,
    ...mysqlSettings(setup),
  ];
}

function listenAsMysql(setup: Setup): string[] {
  return [
    '--bind-address=127.0.0.1',
    `--port=${setup.dsn.port}`,
    // Relative, because a socket's path holds only about 100 characters.
    '--socket=../socket',
    `--pid-file=${path.join(setup.home, 'pid')}`,
    `--init-file=${path.join(setup.home, INIT_FILE)}`,
    // Without name lookups no TCP client counts as root@localhost, which has no password.
    '--skip-name-resolve',
    '--max-connections=500',
  ];
}

const INNODB = ['--innodb-flush-log-at-trx-commit=0', '--innodb-doublewrite=0', '--innodb-use-native-aio=0'];
const MARIADB = [
  ...INNODB,
  '--innodb-flush-method=nosync',
  '--innodb-log-file-size=16M',
  '--innodb-temp-data-file-path=ibtmp1:4M:autoextend',
  '--character-set-server=utf8mb4',
  '--loose-debug-no-sync',
];
const MYSQL = [
  ...INNODB,
  '--innodb-flush-method=nosync',
  '--loose-innodb-redo-log-capacity=32M',
  '--character-set-server=utf8mb4',
  '--collation-server=utf8mb4_0900_ai_ci',
  '--skip-log-bin',
  '--loose-mysqlx=OFF',
  '--performance-schema=OFF',
];
const mysqlFamily = {
  setPassword: (setup: Setup) => ({ initFile: mysqlAccountStatements(setup) }),
  shutdown: 'SIGTERM',
  kill: 'SIGKILL',
  transient: /^(ib_buffer_pool|ibtmp1|#innodb_temp\/.+)$/,
} as const;

const POSTGRES = [
  'fsync=off',
  'synchronous_commit=off',
  'full_page_writes=off',
  // Shared memory in the data folder goes with it, however the server ends.
  'dynamic_shared_memory_type=mmap',
].flatMap((setting) => ['-c', setting]);

/** Runs one statement with no server listening. */
function postgresAlone(setup: Setup, statement: string): Step {
  const flags = ['--single', '-D', dataDir(setup), ...POSTGRES, '-c', 'exit_on_error=on', 'template1'];
  return { command: [setup.installed.program, ...flags], input: `${statement}\n` };
}

/**
 * The official container sorts by glibc's en_US, which many systems lack and macOS has differently. ICU, which
 * PostgreSQL 15 takes, is the same everywhere, and gives that order once it is told to pass over punctuation.
 */
function initdb(setup: Setup): Step {
  const command = (...locale: string[]): string[] => [
    companion(setup.installed, 'initdb'),
    ...['-D', dataDir(setup), '-U', setup.dsn.user, '--auth-local=reject', '--auth-host=scram-sha-256'],
    ...['--encoding=UTF8', '--no-sync', '--wal-segsize=1', ...locale],
  ];
  const anywhere = `--locale=${process.platform === 'darwin' ? 'en_US' : 'C'}.UTF-8`;
  const warning = `${setup.installed.version} has neither ICU nor the locale en_US.UTF-8, so it sorts text by code point.`;
  return {
    command: command(anywhere, '--locale-provider=icu', '--icu-locale=en-US-u-ka-shifted'),
    otherwise: { command: command('--locale=en_US.UTF-8'), otherwise: { command: command(anywhere), warning } },
  };
}

export const RECIPES: Record<Product, Recipe> = {
  MariaDB: {
    ...mysqlFamily,
    initialize: (setup) => [
      {
        command: [
          companion(setup.installed, 'mariadb-install-db'),
          ...['--no-defaults', `--datadir=${dataDir(setup)}`, '--skip-test-db', '--force'],
          ...MARIADB,
          ...mysqlSettings(setup),
        ],
      },
    ],
    serve: (setup) => mysqld(setup, [...MARIADB, ...listenAsMysql(setup)]),
  },
  MySQL: {
    ...mysqlFamily,
    initialize: (setup) => [{ command: mysqld(setup, [...MYSQL, '--initialize-insecure']) }],
    serve: (setup) => mysqld(setup, [...MYSQL, ...listenAsMysql(setup)]),
  },
  TiDB: {
    // TiDB's root may connect from anywhere, and starts with no password.
    setPassword: (setup) => ({
      initFile: [
        ...mysqlAccountStatements(setup),
        `ALTER USER 'root'@'%' IDENTIFIED BY '${setup.dsn.password}';`,
        ...Object.entries(setup.settings).map(([name, value]) => {
          const literal = /^\d+$/.test(value) ? value : `'${value.replace(/['\\]/g, '\\$&')}'`;
          return `SET GLOBAL ${name.replaceAll('-', '_')} = ${literal};`;
        }),
      ],
    }),
    serve: (setup) => [
      setup.installed.program,
      '--store=unistore',
      `--path=${dataDir(setup)}`,
      `--temp-dir=${path.join(setup.home, 'tmp')}`,
      '--host=127.0.0.1',
      `-P=${setup.dsn.port}`,
      '--socket=socket',
      '--report-status=false',
      `--initialize-sql-file=${path.join(setup.home, INIT_FILE)}`,
      '-L=warn',
    ],
    shutdown: 'SIGTERM',
    kill: 'SIGKILL',
  },
  PostgreSQL: {
    initialize: (setup) => [initdb(setup), postgresAlone(setup, `CREATE DATABASE ${setup.dsn.database}`)],
    setPassword: (setup) => postgresAlone(setup, `ALTER ROLE ${setup.dsn.user} PASSWORD '${setup.dsn.password}'`),
    serve: (setup) => [
      setup.installed.program,
      ...['-D', dataDir(setup), '-h', '127.0.0.1', '-p', String(setup.dsn.port), '-k', '', '-N', '300'],
      ...POSTGRES,
      ...Object.entries(setup.settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
    ],
    shutdown: 'SIGINT',
    // After SIGKILL it would leave a System V memory segment behind.
    kill: 'SIGQUIT',
    transient: /^postmaster\.(opts|pid)$/,
    user: isRoot ? { uid: 65534, gid: 65534 } : undefined,
  },
};
