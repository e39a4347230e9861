import type { VNode } from 'preact';
import { plural } from '../../../base/format.js';
import type { Library } from '../../api.js';
import { rerunOf } from '../../rows.js';
import { useData } from '../client.js';
import { Choice, distinct, RerunButton, Search, useFirst } from '../parts/controls.js';
import { Card, Empty, Header, Notice, Pending } from '../parts/page.js';
import { Mark, Strip } from '../parts/status.js';
import { type Column, Subject, Table } from '../parts/table.js';
import { href, useFilter } from '../route.js';
import { matches, percent, stateOptions, took } from '../text.js';

type Test = Library['tests'][number];

const STATES: [string, string][] = [...stateOptions('not-run'), ['never', 'Never run']];
const ORDERS: [string, string][] = [
  ['flakeRate', 'Flakiest first'],
  ['durationMs', 'Slowest first'],
];

const COLUMNS: Column<Test>[] = [
  { name: 'Last state', look: 'bare', cell: ({ recent }) => recent.length > 0 && <Mark state={recent.at(-1)!} /> },
  {
    name: 'Test',
    look: 'main',
    cell: (test) => (
      <Subject to={href('tests', test.lane, test.id)} title={test.title}>
        {[test.file, test.project, test.tags.join(' ')].filter(Boolean).join(' · ')}
      </Subject>
    ),
  },
  { name: 'Lane', minor: true, cell: (test) => <span class="chip">{test.lane}</span> },
  { name: 'Recent runs', minor: true, cell: (test) => <Strip outcomes={test.recent} /> },
  {
    name: 'Flake rate',
    look: 'number',
    cell: (test) => <span class={test.flakeRate ? 'warn' : 'muted'}>{percent(test.flakeRate)}</span>,
  },
  {
    name: 'Duration',
    minor: true,
    look: 'number',
    cell: (test) => took(test.durationMs),
  },
];

const RUN: Column<Test> = {
  name: 'Run',
  look: 'bare',
  cell: (test) => <RerunButton rerun={rerunOf(test)} label={`Run ${test.title}`} look="quiet" />,
};

function Untaken({ untaken }: Library): VNode {
  const [shown, more] = useFirst('untaken', untaken, 10);
  const why = ({ excluded }: Library['untaken'][number]): VNode => (
    <span class="badge" data-state={excluded ? 'skipped' : 'fail'}>
      {excluded ? 'Excluded by the plan' : 'Add it to a lane or to exclude'}
    </span>
  );
  return (
    <Card title="Specs that no lane takes">
      <Table
        rows={shown}
        columns={[
          { name: 'File', look: 'main', cell: ({ file }) => <code>{file}</code> },
          { name: 'Status', cell: why },
        ]}
      />
      {more}
    </Card>
  );
}

function Catalog({ tests, lanes, canRerun, listing }: Library): VNode {
  const search = useFilter('search');
  const tags = distinct(tests.flatMap((test) => test.tags).sort());
  const lane = useFilter('lane', distinct(lanes));
  const tag = useFilter('tag', tags);
  const state = useFilter('state', STATES);
  const order = useFilter('order', ORDERS);
  const found = tests.filter(
    (test) =>
      ['', test.lane].includes(lane[0]) &&
      ['', ...test.tags].includes(tag[0]) &&
      ['', test.recent.at(-1) ?? 'never'].includes(state[0]) &&
      matches(search[0], [test.title, test.file, test.project, test.id, ...test.tags]),
  );
  const by = order[0];
  if (by === 'flakeRate' || by === 'durationMs') found.sort((a, b) => (b[by] ?? 0) - (a[by] ?? 0));
  const [shown, more] = useFirst('rows', found);
  return (
    <section class="card" aria-label="Library">
      <header class="filters">
        <Search label="Search tests" filter={search} />
        <Choice label="Lane" filter={lane} options={distinct(lanes)} />
        <Choice label="Tag" filter={tag} options={tags} />
        <Choice label="State" filter={state} options={STATES} />
        <Choice label="Order" none="Plan order" filter={order} options={ORDERS} />
        {canRerun && lane[0] && <RerunButton rerun={{ lanes: [lane[0]] }} label="Run lane" look="primary" />}
      </header>
      {found.length > 0 ? (
        <Table rows={shown} columns={canRerun ? [...COLUMNS, RUN] : COLUMNS} />
      ) : (
        <Empty title={tests.length ? 'No test matches' : listing ? 'Listing the tests…' : 'No tests yet'} />
      )}
      {more}
    </section>
  );
}

export function TestsPage(): VNode {
  const loaded = useData<Library>('tests');
  if (!loaded.data) return <Pending {...loaded} />;
  const { tests, lanes, untaken, problems, listing } = loaded.data;
  const flaky = tests.filter((test) => test.flakeRate).length;
  return (
    <>
      <Header
        title="Tests"
        facts={[
          plural(tests.length, 'test'),
          plural(lanes.length, 'lane'),
          flaky && `${flaky} flaky`,
          listing && 'Asking Playwright for its list…',
        ]}
      />
      {problems.map((problem) => (
        <Notice {...problem} />
      ))}
      {untaken.length > 0 && <Untaken {...loaded.data} />}
      <Catalog {...loaded.data} />
    </>
  );
}
