// What the live page shows of the run at hand: each lane's progress, and the latest lines of its log.
import { RunProgress } from '../render/progress.js';
import { outcomeOf } from '../render/results.js';
import type { RunEvent } from '../run/types.js';
import type { Live } from './api.js';

const LOG_LINES = 200;

export class LiveFeed {
  private readonly progress = new RunProgress();
  private readonly log: Live['log'] = [];

  view(): Pick<Live, 'lanes' | 'counts' | 'log'> {
    return { lanes: this.progress.lanes(), counts: this.progress.counts(), log: this.log };
  }

  onEvent(event: RunEvent): void {
    this.progress.onEvent(event);
    if (event.type === 'notice') this.log.push({ text: event.message });
    if (event.type === 'test-end') this.log.push({ outcome: outcomeOf(event.row), text: event.row.title });
    this.log.splice(0, this.log.length - LOG_LINES);
  }
}
