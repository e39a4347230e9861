import { expect, items, submit, test } from '../support';

test('a task is added, completed and reopened', async ({ page }) => {
  await page.goto('/tasks');
  await submit(page, 'Add task', { Title: 'Write the notes' });
  await submit(page, 'Complete');
  await expect(items(page, 'Tasks')).toHaveText([/Write the notes.*Done/]);
  await page.reload();
  await submit(page, 'Reopen');
  await expect(items(page, 'Tasks')).toHaveText([/Write the notes.*Open/]);
});

test('an assignee is told, and the owner sees the task get done', async ({ page, teammate }) => {
  await page.goto('/tasks');
  await page.getByLabel('Assignee').selectOption({ label: teammate.name });
  await submit(page, 'Add task', { Title: 'Check the build' });
  await teammate.page.goto('/inbox');
  await teammate.page.getByRole('link', { name: 'You were assigned: Check the build' }).click();
  await submit(teammate.page, 'Complete');
  await expect(items(page, 'Tasks')).toHaveText([/Check the build Teammate.*Done/]);
});
