import type { VNode } from 'preact';
import { formatDuration } from '../../../base/format.js';
import { laneLabel } from '../../../render/lines.js';
import type { RunView } from '../../api.js';
import { elapsed } from '../text.js';
import { FileLinks, Outside, RerunButton } from './controls.js';
import { Card } from './page.js';
import { Mark } from './status.js';

type Lane = RunView['lanes'][number];

const ENCLOSING = ['full_runner', 'wave', 'suite'];

function LaneRow({ run, lane }: { run: RunView; lane: Lane }): VNode {
  const whole = elapsed(run) || 1;
  const place = (startedAt: string, ms: number): Record<string, string> => ({
    left: `${(elapsed({ startedAt: run.startedAt, endedAt: startedAt }) / whole) * 100}%`,
    width: `${(ms / whole) * 100}%`,
  });
  const label = laneLabel({ lane: lane.name, shard: lane.shard });
  const steps = run.timings.filter(
    (step) => step.lane === lane.name && step.shard === lane.shard && !ENCLOSING.includes(step.key),
  );
  const testing = steps.filter((step) => step.key === 'playwright');
  return (
    <div class="lane">
      <details>
        <summary>
          <span class="lane-name">
            <Mark state={lane.status} /> {label}
          </span>
          <span class="track" data-state={lane.status}>
            {lane.startedAt ? (
              <i class={testing.length ? 'faint' : ''} style={place(lane.startedAt, elapsed(lane))} />
            ) : (
              <small>{lane.reusedFrom ? `Carried over from ${lane.reusedFrom}` : 'Never had its turn'}</small>
            )}
            {testing.map((step) => (
              <i style={place(step.startedAt, step.durationMs)} />
            ))}
          </span>
          <span class="number">{lane.startedAt && formatDuration(elapsed(lane))}</span>
        </summary>
        {steps.map((step) => (
          <div class="step">
            <small>
              {step.key.replaceAll('_', ' ')}
              {step.hit !== undefined && (step.hit ? ' (hit)' : ' (miss)')}
            </small>
            <span class="track" data-state={step.status ? 'fail' : 'step'}>
              <i style={place(step.startedAt, step.durationMs)} />
            </span>
            <small class="number">{formatDuration(step.durationMs)}</small>
          </div>
        ))}
        <p class="lane-files">
          <Outside url={lane.report} look="chip">
            Playwright report
          </Outside>
          <FileLinks files={lane.logs} />
        </p>
      </details>
      {run.canRerun && (
        <RerunButton rerun={{ lanes: [lane.name] }} label={`Rerun the lane ${lane.name}`} look="quiet" />
      )}
    </div>
  );
}

export function Timeline({ run }: { run: RunView }): VNode {
  const waves = [...new Set(run.lanes.map((lane) => lane.wave))];
  return (
    <Card
      title="Timeline"
      aside={<small>Pale: set-up and clean-up. Open a lane for its steps, report and logs.</small>}
    >
      <div class="timeline">
        {waves.map((wave) => (
          <>
            <h3>{wave}</h3>
            {run.lanes.map((lane) => lane.wave === wave && <LaneRow run={run} lane={lane} />)}
          </>
        ))}
      </div>
    </Card>
  );
}
