// What `traces: lean` records, on the oldest and the newest Playwright.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { unzip } from '../support/find-secret.js';
import { toolchain } from '../support/package-managers.js';
import { project, spec } from '../support/project.js';
import { repo } from '../support/tools.js';

const VERSIONS = { newest: path.join(repo, 'node_modules'), oldest: toolchain };

const files = {
  'e2e-harness.yml': 'traces: lean',
  'playwright.config.ts': `export default { use: { trace: 'retain-on-failure', video: 'retain-on-failure' } };`,
  'a.spec.ts': spec(`import fs from 'fs';
    test('passes', async ({ page }) => {
      const pages = Object.getPrototypeOf(page);
      const { screenshot } = pages;
      pages.screenshot = function (options) {
        fs.appendFileSync('photographed', test.info().title + '\\n');
        return screenshot.call(this, options);
      };
    });
    test('fails after it has closed its page', async ({ browser }) => {
      await (await browser.newPage()).context().close();
      expect(1).toBe(2);
    });
    const checked = test.extend({ page: async ({ page }, use) => { await use(page); expect(1).toBe(2); } });
    checked('fails in a fixture', ({ page }) => {});
    test.describe(() => {
      test.describe.configure({ retries: 1 });
      test('fails twice', async ({ page }) => {
        await page.setContent('<button>Go</button>');
        await page.getByRole('button').click();
        await page.screenshot();
        expect(1).toBe(2);
      });
    });`),
};

test.each(Object.keys(VERSIONS))(
  'only a failure gets a screenshot, and only a retry a film strip and video (%s Playwright)',
  async (version) => {
    const app = project(files, { modules: VERSIONS[version] });
    const { record, runDir } = await app.run();
    const pictured = record.results.map(({ status, evidence }) => [status, evidence.some((f) => f.endsWith('.png'))]);
    expect(pictured).toEqual([['pass', false], ...Array(3).fill(['fail', true])]);
    expect(app.read('photographed')).toBe('fails after it has closed its page\n');

    const recorded = async (isRetry) => {
      const own = record.results.at(-1).evidence.filter((file) => file.includes('retry1') === isRetry);
      const find = (ending) => own.find((file) => file.endsWith(ending));
      const trace = Object.values(await unzip(fs.readFileSync(path.join(runDir, find('.zip'))))).join();
      return {
        dom: trace.includes('frame-snapshot'),
        film: trace.includes('screencast-frame'),
        video: Boolean(find('.webm')),
        screenshot: Boolean(find('.png')),
      };
    };
    expect(await recorded(false)).toEqual({ dom: true, film: false, video: false, screenshot: true });
    expect(await recorded(true)).toEqual({ dom: true, film: true, video: true, screenshot: true });
  },
);
