import getPort from 'get-port';
import nodemailer from 'nodemailer';
import { onTestFinished } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { mailboxVariables, startMailbox } from '../../src/stack/mailbox.js';

/** A running mailbox, with an app's two ways to send to it. */
export async function mailbox() {
  const scope = new Scope();
  onTestFinished(async () => void (await scope.close()));
  const ports = { smtp: await getPort({ host: '127.0.0.1' }), http: await getPort({ host: '127.0.0.1' }) };
  await startMailbox(ports, scope);
  const env = mailboxVariables(ports);
  const transport = nodemailer.createTransport({ host: env.E2E_SMTP_HOST, port: Number(env.E2E_SMTP_PORT) });
  return {
    env,
    ports,
    scope,
    mail: (message) => transport.sendMail({ from: 'app@example.test', ...message }),
    sms: (to, body) => fetch(env.E2E_SMS_URL, { method: 'POST', body: JSON.stringify({ to, body }) }),
  };
}
