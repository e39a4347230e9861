// act, actionlint and zizmor do not know `uses: $/path`, so they get a copy in which it names this repository.
import fs from 'node:fs';
import path from 'node:path';

const repo = path.join(import.meta.dirname, '..');

/** Copies the files that workflows use to `target`, with each `$/path` as `rewrite(path)` gives it. */
export function stage(target, rewrite, more = []) {
  for (const name of ['action.yml', 'lane', 'actions', '.github', ...more]) {
    fs.cpSync(path.join(repo, name), path.join(target, name), { recursive: true });
  }
  for (const name of fs.readdirSync(target, { recursive: true }).filter((file) => file.endsWith('.yml'))) {
    const file = path.join(target, name);
    const text = fs.readFileSync(file, 'utf8').replace(/(?<=uses: )\$\/(\S*)/g, (_, sibling) => rewrite(sibling));
    fs.writeFileSync(file, text);
  }
}
