// The `mailbox` fixture: waits for a mail or a text message.
import { setTimeout as sleep } from 'node:timers/promises';
import { matches, type Message, type Pattern } from './message.js';
import { appEndpoints, type Query, readSink, type Source } from './sources.js';

export interface MailboxOptions {
  /** Read this app's `/internal/e2e/` endpoints in place of the stack's mailbox. */
  appUrl?: string;
  /** Sent to those endpoints. */
  headers?: Record<string, string>;
  /** How long each wait may take, in milliseconds. Default: 15 s. */
  timeout?: number;
}

export interface SmsFilter {
  /** Looked for in the text and in the links. */
  text?: Pattern;
  /** Only a newer message than this one will do. */
  after?: Message;
  timeout?: number;
}

export interface MailFilter extends SmsFilter {
  subject?: Pattern;
  /** `invite`, `reset`, `verify`, or a word of the app's own. */
  kind?: string;
}

export interface Mailbox {
  /** Waits for a mail to this address, and gives the latest that matches. */
  mail(address: string, filter?: MailFilter): Promise<Message>;
  /** Waits for a text message to this number, and gives the latest that matches. */
  sms(number: string, filter?: SmsFilter): Promise<Message>;
  /** The code in that text message. */
  smsCode(number: string, filter?: SmsFilter): Promise<string>;
}

const DEFAULT_TIMEOUT_MS = 15_000;

/** The `mailbox` fixture, for code that runs outside a test. */
export function openMailbox({ appUrl, headers, timeout = DEFAULT_TIMEOUT_MS }: MailboxOptions = {}): Mailbox {
  const source = appUrl ? appEndpoints(appUrl, headers) : readSink;
  const waiter = (channel: Query['channel']) => (to: string, filter?: MailFilter) =>
    waitFor(
      source,
      { channel, to, kind: filter?.kind, after: filter?.after },
      filter ?? {},
      filter?.timeout ?? timeout,
    );
  const sms = waiter('sms');
  return { mail: waiter('mail'), sms, smsCode: async (number, filter) => (await sms(number, filter)).code() };
}

function fits(message: Message, { subject, text }: MailFilter): boolean {
  return matches(message.subject, subject) && [message.text, ...message.links].some((part) => matches(part, text));
}

async function waitFor(source: Source, query: Query, filter: MailFilter, timeout: number): Promise<Message> {
  if (!query.to) throw new Error(`Say whose ${query.channel} to wait for.`);
  const deadline = performance.now() + timeout;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 200)) {
    const { messages, note } = await source(query);
    const found = messages.findLast((message) => fits(message, filter));
    if (found) return found;
    if (performance.now() >= deadline) {
      const others = messages.slice(-5).map(({ subject, text }) => `Did not match: ${subject || text.slice(0, 100)}`);
      const problem = `No ${describe(query, filter)} arrived within ${timeout} ms.`;
      throw new Error([problem, ...others, note].filter(Boolean).join('\n'));
    }
    await sleep(pause);
  }
}

function describe({ channel, to, kind, after }: Query, { subject, text }: MailFilter): string {
  const words = [after && 'newer', kind, channel === 'sms' ? 'SMS' : 'mail', `to ${to}`];
  return [...words, subject && `with the subject ${subject}`, text && `that says ${text}`].filter(Boolean).join(' ');
}
