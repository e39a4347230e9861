// Writes a small project into a temp folder and drives the built command line in it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import getPort, { portNumbers } from 'get-port';
import { onTestFinished } from 'vitest';
import { repo } from './tools.js';

export const bin = path.join(repo, 'bin/e2e-harness.js');

/** Variables that make Playwright start sooner. */
export const CODE_CACHE = {
  NODE_OPTIONS: `--require ${JSON.stringify(path.join(repo, 'test/support/code-cache.cjs'))}`,
};

/** A folder that is removed when the test ends. */
export function scratch() {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'eh-')));
  fs.chmodSync(dir, 0o755);
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/** The source of a spec file. */
export function spec(body) {
  return `import { test, expect } from '@playwright/test';\n${body}\n`;
}

/** A spec with one passing test per title, none of which opens a browser. */
export function passing(...titles) {
  return spec(titles.map((title) => `test(${JSON.stringify(title)}, () => expect(1).toBe(1));`).join('\n'));
}

/** A service that answers every request on $PORT with its lane's name. */
export const server = `require('http').createServer((q, s) => s.end('lane ' + process.env.E2E_LANE)).listen(process.env.PORT, '127.0.0.1');`;

export function isAlive(pid) {
  try {
    return !execFileSync('ps', ['-o', 'state=', '-p', String(pid).trim()], { encoding: 'utf8' }).startsWith('Z');
  } catch {
    return false;
  }
}

/**
 * A git repository with these files, a Playwright config unless one is given, and links to an installed Playwright
 * and to this package. It has its own cache and temp folder, and uses the system's Chromium.
 */
export function project(files = {}, { folder = 'app', modules = path.join(repo, 'node_modules'), git = true } = {}) {
  const home = scratch();
  const dir = path.join(home, folder);
  const tmp = path.join(home, 'tmp');
  fs.mkdirSync(tmp);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    TMPDIR: tmp,
    E2E_CACHE_DIR: path.join(home, 'cache'),
    E2E_BROWSER: 'system',
    PLAYWRIGHT_DOWNLOAD_HOST: 'http://127.0.0.1:9',
    PWTEST_CACHE_DIR: path.join(home, 'transforms'),
    ...(modules && CODE_CACHE),
  };

  const self = {
    dir,
    home,
    tmp,
    env,
    path: (file) => path.join(dir, file),
    exists: (file) => fs.existsSync(self.path(file)),
    read: (file) => fs.readFileSync(self.path(file), 'utf8'),
    /** Writes files; `null` removes one. */
    write(more) {
      for (const [file, content] of Object.entries(more)) {
        fs.mkdirSync(path.dirname(self.path(file)), { recursive: true });
        if (content === null) fs.rmSync(self.path(file), { recursive: true, force: true });
        else fs.writeFileSync(self.path(file), content);
      }
    },
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
        cwd: dir,
        env,
        encoding: 'utf8',
      }).trim(),
    commit() {
      self.git('add', '-A');
      self.git('commit', '-q', '--allow-empty', '-m', 'change');
    },
    /** Starts the command line. `waitFor` resolves when its output matches; `done` when it has exited. */
    start: (args, more = {}, cwd = dir) => start([process.execPath, bin, ...args], { ...env, ...more }, cwd),
    /** Resolves to `{ code, stdout, stderr, output }`. */
    cli: (args, more = {}, cwd = dir) => self.start(args, more, cwd).done,
    /** `run --json`, with the parsed `record`, its folder, and each test's state by title. */
    async run(args = [], more = {}) {
      const result = await self.cli(['run', '--json', ...args], more);
      if (!result.stdout.startsWith('{')) throw new Error(`No record (exit ${result.code}):\n${result.output}`);
      const record = JSON.parse(result.stdout);
      const states = Object.fromEntries(record.results.map((row) => [row.title, row.status]));
      return { ...result, record, states, runDir: self.path(`.e2e-harness/runs/${record.id}`) };
    },
    /** The harness's temp folders that still exist. */
    leftovers: () => fs.readdirSync(tmp).filter((name) => name.startsWith('e2e-harness-')),
  };

  const hasConfig = Object.keys(files).some((file) => /playwright.*\.config\./.test(file));
  self.write({
    'package.json': '{ "name": "app", "private": true }',
    '.gitignore': 'node_modules\nout\n',
    ...(hasConfig ? {} : { 'playwright.config.ts': 'export default { workers: 1 };' }),
    ...files,
  });
  if (modules) {
    fs.mkdirSync(self.path('node_modules/@playwright'), { recursive: true });
    fs.symlinkSync(path.join(modules, '@playwright/test'), self.path('node_modules/@playwright/test'));
    fs.symlinkSync(repo, self.path('node_modules/e2e-harness'));
  }
  if (git) {
    self.git('init', '-q', '-b', 'main');
    self.commit();
  }
  return self;
}

export function start([program, ...args], env, cwd) {
  const child = spawn(program, args, { cwd, env, stdio: ['pipe', 'pipe', 'pipe'] });
  const seen = { stdout: '', stderr: '', output: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      seen[name] += chunk;
      seen.output += chunk;
      child.emit('output');
    });
  }
  const done = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal, ...seen })));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await done;
  });
  const waitFor = (pattern) =>
    new Promise((resolve, reject) => {
      const check = () => pattern.test(seen.output) && resolve(pattern.exec(seen.output));
      child.on('output', check);
      check();
      done.then(() => reject(new Error(`Exited before printing ${pattern}:\n${seen.output}`)));
    });
  return { child, done, waitFor };
}

/** A port that nothing listens on, for fixtures that hard-code one. */
export async function freePort() {
  return getPort({ host: '127.0.0.1', port: portNumbers(10_100 + Math.floor(Math.random() * 4000), 14_999) });
}

/** An HTTP server in the test's own process, closed when the test ends. */
export async function listen(handler, port = 0) {
  const listener = http.createServer(handler).listen(port, '127.0.0.1');
  await once(listener, 'listening');
  const close = () => {
    listener.closeAllConnections();
    listener.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${listener.address().port}`, close };
}

/** A project whose stacks get sandboxes on any test machine. An ordinary user may need `sudo` for that, as in CI. */
export function sandboxedProject(...args) {
  const app = project(...args);
  if (process.getuid() !== 0) app.env.CI = 'true';
  return app;
}
