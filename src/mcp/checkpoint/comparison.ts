// The two moments that a checkpoint compares: just before the last action, and now.
import type { Locator } from '@playwright/test';
import { HarnessError } from '../../base/errors.js';
import type { WaitLimits } from '../recorder/frames.js';
import { type Chain, ONLY_VISIBLE, resolve } from '../recorder/locator.js';
import type { Recording } from '../recorder/recording.js';
import type { Action } from '../recorder/steps.js';

export const LOOK_AGAIN = 'Look at the snapshot: either the feature is broken, or the evidence is described wrongly.';

export function refuse(reason: string, fix: string): never {
  throw new HarnessError('usage', `Checkpoint refused: ${reason}.`, { fix });
}

export class Comparison {
  constructor(
    readonly recording: Recording,
    readonly action: Action,
    readonly limits: WaitLimits,
  ) {}

  /** Whether a step has loaded a page in this tab since the action. */
  get navigated(): boolean {
    const { steps, tab } = this.recording;
    return steps.slice(steps.indexOf(this.action)).some((step) => step.kind === 'navigate' && step.tab === tab);
  }

  /** Whether the tab still shows the page that it showed before the action. */
  get samePage(): boolean {
    return !this.navigated && this.action.urls.get(this.recording.tab) === this.recording.page.url();
  }

  now(chain: Chain): Locator {
    return resolve(this.recording.page, chain);
  }

  /** Asks the copy of the tab that was made before an action. */
  before<T>(chain: Chain, question: (locator: Locator) => Promise<T>, action = this.action): Promise<T> {
    const { recording } = this;
    return recording.inTurn(() =>
      recording.options.scratch.read(action.before.get(recording.tab) ?? [], chain, question),
    );
  }

  /** How many visible elements matched before the action, and how many do now. */
  async counts(chain: Chain): Promise<[before: number, now: number]> {
    const visible = [...chain, ONLY_VISIBLE];
    return [await this.before(visible, (all) => all.count()), await this.now(visible).count()];
  }

  /** The chain, with a filter for visible elements only if there are hidden ones to leave out. */
  async withoutHidden(chain: Chain): Promise<Chain> {
    const hidden: Chain = [...chain, ['filter', { visible: false }]];
    const some = (await this.now(hidden).count()) || (await this.before(hidden, (all) => all.count()));
    return some ? [...chain, ONLY_VISIBLE] : chain;
  }
}
