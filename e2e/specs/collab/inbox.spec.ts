import { expect, heading, items, menu, post, submit, test } from '../support';

test('a mention lands in the inbox and leads to its channel', async ({ page, teammate }) => {
  await page.goto('/inbox');
  await expect(page.getByText('You are all caught up.')).toBeVisible();
  await teammate.page.goto('/channels/general');
  await submit(teammate.page, 'Send', { Message: '@Owner please review' });
  await page.getByRole('link', { name: 'Teammate mentioned you in #general' }).click();
  await expect(items(page, 'Messages')).toHaveText(['Teammate @Owner please review']);
});

test('a notice that was read stays read', async ({ page, owner, teammate }) => {
  for (const title of ['Plan', 'Build']) await post(teammate.page.request, '/api/tasks', { title, assignee: owner.id });
  await page.goto('/inbox');
  await expect(menu(page, 'Inbox')).toHaveText('Inbox 2 new');
  await items(page, 'Notices').filter({ hasText: 'Plan' }).getByRole('button', { name: 'Mark as read' }).click();
  await expect(menu(page, 'Inbox')).toHaveText('Inbox 1 new');
  await page.reload();
  await expect(menu(page, 'Inbox')).toHaveText('Inbox 1 new');
});

test('feedback from the embedded form reaches the inbox', async ({ page }) => {
  await page.goto('/feedback');
  const form = page.getByTitle('Feedback form').contentFrame();
  await form.getByLabel('Topic').selectOption('Problem');
  await form.getByLabel('Your feedback').fill('Search is missing');
  await form.getByRole('button', { name: 'Send feedback' }).click();
  await expect(form.getByRole('status')).toHaveText('Thank you for your feedback.');
  await menu(page, 'Inbox').click();
  await expect(heading(page)).toHaveText('Inbox');
  await expect(items(page, 'Notices')).toContainText(['Problem from Owner: Search is missing']);
});
