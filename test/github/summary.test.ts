import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { jobReportOf } from '../../src/github/summary/job-report.js';
import { gateSummary } from '../../src/github/summary/gate.js';
import { fit } from '../../src/github/summary/html.js';
import { runSummary } from '../../src/github/summary/run.js';
import { bars } from '../../src/github/summary/timeline.js';
import { countRows } from '../../src/record/verdict.js';

const span = { startedAt: '2027-01-01T10:00:00Z', endedAt: '2027-01-01T10:01:00Z' };
const artifact = { url: 'https://example.test/artifacts/1' };
const invocation = { program: "cd 'my app' && e2e-harness" };
const place = {
  label: 'ui',
  folder: 'my app',
  invocation,
  sources: 'https://example.test/blob/abc',
  attempt: 1,
  artifact,
};

function recordOf(rows, more = {}) {
  const results = rows.map((row, index) => ({
    ...{ id: `id${index}`, lane: 'ui', project: '', file: 'a.spec.ts', line: 3, title: `test ${index}` },
    ...{ status: 'fail', durationMs: 10, blockedBy: [], evidence: [], notes: '', ...row },
  }));
  const lanes = [{ name: 'ui', wave: 'wave-1', status: 'fail', problems: [], withheld: [], ...span }];
  const rest = {
    plan: { name: 'default' },
    preflight: [],
    problems: [],
    timings: [],
    cleanup: { failures: [] },
    ...span,
    ...more,
  };
  return { verdict: 'fail', counts: countRows(results), results, lanes, ...rest };
}

function gateOf(record) {
  const waves = [{ name: 'wave-1', result: 'failure', jobs: [{ name: 'ui', report: 'r' }] }];
  return gateSummary({ reasons: ['red'], waves }, new Map([['r', jobReportOf(record, place)]]));
}

const plain = (sections) =>
  fit(sections, 900_000)
    .replace(/<[^>]+>/g, ' ')
    .replace(/[ \u00a0]+/g, ' ');

test('leads with the failure, then shows metrics, flaky and slow tests, and where the time went', () => {
  const error = { message: '\u001b[31mexpected 2\u001b[39m', file: 'pages/cart.ts', line: 9 };
  const metrics = [{ name: 'hot p95', value: 90, unit: 'ms', budget: 120, baseline: 60, gated: true, ok: true }];
  const record = recordOf(
    [
      { status: 'pass', flaky: true, title: 'wobbles', metrics },
      { title: 'adds up', error, serviceLogs: { backend: ['POST /cart 500'] } },
      { status: 'not-run', blockedBy: ['id1'], durationMs: 0 },
      { title: 'known bad', excused: 'quarantine' },
    ],
    { timings: [{ key: 'backend_cache', hit: true, durationMs: 300, startedAt: span.startedAt }] },
  );
  const summary = runSummary(record, place);
  const inOrder = [
    ...['ui failed', '1 pass · 2 fail · 0 environment-fail · 0 skipped · 1 not-run', 'Download the report'],
    ...[
      'adds up',
      'pages/cart.ts:9',
      ' expected 2 ',
      'POST /cart 500',
      "cd 'my app' &amp;&amp; e2e-harness run ui --id id1",
    ],
    ...[
      'Not run',
      'adds up .* Mend that test first. 1 test',
      'quarantine',
      'known bad',
      'hot p95 90 ms 120 ms 60 ms \\+50%',
    ],
    ...['Flaky', 'wobbles', 'Slowest', 'backend_cache hit 300ms'],
  ];
  expect(plain(summary)).toMatch(new RegExp(inOrder.join('.*'), 's'));
  expect(fit(summary, 900_000)).toContain('href="https://example.test/blob/abc/my%20app/pages/cart.ts#L9"');
  expect(plain(gateOf(record))).toMatch(
    /gate is red.*Timeline 1 \S+ui 1 2 · · 1 1m.*adds up.*90 ms 120 ms 60 ms.*wobbles/s,
  );
});

test('whatever a test calls itself or prints stays text', () => {
  const pieces = [
    '<img src=x>',
    '</pre>',
    '\n\n',
    '\r\r',
    '```',
    '# h',
    '[a](b)',
    '![a](b)',
    '*b*',
    '|',
    '"',
    '&lt;',
    '<!--',
    ' ',
  ];
  const shape = (value) => {
    const error = { message: value, snippet: value, file: value, line: 1 };
    const metrics = [{ name: value, value: 1, unit: value }];
    const record = recordOf(
      [{ title: value, project: value, flaky: true, error, metrics, serviceLogs: { [value]: [value] } }],
      {
        problems: [{ fault: 'product', source: value, message: value, fix: value, log: [value] }],
      },
    );
    const html = marked.parse(fit([...runSummary(record, place), ...gateOf(record)], 900_000));
    return html.replace(/href="[^"]*"/g, '').match(/<[^>]*>?/g);
  };
  const harmless = shape('x');
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => `x${parts.join('')}`);
  fc.assert(
    fc.property(hostile, (value) => void expect(shape(value)).toEqual(harmless)),
    { seed: 1, numRuns: 50 },
  );
  expect(plain(runSummary(recordOf([{ title: 'pings @smoke about #12' }]), place))).not.toMatch(/@smoke|#12/);
});

test.each([900_000, 60_000])('2,000 long failures are cut to %i bytes, and the later parts survive', (bytes) => {
  const long = '<é>'.repeat(5000);
  const rows = Array(2000).fill({ error: { message: long }, serviceLogs: { backend: Array(100).fill(long) } });
  const summary = fit(runSummary(recordOf(rows), place), bytes);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(bytes);
  expect(summary).toMatch(/2000 fail.*Cut to fit.*Slowest/s);
});

test('the timeline leaves out the wait before a rerun', () => {
  const day = 86_400_000;
  const lines = bars([{ start: 10, end: 20 }, undefined, { start: day, end: day + 10 }]);
  const [full, empty] = ['█'.repeat(12), '░'.repeat(12)];
  expect(lines).toEqual([`<code>${full}${empty}</code>`, '', `<code>${empty}${full}</code>`]);
});
