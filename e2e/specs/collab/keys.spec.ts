import { expect, items, submit, test } from '../support';

test('a key from the settings opens the API until it is revoked', async ({ page, request, owner }) => {
  await page.goto('/keys');
  await expect(page.getByText('The API is open to anyone until you create a key.')).toBeVisible();
  await submit(page, 'Create key', { 'Key name': 'Deploys' });
  const key = /crew_\w+/.exec(await page.getByRole('status').innerText())![0];
  const callApi = () =>
    request.get(`/api/v1/teams/${owner.teamId}/tasks`, { headers: { authorization: `Bearer ${key}` } });
  await expect(await callApi()).toBeOK();

  await submit(page, 'Revoke');
  await expect(items(page, 'Keys')).toHaveText([/Deploys.*Revoked/]);
  expect((await callApi()).status()).toBe(403);
});
