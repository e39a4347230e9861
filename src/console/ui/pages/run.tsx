import type { VNode } from 'preact';
import { elapsed, formatDuration } from '../../../base/format.js';
import { laneLabel } from '../../../render/lines.js';
import type { ResultLine, RunView } from '../../api.js';
import { useData, useShell } from '../client.js';
import { Choice, distinct, ExternalLink, RerunButton, Search, useFirst } from '../parts/controls.js';
import { Commit, scopeText } from '../parts/facts.js';
import { MetricsCard } from '../parts/metrics.js';
import { Card, Empty, Header, Notice, Pending } from '../parts/page.js';
import { Badge, Mark, Tiles } from '../parts/status.js';
import { Subject, Table } from '../parts/table.js';
import { Timeline } from '../parts/timeline.js';
import { href, useFilter } from '../route.js';
import { matches, stateOptions, took, when } from '../text.js';

function Lines({ run, name, lines, first }: { run: string; name: string; lines: ResultLine[]; first?: number }): VNode {
  const [shown, more] = useFirst(name, lines, first);
  const subject = (line: ResultLine): VNode => (
    <Subject to={`#/runs/${run}/${line.index}`} title={line.title}>
      {[line.file, line.project, line.excused && `excused: ${line.excused}`, line.reusedFrom && 'carried over']
        .filter(Boolean)
        .join(' · ')}
      {line.reason && (
        <span class="reason" data-state={line.outcome}>
          {line.reason}
        </span>
      )}
    </Subject>
  );
  return (
    <>
      <Table
        rows={shown}
        columns={[
          { name: 'State', look: 'bare', cell: (line) => <Mark state={line.outcome} /> },
          { name: 'Test', look: 'main', cell: subject },
          { name: 'Lane', minor: true, cell: (line) => <span class="chip">{laneLabel(line)}</span> },
          { name: 'Duration', look: 'number', cell: (line) => took(line.durationMs) },
        ]}
      />
      {more}
    </>
  );
}

export function RunPage({ run }: { run: string }): VNode {
  const loaded = useData<RunView>(`runs/${run}`);
  const { artifact } = useShell().server;
  const search = useFilter('search');
  const view = loaded.data;
  const lanes = distinct(view?.lanes.map(({ name }) => name) ?? []);
  const lane = useFilter('lane', lanes);
  const state = useFilter('state', stateOptions());
  if (!view) return <Pending {...loaded} />;

  const failed = view.results.filter((line) => line.isFailure);
  const found = view.results.filter(
    (line) =>
      ['', line.outcome, line.outcome === 'flaky' && 'pass'].includes(state[0]) &&
      ['', line.lane].includes(lane[0]) &&
      matches(search[0], [line.title, line.file, line.reason]),
  );
  function pick(picked: string): void {
    state[1](picked);
    if (picked) document.querySelector('[aria-label=Results]')?.scrollIntoView({ behavior: 'smooth' });
  }
  const filters = (
    <>
      <Search label="Search results" filter={search} />
      <Choice label="Lane" filter={lane} options={lanes} />
      <Choice label="State" filter={state} options={stateOptions()} />
    </>
  );
  return (
    <>
      <Header
        title={`Run of ${when(view.startedAt)}`}
        back={artifact ? undefined : { href: href('runs'), label: 'Runs' }}
        badge={<Badge state={view.verdict} />}
        facts={[
          scopeText(view.selection),
          formatDuration(elapsed(view)),
          view.commit && <Commit commit={view.commit} />,
          <code>{view.id}</code>,
        ]}
      >
        <ExternalLink url={view.csv} look="button">
          CSV
        </ExternalLink>
        {view.failures && <RerunButton rerun={view.failures} label="Rerun failures" look="primary" />}
      </Header>
      {view.selection.adHoc && (
        <p class="muted">
          This run was a trial. Where <code>verify</code> left an action out, a test is meant to fail.
        </p>
      )}
      {view.missingEvidence && <p class="muted">{view.missingEvidence}</p>}
      <Tiles counts={view.counts} picked={state[0]} onPick={pick} />
      {view.causes.map((cause) => (
        <Notice {...cause} />
      ))}
      {failed.length > 0 && (
        <Card title="Failures">
          <Lines run={run} name="failures" lines={failed} first={10} />
        </Card>
      )}
      <Timeline run={view} />
      {view.metrics.map(({ title, metrics, ...test }) => (
        <MetricsCard
          title={`Performance: ${title} (${[test.lane, test.project].filter(Boolean).join(', ')})`}
          metrics={metrics}
        />
      ))}
      <Card title="Results" aside={filters}>
        {found.length > 0 ? (
          <Lines run={run} name="results" lines={found} />
        ) : (
          <Empty title={view.results.length ? 'No result matches' : 'This run has no results'} />
        )}
      </Card>
    </>
  );
}
