// A Playwright that ends before it has reported any test.
import { expect, test } from 'vitest';
import { passing, project } from '../support/project.js';

test('a Playwright that ends before it has read its order leaves a record', async () => {
  const app = project({
    'e2e-harness.yml': 'env: { NODE_OPTIONS: -r ./missing.cjs }\nlanes: { a: {} }',
    'a.spec.ts': passing('never runs'),
  });
  const { code, record } = await app.run();
  expect([code, record.lanes[0].problems[0].log.join()]).toEqual([1, expect.stringContaining('missing.cjs')]);
});

test('a global setup that never ends and waits for nothing is red', async () => {
  const app = project({
    'e2e-harness.yml': 'lanes: { a: { timeout: 20s } }',
    'playwright.config.ts': "export default { globalSetup: './setup.ts' };",
    'setup.ts': 'export default () => new Promise(() => {});',
    'a.spec.ts': passing('never runs'),
  });
  const { code, record } = await app.run();
  expect([code, record.lanes[0].problems[0].message]).toEqual([1, expect.stringContaining('before it reported')]);
});
