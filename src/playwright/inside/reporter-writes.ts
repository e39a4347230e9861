// Runs inside Playwright: notes each file that a third-party reporter writes, before it does.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { notePlaces } from '../../base/written.js';
import { callBefore } from './intercept.js';
import { scrubbable } from './output-places.js';

const WRITING = ['writeFile', 'appendFile', 'truncate', 'unlink', 'rm', 'open', 'copyFile', 'cp', 'rename'];

/**
 * Notes the results that are written while `isWatching` holds. Call it before the project's code loads, which
 * may keep its own references to these functions.
 */
export function noteWrites(note: string, isWatching: () => boolean, isResult = (_file: string) => true): void {
  const noted = new Set<string>();
  let isNoting = false;
  const onCall = (args: unknown[], method: string): void => {
    if (isNoting || !isWatching()) return;
    const files = targetsOf(method.replace('Sync', ''), args).filter((file) => !noted.has(file) && isResult(file));
    for (const file of files) noted.add(file);
    const results = files.filter((file) => !isCompiledCode(file) && !isFolder(file)).flatMap(scrubbable);
    isNoting = true;
    try {
      if (results.length) notePlaces(note, results);
    } finally {
      isNoting = false;
    }
  };
  // Streams and file handles begin with `open`.
  callBefore(fs, [...WRITING, ...WRITING.map((method) => `${method}Sync`)], onCall);
  callBefore(fs.promises, WRITING, onCall);
}

function targetsOf(method: string, [first, second]: unknown[]): string[] {
  const file = pathOf(first);
  if (!file || (method === 'open' && !opensForWriting(second))) return [];
  const destination = ['copyFile', 'cp', 'rename'].includes(method) && pathOf(second);
  if (!destination) return [file];
  const names = isFolder(file) ? fs.readdirSync(file, { recursive: true, encoding: 'utf8' }) : [''];
  const places = method === 'rename' ? [file, destination] : [destination];
  return places.flatMap((place) => names.map((name) => path.join(place, name)));
}

function opensForWriting(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR } = fs.constants;
  return typeof flags === 'number'
    ? (flags & (O_WRONLY | O_RDWR)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags);
}

function pathOf(target: unknown): string | undefined {
  if (target instanceof URL) return fileURLToPath(target);
  return typeof target === 'string' || Buffer.isBuffer(target) ? path.resolve(String(target)) : undefined;
}

function isFolder(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isDirectory();
}

/** Playwright compiles the modules that a reporter loads, and keeps the result for later runs. */
function isCompiledCode(file: string): boolean {
  const cache = process.env.PWTEST_CACHE_DIR;
  return cache ? file.startsWith(path.resolve(cache) + path.sep) : file.includes('/playwright-transform-cache');
}
