import { expect, heading, items, menu, PASSWORD, submit, visitorTest as test } from './support';

test('a visitor is asked to log in', async ({ page }) => {
  await page.goto('/');
  await expect(heading(page)).toHaveText('Log in to Crew');
  await page.getByRole('link', { name: 'Create a team' }).click();
  await expect(page.getByLabel('Team name')).toBeVisible();
});

test('a member logs in and posts a message', async ({ page, owner }) => {
  await page.goto('/login');
  await submit(page, 'Log in', { Email: owner.email, Password: PASSWORD });
  await menu(page, '#general').click();
  await submit(page, 'Send', { Message: 'Hello' });
  await expect(items(page, 'Messages')).toHaveText(['Owner Hello']);
});
