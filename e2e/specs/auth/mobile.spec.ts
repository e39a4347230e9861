import { openMailbox, serviceUrl, uniquePhone } from 'e2e-harness/kit';
import { expect, submit, test } from '../support';

test('a mobile number is verified by a code', async ({ page, mailbox }) => {
  const mobile = uniquePhone();
  await page.goto('/profile');
  await submit(page, 'Send code', { 'Mobile number': mobile });
  await submit(page, 'Confirm', { Code: await mailbox.smsCode(mobile) });
  await expect(page.getByText(`Verified number: ${mobile}`)).toBeVisible();
});

test('a wrong code uses up the right one', async ({ page }) => {
  const mobile = uniquePhone();
  await page.goto('/profile');
  await submit(page, 'Send code', { 'Mobile number': mobile });
  // The same call as above, against the backend's own test-only endpoint.
  const code = await openMailbox({ appUrl: serviceUrl('backend') }).smsCode(mobile);
  await submit(page, 'Confirm', { Code: '0' });
  await expect(page.getByRole('alert')).toHaveText('That code is wrong. Ask for a new one.');
  expect((await page.request.post('/api/mobile/verify', { data: { code } })).status()).toBe(400);
});
