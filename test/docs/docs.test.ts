// The docs' workflows are checked with the actions, in test/github.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadPlan } from '../../src/plan/load.js';
import { pages, yamlBlocks } from '../support/docs.js';
import { project } from '../support/project.js';
import { repo } from '../support/tools.js';

const plans = yamlBlocks().filter(({ data }) => !data.jobs && !data.runs);

test.each(plans)('a plan in $page is valid (%#)', ({ text, data }) => {
  const parts = [data.playwright ?? {}, ...Object.values(data.lanes ?? {})];
  const named = [data.exclude, ...parts.flatMap(({ specs, config }) => [specs, config])]
    .flat()
    .filter((file) => file && file !== 'rest');
  const files = named.map((pattern) => [pattern.replace(/\*\*$/, 'a.spec.ts').replace(/\*+/g, 'a'), '']);
  const { dir } = project({ ...Object.fromEntries(files), 'e2e-harness.yml': text }, { git: false, modules: null });
  expect(loadPlan({ cwd: dir }).file).toBeDefined();
});

test('every link leads to a file and a heading, and the README lists every page', () => {
  const anchors = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...pages].flatMap(([page, text]) =>
    [...text.replace(/```[^]*?```/g, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, file, anchor]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        const holds =
          fs.existsSync(path.join(repo, target)) && (!anchor || anchors(pages.get(target)).includes(anchor));
        return holds ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
  expect(
    [...pages.keys()].filter((page) => page.startsWith('docs/') && !pages.get('README.md').includes(`](${page})`)),
  ).toEqual([]);
});
