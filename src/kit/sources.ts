// Reads messages from the stack's mailbox, or from an app's own test-only endpoints.
import { createHash } from 'node:crypto';
import { Message, type MessageFields } from './message.js';
import { requireVariable } from './variables.js';

export interface Query {
  channel: 'mail' | 'sms';
  to: string;
  kind?: string;
  after?: Message;
}

export interface Reading {
  /** The messages that fit the query, oldest first. */
  messages: Message[];
  /** Added to the error if no message matches. */
  note?: string;
}

export type Source = (query: Query) => Promise<Reading>;

const REQUEST_TIMEOUT_MS = 10_000;
const KIND_WORDS: Record<string, string[]> = { invite: ['invit'], verify: ['verif', 'confirm'] };

/** Resolves to nothing for a 404 or an empty answer. */
async function getJson(url: string, headers?: Record<string, string>): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }).catch((cause) => {
    throw new Error(`${url} did not answer.`, { cause });
  });
  const body = await response.text();
  if (response.status === 404 || (response.ok && !body)) return undefined;
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${body.slice(0, 200)}`);
  try {
    return JSON.parse(body);
  } catch {
    throw new Error(`${url} did not answer with JSON: ${body.slice(0, 200)}`);
  }
}

/** A mail carries no kind, so it is told from its subject and the paths of its links. */
function isOfKind(message: Message, kind: string): boolean {
  const paths = message.links.map((link) => link.replace(/^\w+:\/\/[^/]*|\?.*/g, ''));
  const text = [message.subject, ...paths].join(' ').toLowerCase();
  return (KIND_WORDS[kind] ?? [kind.toLowerCase()]).some((word) => text.includes(word));
}

/** The stack's own mailbox. */
export async function readSink({ channel, to, kind, after }: Query): Promise<Reading> {
  const base = requireVariable(
    'E2E_MAILBOX_URL',
    "Put `mailbox: true` in the plan and `mailbox` in the lane's `needs`.",
  );
  const url = `${base}/${channel === 'mail' ? 'mails' : 'sms'}?${new URLSearchParams({ to, after: after?.id ?? '0' })}`;
  const answer = (await getJson(url)) as
    { messages?: (MessageFields & { body?: string })[]; refused?: string } | undefined;
  if (!answer?.messages) throw new Error(`E2E_MAILBOX_URL (${base}) is not a mailbox.`);

  const all = answer.messages.map((fields) => new Message({ text: fields.body, ...fields, id: String(fields.id) }));
  const messages = all.filter((message) => !kind || isOfKind(message, kind));
  const notes = all
    .filter((message) => !messages.includes(message))
    .slice(-5)
    .map(({ subject }) => `Of another kind: ${subject}`);
  if (answer.refused) notes.push(`The mailbox turned a message away. ${answer.refused}`);
  return { messages, note: notes.join('\n') };
}

/** An app's own test-only endpoints, which know only the latest message. */
export function appEndpoints(base: string, headers?: Record<string, string>): Source {
  return async ({ channel, to, kind, after }) => {
    if (channel === 'mail' && !kind) throw new Error("An app's endpoint needs a `kind`: invite, reset or verify.");
    const path =
      channel === 'mail'
        ? `mailbox/latest?${new URLSearchParams({ kind: kind ?? '', email: to })}`
        : `mobile-verification/latest?${new URLSearchParams({ mobile: to })}`;
    const url = `${base.replace(/\/$/, '')}/internal/e2e/${path}`;
    const message = toMessage(await getJson(url, headers));
    if (!message) return { messages: [], note: `${url} had nothing. Are the app's test-only endpoints turned on?` };
    return { messages: message.id === after?.id ? [] : [message] };
  };
}

function toMessage(answer: unknown): Message | undefined {
  const outer = (answer ?? {}) as Record<string, unknown>;
  const data = (outer.data ?? outer) as Record<string, unknown>;
  const field = (...names: string[]): string | undefined =>
    names
      .map((name) => data[name])
      .find((value) => value && typeof value !== 'object')
      ?.toString();
  const content = {
    subject: field('subject'),
    text: field('text', 'body'),
    html: field('html'),
    link: field('link', 'url'),
    token: field('token'),
    code: field('code'),
  };
  if (!Object.values(content).some(Boolean)) return undefined;
  const id = createHash('sha256')
    .update(JSON.stringify([field('id'), content]))
    .digest('hex');
  return new Message({ ...content, id, from: field('from') });
}
