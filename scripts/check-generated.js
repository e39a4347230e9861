// Fails unless the committed dist/ and generated files are what the sources give.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

process.chdir(path.join(import.meta.dirname, '..'));
const wiped = ['dist', 'schema.json'];
const filledIn = ['action.yml', 'lane', 'actions', '.github/workflows/e2e.yml', 'docs/actions.md'];

for (const name of wiped) fs.rmSync(name, { recursive: true, force: true });
for (const script of ['generate', 'bundle']) {
  execFileSync(process.execPath, [`scripts/${script}.js`], { stdio: 'inherit' });
}

// Unlike a diff, the status shows new files too, and those that an ignore rule would keep out of a commit.
const status = ['status', '--short', '--ignored', '--untracked-files=all', '--', ...wiped, ...filledIn];
const changes = execFileSync('git', status, { encoding: 'utf8' });
if (changes) {
  console.error(`These files differ from the commit. They have been made again; commit them.\n${changes}`);
  process.exitCode = 1;
}
