// Decides, from traces alone, whether a test has shown that it can fail.
import type { ActionEvent, Trace } from '../playwright/inside/verify-protocol.js';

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
  return controls
    .filter((control, index) => control.action !== controls[index - 1]?.action)
    .map((control) => (control.action.retried ? everyTime(control) : control));
}

/** Drops every call from the action's site, for an action that is repeated an unpredictable number of times. */
function everyTime(control: Control): Control {
  return { ...control, action: { ...control.action, nth: 1 } };
}

/** The index of the dropped action among a trace's events, or -1. */
function droppedAt({ events }: Trace): number {
  return events.findIndex((event) => event.kind === 'action' && event.suppressed);
}

/**
 * What a round of controls shows for each test: a finding, or another control to try instead. A test without an
 * entry needs the same control again, as does the rest of a serial group after its first failure.
 */
export function judgeControls(
  controls: Map<string, Control>,
  traces: Map<string, Trace>,
  recovered: Set<string>,
): Map<string, Finding | Control> {
  const judged = new Map<string, Finding | Control>();
  let disturbed = false;
  for (const [id, trace] of traces) {
    const control = controls.get(id);
    if (!control) continue;
    if (droppedAt(trace) < 0) {
      if (trace.status === 'passed' && control.action.nth > 1) judged.set(id, everyTime(control));
      continue;
    }
    // If the test fails with its action too, the cause may be the data that an earlier test's control left.
    if (!disturbed || trace.status === 'passed' || recovered.has(id)) judged.set(id, judgeControl(control, trace));
    disturbed = true;
  }
  if (judged.size) return judged;
  for (const id of controls.keys()) {
    const detail = `A third run did not get as far as its last action. ${traces.get(id)?.error ?? ''}`.trim();
    judged.set(id, { outcome: 'flaky', detail });
  }
  return judged;
}

function judgeControl({ action, line }: Control, trace: Trace): Finding {
  const without = `without the ${action.method}${action.line ? ` on line ${action.line}` : ''}`;
  const assertions = trace.events.slice(droppedAt(trace)).filter((event) => event.kind === 'assertion');
  const failure = assertions.find((event) => event.failed);
  if (trace.status === 'failed' && failure && (!line || failure.line === line)) {
    return { outcome: 'verified', detail: `It fails at an assertion ${without}.` };
  }
  if (trace.status === 'passed' || assertions.some((event) => line && event.line === line)) {
    const subject = line ? `The checkpoint on line ${line} holds` : 'It passes';
    return { outcome: 'passes-without-action', detail: `${subject} ${without}. Assert something that it changes.` };
  }
  if (trace.missedMessage) return { outcome: 'verified', detail: `It gets no message ${without}.` };
  return { outcome: 'inconclusive', detail: `It stops ${without}, but not at an assertion. ${trace.error ?? ''}` };
}
