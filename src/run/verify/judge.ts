// Decides, from traces alone, whether a test has shown that it can fail.
import type { ActionEvent, Trace } from './protocol.js';

export type Outcome =
  | 'verified'
  | 'not-checkable'
  | 'skipped'
  | 'fails'
  | 'flaky'
  | 'asserts-nothing'
  | 'passes-without-action'
  | 'inconclusive';

export interface Finding {
  outcome: Outcome;
  detail: string;
}

/** One negative control: without this action, the test must fail at an assertion, on this line if one is given. */
export interface Control {
  action: ActionEvent;
  line?: number;
}

export function isRefused(outcome: Outcome): boolean {
  return !['verified', 'not-checkable', 'skipped'].includes(outcome);
}

/** The finding, if the plain replays settle it, or else the controls that are still to run. */
export function judgeReplays(replays: (Trace | undefined)[], checkpoints?: number[]): Finding | Control[] {
  const [first] = replays;
  const failures = replays.filter((trace) => trace?.status === 'failed');
  const passes = replays.filter((trace) => trace?.status === 'passed');
  if (first?.meantToFail) return { outcome: 'not-checkable', detail: 'It is marked with test.fail().' };
  if (!passes.length && !failures.length) return { outcome: 'skipped', detail: 'It did not run.' };
  if (!passes.length) return { outcome: 'fails', detail: `It fails as written. ${failures[0]?.error ?? ''}` };
  if (!first || passes.length < replays.length) {
    return { outcome: 'flaky', detail: `It passed only one of two replays. ${failures[0]?.error ?? ''}`.trim() };
  }
  const final = first.events.findLastIndex((event) => event.kind === 'assertion');
  if (final < 0) return { outcome: 'asserts-nothing', detail: 'Its body runs and awaits no expect().' };
  if (!first.events.some((event) => event.kind === 'action')) {
    return { outcome: 'not-checkable', detail: 'It has no action to leave out.' };
  }
  const controls = (checkpoints ?? [undefined]).flatMap((line): Control[] => {
    const at = line ? first.events.findIndex((event) => event.kind === 'assertion' && event.line === line) : final;
    const action = first.events.slice(0, Math.max(at, 0)).findLast((event) => event.kind === 'action');
    return action ? [{ action, line }] : [];
  });
  if (!controls.length) return { outcome: 'asserts-nothing', detail: 'No assertion follows any of its actions.' };
  // Of several checkpoints after one action, only the first is reached without it.
  return controls.filter((control, index) => control.action !== controls[index - 1]?.action);
}

/** Undefined when the test never got as far as the action. */
export function judgeControl({ action, line }: Control, trace: Trace | undefined): Finding | undefined {
  const dropped = trace?.events.findIndex((event) => event.kind === 'action' && event.suppressed) ?? -1;
  if (!trace || dropped < 0) return undefined;
  const without = `without the ${action.method}${action.line ? ` on line ${action.line}` : ''}`;
  const assertions = trace.events.slice(dropped).filter((event) => event.kind === 'assertion');
  const failure = assertions.find((event) => event.failed);
  if (trace.status === 'failed' && failure && (!line || failure.line === line)) {
    return { outcome: 'verified', detail: `It fails at an assertion ${without}.` };
  }
  if (trace.status === 'passed' || assertions.some((event) => line && event.line === line)) {
    const subject = line ? `The checkpoint on line ${line} holds` : 'It passes';
    return { outcome: 'passes-without-action', detail: `${subject} ${without}. Assert something that it changes.` };
  }
  return { outcome: 'inconclusive', detail: `It stops ${without}, but not at an assertion. ${trace.error ?? ''}` };
}
