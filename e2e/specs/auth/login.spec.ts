import { expect, heading, PASSWORD, post, submit, visitorTest as test } from '../support';

test('a wrong password is refused', async ({ page, owner }) => {
  await page.goto('/login');
  await submit(page, 'Log in', { Email: owner.email, Password: 'not the password' });
  await expect(page.getByRole('alert')).toHaveText('Wrong address or password.');
});

test('a deep link survives logging in, and logging out closes it', async ({ page, owner }) => {
  await page.goto('/tasks');
  await submit(page, 'Log in', { Email: owner.email, Password: PASSWORD });
  await expect(heading(page)).toHaveText('Tasks');
  await submit(page, 'Log out');
  await expect(page).toHaveURL('/login');
  await page.goto('/tasks');
  await expect(heading(page)).toHaveText('Log in to Crew');
});

test('a forgotten password is reset by mail', async ({ page, owner, mailbox }) => {
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot it?' }).click();
  await submit(page, 'Send link', { Email: owner.email });
  await page.goto((await mailbox.mail(owner.email, { kind: 'reset' })).link());
  await submit(page, 'Save', { Password: 'a new test password' });

  await submit(page, 'Log out');
  await submit(page, 'Log in', { Email: owner.email, Password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText('Wrong address or password.');
  await submit(page, 'Log in', { Password: 'a new test password' });
  await expect(heading(page)).toHaveText('Inbox');
});

test('a second reset link replaces the first', async ({ page, request, owner, mailbox }) => {
  await post(request, '/api/forgot', { email: owner.email });
  const first = await mailbox.mail(owner.email, { kind: 'reset' });
  await post(request, '/api/forgot', { email: owner.email });
  const second = await mailbox.mail(owner.email, { kind: 'reset', after: first });

  await page.goto(first.link());
  await submit(page, 'Save', { Password: 'a new test password' });
  await expect(page.getByRole('alert')).toHaveText('This link has expired or was already used.');
  await post(request, '/api/reset', { token: second.token(), password: 'a new test password' });
});
