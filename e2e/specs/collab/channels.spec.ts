import { uniqueName } from 'e2e-harness/kit';
import { expect, heading, items, menu, submit, test } from '../support';

test('a new channel appears for a teammate at once', async ({ page, teammate }) => {
  const name = uniqueName('launch');
  await teammate.page.goto('/inbox');
  await expect(menu(teammate.page, '#general')).toBeVisible();
  await page.goto('/new-channel');
  await submit(page, 'Create', { 'Channel name': name });
  await expect(heading(page)).toHaveText(`#${name}`);
  await expect(menu(teammate.page, `#${name}`)).toBeVisible();
});

test('two channels cannot share a name', async ({ page }) => {
  await page.goto('/new-channel');
  await submit(page, 'Create', { 'Channel name': 'General' });
  await expect(page.getByRole('alert')).toHaveText('That channel already exists.');
});

test('a conversation updates live on both sides', async ({ page, teammate }) => {
  await page.goto('/channels/general');
  await teammate.page.goto('/channels/general');
  await submit(page, 'Send', { Message: 'Ready to ship?' });
  await expect(items(teammate.page, 'Messages')).toHaveText(['Owner Ready to ship?']);
  await submit(teammate.page, 'Send', { Message: 'Yes' });
  await expect(items(page, 'Messages')).toHaveText(['Teammate Yes', 'Owner Ready to ship?']);
});

test('a message is kept as it was typed', async ({ page }) => {
  const message = `<b>größer</b> & 'ready' 🚀`;
  await page.goto('/channels/general');
  await submit(page, 'Send', { Message: message });
  await expect(page.getByLabel('Message', { exact: true })).toBeEmpty();
  await page.reload();
  await expect(items(page, 'Messages')).toHaveText([`Owner ${message}`]);
});
