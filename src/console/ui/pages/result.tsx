import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration, plural } from '../../../base/format.js';
import { laneLabel } from '../../../render/lines.js';
import { notesOf, outcomeOf } from '../../../render/results.js';
import type { ResultView } from '../../api.js';
import { useData } from '../client.js';
import { Attempt } from '../parts/attempt.js';
import { FileLinks, ExternalLink, RerunButton, StartButton } from '../parts/controls.js';
import { Place } from '../parts/facts.js';
import { Icon } from '../parts/icon.js';
import { MetricsCard } from '../parts/metrics.js';
import { Card, Header, Output, Pending } from '../parts/page.js';
import { Badge } from '../parts/status.js';
import { href } from '../route.js';
import { when } from '../text.js';
import { Suggest } from './proposals.js';

function Reproduce({ command }: { command: string }): VNode {
  const [copied, setCopied] = useState(false);
  const copy = (
    <button onClick={() => navigator.clipboard.writeText(command).then(() => setCopied(true))}>
      <Icon name={copied ? 'pass' : 'copy'} /> {copied ? 'Copied' : 'Copy'}
    </button>
  );
  return (
    <Card title="Reproduce" aside={copy}>
      <Output text={command} />
    </Card>
  );
}

export function ResultPage({ run, index }: { run: string; index: string }): VNode {
  const loaded = useData<ResultView>(`runs/${run}/${index}`);
  if (!loaded.data) return <Pending {...loaded} back={{ href: `#/runs/${run}`, label: 'The run' }} />;
  const { row, runStartedAt, attempts, historyNote, logs, withheld, blockedBy, command, rerun } = loaded.data;
  const traces = attempts.flatMap(({ name, files }) =>
    files
      .filter((file) => file.viewer)
      .map((file) => ({ url: file.viewer, of: (name || /\((.*)\)$/.exec(file.name)?.[1])?.toLowerCase() })),
  );
  const notes = [
    historyNote,
    notesOf(row),
    row.excused && `Excused: ${row.excused}.`,
    row.reusedFrom && `Carried over from ${row.reusedFrom}.`,
  ].filter(Boolean);
  return (
    <>
      <Header
        title={row.title}
        back={{ href: `#/runs/${run}`, label: `Run of ${when(runStartedAt)}` }}
        badge={<Badge state={outcomeOf(row)} />}
        facts={[
          row.file && <Place {...row} />,
          laneLabel(row),
          row.project,
          row.stack && `stack ${row.stack}`,
          row.durationMs && formatDuration(row.durationMs),
          row.tags.join(' '),
        ]}
      >
        <a class="button" href={href('tests', row.lane, row.id)}>
          History
        </a>
        {traces.map((trace) => (
          <ExternalLink url={trace.url} look="button">
            <Icon name="open" /> Open trace{trace.of && `: ${trace.of}`}
          </ExternalLink>
        ))}
        {loaded.data.canDiagnose && (
          <StartButton path="diagnosis" body={{ run, index: Number(index) }} label="Diagnose" />
        )}
        {rerun && <RerunButton rerun={rerun} label={rerun.ids ? 'Rerun test' : 'Rerun lane'} look="primary" />}
      </Header>
      {notes.length + blockedBy.length > 0 && (
        <Card title="Notes">
          {notes.map((note) => (
            <p class="note">{note}</p>
          ))}
          {blockedBy.map(({ name, index: at, cause, fix }) => (
            <p class="note">
              Blocked by {at === undefined ? name : <a href={`#/runs/${run}/${at}`}>{name}</a>}
              {cause && `: ${cause}`}
              {fix && <span class="muted">{`\n${fix}`}</span>}
            </p>
          ))}
        </Card>
      )}
      {attempts.map((attempt) => (
        <Attempt attempt={attempt} spec={row.file} />
      ))}
      {loaded.data.canSuggest && <Suggest run={run} index={Number(index)} />}
      {row.metrics && row.metrics.length > 0 && <MetricsCard title="Performance" metrics={row.metrics} />}
      {logs.length + withheld.length > 0 && (
        <Card title="The lane’s whole logs" aside={<FileLinks files={logs} />}>
          {withheld.length > 0 && (
            <details class="note">
              <summary>This lane withheld {plural(withheld.length, 'file')}</summary>
              <Output text={withheld.map(({ file, reason }) => `${file}: ${reason}`).join('\n')} />
            </details>
          )}
        </Card>
      )}
      <Reproduce command={command} />
    </>
  );
}
