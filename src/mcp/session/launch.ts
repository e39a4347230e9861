// Opens the browser by running a throwaway test through the engine. So a recording gets exactly what a test gets:
// the stack or `webServer`, the set-up projects, the login and every `use` option.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { runtimeFile } from '../../base/assets.js';
import { HarnessError } from '../../base/errors.js';
import { tempDir } from '../../base/files.js';
import type { Scope } from '../../base/scope.js';
import { handoverEnv } from '../../playwright/inside/handover-protocol.js';
import { findPlaywright } from '../../playwright/installation.js';
import { runsDir } from '../../record/store.js';
import type { RunRecord } from '../../record/types.js';
import { runPlan } from '../../run/run.js';
import type { SessionOptions } from '../../run/types.js';
import { throwIfBroken } from '../../verify/trial.js';
import { Recording } from '../recorder/recording.js';
import { Scratch } from '../recorder/scratch.js';
import { Values } from '../recorder/values.js';
import type { Vault } from '../recorder/vault.js';
import { literal } from '../spec/literal.js';
import { specSource } from '../spec/source.js';
import { writeDraft } from './draft.js';
import { connectToLender } from './lender.js';
import { planFor, type RecordingSetting } from './setting.js';

const OLDEST_MINOR = 66;
const LONGEST_RECORDING_MS = 8 * 3_600_000;
const GRACE_MS = 10_000;

/** The browser and its stack last until the scope ends. `options.signal` covers only the start. */
export async function launch(
  options: SessionOptions,
  setting: RecordingSetting,
  vault: Vault,
  scope: Scope,
): Promise<Recording> {
  const { root } = options.plan;
  const playwright = loadPlaywright(setting.cwd);
  const dir = tempDir(scope, 'mcp');
  const socketFile = path.join(dir, 's');
  const server = net.createServer().listen(socketFile);
  scope.defer(() => server.close());
  const connected = once(server, 'connection') as Promise<[net.Socket]>;

  const seeding = scope.child();
  const seed = path.join(setting.folder, `.e2e-harness-recording-${randomBytes(4).toString('hex')}${setting.suffix}`);
  writeDraft(seeding, seed, seedSource(setting, seed, socketFile));

  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  options.signal?.throwIfAborted();
  options.signal?.addEventListener('abort', cancel);
  const plan = planFor(options.plan, setting, { target: setting.baseUrl, timeoutMs: LONGEST_RECORDING_MS });
  const run = runPlan({
    ...options,
    plan,
    signal: stop.signal,
    adHoc: true,
    selection: { files: [path.relative(root, seed)], lanes: [setting.lane.name] },
    testEnv: handoverEnv(dir),
  });
  const ended = run.catch(() => undefined);
  scope.defer(async () => {
    cancel();
    await ended;
  });
  const first = await Promise.race([connected, run]);
  if (!Array.isArray(first)) throw startFailure(first, stop.signal);
  options.signal?.removeEventListener('abort', cancel);

  const [socket] = first;
  socket.on('error', () => undefined);
  const [handover, lender] = await connectToLender(socket, options.signal);
  await seeding.close();
  scope.defer(async () => {
    socket.destroy();
    await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
    cancel();
    const record = await ended;
    // The app's logs may show what a person typed, and the run tested nothing.
    if (record) fs.rmSync(path.join(runsDir(root), record.id), { recursive: true, force: true });
  });

  playwright.selectors.setTestIdAttribute(handover.testIdAttribute);
  const connect = (endpoint: string): Promise<Browser> =>
    playwright[handover.browserName].connect(endpoint, { timeout: 60_000 });
  const browser = await connect(handover.endpoint);
  const pages = handover.pages.map(({ name, context, page }): [string, Page] => [
    name,
    browser.contexts()[context]!.pages()[page]!,
  ]);
  const scratch = await Scratch.open(
    setting.headed ? await connect(handover.scratchEndpoint) : browser,
    handover.testIdAttribute,
  );
  const values = new Values(handover.values, handover.hasKit);
  for (const name of setting.fixtures) values.names.taken.add(name);
  const { headed, slowMoMs } = setting;
  return Recording.attach({ pages, lender, scratch, vault, values, root, baseUrl: handover.baseUrl, headed, slowMoMs });
}

function loadPlaywright(dir: string): typeof import('@playwright/test') {
  const { version, core } = findPlaywright(dir);
  if (version.startsWith('1.') && Number(version.split('.')[1]) < OLDEST_MINOR) {
    throw new HarnessError(
      'environment',
      `Recording needs Playwright 1.${OLDEST_MINOR}, and the project has ${version}.`,
      {
        fix: 'Upgrade @playwright/test, or write the spec by hand and call verify_test.',
      },
    );
  }
  return createRequire(path.join(core, 'package.json'))(core) as typeof import('@playwright/test');
}

function seedSource(
  { after, ownTest, fixtures, headed, storageState }: RecordingSetting,
  file: string,
  socketFile: string,
): string {
  const entry = literal(runtimeFile('handover.cjs'));
  const body = [
    `const { handOver } = process.getBuiltinModule('module').createRequire(${entry})(${entry});`,
    `await handOver({ ${fixtures.join(', ')} }, test.info(), ${literal(socketFile)}, ${headed});`,
  ];
  // Traces, videos and screenshots would put what a person types on disk.
  const use = {
    headless: !headed,
    trace: 'off',
    video: 'off',
    screenshot: 'off',
    ...(storageState && { storageState }),
  };
  return specSource({ file, title: 'recording', body, fixtures, use: literal(use), after, ownTest });
}

function startFailure(record: RunRecord, signal: AbortSignal): HarnessError {
  throwIfBroken(record, signal);
  const row = record.results.find(({ status }) => status !== 'pass');
  const fix = `Call read_failure with run ${record.id}.`;
  return new HarnessError('product', `The recording could not begin. ${row?.error?.message ?? row?.notes ?? ''}`, {
    fix,
  });
}
