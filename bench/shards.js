// The slowest shard of uneven suites: the harness's split, a bound on the best one, and Playwright's `--shard`.
// Usage: npx tsx bench/shards.js. The files' times are given, so no test runs and the result is the same everywhere.
import { wholeFile } from '../src/plan/catalog.js';
import { split } from '../src/plan/shard.js';
import { makeProject, playwright, range, specOf } from './project.js';

const SUITES = {
  'two files hold half': [78, 39, 14, 10, 8, 8, 7, 6, 6, ...range(20).map((n) => 1 + (n % 4))],
  'a long tail': range(60).map((n) => Math.ceil(120 / (n + 2))),
  'a few long files': [47, 43, 41, 37, 31, 29, 23, 19, 17, 13, 11, 7],
};
const sum = (values) => values.reduce((total, value) => total + value, 0);

const rows = Object.entries(SUITES).flatMap(([suite, times]) => {
  // Names that do not follow the times, as in a real suite.
  const seconds = new Map(times.map((time, n) => [`f${String((n * 37) % 101).padStart(3, '0')}.spec.ts`, time]));
  const files = Object.fromEntries([...seconds.keys()].map((file) => [`e2e/${file}`, specOf(['test'])]));
  const { node } = makeProject({ specs: 0, files });
  const tests = [...seconds.keys()].map((file) => wholeFile('', file));
  return [2, 3, 4].map((shards) => {
    const slowest = (filesOf) =>
      Math.max(...range(shards).map((n) => sum(filesOf(n).map((file) => seconds.get(file)))));
    const places = split({ projects: [], tests }, tests, shards, ({ file }) => seconds.get(file) * 1000);
    const listed = (n) => node([playwright, 'test', '--list', `--shard=${n + 1}/${shards}`]).match(/f\d+\.spec\.ts/g);
    return {
      suite,
      shards,
      'no split beats': Math.max(...times, Math.ceil(sum(times) / shards)),
      harness: slowest((n) => tests.filter(({ unit }) => places.get(unit) === n).map(({ file }) => file)),
      '--shard': slowest(listed),
    };
  });
});
console.table(rows);
