import { once } from 'node:events';
import net from 'node:net';
import nodemailer from 'nodemailer';
import { expect, test } from 'vitest';
import { Scope } from '../../src/base/scope.js';
import { startMailbox } from '../../src/stack/mailbox.js';
import { mailbox } from '../support/mailbox.js';

const get = async (url) => (await fetch(url)).json();

test('keeps mails by envelope recipient, whatever the sender logs in with', async () => {
  const { env, ports, mail } = await mailbox();
  await mail({
    to: 'Owner <Owner@Example.test>',
    bcc: 'audit@example.test',
    subject: 'Grüße',
    text: 'größer '.repeat(30),
    html: '<b>hi</b>',
    attachments: [{ filename: 'a.csv', content: 'a,b' }],
  });
  for (const authMethod of ['PLAIN', 'LOGIN', 'CRAM-MD5']) {
    const options = { host: env.E2E_SMTP_HOST, port: ports.smtp, authMethod, auth: { user: 'u', pass: 'p' } };
    await nodemailer.createTransport(options).sendMail({ to: 'other@example.test', subject: authMethod });
  }

  const { messages } = await get(`${env.E2E_MAILBOX_URL}/mails?to=owner@example.test`);
  expect(messages).toMatchObject([
    {
      id: 1,
      from: 'app@example.test',
      subject: 'Grüße',
      text: expect.stringContaining('größer '.repeat(29)),
      html: expect.stringContaining('<b>hi</b>'),
      attachments: [{ filename: 'a.csv', contentType: 'text/csv', size: 3 }],
    },
  ]);
  expect((await get(`${env.E2E_MAILBOX_URL}/mails?to=audit@example.test`)).messages).toEqual(messages);
  const later = await get(`${env.E2E_MAILBOX_URL}/mails?after=2`);
  expect(later.messages.map(({ subject }) => subject)).toEqual(['LOGIN', 'CRAM-MD5']);
});

test('keeps text messages by number, and says what is wrong with a bad request', async () => {
  const { env, sms } = await mailbox();
  await sms('+1 (202) 555-0100', 'first');
  await sms('+12025550101', 'second');
  expect((await get(`${env.E2E_SMS_URL}?to=%2B12025550100`)).messages).toMatchObject([{ body: 'first' }]);
  expect((await get(`${env.E2E_MAILBOX_URL}/mails`)).messages).toEqual([]);

  for (const body of ['to=1', 'null', '{"to":1,"body":""}']) {
    const response = await fetch(env.E2E_SMS_URL, { method: 'POST', body });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining('An SMS is JSON')]);
  }
  expect((await fetch(`${env.E2E_SMS_URL}?after=-1`)).status).toBe(400);
  expect((await fetch(`${env.E2E_MAILBOX_URL}/other`)).status).toBe(404);
});

test('refuses what is too large or too much, and loses nothing that it accepted', async () => {
  const { env, mail, sms } = await mailbox();
  const raw = `Subject: large\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(27_000)}`;
  await expect(mail({ to: 'a@example.test', raw })).rejects.toMatchObject({ responseCode: 552 });
  expect((await sms('1', 'x'.repeat(70_000))).status).toBe(413);

  await sms('2', 'kept');
  let response;
  do response = await sms('1', 'x'.repeat(65_000));
  while (response.ok);
  expect(response.status).toBe(507);
  await expect(mail({ to: 'a@example.test', text: 'x '.repeat(40_000) })).rejects.toThrow('The mailbox is full');
  expect(await get(`${env.E2E_SMS_URL}?to=2`)).toMatchObject({
    messages: [{ body: 'kept' }],
    refused: expect.stringContaining('full'),
  });
});

test('a taken port is EADDRINUSE; closing hangs up on clients and frees both ports', async () => {
  const { ports, scope } = await mailbox();
  const second = new Scope();
  await expect(startMailbox(ports, second)).rejects.toMatchObject({ code: 'EADDRINUSE' });
  await expect(startMailbox({ ...ports, smtp: 0 }, second)).rejects.toMatchObject({ code: 'EADDRINUSE' });
  expect(await second.close()).toEqual([]);

  const [rude, idle] = [net.connect(ports.smtp, '127.0.0.1'), net.connect(ports.smtp, '127.0.0.1')];
  await Promise.all([once(rude, 'data'), once(idle, 'data')]);
  rude.resetAndDestroy();
  const hungUp = once(idle, 'close');
  expect(await scope.close()).toEqual([]);
  await hungUp;

  const third = new Scope();
  await startMailbox(ports, third);
  await third.close();
});
