import { HarnessError } from '../base/errors.js';
import type { DiagnoseOptions } from '../diagnose/types.js';
import { commandLine, type Invocation, withPasteableFixes } from '../record/reproduce.js';
import { withPasteableNotice } from '../render/commands.js';
import { progressLine } from '../render/diagnosis.js';
import type { Selection, SessionOptions } from '../run/types.js';
import { isBusy, type Live } from './api.js';
import { causesOf, failureOf } from './failure.js';
import { LiveFeed } from './live.js';

type Status = Omit<Live, keyof ReturnType<LiveFeed['view']>>;
type Work = (options: Required<Pick<SessionOptions, 'signal' | 'onEvent'>>) => Promise<Partial<Status>>;

/** Runs the plan or diagnoses a test for the console, one thing at a time. */
export class Runner {
  private status?: Status;
  private feed = new LiveFeed();
  private abort = new AbortController();
  private ended: Promise<void> = Promise.resolve();

  get live(): Live | undefined {
    return this.status && { ...this.status, ...this.feed.view() };
  }

  get busy(): boolean {
    return isBusy(this.status);
  }

  start(session: SessionOptions, selection: Selection, invocation: Invocation): void {
    this.begin(invocation, async (options) => {
      const { runPlan } = await import('../run/run.js');
      const { skipping } = await import('../skip/skip.js');
      const record = await runPlan(
        {
          ...session,
          ...options,
          selection,
          // Somebody who reruns failures of several waves wants to hear of them all.
          keepGoing: true,
          // And somebody who reruns a part of the plan wants it to run.
          allowReuse: selection.lanes?.length || selection.failed ? false : undefined,
        },
        skipping,
      );
      return {
        result: { run: record.id, verdict: record.verdict, causes: causesOf(withPasteableFixes(record, invocation)) },
      };
    });
  }

  diagnose(title: string, options: DiagnoseOptions, invocation: Invocation): void {
    this.begin(
      invocation,
      async ({ signal, onEvent }) => {
        const { diagnose } = await import('../diagnose/diagnose.js');
        const diagnosis = await diagnose({
          ...options,
          signal,
          onEvent: (event) => event.type === 'notice' && onEvent(event),
          onProgress: (progress) => onEvent({ type: 'notice', level: 'info', message: progressLine(progress) }),
        }).catch((error: unknown) => {
          if (!signal.aborted) throw error;
        });
        return diagnosis
          ? { diagnosis: { ...diagnosis, command: commandLine(invocation, 'replay', diagnosis.replay) } }
          : {};
      },
      title,
    );
  }

  /** Resolves when the run has cleaned up. */
  cancel(): Promise<void> {
    if (this.status?.state === 'running') this.status.state = 'cancelling';
    this.abort.abort();
    return this.ended;
  }

  private begin(invocation: Invocation, work: Work, diagnosing?: string): void {
    if (this.busy) throw new HarnessError('usage', 'A run is in progress.', { fix: 'Wait for it, or cancel it.' });
    const status: Status = (this.status = { startedAt: new Date().toISOString(), state: 'running', diagnosing });
    const feed = (this.feed = new LiveFeed());
    this.abort = new AbortController();
    this.ended = work({
      signal: this.abort.signal,
      onEvent: (event) => feed.onEvent(withPasteableNotice(event, () => invocation)),
    })
      .catch((error: unknown) => ({ failure: failureOf(error) }))
      .then((ending) => void Object.assign(status, ending, { state: 'ended' }));
  }
}
