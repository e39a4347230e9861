import nodemailer from 'nodemailer';

const { APP_URL, SMTP_HOST, SMTP_PORT, SMS_URL, TEST_ENDPOINTS } = process.env;
const smtp = SMTP_HOST ? nodemailer.createTransport({ host: SMTP_HOST, port: Number(SMTP_PORT) }) : undefined;

const SUBJECTS = {
  verify: 'Verify your address',
  invite: 'You are invited to a team on Crew',
  reset: 'Reset your password',
};

/** The latest message by `KIND ADDRESS`, for the test-only endpoints. */
export const latest = new Map<string, object>();

export async function mailLink(kind: keyof typeof SUBJECTS, to: string, token: string) {
  const subject = SUBJECTS[kind];
  const link = `${APP_URL}/${kind}?token=${token}`;
  if (TEST_ENDPOINTS) latest.set(`${kind} ${to}`, { subject, link, token });
  await smtp?.sendMail({
    from: 'Crew <crew@example.test>',
    to,
    subject,
    text: `${subject}: ${link}`,
    html: `<p><a href="${link}">${subject}</a></p>`,
  });
}

export async function textCode(to: string, code: string) {
  if (TEST_ENDPOINTS) latest.set(`mobile ${to}`, { code });
  if (!SMS_URL) return;
  const body = JSON.stringify({ to, body: `Your Crew code is ${code}.` });
  const response = await fetch(SMS_URL, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  if (!response.ok) throw new Error(`The SMS gateway answered ${response.status}.`);
}
