import fs from 'node:fs';
import { expect, test } from 'vitest';
import { emptyOutputDir } from '../../src/playwright/output-dirs.js';
import { scratch } from '../support/project.js';

test("the config's outputDir is emptied, but not a folder that it only links to", async () => {
  const root = scratch();
  fs.mkdirSync(`${root}/kept`);
  fs.writeFileSync(`${root}/kept/notes.txt`, '');
  fs.symlinkSync('kept', `${root}/test-results`);
  await emptyOutputDir(`${root}/test-results`, root, { projects: [] });
  expect(fs.readdirSync(`${root}/kept`)).toEqual(['notes.txt']);
  await emptyOutputDir(`${root}/kept`, root, { projects: [] });
  expect(fs.readdirSync(`${root}/kept`)).toEqual([]);
});
