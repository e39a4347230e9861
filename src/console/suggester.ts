import { HarnessError } from '../base/errors.js';
import type { HealOptions } from '../heal/heal.js';
import type { Suggestion } from './api.js';
import { failureOf } from './failure.js';

/** Looks for new locators for the console, for one failure at a time. */
export class Suggester {
  latest?: Suggestion;
  private abort = new AbortController();
  private ended: Promise<void> = Promise.resolve();

  /** A suggestion's trials start the app, so no run may start while they last. */
  throwIfBusy(): void {
    if (this.latest?.step)
      throw new HarnessError('usage', 'A suggestion is being tried.', { fix: 'Wait for it, or cancel it.' });
  }

  start(result: Pick<Suggestion, 'run' | 'index'>, options: HealOptions): void {
    this.throwIfBusy();
    this.latest = { ...result, step: 'Reading the failure', ids: [] };
    this.abort = new AbortController();
    this.ended = this.search(this.latest, options);
  }

  /** Resolves when the trial has cleaned up. */
  cancel(): Promise<void> {
    this.abort.abort();
    return this.ended;
  }

  private async search(suggestion: Suggestion, options: HealOptions): Promise<void> {
    const { signal } = this.abort;
    try {
      const { suggestLocators } = await import('../heal/heal.js');
      const proposals = await suggestLocators({ ...options, signal, onStep: (step) => (suggestion.step = step) });
      suggestion.ids = proposals.map(({ id }) => id);
    } catch (error) {
      if (!signal.aborted) suggestion.failure = failureOf(error);
    }
    suggestion.step = undefined;
  }
}
