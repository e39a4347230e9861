// Follows a run's events, for the terminal's live lines and the console's live page.
import type { Counts, Row, State } from '../record/types.js';
import { countRows, hasFailed } from '../record/verdict.js';
import type { LaneRef, RunEvent } from '../run/types.js';
import { laneLabel } from './lines.js';

type Phase = Extract<RunEvent, { type: 'lane-phase' }>['phase'];

export interface LaneProgress {
  name: string;
  /** The lane's state, once it has ended. */
  phase: Phase | State;
  /** When the lane's first event came, in milliseconds since the epoch. */
  since: number;
  total?: number;
  done: number;
  failed: number;
  /** The titles of the tests that are running, oldest first. */
  running: string[];
}

interface TrackedLane extends Pick<LaneProgress, 'phase' | 'since' | 'total'> {
  /** By test id, since the retry of a serial group ends its tests a second time. */
  ended: Map<string, Pick<Row, 'status'>>;
  /** Titles, by test id. */
  running: Map<string, string>;
}

export class RunProgress {
  private readonly tracked = new Map<string, TrackedLane>();

  lanes(): LaneProgress[] {
    return [...this.tracked].map(([name, { ended, running, ...lane }]) => {
      const done = [...ended.values()].filter(({ status }) => status !== 'not-run');
      return {
        ...lane,
        name,
        done: done.length,
        failed: done.filter(hasFailed).length,
        running: [...running.values()],
      };
    });
  }

  counts(): Counts {
    return countRows([...this.tracked.values()].flatMap(({ ended }) => [...ended.values()]));
  }

  onEvent(event: RunEvent): void {
    switch (event.type) {
      case 'lane-phase': {
        const lane = this.laneOf(event);
        Object.assign(lane, { phase: event.phase, total: event.tests ?? lane.total });
        break;
      }
      case 'test-start':
        this.laneOf(event).ended.delete(event.id);
        this.laneOf(event).running.set(event.id, event.title);
        break;
      case 'test-end':
        this.laneOf(event.row).ended.set(event.row.id, event.row);
        this.laneOf(event.row).running.delete(event.row.id);
        break;
      case 'lane-end': {
        const { name, shard, status } = event.lane;
        const ended = new Map(event.rows.map((row) => [row.id, row]));
        Object.assign(this.laneOf({ lane: name, shard }), {
          phase: status,
          total: ended.size,
          ended,
          running: new Map(),
        });
        break;
      }
      case 'run-end': {
        // A lane or shard that turned out to have nothing to run is not in the record.
        const kept = event.record.lanes.map(laneLabel);
        for (const name of this.tracked.keys()) if (!kept.includes(name)) this.tracked.delete(name);
        break;
      }
      default:
    }
  }

  private laneOf(ref: LaneRef): TrackedLane {
    const name = laneLabel(ref);
    if (!this.tracked.has(name)) {
      this.tracked.set(name, { phase: 'preparing', since: Date.now(), ended: new Map(), running: new Map() });
    }
    return this.tracked.get(name)!;
  }
}
