// Made-up records, written as the engine writes them. bench/console.js uses them too.
import fs from 'node:fs';
import path from 'node:path';

const STATES = ['pass', 'fail', 'environment-fail', 'skipped', 'not-run'];

export function row(id, more = {}) {
  const base = { id, lane: 'ui', project: '', file: 'a.spec.ts', line: 1, title: `test ${id}`, tags: [] };
  return { ...base, status: 'pass', flaky: false, durationMs: 100, blockedBy: [], evidence: [], notes: '', ...more };
}

/** Writes the `number`th run of a project, an hour after the one before it, and returns its folder. */
export function writeRun(root, number, results, { files = {}, ...more } = {}) {
  const id = `run-${String(number).padStart(4, '0')}`;
  const at = (seconds) => new Date(Date.UTC(2027, 0, 1, number, 0, seconds)).toISOString();
  const times = { startedAt: at(0), endedAt: at(30) };
  const verdictOf = (rows) => (rows.some(({ status }) => status === 'fail') ? 'fail' : 'pass');
  const lanes = [...new Set(results.map(({ lane }) => lane))].map((name) => {
    const status = verdictOf(results.filter(({ lane }) => lane === name));
    return { name, wave: 'wave-1', status, ...times, dir: name, problems: [], withheld: [] };
  });
  const record = {
    version: 1,
    id,
    verdict: verdictOf(results),
    counts: Object.fromEntries(STATES.map((state) => [state, results.filter(({ status }) => status === state).length])),
    lanes,
    results,
    ...times,
    plan: { name: 'default' },
    selection: { complete: true, lanes: [], filters: [] },
    ...{ tools: {}, builds: [], preflight: [], problems: [], timings: [], cleanup: { ok: true, failures: [] } },
    ...more,
  };
  const csv = ['id,lane,shard,status', ...results.map((one) => [one.id, one.lane, '', one.status].join())].join('\n');
  const dir = path.join(root, '.e2e-harness/runs', id);
  const all = { ...files, 'results.csv': csv, 'run.json': JSON.stringify(record, null, 2) };
  for (const [file, content] of Object.entries(all)) {
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), content);
  }
  return dir;
}
