// What the agent does. Each action runs through the very locator that the spec will use.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Locator, Page } from '@playwright/test';
import { HarnessError } from '../../base/errors.js';
import { API, type Moment, type RecordedWindow } from '../page/types.js';
import type { Located } from './derive.js';
import { ask, framesOf, freezePage, type WaitLimits, poll, unlessStuck } from './frames.js';
import { type Chain, chainOf, ONLY_VISIBLE, type Query, resolve } from './locator.js';
import type { Recording } from './recording.js';
import type { Input, Navigation } from './steps.js';

export type Target = Query & { ref?: string };

export interface ActOptions extends WaitLimits {
  dialog?: boolean | string;
}

export async function navigate(recording: Recording, wanted: Navigation, limits: WaitLimits): Promise<void> {
  const how = wanted.method === 'goto' ? { ...wanted, url: addressOf(wanted.url, recording.options.baseUrl) } : wanted;
  await recording.settle();
  await sleep(recording.options.slowMoMs ?? 0, undefined, { signal: limits.signal });
  await recording.inTurn(async () => {
    const { page, tab } = recording;
    const options = { signal: limits.signal, timeout: Math.max(limits.timeoutMs, 30_000) };
    recording.dialogAnswer = true;
    await recording.asAgent('navigate', () =>
      how.method === 'goto' ? page.goto(how.url, options) : page[how.method](options),
    );
    recording.add({ kind: 'navigate', by: 'agent', tab, ...how });
  });
}

/** A whole address stays as it was given, so that a mail's link is recognised. */
function addressOf(url: string, baseUrl: string | undefined): string {
  const target = URL.parse(url, baseUrl);
  if (target && /^https?:$/.test(target.protocol)) return /^https?:\/\//.test(url) ? url : target.href;
  throw new HarnessError('usage', `${url} is not an http or https address.`, {
    fix: baseUrl ? 'Give a path such as /login.' : 'The project has no base URL, so give a whole address.',
  });
}

/** Without a target, a key goes to whatever has the focus. */
export async function act(
  recording: Recording,
  target: Target | undefined,
  wanted: Input,
  options: ActOptions,
): Promise<void> {
  await recording.settle();
  const { page, tab } = recording;
  const element = target && (await find(page, target, wanted.method === 'setInputFiles', options));
  const timing = { signal: options.signal, timeout: options.timeoutMs };
  if (element) await pointAt(element, recording.options.slowMoMs, options);
  await recording.inTurn(async () => {
    const moment = element && (await claim(element, options));
    const { before, urls } = await recording.capture(page, moment);
    const located = moment ? await locate(recording, { ...moment, documents: before.get(tab) ?? [] }) : { chain: [] };
    const needsChooser =
      wanted.method === 'setInputFiles' && !(await element?.evaluate((node) => node.matches('input[type=file]')));
    const input = needsChooser ? ({ ...wanted, method: 'chooseFiles' } as Input) : wanted;
    recording.dialogAnswer = options.dialog ?? true;
    await recording.asAgent(input.method, () => perform(page, located.chain, input, timing));
    recording.add({ kind: 'action', by: 'agent', tab, before, urls, ...located, ...input });
  });
}

/** Slow motion: shows a person who watches what is about to be used. */
async function pointAt(element: Locator, ms: number | undefined, { signal }: WaitLimits): Promise<void> {
  if (!ms) return;
  await element.highlight();
  await sleep(ms, undefined, { signal }).finally(() => element.hideHighlight());
}

function claim(element: Locator, { signal, timeoutMs }: WaitLimits): Promise<Moment> {
  const options = { signal, timeout: timeoutMs };
  return element.evaluate(
    (node, api) => (window as unknown as RecordedWindow)[api]!.claim(node),
    API as typeof API,
    options,
  );
}

async function locate(recording: Recording, moment: Moment): Promise<Located & { chain: Chain }> {
  const { chain, advice } = await recording.options.scratch.locate(moment, recording.isStableText);
  if (chain) return { chain, advice };
  throw new HarnessError('product', 'Not done: a test could not find this element again.', { fix: advice });
}

/** The page as it is now, with this element marked. */
export async function momentOf(element: Locator, limits: WaitLimits): Promise<Moment> {
  const { path, documents } = await claim(element, limits);
  return { path, documents: await freezePage(element.page(), documents) };
}

/** The locator by which a spec would find the element. */
export async function identify(recording: Recording, target: Target, limits: WaitLimits): Promise<Chain> {
  const moment = await momentOf(await find(recording.page, target, false, limits), limits);
  return (await recording.inTurn(() => locate(recording, moment))).chain;
}

async function perform(
  page: Page,
  chain: Chain,
  input: Input,
  timing: { signal: AbortSignal; timeout: number },
): Promise<unknown> {
  const locator = resolve(page, chain);
  switch (input.method) {
    case 'click':
    case 'dblclick':
    case 'hover':
      return locator[input.method]({ ...input.args[0], ...timing });
    case 'check':
    case 'uncheck':
      return locator[input.method](timing);
    case 'dragTo':
      return locator.dragTo(resolve(page, input.args[0]), timing);
    case 'press':
      return chain.length ? locator.press(input.args[0], timing) : page.keyboard.press(input.args[0]);
    case 'fill':
      return locator.fill(input.args[0], timing);
    case 'selectOption':
      return locator.selectOption(input.args[0], timing);
    case 'setInputFiles':
      return locator.setInputFiles(input.args[0], timing);
    case 'chooseFiles': {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser', timing), locator.click(timing)]);
      return chooser.setFiles(input.args[0], timing);
    }
  }
}

/** The frames in which something matches, each with how many elements do. */
export async function matchesByFrame(page: Page, chain: Chain): Promise<[Frame, number][]> {
  const counts = framesOf(page).map(async (frame): Promise<[Frame, number]> => {
    return [frame, (await unlessStuck(resolve(frame, chain).count())) ?? 0];
  });
  return (await Promise.all(counts)).filter(([, count]) => count);
}

export async function find(
  page: Page,
  { ref, ...query }: Target,
  evenHidden: boolean,
  limits: WaitLimits,
): Promise<Locator> {
  if (ref) {
    if (await unlessStuck(page.getByRef(ref).count())) return page.getByRef(ref);
    throw new HarnessError('usage', `The page no longer has ${ref}.`, { fix: 'Use a ref from the latest snapshot.' });
  }
  const chain = [...chainOf(query), ...(evenHidden ? [] : [ONLY_VISIBLE])];
  const matches = await poll(limits, () => matchesByFrame(page, chain).then((all) => (all.length ? all : undefined)));
  const total = (matches ?? []).reduce((sum, [, count]) => sum + count, 0);
  if (matches?.[0] && total === 1) return resolve(matches[0][0], chain);
  throw new HarnessError('usage', `${total || 'No'} elements match ${JSON.stringify(query)}.`, {
    fix: `Give the ref from a snapshot${total ? ', or narrow it with "within" or "exact"' : ''}.`,
  });
}

/** The calls that lead into a live frame. Call it inside `recording.inTurn`. */
export async function chainInto(recording: Recording, frame: Frame): Promise<Chain> {
  if (!frame.parentFrame()) return [];
  const [path, documents] = await Promise.all([ask(frame, 'path'), freezePage(frame.page())]);
  const { chain, advice } = await recording.options.scratch.locateFrame({ path: path ?? '/gone', documents });
  if (!chain) throw new HarnessError('product', 'A test could not find this iframe again.', { fix: advice });
  return chain;
}

/** Waits for an element to show, or for it to go, and makes the spec do the same. */
export async function wait(recording: Recording, query: Query, gone: boolean, limits: WaitLimits): Promise<void> {
  const own = [...chainOf(query), ONLY_VISIBLE];
  let frame: Frame | undefined;
  const arrived = await poll(limits, async () => {
    const [match] = await matchesByFrame(recording.page, own);
    frame = match?.[0] ?? frame;
    return !match === gone || undefined;
  });
  if (!arrived)
    throw new HarnessError('product', `${JSON.stringify(query)} ${gone ? 'is still there' : 'did not appear'}.`);
  await recording.settle();
  await recording.inTurn(async () => {
    const into = frame && !frame.isDetached() ? await chainInto(recording, frame) : [];
    const plain = [...into, ...chainOf(query)];
    const isOnly = !gone && (await resolve(recording.page, plain).count()) === 1;
    const chain: Chain = isOnly ? plain : [...into, ...own, ['first']];
    recording.add({ kind: 'wait', by: 'agent', tab: recording.tab, chain, gone });
  });
}
