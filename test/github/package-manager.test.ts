import { expect, test } from 'vitest';
import { detectPackageManager } from '../../src/build/package-manager.js';
import { toolFor } from '../../src/github/package-manager.js';
import { project } from '../support/project.js';

test.each([
  ['pnpm-lock.yaml', "lockfileVersion: '9.0'", '', 'pnpm@10', '9.0.0', undefined],
  ['pnpm-lock.yaml', "lockfileVersion: '6.0'", '', 'pnpm@8', '8.0.0', undefined],
  ['pnpm-lock.yaml', '', 'pnpm@9.1.2+sha512.abc', 'pnpm@9.1.2', '9.1.2', '10.0.0'],
  ['pnpm-lock.yaml', '', 'pnpm@https://example.test/other.tgz', 'pnpm@10', '10.0.0', undefined],
  ['yarn.lock', '# yarn lockfile v1', '', 'yarn@1', '1.22.22', undefined],
  ['yarn.lock', '\n__metadata:\n  version: 8', '', '@yarnpkg/cli-dist@4', '4.9.0', '1.22.22'],
  ['yarn.lock', '', 'yarn@3.8.7', '@yarnpkg/cli-dist@3.8.7', '3.8.7', '1.22.22'],
  ['bun.lock', '{}', 'bun@1.3.0', 'bun@1.3.0', '1.3.0', '1.2.0'],
])('%s %j with packageManager %j asks for %s', (lockfile, lock, packageManager, wanted, good, bad) => {
  const app = project({ [lockfile]: lock, 'package.json': JSON.stringify({ packageManager }) }, { git: false });
  const { spec, accepts } = toolFor(detectPackageManager(app.dir));
  expect([spec, accepts(good)]).toEqual([wanted, true]);
  if (bad) expect(accepts(bad)).toBe(false);
});
