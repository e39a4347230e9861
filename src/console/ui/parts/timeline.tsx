// The run page's timeline: a row for each lane, which opens to its steps and files.
import type { ComponentChildren, VNode } from 'preact';
import { elapsed, formatDuration } from '../../../base/format.js';
import type { Timing } from '../../../record/types.js';
import { laneLabel } from '../../../render/lines.js';
import { timelineSteps } from '../../../render/results.js';
import type { RunView } from '../../api.js';
import { FileLinks, ExternalLink, RerunButton } from './controls.js';
import { Card } from './page.js';
import { Mark } from './status.js';

function stepsOf(run: RunView, lane?: string, shard?: string): Timing[] {
  return timelineSteps(run.timings).filter((step) => step.lane === lane && step.shard === shard);
}

function Bar(props: { run: RunView; startedAt: string; durationMs: number; faint?: boolean }): VNode {
  const { run, startedAt, durationMs, faint } = props;
  const share = (ms: number): string => `${(ms / (elapsed(run) || 1)) * 100}%`;
  const left = share(elapsed({ startedAt: run.startedAt, endedAt: startedAt }));
  return <i class={faint ? 'faint' : undefined} style={{ left, width: share(durationMs) }} />;
}

/** What an opened row shows. The children are its files. */
function Steps({ run, steps, children }: { run: RunView; steps: Timing[]; children: ComponentChildren }): VNode {
  return (
    <>
      {steps.map((step) => (
        <div class="step">
          <small>
            {step.key.replaceAll('_', ' ')}
            {step.hit !== undefined && (step.hit ? ' (hit)' : ' (miss)')}
          </small>
          <span class="track" data-state={step.status ? 'fail' : 'step'}>
            <Bar run={run} {...step} />
          </span>
          <small class="number">{formatDuration(step.durationMs)}</small>
        </div>
      ))}
      <p class="lane-files">{children}</p>
    </>
  );
}

function SharedRow({ run }: { run: RunView }): VNode | null {
  const steps = stepsOf(run);
  if (steps.length === 0) return null;
  return (
    <div class="lane">
      <details>
        <summary>
          <span class="lane-name">
            <Mark state={steps.some((step) => step.status) ? 'fail' : 'pass'} /> shared steps
          </span>
          <span class="track" data-state="step">
            {steps.map((step) => (
              <Bar run={run} {...step} />
            ))}
          </span>
        </summary>
        <Steps run={run} steps={steps}>
          <FileLinks files={run.logs} />
        </Steps>
      </details>
    </div>
  );
}

function LaneRow({ run, lane }: { run: RunView; lane: RunView['lanes'][number] }): VNode {
  const { name, shard, startedAt, reusedFrom } = lane;
  const steps = stepsOf(run, name, shard);
  const testing = steps.filter((step) => step.key === 'playwright');
  return (
    <div class="lane">
      <details>
        <summary>
          <span class="lane-name">
            <Mark state={lane.status} /> {laneLabel(lane)}
          </span>
          <span class="track" data-state={lane.status}>
            {startedAt ? (
              <Bar run={run} startedAt={startedAt} durationMs={elapsed(lane)} faint={testing.length > 0} />
            ) : (
              <small>{reusedFrom ? `Carried over from ${reusedFrom}` : 'Never had its turn'}</small>
            )}
            {testing.map((step) => (
              <Bar run={run} {...step} />
            ))}
          </span>
          <span class="number">{startedAt && formatDuration(elapsed(lane))}</span>
        </summary>
        <Steps run={run} steps={steps}>
          <ExternalLink url={lane.report} look="chip">
            Playwright report
          </ExternalLink>
          <FileLinks files={lane.logs} />
        </Steps>
      </details>
      {lane.rerun && <RerunButton rerun={lane.rerun} label={`Rerun the lane ${name}`} look="quiet" />}
    </div>
  );
}

export function Timeline({ run }: { run: RunView }): VNode {
  const waves = [...new Set(run.lanes.map((lane) => lane.wave))];
  return (
    <Card title="Timeline" aside={<small>Open a row for its steps, report and logs.</small>}>
      <div class="timeline">
        <SharedRow run={run} />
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
