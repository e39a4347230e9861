// One attempt of a test: its error, what went wrong in the page, its files and what the services printed.
import type { VNode } from 'preact';
import { formatDuration, plural } from '../../../base/format.js';
import { callLines } from '../../../render/lines.js';
import type { AttemptView, EvidenceFile } from '../../api.js';
import { FileLinks, ExternalLink } from './controls.js';
import { Place } from './facts.js';
import { Card, Output } from './page.js';
import { Badge } from './status.js';

function ErrorCard({ attempt, spec }: { attempt: AttemptView; spec: string }): VNode | null {
  const { error, sameAs, specLine, locator, hint } = attempt;
  if (!error) return null;
  if (sameAs) return <p class="muted">The same error as in: {sameAs}.</p>;
  const place = (
    <span>
      {error.file && <Place {...error} />}
      {specLine && (
        <>
          {' called from '}
          <Place file={spec} line={specLine} />
        </>
      )}
    </span>
  );
  return (
    <Card title="Error" aside={place}>
      {hint && <p class="note warn">{hint}</p>}
      {locator && (
        <p class="note">
          Locator: <code>{locator}</code>
        </p>
      )}
      <div class="error">
        <Output text={error.message} />
      </div>
      {error.snippet && (
        <pre class="snippet" tabIndex={0}>
          {error.snippet.split('\n').map((line) => (line.startsWith('>') ? <mark>{line}</mark> : <span>{line}</span>))}
        </pre>
      )}
      {error.calls && <Output text={callLines(error).join('\n')} />}
    </Card>
  );
}

function Media({ file }: { file: EvidenceFile }): VNode {
  return (
    <figure>
      {file.kind === 'video' ? (
        <video src={file.url} controls preload="metadata" aria-label={file.name} />
      ) : (
        <ExternalLink url={file.url}>
          <img src={file.url} alt={file.name} loading="lazy" />
        </ExternalLink>
      )}
      <figcaption>{file.name}</figcaption>
    </figure>
  );
}

function EvidenceCard({ files }: { files: EvidenceFile[] }): VNode {
  const present = files.filter((file) => file.url);
  const isMedia = (file: EvidenceFile): boolean => file.kind === 'image' || file.kind === 'video';
  const gone = files.length - present.length;
  return (
    <Card title="Evidence" aside={<FileLinks files={present.filter((file) => !isMedia(file))} />}>
      <div class="media">{present.map((file) => isMedia(file) && <Media file={file} />)}</div>
      {present.some((file) => file.kind === 'trace' && !file.viewer) && (
        <p class="note">
          This lane left no trace viewer. Download the trace and open it with <code>playwright show-trace</code>.
        </p>
      )}
      {gone > 0 && (
        <p class="note">No longer here: {plural(gone, 'file')}. Old evidence is pruned; its record stays.</p>
      )}
    </Card>
  );
}

export function Attempt({ attempt, spec }: { attempt: AttemptView; spec: string }): VNode {
  const { name, status, durationMs, pageErrors, files, services } = attempt;
  return (
    <section class="attempt" aria-label={name || undefined}>
      {name && (
        <div class="title">
          <h2>{name}</h2>
          <Badge state={status} />
          <small>{formatDuration(durationMs)}</small>
        </div>
      )}
      <ErrorCard attempt={attempt} spec={spec} />
      {pageErrors.length > 0 && (
        <Card title="Errors in the page">
          <Output text={pageErrors.join('\n')} />
        </Card>
      )}
      {files.length > 0 && <EvidenceCard files={files} />}
      {services.length > 0 && (
        <Card title="Service logs">
          {services.map((service) => (
            <>
              <h3 class="note">{service.name}, while this test ran</h3>
              <Output text={service.lines.join('\n')} />
            </>
          ))}
        </Card>
      )}
    </section>
  );
}
