import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { startSandboxed } from '../../src/stack/sandbox/sandbox.js';
import { sandboxSupport } from '../../src/stack/sandbox/support.js';
import { writeBack } from '../../src/stack/sandbox/write-back.js';
import { scratch } from '../support/project.js';
import { repo } from '../support/tools.js';

test.runIf(process.platform === 'linux')(
  'a cancel does not wait for a stop command in a sandbox, or end it',
  async () => {
    const [checkout, gates] = [scratch(), scratch()];
    const holds = path.join(checkout, '.e2e-harness/builds/users');
    fs.mkdirSync(holds, { recursive: true });
    fs.writeFileSync(path.join(checkout, 'mine'), 'mine');
    const has = (name) => fs.existsSync(path.join(gates, name));
    const env = { PATH: process.env.PATH };
    const { way } = await sandboxSupport({ checkout, env, ci: true });
    const stop = 'touch began; until test -e open || ! test -e began; do sleep 0.02; done; touch stopped';
    const journal = JSON.stringify([0, { kind: 'command', command: stop, cwd: gates, env, timeoutMs: 60_000 }]);
    const script = `touch made ${holds}/run.2.0a0a0a0a; rm mine; echo "$0" | "$1" "$2" & sleep 600`;
    const command = ['sh', '-c', script, journal, process.execPath, path.join(repo, 'dist/runtime/reaper.cjs')];
    const scope = new Scope();
    const spec = { command, cwd: checkout, env, checkout, passThrough: [gates], overtime: AbortSignal.abort() };
    const sandbox = await startSandboxed({ ...spec, way: { ...way, wayOut: undefined } }, scope);
    await expect.poll(() => has('began')).toBe(true);

    expect(await sandbox.stop()).toEqual({ lingers: true });
    expect((await writeBack([sandbox])).written).toEqual([path.join(checkout, 'made')]);
    // The clean-up may yet put back a file that is missing now.
    expect(fs.readFileSync(path.join(checkout, 'mine'), 'utf8')).toBe('mine');
    const { views } = await sandbox.changes();
    expect([await scope.close(), has('stopped')]).toEqual([[], false]);
    fs.writeFileSync(path.join(gates, 'open'), '');
    await expect.poll(() => [has('stopped'), fs.existsSync(views[0].upper)]).toEqual([true, false]);
  },
);
