import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { portsOfTheWayOut } from '../../src/stack/sandbox/network.js';
import { startSandboxed } from '../../src/stack/sandbox/sandbox.js';
import { sandboxSupport } from '../../src/stack/sandbox/support.js';
import { writeBack } from '../../src/stack/sandbox/write-back.js';
import { scratch } from '../support/project.js';
import { repo } from '../support/tools.js';
import { startGuest } from './guest.js';

const env = { PATH: process.env.PATH };
let way;

/** A checkout that a script fills, with functions that start sandboxes on it and show its files. */
function checkoutWith(script = '') {
  const checkout = scratch();
  const scope = new Scope();
  onTestFinished(async () => expect(await scope.close()).toEqual([]));
  const sh = (line) => execFileSync('bash', ['-ec', line], { cwd: checkout, encoding: 'utf8' }).trim();
  sh(script);
  const guestFile = path.join(import.meta.dirname, 'fixtures/guest.mjs');
  return {
    checkout,
    sh,
    guest: (spec = {}) => startGuest(guestFile, { way, checkout, ...spec }, scope),
    run: (command, spec = {}) => startSandboxed({ way, command, cwd: checkout, env, checkout, ...spec }, scope),
    files: () => sh('grep -r . . | cut -c 3- | LC_ALL=C sort').split('\n'),
    names: (list) => list.map(({ file }) => path.relative(checkout, file)).sort(),
  };
}

describe.runIf(process.platform === 'linux')('a sandbox', () => {
  beforeAll(async () => {
    const support = await sandboxSupport({ checkout: path.join(repo, 'src'), env, ci: true });
    expect(support.reason).toBeUndefined();
    // The way out is tested on a network of its own, in users.test.ts.
    way = { ...support.way, wayOut: undefined };
  });

  test('passes on output, the last message and the exit code, and outlives no daemon', async () => {
    const messages = [];
    const script = `require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'inherit' });
      console.log('out'); console.error('err'); process.send('é'.repeat(300_000), () => process.exit(3));`;
    const sandbox = await checkoutWith().run([process.execPath, '-e', script], { onMessage: (m) => messages.push(m) });
    const output = Promise.all([text(sandbox.stdout), text(sandbox.stderr)]);
    expect(await sandbox.exited).toEqual({ code: 3, signal: null });
    expect(messages).toEqual(['é'.repeat(300_000)]);
    expect(await output).toEqual(['out\n', 'err\n']);
  });

  test('says why it cannot start', async () => {
    const { run } = checkoutWith();
    expect(await (await run(['no-such-program'])).exited).toEqual({ code: 127, signal: null });
    await expect(run(['true'], { cwd: '/no/such' })).rejects.toThrow('The folder /no/such does not exist.');
    await expect(run(['true'], { checkout: '/proc' })).rejects.toThrow(/^A sandbox could not be made: mount: /);
    const { reason } = await sandboxSupport({ checkout: '/proc', env, ci: false });
    expect(reason).toMatch(/^A sandbox could not be made: /);
  });

  test('reaps orphans, takes signals, and keeps the changes of a command that had to be killed', async () => {
    const { guest, files } = checkoutWith();
    const stubborn = await guest({ graceMs: 50 });
    const orphan = await stubborn.sh('true & echo $!');
    await expect.poll(() => stubborn.ask(({ fs }, pid) => fs.existsSync(`/proc/${pid}`), orphan)).toBe(false);
    await stubborn.ask(({ fs }) => {
      for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => fs.writeFileSync('heard', name, { flag: 'wx' }));
      process.on('uncaughtException', () => undefined);
    });
    stubborn.signal('SIGINT');
    await expect.poll(() => stubborn.sh('cat heard 2> /dev/null')).toBe('SIGINT');
    await writeBack([stubborn]);
    expect(await stubborn.exited).toEqual({ code: null, signal: 'SIGKILL' });
    expect(files()).toEqual(['heard:SIGINT']);
  });

  test('relays a shared port whole, with each direction ending by itself', async () => {
    const greeting = randomBytes(1_500_000).toString('hex');
    const server = net.createServer({ allowHalfOpen: true }, (client) => {
      const hash = createHash('sha1');
      client.on('data', (chunk) => hash.update(chunk)).on('end', () => client.end(hash.digest('hex')));
      client.write(greeting);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address();
    const guest = await checkoutWith().guest({ sharedPorts: [port] });
    const answer = await guest.ask(({ require }, to) => {
      return require('stream/consumers').text(require('net').connect(to, 'localhost').end('x'.repeat(2_000_000)));
    }, port);
    expect(answer === greeting + createHash('sha1').update('x'.repeat(2_000_000)).digest('hex')).toBe(true);
  });

  test('leaves what the same commands leave without one', async () => {
    const before = `mkdir -p results/old a/deep b dir-to-file kept; ln -s kept/file link
      for file in results/old/x a/deep/y b/z dir-to-file/w kept/file file-to-dir tool gone; do echo $file > $file; done
      ln kept/file hard-link`;
    const commands = `rm -r results; mkdir -p results/new empty; echo r > results/new/x; rm gone
      mv a moved; mv b a; echo n > moved/deep/new; rm -r dir-to-file file-to-dir; echo f > dir-to-file
      mkdir file-to-dir; echo d > file-to-dir/in; chmod +x tool; ln -sfn tool link; rm hard-link; echo h > hard-link
      echo s > $'odd \\n name'`;
    const listing = 'find . -printf "%p %y %m %l\\n" | LC_ALL=C sort';
    const [plain, boxed] = [checkoutWith(before), checkoutWith(before)];
    plain.sh(commands);
    const guest = await boxed.guest();
    expect(await guest.sh(commands)).toBe('');
    expect(await writeBack([guest])).toMatchObject({ conflicts: [], spared: [], failed: [] });
    expect(boxed.sh(listing)).toBe(plain.sh(listing));
    expect(boxed.files()).toEqual(plain.files());
  });

  test('joins the changes of several stacks', async () => {
    const { guest, files, names } = checkoutWith(
      'mkdir out .git; for file in out/stale app.db only-second .git/index; do echo old > $file; done',
    );
    const [one, two] = await Promise.all([guest(), guest()]);
    const common = 'echo same > same; echo new > .git/index; rm -r out; mkdir out';
    await one.sh(`${common}; echo 1 | tee out/one login app.db; touch only-second`);
    await two.sh(`${common}; echo 2 | tee out/two login app.db app.db-wal only-second`);
    const { conflicts } = await writeBack([one, two]);
    const left = ['.git/index:old', 'app.db:1', 'login:1', 'only-second:2', 'out/one:1', 'out/two:2', 'same:same'];
    expect(files()).toEqual(left);
    expect(names(conflicts)).toEqual(['app.db', 'login']);
    expect(conflicts[1].versions.map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['1\n', '2\n']);
  });

  test('loses nothing that a person does meanwhile', async () => {
    const { guest, sh, files, names } = checkoutWith(`mkdir out notes linked elsewhere
      for file in both deleted theirs dropped dev.db out/stale notes/idea; do echo old > $file; done`);
    const box = await guest();
    await box.sh('echo test | tee both new dev.db linked/file; rm -r deleted out; cat theirs dropped');
    sh(`echo person | tee both new deleted out/mine saved dev.db-wal; mv saved theirs; rm dropped; mv notes out/
        echo person > out/notes/more
        rmdir linked; ln -s elsewhere linked`);
    const { spared } = await writeBack([box]);
    const mine = ['both', 'deleted', 'dev.db-wal', 'new', 'out/mine', 'out/notes/more', 'theirs'].map(
      (file) => `${file}:person`,
    );
    expect(files()).toEqual([...mine, 'dev.db:old', 'out/notes/idea:old', 'out/stale:old'].sort());
    expect(names(spared)).toEqual(['both', 'deleted', 'dev.db', 'linked', 'new', 'out']);
  });

  test("does not take another lane's files for a person's", async () => {
    const { guest, files } = checkoutWith();
    const lanes = await Promise.all([guest(), guest()]);
    for (const [index, lane] of lanes.entries()) {
      await lane.sh(`echo ${index} > report`);
      expect((await writeBack([lane])).spared).toEqual([]);
    }
    expect(files()).toEqual(['report:1']);
  });

  test('runs Playwright with a fixed port and a browser, twice at once', async () => {
    const { checkout, run, sh } = checkoutWith(`ln -s ${repo}/node_modules .`);
    const executablePath = sh('command -v chromium-headless-shell chromium google-chrome | head -1');
    const serve = `require('http').createServer((_, s) => s.end(process.env.STACK)).listen(3000)`;
    const config = {
      webServer: { command: `node -e "${serve}"`, port: 3000 },
      use: { launchOptions: { executablePath } },
    };
    fs.writeFileSync(path.join(checkout, 'playwright.config.js'), `module.exports = ${JSON.stringify(config)};`);
    fs.writeFileSync(
      path.join(checkout, 'a.spec.js'),
      `const { test, expect } = require('@playwright/test');
       test('own app', async ({ page, request }) => {
         await page.goto('http://localhost:3000');
         expect(await page.innerText('body')).toMatchSnapshot(process.env.STACK + '.txt');
         expect(await (await request.get('http://localhost:3000')).text()).toBe(process.env.STACK);
       });`,
    );
    const command = ['node_modules/.bin/playwright', 'test', '--update-snapshots'];
    const stacks = await Promise.all(['one', 'two'].map((STACK) => run(command, { env: { ...env, STACK } })));
    expect((await Promise.all(stacks.map((stack) => stack.exited))).map(({ code }) => code)).toEqual([0, 0]);
    await writeBack(stacks);
    expect(sh('cd a.spec.js-snapshots; grep . *')).toBe('one-linux.txt:one\ntwo-linux.txt:two');
  });
});

test.each([
  [{ HTTPS_PROXY: 'http://user:pass@127.0.0.1:3128/' }, [3128]],
  [{ http_proxy: 'http://localhost', ALL_PROXY: 'socks5h://[::1]' }, [80, 1080]],
  [{ https_proxy: 'http://proxy.example:3128', no_proxy: 'localhost:5432', http_proxy: '' }, []],
])('a proxy on this machine is part of the way out: %j', (variables, ports) => {
  expect(portsOfTheWayOut(variables).filter((port) => port !== 53)).toEqual(ports);
});
