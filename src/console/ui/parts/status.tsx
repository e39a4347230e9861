// Marks, badges and counts of states. Colour alone never tells a state: each has a shape and a name too.
import type { VNode } from 'preact';
import { type Counts, STATES, type Verdict } from '../../../record/types.js';
import type { Outcome } from '../../api.js';
import { LABELS } from '../text.js';
import { Icon } from './icon.js';

export function Mark({ state }: { state: Outcome | Verdict }): VNode {
  return (
    <span class="mark" data-state={state} role="img" aria-label={LABELS[state]} title={LABELS[state]}>
      <Icon name={state} />
    </span>
  );
}

export function Badge({ state }: { state: Outcome | Verdict }): VNode {
  return (
    <span class="badge" data-state={state}>
      <Icon name={state} /> {LABELS[state]}
    </span>
  );
}

export function countsText(counts: Counts): string {
  const parts = STATES.filter((state) => counts[state]).map(
    (state) => `${counts[state]} ${LABELS[state].toLowerCase()}`,
  );
  return parts.join(', ') || 'no tests';
}

export function CountsBar({ counts }: { counts: Counts }): VNode {
  return (
    <span class="counts" aria-hidden="true">
      {STATES.map((state) => counts[state] > 0 && <i data-state={state} style={{ flexGrow: counts[state] }} />)}
    </span>
  );
}

export function Strip({ outcomes }: { outcomes: Outcome[] }): VNode {
  const label = outcomes.map((outcome) => LABELS[outcome]).join(', ') || 'Never run';
  return (
    <span class="strip" role="img" aria-label={label} title={label}>
      {outcomes.map((outcome) => (
        <i data-state={outcome} />
      ))}
    </span>
  );
}

/** With `onPick`, each count is a filter. */
export function Tiles(props: { counts: Counts; picked?: string; onPick?: (state: string) => void }): VNode {
  const { counts, picked, onPick } = props;
  const Tile = onPick ? 'button' : 'div';
  return (
    <div class="tiles">
      {STATES.map((state) => (
        <Tile
          class="tile"
          data-state={counts[state] ? state : undefined}
          aria-pressed={onPick && picked === state}
          onClick={() => onPick?.(picked === state ? '' : state)}
        >
          <strong>{counts[state].toLocaleString()}</strong> <span>{LABELS[state]}</span>
        </Tile>
      ))}
    </div>
  );
}
