import { uniqueEmail } from 'e2e-harness/kit';
import { expect, heading, items, PASSWORD, submit, test } from '../support';

test('an invited person joins the team by mail', async ({ page, browser, mailbox }) => {
  const email = uniqueEmail('guest');
  await page.goto('/team');
  await submit(page, 'Invite', { Email: email });

  const guest = await browser.newPage();
  await guest.goto((await mailbox.mail(email, { kind: 'invite', subject: /invited/ })).link());
  await submit(guest, 'Join', { 'Your name': 'Guest', Password: PASSWORD });
  await expect(heading(guest)).toHaveText('Inbox');
  await guest.close();

  await expect(items(page, 'Members')).toHaveText([/^Owner/, `Guest ${email}`]);
});
