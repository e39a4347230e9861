import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CODE_CACHE, project } from './project.js';
import { repo } from './tools.js';

/** A copy of the example app as a `project`, so that a test's builds and records stay out of the checkout. */
export function exampleProject() {
  const source = path.join(repo, 'e2e');
  const names = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: source, encoding: 'utf8' });
  const files = names
    .split('\0')
    .filter(Boolean)
    .map((name) => [name, fs.readFileSync(path.join(source, name))]);
  const app = project(Object.fromEntries(files), { modules: null });
  fs.symlinkSync(path.join(source, 'node_modules'), app.path('node_modules'));
  Object.assign(app.env, CODE_CACHE);
  return app;
}
