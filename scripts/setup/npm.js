import fs from 'node:fs';
import path from 'node:path';
import { run } from './machine.js';

const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), 'utf8'));

function isUpToDate(dir) {
  // npm writes this file last, so an interrupted install has none.
  if (!fs.existsSync(path.join(dir, 'node_modules/.package-lock.json'))) return false;
  const present = readJson(dir, 'node_modules/.package-lock.json').packages;
  return Object.entries(readJson(dir, 'package-lock.json').packages).every(([folder, { version, optional }]) =>
    present[folder] ? present[folder].version === version : optional || folder === '',
  );
}

export function installPackages(dir) {
  // `npm ci` would empty the folder that a link leads to, which is somebody else's.
  const isLink = fs.lstatSync(path.join(dir, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink && !isUpToDate(dir)) run(['npm', 'ci', '--include=dev', '--no-audit', '--no-fund'], dir);
}

/** npm copies this package into the example once, and never notices that it changed. */
export function refreshExampleCopy(repo) {
  const copy = path.join(repo, 'e2e/node_modules/e2e-harness');
  for (const name of ['package.json', ...readJson(repo, 'package.json').files]) {
    fs.rmSync(path.join(copy, name), { recursive: true, force: true });
    if (fs.existsSync(path.join(repo, name)))
      fs.cpSync(path.join(repo, name), path.join(copy, name), { recursive: true });
  }
}
