// Steps that act on no element: adding a user, closing a tab, and reading a mail or a text message.
import { isDeepStrictEqual } from 'node:util';
import type { BrowserContextOptions } from '@playwright/test';
import { HarnessError } from '../../base/errors.js';
import { type WaitLimits, poll } from './frames.js';
import type { Recording } from './recording.js';
import type { Message } from './steps.js';

export async function addUser(
  recording: Recording,
  name: string,
  storageState: BrowserContextOptions['storageState'],
  limits: WaitLimits,
): Promise<void> {
  const { names } = recording.options.values;
  if (names.taken.has(name)) throw new HarnessError('usage', `The name ${name} is taken.`, { fix: 'Give another.' });
  await recording.settle();
  const browser = recording.page.context().browser()!;
  const known = browser.contexts();
  await recording.options.lender.newPage({ storageState });
  const page = await poll(limits, async () => {
    const context = browser.contexts().find((each) => !known.includes(each));
    return context?.pages()[0];
  });
  if (!page) throw new HarnessError('environment', "The user's page did not open.");
  await recording.include(page, names.take(name));
  recording.add({ kind: 'user', by: 'agent', tab: name, storageState });
}

export async function closeTab(recording: Recording, name = recording.tab): Promise<void> {
  const { tabs } = recording;
  const page = tabs.named(name);
  if (tabs.open().length === 1) throw new HarnessError('usage', 'The only tab cannot be closed.');
  await recording.settle();
  await page.close();
  recording.add({ kind: 'close', by: 'agent', tab: tabs.nameOf(page)! });
}

export async function readMessage(recording: Recording, query: Message['query'], limits: WaitLimits): Promise<Message> {
  const { values, lender } = recording.options;
  values.requireKit('Reading a message');
  await recording.settle();
  const same = ({ query: { link, ...other } }: Message): boolean =>
    isDeepStrictEqual({ ...other, link: query.link }, { link: undefined, ...query });
  const after = recording.steps.filter((step) => step.kind === 'message').findLast(same);
  const message = await lender.readMessage({ ...query, after: after?.message.id, timeoutMs: limits.timeoutMs });
  limits.signal.throwIfAborted();
  const name = values.names.take(query.channel);
  values.addMessage(name, message);
  const step: Message = { kind: 'message', by: 'agent', tab: recording.tab, name, query, after, message };
  recording.add(step);
  return step;
}
