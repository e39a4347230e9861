// Follows docs/walkthrough.md. A code block that starts with a file's name in a comment is that file. A `sh` block holds
// commands. A `console` block holds one command, and then text that its output must contain.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { pages } from '../support/docs.js';
import { bin, project, start } from '../support/project.js';
import { repo } from '../support/tools.js';

test('the walkthrough works as written', async () => {
  const app = project();
  app.write({ 'playwright.config.ts': null });
  fs.mkdirSync(app.path('node_modules/.bin'));
  fs.symlinkSync(bin, app.path('node_modules/.bin/e2e-harness'));
  const env = { ...app.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' };

  async function follow(command, shown = []) {
    // Tests reach no registry, so a package comes from this repository's own.
    const [, name] = /^npm install (\S+)$/.exec(command) ?? [];
    if (name) return fs.symlinkSync(path.join(repo, 'node_modules', name), app.path(`node_modules/${name}`));
    const { code, output } = await start(['bash', '-c', command], env, app.dir).done;
    const failure = shown.some((line) => /\b[1-9]\d* fail\b/.test(line));
    expect(code, `${command}\n${output}`).toBe(failure ? 1 : 0);
    for (const line of shown) expect(output, command).toContain(line.trim());
  }

  for (const [, language, text] of pages.get('docs/walkthrough.md').matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
    const [first, ...rest] = text.trim().split('\n');
    if (language === 'sh') for (const command of [first, ...rest]) await follow(command);
    else if (language === 'console') await follow(first.replace(/^\$ /, ''), rest);
    else app.write({ [/^(?:\/\/|#|--) (\S+)$/.exec(first)[1]]: text });
  }

  expect(app.read('.github/workflows/e2e.yml')).toMatch(/e2e \/ gate[^]*uses: org\/e2e-harness/);
  const { results } = JSON.parse((await app.cli(['report', '--json'])).stdout);
  const failed = results.find(({ status }) => status === 'fail');
  expect(failed.evidence.map((file) => path.extname(file))).toEqual(expect.arrayContaining(['.png', '.zip']));
  expect(app.leftovers()).toEqual([]);
});
