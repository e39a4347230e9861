// The tools for other tabs, other users, mail and text messages.
import type { MessagePart } from '../../playwright/inside/handover-protocol.js';
import { navigate } from '../recorder/actions.js';
import { addUser, closeTab, readMessage } from '../recorder/side-steps.js';
import type { Message } from '../recorder/steps.js';
import { stateOfUser } from '../session/setting.js';
import type { Tool } from '../tool.js';
import { browserTool } from './browser-tool.js';
import { file, identifier, text } from './schemas.js';

const tab = text.describe('Its name in the spec, such as page, popup or teammate.page.');
const link = text.optional().describe('Picks one of several links, by a part of its address or its text.');

function show({ name, message }: Message): string {
  const parts = (['link', 'token', 'code'] as MessagePart[]).filter((part) => 'value' in message.parts[part]);
  const usable = parts.map((part) => `{${name}.${part}}`).join(', ');
  const head = usable ? `Later steps can use ${usable}.` : 'It has no single link, token or code.';
  return [head, message.subject && `Subject: ${message.subject}`, message.text].filter(Boolean).join('\n');
}

export const sideTools: Tool[] = [
  browserTool({
    name: 'switch_tab',
    description: 'Goes on in another tab, or as another user. A new popup becomes the current tab by itself.',
    input: { tab },
    async perform({ tab }, { tabs }) {
      const page = tabs.named(tab);
      tabs.use(page);
      await page.bringToFront();
    },
  }),
  browserTool({
    name: 'close_tab',
    description: 'Closes a tab, by default the current one, and goes on in the one used before.',
    input: { tab: tab.optional() },
    perform: ({ tab }, recording) => closeTab(recording, tab),
  }),
  browserTool({
    name: 'add_user',
    description: 'Opens a browser for another user, with cookies of their own, and goes on there.',
    input: {
      name: identifier.describe("Their tab's name, such as guest."),
      url: text.optional().describe('Their first page.'),
      login: file.optional().describe('A storageState file. Default: logged out.'),
    },
    async perform({ name, url, login }, recording, limits, { setting }) {
      await addUser(recording, name, stateOfUser(setting, recording.options.root, login), limits);
      if (url) await navigate(recording, { method: 'goto', url }, limits);
    },
  }),
  browserTool({
    name: 'read_mail',
    description:
      "Waits for a mail in the stack's mailbox and shows it. Later steps use its parts as {mail.link}, {mail.token} and {mail.code}. Asking for the same again waits for a newer one.",
    input: {
      to: text.describe('The address, such as {uniqueEmail}.'),
      kind: text.optional().describe('invite, reset, verify, or another word of its subject or link.'),
      subject: text.optional().describe('A part of its subject.'),
      text: text.optional().describe('A part of its text.'),
      link,
    },
    brief: true,
    perform: async ({ to, link, ...filter }, recording, limits) =>
      show(await readMessage(recording, { channel: 'mail', to, filter, link }, limits)),
  }),
  browserTool({
    name: 'read_sms',
    description: 'Waits for a text message and shows it. Later steps use {sms.code}, {sms.link} or {sms.token}.',
    input: {
      to: text.describe('The number, such as {uniquePhone}.'),
      text: text.optional().describe('A part of it.'),
      link,
    },
    brief: true,
    perform: async ({ to, link, ...filter }, recording, limits) =>
      show(await readMessage(recording, { channel: 'sms', to, filter, link }, limits)),
  }),
];
