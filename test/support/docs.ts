import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { repo } from './tools.js';

const manual = fs.readdirSync(path.join(repo, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

/** Every page's text, by its path from the top of the repository. */
export const pages = new Map(
  ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'e2e/README.md', ...manual.map((name) => `docs/${name}`)].map(
    (page) => [page, fs.readFileSync(path.join(repo, page), 'utf8')],
  ),
);

export function yamlBlocks() {
  return [...pages].flatMap(([page, content]) =>
    [...content.matchAll(/```ya?ml\n([^]*?)```/g)].map(([, text]) => ({ page, text, data: parse(text) })),
  );
}
