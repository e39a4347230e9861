// Adds a checkpoint to a recording, but only if the last action brought its evidence about. This is the first of three
// guards against a test that cannot fail; the others are in spec/assertion.ts and session/save.ts.
import type { Target } from '../recorder/actions.js';
import { type WaitLimits, poll } from '../recorder/frames.js';
import type { Query } from '../recorder/locator.js';
import type { Recording } from '../recorder/recording.js';
import { tidy } from '../recorder/snapshot.js';
import { type Evidence, lastAction, type State } from '../recorder/steps.js';
import { Comparison, LOOK_AGAIN, refuse } from './comparison.js';
import { appearance, disappearance } from './presence.js';
import { wholeNumbers } from './readings.js';
import { stateChange } from './state.js';

export interface CheckpointRequest {
  description: string;
  appears?: Query;
  allowPreexisting?: boolean;
  gone?: Query;
  url?: string;
  download?: string;
  /** The element that `value`, `text`, `count`, `checked` or `enabled` is about. */
  target?: Target;
  value?: string;
  text?: string | string[];
  count?: number;
  checked?: boolean;
  enabled?: boolean;
}

export async function checkpoint(recording: Recording, request: CheckpointRequest, limits: WaitLimits): Promise<void> {
  const { description, appears, gone, url, download, target } = request;
  const states = statesOf(request);
  if ([appears, gone, url, download, ...states].filter(Boolean).length !== 1 || !target !== !states.length) {
    const fix = 'Give appears, gone, url or download; or target with one of value, text, count, checked and enabled.';
    refuse('it needs one kind of evidence', fix);
  }
  await recording.settle();
  const action = lastAction(recording.steps);
  if (!action) refuse('no action has been taken yet', 'Act first. To wait for a page to load, call wait.');
  const comparison = new Comparison(recording, action, limits);
  const gather = (): Promise<Evidence> => {
    if (appears) return appearance(comparison, appears, request.allowPreexisting ?? false);
    if (gone) return disappearance(comparison, gone);
    if (target) return stateChange(comparison, target, states[0]!);
    return download ? downloaded(comparison, download) : arrival(comparison, url ?? '');
  };
  const { tab } = recording;
  const evidence = await gather();
  await recording.settle();
  if (lastAction(recording.steps) !== action) refuse('the person acted meanwhile', 'Call steps, then try again.');
  if (recording.tab !== tab) refuse(`the tab ${recording.tab} came to the front meanwhile`, 'Try again.');
  recording.add({ kind: 'checkpoint', by: 'agent', tab, description, evidence });
}

function statesOf({ value, text, count, checked, enabled }: CheckpointRequest): State[] {
  const all = [
    { matcher: 'toHaveValue', expected: value },
    { matcher: 'toHaveText', expected: Array.isArray(text) ? text.map(tidy) : text && tidy(text) },
    { matcher: 'toHaveCount', expected: count },
    { matcher: 'toBeChecked', expected: checked },
    { matcher: 'toBeEnabled', expected: enabled },
  ];
  return all.filter(({ expected }) => expected !== undefined) as State[];
}

async function arrival({ recording, action, limits }: Comparison, url: string): Promise<Evidence> {
  // The origin differs on every stack.
  const part = url.replace(/^https?:\/\/[^/]*/, '');
  const pattern = new RegExp(wholeNumbers(part));
  if (pattern.test(action.urls.get(recording.tab) ?? '')) {
    refuse(`the address held "${part}" before the last action`, 'Give a part of the address that is new.');
  }
  const arrived = await poll(limits, async () => pattern.test(recording.page.url()) || undefined);
  if (!arrived) refuse(`the address is ${recording.page.url()}`, LOOK_AGAIN);
  const whole = part.startsWith('/') && URL.parse(part, recording.options.baseUrl)?.href === recording.page.url();
  return { type: 'url', part, whole };
}

async function downloaded({ action, limits }: Comparison, part: string): Promise<Evidence> {
  const name = await poll(limits, async () => action.download);
  if (!name) refuse('the last action downloaded nothing', LOOK_AGAIN);
  if (!name.includes(part)) refuse(`the file is named ${name}`, LOOK_AGAIN);
  return { type: 'download', part, whole: name === part };
}
