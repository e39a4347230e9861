import { once } from 'node:events';
import http from 'node:http';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openMailbox } from '../../src/kit/mailbox.js';
import { mailbox as sink } from '../support/mailbox.js';

const to = 'user+tag@example.test';
afterEach(() => void vi.unstubAllEnvs());

async function stack() {
  const app = await sink();
  vi.stubEnv('E2E_MAILBOX_URL', app.env.E2E_MAILBOX_URL);
  return app;
}

test('waits for the latest mail that matches, and for a newer one than `after`', async () => {
  const [app, mailbox] = [await stack(), openMailbox()];
  const waiting = mailbox.mail(to, { kind: 'reset' });
  await app.mail({ to: 'other@example.test', subject: 'Reset', text: 'https://app.test/?token=theirs' });
  await app.mail({ to, subject: 'Confirm your address', text: 'https://reset.test/v?token=verify' });
  await app.mail({ to, subject: 'Forgot it?', text: 'https://app.test/reset?token=first' });
  const first = await waiting;
  expect(first.token()).toBe('first');

  const newer = mailbox.mail(to, { kind: 'reset', after: first });
  await app.mail({ to, subject: 'Forgot it?', html: '<a href="https://app.test/reset?token=second">Go</a>' });
  expect((await newer).token()).toBe('second');
  expect((await mailbox.mail(to)).token()).toBe('second');
  expect((await mailbox.mail(to, { kind: 'verify' })).token()).toBe('verify');
  expect((await mailbox.mail(to, { subject: /^Confirm/ })).token()).toBe('verify');
  expect((await mailbox.mail(to, { text: 'token=first' })).id).toBe(first.id);

  for (const code of ['111111', '022222']) await app.sms('+15550000001', `Your code is ${code}`);
  expect(await mailbox.smsCode('+1 555 000 0001')).toBe('022222');
});

test('a wait in vain says what came instead, and a missing mailbox says how to get one', async () => {
  const app = await stack();
  await app.mail({ to, subject: 'Welcome' });
  await app.sms('+15550000001', 'x'.repeat(70_000));
  const mailbox = openMailbox({ timeout: 30 });
  await expect(mailbox.mail(to, { subject: 'Reset' })).rejects.toThrow(
    `No mail to ${to} with the subject Reset arrived within 30 ms.\nDid not match: Welcome`,
  );
  await expect(mailbox.mail(to, { kind: 'invite' })).rejects.toThrow('Of another kind: Welcome');
  await expect(mailbox.sms('+15550000001')).rejects.toThrow('over the limit');
  vi.stubEnv('E2E_MAILBOX_URL', undefined);
  await expect(mailbox.mail(to)).rejects.toThrow('mailbox: true');
});

test("the same calls read an app's own endpoints", async () => {
  const mailPath = '/internal/e2e/mailbox/latest?kind=invite&email=user%2Btag%40example.test';
  const answers = {
    [mailPath]: [undefined, {}, { token: 'one' }, { token: 'one' }, { data: { url: 'https://app.test/?token=two' } }],
    '/internal/e2e/mobile-verification/latest?mobile=%2B15550000001': [{ code: 482913 }],
  };
  const server = http.createServer((request, response) => {
    if (request.headers['x-key'] !== 'k') return response.writeHead(403).end('no key');
    const answer = answers[request.url]?.shift();
    response.writeHead(answer ? 200 : 404).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const appUrl = `http://127.0.0.1:${server.address().port}/`;
  const mailbox = openMailbox({ appUrl, headers: { 'x-key': 'k' } });

  const first = await mailbox.mail(to, { kind: 'invite' });
  expect(first.token()).toBe('one');
  expect((await mailbox.mail(to, { kind: 'invite', after: first })).token()).toBe('two');
  expect(await mailbox.smsCode('+15550000001')).toBe('482913');
  await expect(mailbox.mail(to, { kind: 'reset', timeout: 0 })).rejects.toThrow('endpoints turned on?');
  await expect(mailbox.mail(to)).rejects.toThrow('needs a `kind`');
  await expect(openMailbox({ appUrl }).smsCode('1')).rejects.toThrow('answered 403: no key');
});
