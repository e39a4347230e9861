// Turns a person's raw events into the steps that a test would take.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { messageOf } from '../../base/errors.js';
import { git, records } from '../../workspace/git.js';
import type { Moment, PageEvent } from '../page/types.js';
import type { Located } from './derive.js';
import type { Scratch } from './scratch.js';
import { type Action, type Input, lastAction, type Navigation, type Step } from './steps.js';

type ElementEvent = Extract<PageEvent, { kind: 'click' | 'fill' | 'select' | 'press' | 'upload' | 'drag' }>;

/** The part of `Recording` that this file uses. Importing the class would make a cycle. */
interface Recording {
  readonly steps: Step[];
  readonly options: { root: string; scratch: Scratch };
  readonly isStableText: (text: string) => boolean;
  add(step: Step): void;
  capture(page: Page, moment?: Moment): Promise<Pick<Action, 'before' | 'urls'>>;
  inTurn(work: () => Promise<void>): Promise<void>;
}

export function recordPageEvent(recording: Recording, page: Page, tab: string, event: PageEvent): void {
  const moment = 'moment' in event ? event.moment : undefined;
  // Frames of other origins are copied at once, not when this event gets its turn.
  const captured = moment && recording.capture(page, moment);
  const turn = recording.inTurn(async () => {
    if (!moment || !captured) return amend(recording, tab, event);
    const { before, urls } = await captured;
    const located: Located =
      event.kind === 'press' && !event.focused
        ? { chain: [] }
        : await recording.options.scratch
            .locate({ path: moment.path, documents: before.get(tab) ?? [] }, recording.isStableText)
            .catch((error: unknown) => ({ advice: `The element could not be identified: ${messageOf(error)}` }));
    if (event.kind === 'click' && event.inert && !located.chain) return;
    const input = await inputOf(event as ElementEvent, recording.options.root);
    const action: Action = { kind: 'action', by: 'person', tab, before, urls, ...located, ...input };
    append(recording, action, event.kind === 'upload' && event.hidden && !('advice' in input));
  });
  turn.catch(() => undefined);
}

/** Events that name no element: they navigate, or complete the action before them. */
function amend(recording: Recording, tab: string, event: PageEvent): void {
  const { steps } = recording;
  const action = lastAction(steps);
  if (event.kind === 'arrived' || event.kind === 'traversed') {
    const reload = event.kind === 'arrived' && event.reload;
    const how: Navigation = reload ? { method: 'reload' } : { method: 'goto', url: event.url };
    if (/^http/.test(event.url)) recording.add({ kind: 'navigate', by: 'person', tab, ...how });
  } else if (event.kind === 'dialog' && action) {
    action.dialog = event.answer;
  } else if (event.kind === 'fill' && action?.method === 'fill' && action.by === 'person') {
    action.args = [String(event.value)];
  } else if (event.kind === 'double' && action?.by === 'person' && action.method === 'click') {
    const first = steps.at(-2);
    if (first?.kind !== 'action' || first.method !== 'click' || !isDeepStrictEqual(first.chain, action.chain)) return;
    steps.splice(-2, 2, { ...first, method: 'dblclick', args: [] });
  }
}

async function inputOf(event: ElementEvent, root: string): Promise<Input & Located & { password?: boolean }> {
  switch (event.kind) {
    case 'click':
      return { method: 'click', args: event.right ? [{ button: 'right' }] : [] };
    case 'fill':
      return { method: 'fill', args: [String(event.value)], password: event.password };
    case 'press':
      return { method: 'press', args: [event.key] };
    case 'select':
      return { method: 'selectOption', args: [event.labels.length === 1 ? event.labels[0]! : event.labels] };
    case 'drag':
      return {
        method: 'hover',
        args: [],
        chain: undefined,
        advice: "A person's drag is not recorded: drop this step and call drag.",
      };
    case 'upload': {
      const files = await Promise.all(event.files.map((file) => findInProject(root, file)));
      if (files.every((file) => file !== undefined)) return { method: 'setInputFiles', args: [files] };
      const advice = `Copy ${event.files.map(({ name }) => name).join(', ')} into the project, and upload from there.`;
      return { method: 'setInputFiles', args: [[]], chain: undefined, advice };
    }
  }
}

/** A browser tells only a file's name and size. */
async function findInProject(
  root: string,
  { name, size }: { name: string; size: number },
): Promise<string | undefined> {
  return records(await git(root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard'))
    .map((file) => path.join(root, file))
    .find((file) => path.basename(file) === name && fs.statSync(file, { throwIfNoEntry: false })?.size === size);
}

/** Drops the gestures that only led up to this action, such as the click that put the cursor in a field. */
function append(recording: Recording, action: Action, throughChooser: boolean): void {
  const { steps } = recording;
  const previous = steps.at(-1);
  if (previous?.kind !== 'action' || previous.by !== 'person') return recording.add(action);
  if (throughChooser && action.method === 'setInputFiles' && /click|press/.test(previous.method)) {
    steps.splice(-1, 1, { ...previous, method: 'chooseFiles', args: action.args });
    return;
  }
  const sameElement = isDeepStrictEqual(previous.chain, action.chain);
  const tabbed = previous.method === 'press' && /(^|\+)Tab$/.test(previous.args[0]);
  const entersValue = action.method === 'fill' || action.method === 'selectOption';
  const superseded = entersValue && sameElement && (previous.method === 'click' || previous.method === action.method);
  if (tabbed || superseded) {
    steps.pop();
    return append(recording, action, throughChooser);
  }
  recording.add(action);
}
