// The search, the edits and the advice, on made-up records.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { normalize } from '../../src/plan/normalize.js';
import { leanOptions } from '../../src/playwright/inside/lean.js';
import { differences, withNeededFiles } from '../../src/tune/compare.js';
import { costsOf } from '../../src/tune/costs.js';
import { applyEdits, editText, planLines, settingEdits, unsplitEdits } from '../../src/tune/edits.js';
import { Search } from '../../src/tune/search.js';

const at = (seconds) => new Date(seconds * 1000).toISOString();
const FILES = [...'abcdef'];
const row = (file, more = {}) => ({
  ...{ id: file, file, title: file, project: '', lane: 'e2e', status: 'pass', flaky: false },
  ...{ startedAt: at(FILES.indexOf(file)), durationMs: 1000, ...more },
});
const record = (results, seconds, lane = {}, more = {}) => ({
  ...{ id: 'run', startedAt: at(0), endedAt: at(seconds), results, problems: [], preflight: [], tools: {} },
  ...{ builds: [], timings: [], lanes: [{ name: 'e2e', startedAt: at(0), problems: [], ...lane }], ...more },
});

/** `fails` is asked for each file, with the files that share its stack. On several stacks a file is alone. */
async function search(own, fails = () => false, seconds = (lane) => (lane.stacks === 1 ? 60 : 30), others = {}) {
  const source = { lanes: { e2e: own, ...others } };
  let runs = 0;
  const run = async ({ edits, files = FILES, reuseContext }) => {
    const { lanes } = normalize(applyEdits(source, edits), '/nowhere');
    const [lane, kept] = [lanes.get('e2e'), lanes.get('e2e-unsplit')?.specs ?? []];
    const beside = (file) => (lane.stacks === 1 ? files : kept.includes(file) ? kept : [file]);
    runs++;
    const rows = files.map((file) =>
      row(file, fails(file, beside(file), { runs, reuseContext }) && { status: 'fail' }),
    );
    const stacks = lane.stacks === 1 ? 1 : 3;
    return record(rows, seconds(lane) / (reuseContext ? 1.5 : 1), { stacks }, { tools: { browser: '1' } });
  };
  const { found, edits } = await new Search({
    source,
    lane: normalize(source, '/nowhere').lanes.get('e2e'),
    run,
  }).find();
  return { ...found, lanes: applyEdits(source, edits).lanes };
}

test('a retry, a missing test and a doubled one are differences; repeated set-up is none', () => {
  const before = [row('a'), row('b'), row('c'), row('d', { flaky: true }), row('e', { setup: true })];
  const after = [row('a', { flaky: true }), row('c'), row('c'), row('d'), before[4], before[4]];
  expect(differences(before, after).map(({ id, after }) => `${id} ${after}`)).toEqual([
    'a flaky',
    'b absent',
    'c repeated',
  ]);
});

test('the files that a test needs are found among many in few runs', async () => {
  const order = Array.from({ length: 64 }, (_, n) => `f${n}`);
  let runs = 0;
  const hold = async (files) => ++runs && files.includes('f3') && files.includes('f40');
  expect(await withNeededFiles(['f50'], order, hold)).toEqual(['f3', 'f40', 'f50']);
  expect(runs).toBeLessThan(18);
  expect(await withNeededFiles(['f50'], order, async () => false)).toBeUndefined();
});

test('settings are proposed when they pay, and reuseContext never is an edit', async () => {
  const faster = await search({});
  expect(faster).toMatchObject({ chosen: { gain: 2 }, reuseContext: { gain: 1.5, worthIt: true } });
  expect(faster.lanes).toEqual({ e2e: { stacks: 'auto', traces: 'lean' } });
  expect((await search({}, undefined, () => 60)).lanes).toEqual({ e2e: {} });
  const leanPays = (lane) => (lane.traces === 'lean' ? 40 : 60);
  expect((await search({ exclusive: true }, undefined, leanPays)).lanes.e2e).toEqual({
    exclusive: true,
    traces: 'lean',
  });
  const leaky = await search({}, (file, _, { reuseContext }) => file === 'c' && reuseContext);
  expect(leaky.reuseContext).toMatchObject({ worthIt: false, differences: [{ id: 'c', after: 'fail' }] });
});

test('a test that leans on another file gets a lane with it, also where the lane is split already', async () => {
  const leans = (file, beside) => file === 'e' && !beside.includes('b');
  for (const own of [{}, { stacks: 'auto', traces: 'lean' }]) {
    const { lanes, unsplit } = await search(own, leans);
    expect(unsplit).toMatchObject({ tests: [{ id: 'e', before: 'pass', after: 'fail' }], files: ['b', 'e'] });
    expect(lanes).toEqual({
      e2e: { specs: 'rest', stacks: 'auto', traces: 'lean' },
      'e2e-unsplit': { specs: ['b', 'e'], stacks: 1, traces: 'lean' },
    });
  }
  const needsAll = (file, beside) => file === 'f' && beside.length < 6;
  expect((await search({}, needsAll)).lanes).toEqual({ e2e: {} });
  expect((await search({ stacks: 2 }, needsAll)).lanes).toEqual({ e2e: { stacks: 1 } });
});

test('a new lane takes no file from another lane, and is in each list that has its own', async () => {
  const leans = (file, beside) => file === 'e' && !beside.includes('b');
  const german = { specs: 'rest', env: { LOCALE: 'de' } };
  const { lanes, notes } = await search({ specs: 'rest' }, leans, undefined, { german });
  expect([Object.keys(lanes), notes]).toEqual([['e2e', 'german'], [expect.stringContaining('from german')]]);

  const source = { profiles: { night: { lanes: ['default'] } } };
  const edits = unsplitEdits(source, normalize(source, '/nowhere').lanes.get('default'), ['a']);
  expect(applyEdits(source, edits).profiles.night.lanes).toEqual(['default', 'default-unsplit']);
});

test('a test that varies by itself is set aside, and a lane in which nothing passes is refused', async () => {
  const varying = await search({}, (file, _, { runs }) => file === 'a' && runs > 1);
  expect([varying.unstable.length, varying.unsplit, varying.chosen.gain]).toEqual([1, undefined, 2]);
  await expect(search({}, () => true)).rejects.toThrow('No test of e2e passes');
});

test('edits keep comments, CRLF and a BOM, follow the lane into waves and profiles, and stop at an anchor', () => {
  const text = `# mine
lanes:
  ui: # the pages
    specs: e2e
    env: { A: b }
  api: { run: x }
waves: [api, [ui]]
profiles: { night: { lanes: [ui] } }
`;
  const source = parse(text);
  const lane = normalize(source, '/nowhere').lanes.get('ui');
  const edits = [...settingEdits(source, 'ui', { stacks: 'auto' }), ...unsplitEdits(source, lane, ['e2e/a.ts'])];
  const saved = (plain) => `\uFEFF${plain.replaceAll('\n', '\r\n')}`;
  expect(editText(saved(text), edits)).toBe(
    saved(`# mine
lanes:
  ui: # the pages
    specs: [e2e, "!e2e/a.ts"]
    env: { A: b }
    stacks: auto
  api: { run: x }
  ui-unsplit: { specs: [ e2e/a.ts ], env: { A: b }, stacks: 1 }
waves: [api, [ui, ui-unsplit]]
profiles: { night: { lanes: [ui, ui-unsplit] } }
`),
  );
  expect(planLines(source, edits)).toContain('waves: [api, [ui, ui-unsplit]]');

  const both = settingEdits({}, 'default', { stacks: 'auto', traces: 'lean' });
  expect(editText('# empty', both)).toBe('# empty\nstacks: auto\ntraces: lean\n');
  expect(editText('stacks: 1 # one\n', both)).toBe('stacks: auto # one\ntraces: lean\n');
  expect(editText('lanes:\n  ui: &same { tags: a }\n  other: *same\n', edits.slice(0, 1))).toBeUndefined();
});

test('lean traces add a screenshot only where the config has not chosen', () => {
  const added = (use) => leanOptions(use, false, '').screenshot;
  expect([added({}), added({ screenshot: 'off' })]).toEqual(['only-on-failure', undefined]);
});

test('large costs are named, and small ones are not', () => {
  const kinds = (...args) => costsOf(...args).map(({ kind }) => kind);
  const even = FILES.map((file, n) => row(file, { stack: n % 2, durationMs: 10_000 }));
  expect(kinds(record(even, 31, { stacks: 2, busy: 0.95 }), ['npm start'])).toEqual([]);
  expect(kinds(record(even, 31, { stacks: 2, busy: 0.2 }), ['npm run build && npm start'])).toEqual([
    'build-in-web-server',
    'idle',
  ]);
  const late = [
    row('a', { stack: 1, durationMs: 40_000, flaky: true, startedAt: at(40) }),
    row('b', { startedAt: at(40) }),
  ];
  const built = {
    builds: [{ name: 'web-dist', hit: false }],
    timings: [{ key: 'web_dist_cache', durationMs: 20_000 }],
  };
  expect(kinds(record(late, 80, { stacks: 2 }, built), [])).toEqual([
    'uncached-build',
    'start',
    'long-file',
    'retries',
  ]);
});
