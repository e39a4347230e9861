// Times a warm database of 300 schema changes against initialising a stock server, starting it and migrating.
// Usage: node bench/database.js [MariaDB] [MySQL] [PostgreSQL]
// The harness's figure is its own `database` timing line, from the built command line.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { machine, median, repo } from './measure.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const caches = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache');
const isRoot = process.getuid() === 0;
const work = fs.mkdtempSync(path.join(os.tmpdir(), 'bench-database-'));
fs.chmodSync(work, 0o755);

const CHANGES = Array.from({ length: 100 }, (_, n) => [
  `CREATE TABLE t${n} (id INT PRIMARY KEY, name VARCHAR(80))`,
  `ALTER TABLE t${n} ADD owner INT`,
  `CREATE INDEX t${n}_owner ON t${n} (owner)`,
]).flat();

const MIGRATE = `
const url = process.env.E2E_DB_URL;
const driver = (name) => require(require.resolve(name, { paths: [${JSON.stringify(repo)}] }));
(async () => {
  const client = url.startsWith('mysql') ? await driver('mysql2/promise').createConnection(url) : new (driver('pg').Client)(url);
  await client.connect();
  for (const change of ${JSON.stringify(CHANGES)}) await client.query(change);
  await client.end();
})();`;

const mysqlFlags = (dir) => ['--no-defaults', `--datadir=${dir}/data`, ...(isRoot ? ['--user=root'] : [])];
const mysqlListen = (dir, port) => ['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${dir}/socket`];
const mysqlFamily = {
  url: (port) => `mysql://root@127.0.0.1:${port}/`,
  connect: (url) => mysql.createConnection(url),
};
const postgresVersion = fs.existsSync('/usr/lib/postgresql') ? fs.readdirSync('/usr/lib/postgresql').at(-1) : '';
const SERVERS = {
  MariaDB: {
    ...mysqlFamily,
    engine: 'mariadb',
    bin: '/usr/sbin',
    init: (dir) => ['mariadb-install-db', ...mysqlFlags(dir).slice(0, 2), '--auth-root-authentication-method=normal'],
    serve: (dir, port) => ['mariadbd', ...mysqlFlags(dir), ...mysqlListen(dir, port)],
  },
  MySQL: {
    ...mysqlFamily,
    engine: 'mysql',
    bin: path.join(caches, 'e2e-harness-dev/mysql/bin'),
    init: (dir) => ['mysqld', ...mysqlFlags(dir), '--initialize-insecure'],
    serve: (dir, port) => ['mysqld', ...mysqlFlags(dir), ...mysqlListen(dir, port), '--mysqlx=OFF'],
  },
  PostgreSQL: {
    engine: 'postgres',
    bin: `/usr/lib/postgresql/${postgresVersion}/bin`,
    user: isRoot ? { uid: 65534, gid: 65534 } : {},
    init: (dir) => ['initdb', '-U', 'postgres', '-D', `${dir}/data`],
    serve: (dir, port) => ['postgres', '-D', `${dir}/data`, '-h', '127.0.0.1', '-p', String(port), '-k', dir],
    url: (port) => `postgres://postgres@127.0.0.1:${port}/`,
    async connect(url) {
      const client = new pg.Client(url);
      await client.connect();
      return client;
    },
  },
};

const envFor = (server) => ({ PATH: `${server.bin}:${process.env.PATH}`, HOME: work, LANG: 'C.UTF-8' });

/** Milliseconds in all, and those after the data folder was initialised. */
async function byHand(server, project) {
  const dir = fs.mkdtempSync(path.join(work, 'server-'));
  fs.chmodSync(dir, 0o777);
  const port = await getPort({ host: '127.0.0.1' });
  const options = { cwd: dir, env: envFor(server), stdio: 'ignore', ...server.user };
  const [init, ...initArgs] = server.init(dir);
  const [serve, ...serveArgs] = server.serve(dir, port);

  const began = performance.now();
  execFileSync(init, initArgs, options);
  const initialised = performance.now();
  const child = spawn(serve, serveArgs, options);
  const exited = once(child, 'exit');
  try {
    let client;
    while (!(client = await server.connect(server.url(port)).catch(() => sleep(5)))) {
      if (child.exitCode !== null || performance.now() - began > 120_000) throw new Error(`${serve} did not start.`);
    }
    await client.query('CREATE DATABASE app');
    await client.end();
    execFileSync(process.execPath, ['migrate.cjs'], { cwd: project, env: { E2E_DB_URL: `${server.url(port)}app` } });
    return { all: performance.now() - began, started: performance.now() - initialised };
  } finally {
    child.kill();
    await exited;
    fs.rmSync(dir, { recursive: true });
  }
}

function byHarness(server, project) {
  const command = [path.join(repo, 'bin/e2e-harness.js'), 'run'];
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: project,
    env: envFor(server),
    encoding: 'utf8',
  });
  const duration = /key=database .*duration_ms=(\d+)/.exec(stderr)?.[1];
  if (status !== 0 || !duration) throw new Error(stderr);
  return Number(duration);
}

function writeProject({ engine }) {
  const dir = path.join(work, engine);
  const plan = {
    install: false,
    database: { engine, migrate: 'node migrate.cjs', inputs: ['migrate.cjs'] },
    lanes: { nothing: { run: 'true' } },
  };
  fs.mkdirSync(dir);
  fs.writeFileSync(path.join(dir, 'migrate.cjs'), MIGRATE);
  fs.writeFileSync(path.join(dir, 'e2e-harness.yml'), JSON.stringify(plan));
  execFileSync('git', ['init', '-q'], { cwd: dir });
  return dir;
}

try {
  const table = {};
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SERVERS)) {
    const server = SERVERS[name];
    const project = writeProject(server);
    const cold = byHarness(server, project);
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push({ ...(await byHand(server, project)), warm: byHarness(server, project) });
    const [all, started, warm] = ['all', 'started', 'warm'].map((key) =>
      Math.round(median(rounds.map((round) => round[key]))),
    );
    table[name] = {
      'by hand': all,
      'by hand, less initialising': started,
      'harness, cold (once)': cold,
      'harness, warm': warm,
      'times faster': Number((all / warm).toFixed(1)),
    };
  }
  console.log(`Medians of ${ROUNDS} paired rounds, in ms, on ${machine()}`);
  console.table(table);
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
