// Finds the source files that git ignores, such as generated clients and a workspace's hand-built `dist`. A build may
// read them, and tracked files do not say how old they are. Also names the ignored paths that are no part of any app.
import path from 'node:path';
import { lstat } from '../base/disk.js';
import { entriesOf, type Snapshot } from './snapshot.js';

const anyPathOf = (text: string): RegExp => new RegExp(`(^|/)(${text.trim().split(/\s+/).join('|')})$`);

/** Packages, which a lockfile stands for; logs; and the caches that editors, interpreters and dev servers keep. */
const NO_PART_OF_AN_APP = anyPathOf(String.raw`
  node_modules \.yarn \.pnp\.[^/]* \.pnpm-store vendor/bundle
  [^/]*\.(log|pid|tsbuildinfo) \.idea \.DS_Store \.[^/]*\.sw[nop] __pycache__ \.(pytest|mypy|ruff)_cache \.eslintcache
  \.turbo \.nx \.parcel-cache \.angular \.astro \.svelte-kit/(generated|types) \.nuxt/dev tmp/cache
  \.next/(cache|dev|trace|lock)`);
/** A folder with one of these is another checkout, holds the packages of Python or PHP, or belongs to `next dev`. */
const MARKERS = ['.git', 'pyvenv.cfg', 'composer/installed.json', 'static/development'];
/** Reports, and the work folders of frameworks. A server may serve these, but no build takes them as its source. */
const NO_SOURCE = anyPathOf(String.raw`
  test-results playwright-report blob-report allure-report lcov-report \.next \.nuxt \.svelte-kit \.output \.vercel`);
const SOURCE =
  /\.([cm]?[jt]sx?|vue|svelte|s?css|less|wasm|graphql|gql|proto|sql|go|rs|py|rb|php|java|kt|cs|exs?|[ch](pp)?)$/;

/** Bundlers import or copy any kind of file from these folders, such as translations and images. */
const IN_SOURCE_FOLDER = /(^|\/)(src|public|static|assets|content|locales|_*generated_*)\//;
const WRITTEN_BY_TESTS = /(^|\/)\.auth\/|\.(db|sqlite3?)(-\w+)?$/;
/** Outside ignored folders, these may be settings that a build bakes in, such as `amplify_outputs.json`. */
const SETTINGS = /\.(json[c5]?|ya?ml|toml|ini|properties)$/;
/** Hidden files belong to editors and tools. The others are named like what tests, servers and CI steps write. */
const NO_SETTINGS =
  /(^|\/)\.|(result|report|coverage|stats|timing|cache|state|\bauth|session|cookie|login|\bdb|gha-creds)[^/]*$/i;

export function isSource(file: string): boolean {
  return SOURCE.test(file) || (IN_SOURCE_FOLDER.test(file) && !WRITTEN_BY_TESTS.test(file));
}

function isSettings(file: string): boolean {
  return SETTINGS.test(file) && !NO_SETTINGS.test(file);
}

/** `file` is a path from `root`. */
export function isNoPartOfAnApp(root: string, file: string, isFolder: boolean): boolean {
  return NO_PART_OF_AN_APP.test(file) || (isFolder && MARKERS.some((name) => lstat(path.join(root, file, name))));
}

/** By their paths from the snapshot's top. `except` are files and folders from `root`. */
export function ignoredSources(
  { top, ignoredFiles, ignoredFolders }: Snapshot,
  root: string,
  except: string[],
): string[] {
  const excepted = new Set(except.map((place) => path.relative(top, path.resolve(root, place))));
  const found: string[] = [];
  const visit = (file: string, isFolder: boolean, mayCount = isFolder || isSource(file)): void => {
    if (!mayCount || excepted.has(file) || NO_SOURCE.test(file)) return;
    if (!isFolder) return void (isNoPartOfAnApp(top, file, false) || found.push(file));
    if (NO_PART_OF_AN_APP.test(file)) return;
    const entries = entriesOf(path.join(top, file), found.length);
    // Cargo and others mark their work folders with this file.
    if (entries.some(({ name }) => name === 'CACHEDIR.TAG')) return;
    if (!entries.length || isNoPartOfAnApp(top, file, true)) return;
    for (const entry of entries) visit(`${file}/${entry.name}`, entry.isDirectory());
  };
  for (const file of ignoredFiles) visit(file, false, isSource(file) || isSettings(file));
  for (const folder of ignoredFolders) visit(folder, true);
  return found;
}
