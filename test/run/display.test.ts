import { expect, test } from 'vitest';
import { project, spec } from '../support/project.js';

test('display: true gives a headed suite its own Xvfb and config folder', async () => {
  const app = project({
    'playwright.config.ts': 'export default { use: { headless: false } };',
    'a.spec.ts': spec(`test('has a window', async ({ page }) => {
      expect(await page.evaluate(() => navigator.userAgent)).not.toContain('Headless');
      expect(process.env.XDG_CONFIG_HOME).toBe(process.env.E2E_TMP + '/config');
    });`),
    'e2e-harness.yml': 'lanes: { desktop: { display: true }, bare: { on-demand: true } }',
  });
  const { code, output } = await app.run();
  expect([code, app.leftovers()], output).toEqual([0, []]);

  const bare = await app.run(['bare'], { DISPLAY: undefined, WAYLAND_DISPLAY: undefined });
  expect([bare.code, bare.record.lanes[0].problems], bare.output).toMatchObject([
    3,
    [{ message: expect.stringContaining('there is no display'), fix: expect.stringContaining('`display: true`') }],
  ]);
});
