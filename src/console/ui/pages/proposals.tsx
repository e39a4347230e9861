import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Proposal } from '../../../heal/proposals.js';
import { useData, useShell } from '../client.js';
import { Place } from '../parts/facts.js';
import { Card, Empty, Header, Notice, Pending } from '../parts/page.js';
import { when } from '../text.js';

const STATUS = { approved: 'Approved', rejected: 'Rejected', closed: 'Another was approved' };

/** The buttons vanish once one is pressed, so the focus moves to what takes their place. */
function Decision({ id, status }: Proposal): VNode {
  const { act } = useShell();
  const place = useRef<HTMLDivElement>(null);
  async function decide(to: 'approved' | 'rejected'): Promise<void> {
    const pressed = document.activeElement as HTMLElement | null;
    place.current?.focus({ preventScroll: true });
    if (!(await act(`proposals/${id}`, { status: to }))) pressed?.focus({ preventScroll: true });
  }
  return (
    <div ref={place} class="actions" role="group" aria-label="Decision" aria-live="polite" tabIndex={-1}>
      {status === 'pending' ? (
        <>
          <button onClick={() => decide('rejected')}>Reject</button>
          <button class="primary" onClick={() => decide('approved')}>
            Approve
          </button>
        </>
      ) : (
        <span class="badge" data-state={status === 'approved' ? 'pass' : 'skipped'}>
          {STATUS[status]}
        </span>
      )}
    </div>
  );
}

function Change({ proposal }: { proposal: Proposal }): VNode {
  if (proposal.kind === 'flow') {
    return (
      <div class="note">
        <small>
          A flow to record, from <code>{proposal.url}</code>. Approving it changes no file.
        </small>
        <ol>
          {proposal.steps.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      </div>
    );
  }
  return (
    <>
      {(proposal.edits ?? [proposal]).map((edit) => (
        <>
          <p class="note">
            <small>
              Approving it edits <Place {...edit} />.
            </small>
          </p>
          <pre class="snippet" tabIndex={0}>
            <del>- {edit.before}</del>
            <ins>+ {edit.after}</ins>
          </pre>
        </>
      ))}
    </>
  );
}

function ProposalCard({ proposal }: { proposal: Proposal }): VNode {
  return (
    <Card title={proposal.title} aside={[<small>{when(proposal.createdAt)}</small>, <Decision {...proposal} />]}>
      <p class="note">{proposal.reason}</p>
      <Change proposal={proposal} />
    </Card>
  );
}

/** On the page of a test that failed on a locator: asks for a suggestion, and shows what came of it. */
export function Suggest({ run, index }: { run: string; index: number }): VNode {
  const { server, act } = useShell();
  const { suggestion } = server;
  const own = suggestion?.run === run && suggestion.index === index ? suggestion : undefined;
  const proposals = useData<Proposal[]>('proposals').data?.filter(({ id }) => own?.ids.includes(id));
  const button = (
    <button onClick={() => (own?.step ? act('suggestion/cancel', {}) : act('suggestion', { run, index }))}>
      {own?.step ? 'Cancel' : 'Suggest a locator'}
    </button>
  );
  return (
    <>
      <Card title="Did the UI change?" aside={button}>
        <div aria-live="polite">
          {own?.failure ? (
            <Notice {...own.failure} />
          ) : (
            <p class="note">
              {own?.step
                ? `${own.step}…`
                : 'The likeliest elements are tried in place of the one that was not found. No file changes until you approve.'}
            </p>
          )}
        </div>
      </Card>
      {proposals?.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal} />
      ))}
    </>
  );
}

export function ProposalsPage(): VNode {
  const loaded = useData<Proposal[]>('proposals');
  const { pendingProposals, commands } = useShell().server;
  if (!loaded.data) return <Pending {...loaded} />;
  return (
    <>
      <Header title="Proposals" facts={[`${pendingProposals} waiting for a decision`]} />
      {loaded.data.length === 0 && (
        <Empty title="No proposals">
          Ask for a new locator on a failed test's page, or let a coding agent ask through{' '}
          <code>{commands.suggest}</code>.
        </Empty>
      )}
      {loaded.data.map((proposal) => (
        <ProposalCard key={proposal.id} proposal={proposal} />
      ))}
    </>
  );
}
