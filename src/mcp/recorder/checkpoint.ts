// The first guard against a false pass: evidence counts only if the last action brought it about.
import type { Frame } from '@playwright/test';
import { HarnessError } from '../../base/errors.js';
import { chainInto, matchesByFrame } from './actions.js';
import { type Patience, poll } from './frames.js';
import { type Chain, chainOf, ONLY_VISIBLE, type Query, resolve } from './locator.js';
import type { Recording } from './recording.js';
import { type Action, type Evidence, lastAction } from './steps.js';

export interface CheckpointRequest {
  description: string;
  appears?: Query;
  gone?: Query;
  url?: string;
  allowPreexisting?: boolean;
}

function refuse(reason: string, fix: string): never {
  throw new HarnessError('usage', `Checkpoint refused: ${reason}.`, { fix });
}

export async function checkpoint(recording: Recording, request: CheckpointRequest, patience: Patience): Promise<void> {
  const { description, appears, gone, url, allowPreexisting = false } = request;
  if ([appears, gone, url].filter(Boolean).length !== 1)
    refuse('it needs one kind of evidence', 'Give appears, gone or url.');
  await recording.settle();
  const action = lastAction(recording.steps);
  if (!action) refuse('no action has been taken yet', 'Act first. To wait for a page to load, call wait.');
  const evidence = appears
    ? await appearance(recording, action, [...chainOf(appears), ONLY_VISIBLE], allowPreexisting, patience)
    : gone
      ? await disappearance(recording, action, [...chainOf(gone), ONLY_VISIBLE], patience)
      : await arrival(recording, action, url ?? '', patience);
  await recording.settle();
  if (lastAction(recording.steps) !== action) refuse('the person acted meanwhile', 'Call steps, then try again.');
  recording.add({ kind: 'checkpoint', by: 'agent', tab: recording.tab, description, evidence });
}

async function appearance(
  recording: Recording,
  action: Action,
  own: Chain,
  allowed: boolean,
  patience: Patience,
): Promise<Evidence> {
  const known = new Map<Frame, { chain: Chain; before: number }>();
  const lookBack = async (frame: Frame): Promise<{ chain: Chain; before: number }> => {
    const chain = [...(await chainInto(recording, frame)), ...own];
    return { chain, before: await recording.options.scratch.count(action.before.get(recording.tab) ?? [], chain) };
  };
  const found = await poll(patience, async () => {
    const seen = [];
    for (const [frame, now] of await matchesByFrame(recording.page, own)) {
      if (!known.has(frame)) known.set(frame, await recording.inTurn(() => lookBack(frame)));
      seen.push({ ...known.get(frame)!, now });
    }
    const fresh = seen.find(({ before, now }) => (allowed ? now > before : !before));
    if (fresh || allowed || !seen.length) return fresh;
    return refuse(
      `it was on the page before the last action (${seen[0]?.before} then, ${seen[0]?.now} now), so it would pass without it`,
      'Name something that only the action produces, narrow it with "within", or set allowPreexisting to require one more.',
    );
  });
  if (!found) {
    const what = known.size ? 'its count did not rise after the last action' : 'it did not appear';
    refuse(what, 'Look at the snapshot: either the feature is broken, or the evidence is described wrongly.');
  }
  const onlyTyped = await resolve(recording.page, found.chain).evaluateAll((all) =>
    all.every((node) => (node as HTMLElement).isContentEditable || node.matches('textarea')),
  );
  if (onlyTyped && action.method === 'fill')
    refuse('it is only the text that was typed', 'Submit it, then check the result.');
  return { type: 'appears', chain: found.chain, preexisting: found.before > 0 };
}

async function disappearance(recording: Recording, action: Action, own: Chain, patience: Patience): Promise<Evidence> {
  const { scratch } = recording.options;
  const documents = action.before.get(recording.tab) ?? [];
  const was = await recording.inTurn(async () => {
    for (const { path } of documents) {
      const { chain: into } = await scratch.locateFrame({ path, documents });
      const count = into && (await scratch.count(documents, [...into, ...own]));
      if (into && count) return { chain: [...into, ...own], count };
    }
  });
  if (!was) refuse('it was not on the page before the last action', 'Name something that the action removes.');
  const fell = await poll(patience, async () => {
    await recording.page.waitForLoadState('load', { signal: patience.signal, timeout: 30_000 });
    return (await resolve(recording.page, was.chain).count()) < was.count || undefined;
  });
  if (!fell) refuse('it is still there', 'Look at the snapshot: the feature may be broken.');
  return { type: 'gone', chain: was.chain };
}

async function arrival(recording: Recording, action: Action, url: string, patience: Patience): Promise<Evidence> {
  // The origin differs on every stack.
  const part = url.replace(/^https?:\/\/[^/]*/, '');
  if (action.urls.get(recording.tab)?.includes(part)) {
    refuse(`the address held "${part}" before the last action`, 'Give a part of the address that is new.');
  }
  const arrived = await poll(patience, async () => recording.page.url().includes(part) || undefined);
  if (!arrived) refuse(`the address is ${recording.page.url()}`, 'Look at the snapshot: the feature may be broken.');
  return { type: 'url', part };
}
