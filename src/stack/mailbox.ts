// A stack's SMTP and SMS sink. It delivers nothing; tests read it over HTTP. docs/kit.md describes the API.
import { once } from 'node:events';
import http from 'node:http';
import type { Server, Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { Env } from '../base/context.js';
import { messageOf } from '../base/errors.js';
import type { Scope } from '../base/scope.js';

export interface MailboxPorts {
  smtp: number;
  http: number;
}

const HOST = '127.0.0.1';
const MB = 1024 * 1024;
const LIMITS = { mailBytes: 25 * MB, smsBytes: 64 * 1024, messages: 10_000, keptBytes: 100 * MB };

export function mailboxVariables(ports: MailboxPorts): Env {
  const url = `http://${HOST}:${ports.http}`;
  return { E2E_SMTP_HOST: HOST, E2E_SMTP_PORT: String(ports.smtp), E2E_SMS_URL: `${url}/sms`, E2E_MAILBOX_URL: url };
}

/** Listens on both ports until the scope ends. A taken port rejects with Node's EADDRINUSE error. */
export async function startMailbox(ports: MailboxPorts, scope: Scope): Promise<void> {
  const inbox = new Inbox();
  await listen(await smtpServer(inbox), ports.smtp, scope);
  await listen(httpServer(inbox), ports.http, scope);
}

/** A message that is turned away, with the HTTP status that says why. */
class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

type Kind = 'mails' | 'sms';

/** Addresses match in any case, and numbers in any spacing. */
function recipientKey(kind: Kind, to: string): string {
  return kind === 'mails' ? to.toLowerCase() : to.replace(/[\s().+-]/g, '');
}

class Inbox {
  /** A message's id is its position, from 1. */
  private readonly entries: { kind: Kind; recipients: string[]; json: string }[] = [];
  private bytes = 0;
  /** Why the last message was turned away, for the test that waits for it in vain. */
  refused?: string;

  add(kind: Kind, recipients: string[], fields: object): void {
    const json = JSON.stringify({ id: this.entries.length + 1, receivedAt: new Date(), ...fields });
    if (this.entries.length >= LIMITS.messages || this.bytes + json.length > LIMITS.keptBytes) {
      const limit = `${LIMITS.messages} messages or ${LIMITS.keptBytes / MB} MB of text`;
      throw new Refusal(507, `The mailbox is full: it holds ${limit}.`);
    }
    this.bytes += json.length;
    this.entries.push({ kind, recipients: recipients.map((to) => recipientKey(kind, to)), json });
  }

  /** As JSON, oldest first. */
  list(kind: Kind, to: string | null, after: number): string {
    const key = to === null ? undefined : recipientKey(kind, to);
    const found = this.entries
      .slice(after)
      .filter((entry) => entry.kind === kind && (key === undefined || entry.recipients.includes(key)));
    return `{"messages":[${found.map((entry) => entry.json).join()}],"refused":${JSON.stringify(this.refused ?? null)}}`;
  }
}

/** Reads to the end even past the limit, so that the sender gets to hear the refusal. */
async function readLimited(stream: Readable, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  if (size > limit) throw new Refusal(413, `A message of ${size} bytes is over the limit of ${limit}.`);
  return Buffer.concat(chunks);
}

async function smtpServer(inbox: Inbox): Promise<Server> {
  const { SMTPServer } = await import('smtp-server');

  async function receive(stream: Readable, to: string[]): Promise<void> {
    const raw = await readLimited(stream, LIMITS.mailBytes);
    const { default: PostalMime } = await import('postal-mime');
    const mail = await PostalMime.parse(raw);
    inbox.add('mails', to, {
      from: mail.from?.address ?? '',
      to,
      subject: mail.subject ?? '',
      text: mail.text ?? '',
      html: mail.html ?? '',
      attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
        filename: filename ?? '',
        contentType: mimeType,
        size: Buffer.byteLength(content),
      })),
    });
  }

  const smtp = new SMTPServer({
    // Clients that see STARTTLS use it, and then refuse the certificate.
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    size: LIMITS.mailBytes,
    authOptional: true,
    authMethods: ['PLAIN', 'LOGIN', 'CRAM-MD5', 'XOAUTH2'],
    onAuth: (_auth, _session, done) => done(null, { user: 'anyone' }),
    onData(stream, session, done) {
      const to = session.envelope.rcptTo.map(({ address }) => address);
      receive(stream, to).then(
        () => done(),
        (error: unknown) => {
          inbox.refused = messageOf(error);
          done(Object.assign(new Error(inbox.refused), { responseCode: 552 }));
        },
      );
    },
  });
  // A client that hangs up is no fault of the mailbox, and `listen` sees a taken port for itself.
  smtp.on('error', () => undefined);
  return smtp.server;
}

function parseSms(raw: string): { to: string; body: string } {
  try {
    const { to, body } = JSON.parse(raw) as Record<string, unknown>;
    if (typeof to === 'string' && to && typeof body === 'string') return { to, body };
  } catch {
    // The refusal below says what is expected.
  }
  throw new Refusal(400, 'An SMS is JSON with the strings "to" and "body".');
}

function httpServer(inbox: Inbox): Server {
  async function answer(request: http.IncomingMessage): Promise<string> {
    const { pathname, searchParams } = new URL(request.url ?? '/', `http://${HOST}`);
    const route = `${request.method} ${pathname}`;
    if (route === 'POST /sms') {
      const sms = parseSms(String(await readLimited(request, LIMITS.smsBytes)));
      inbox.add('sms', [sms.to], sms);
      return '{}';
    }
    if (route !== 'GET /mails' && route !== 'GET /sms') {
      throw new Refusal(404, 'The mailbox answers GET /mails, GET /sms and POST /sms.');
    }
    const after = searchParams.get('after') ?? '0';
    if (!/^\d+$/.test(after)) throw new Refusal(400, '"after" is the id of a message.');
    return inbox.list(pathname.slice(1) as Kind, searchParams.get('to'), Number(after));
  }

  return http.createServer((request, response) => {
    response.setHeader('content-type', 'application/json');
    answer(request).then(
      (json) => response.end(json),
      (error: unknown) => {
        if (request.method === 'POST') inbox.refused = messageOf(error);
        response.statusCode = error instanceof Refusal ? error.status : 400;
        response.end(JSON.stringify({ error: messageOf(error) }));
      },
    );
  });
}

async function listen(server: Server, port: number, scope: Scope): Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  scope.defer(async () => {
    await listening.catch(() => undefined);
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets) socket.destroy();
    await closed;
  });
  const listening = once(server.listen(port, HOST), 'listening');
  await listening;
}
