import { expect, test } from 'vitest';
import { toolchain } from '../support/package-managers.js';
import { project, spec } from '../support/project.js';

const OLD = '- heading "Old"\n';

test.each([
  ['newest', undefined],
  ['oldest', toolchain],
])('a changed aria snapshot is accepted, and none that the test got past: %s Playwright', async (_, modules) => {
  const app = project(
    {
      'playwright.config.ts': `export default { workers: 1, expect: { timeout: 500 }, snapshotPathTemplate: 'golden/{arg}{ext}' };`,
      'a.spec.ts': spec(`test('changes', async ({ page }) => {
        const body = page.locator('body');
        await page.setContent('<h1>Old</h1>');
        await expect(body).toMatchAriaSnapshot({ name: 'kept.aria.yml', timeout: 30000 });
        await page.setContent('<h1>Order 1234</h1>');
        await expect(body).not.toMatchAriaSnapshot({ name: 'kept.aria.yml', timeout: 30000 });
        await expect.soft(body).toMatchAriaSnapshot({ name: 'changed.aria.yml' });
        await expect.soft(body).toMatchAriaSnapshot(${JSON.stringify(OLD)});
        await expect(body).toMatchAriaSnapshot({ name: 'late.aria.yml' }).catch(() => page.setContent('<h1>Old</h1>'));
        await expect(body).toMatchAriaSnapshot({ name: 'late.aria.yml', timeout: 30000 });
      });
      test('settles', async () => {
        const texts = ['loading', 'ready'];
        await expect(() => expect(texts.shift()).toMatchSnapshot('state.txt')).toPass({ intervals: [0], timeout: 30000 });
      });`),
      ...Object.fromEntries(['kept', 'changed', 'late'].map((name) => [`golden/${name}.aria.yml`, OLD])),
      'golden/state.txt': 'ready',
      'golden/state-1.txt': 'ready',
    },
    { modules },
  );
  const { record, output } = await app.run();
  const statuses = record.results.map(({ status }) => status);
  expect(statuses, output).toEqual(['fail', 'pass']);
  expect((await app.cli(['snapshots', record.id, '--write'])).stdout, output).toContain('Wrote 1 snapshot.');
  expect(['kept', 'changed', 'late'].map((name) => app.read(`golden/${name}.aria.yml`))).toEqual([
    OLD,
    String.raw`- heading /Order \d+/ [level=1]`,
    OLD,
  ]);
  expect(app.read('golden/state.txt')).toBe('ready');
});
