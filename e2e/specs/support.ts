// Every test has a team of its own, seeded through the API, so tests can run in any order and side by side.
import type { APIRequestContext, Page } from '@playwright/test';
import { test as base, expect, serviceUrl, uniqueEmail, uniqueName } from 'e2e-harness/kit';

export { expect };
export const PASSWORD = 'a long test password';

export interface Account {
  id: number;
  teamId: number;
  name: string;
  email: string;
}

/** Calls the app's API as whoever is logged in there. */
export async function post(request: APIRequestContext, url: string, data: object = {}) {
  const response = await request.post(url, { data });
  await expect(response).toBeOK();
  return response.json();
}

export function seedAccount(request: APIRequestContext, name: string, teamId?: number): Promise<Account> {
  const account = { name, email: uniqueEmail(), password: PASSWORD, team: uniqueName('team'), teamId };
  return post(request, serviceUrl('backend', '/internal/e2e/accounts'), account);
}

export async function submit(page: Page, button: string, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: button, exact: true }).click();
}

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const menu = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name });
export const items = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

async function logIn(page: Page, { email }: Account) {
  await post(page.request, '/api/login', { email, password: PASSWORD });
  return page;
}

/** `owner` is a verified account, and nobody is logged in. */
export const visitorTest = base.extend<{ owner: Account }>({
  owner: async ({ request }, use) => use(await seedAccount(request, 'Owner')),
});

/** `owner` is logged in on `page`, and `teammate` on a page of their own. */
export const test = visitorTest.extend<{ teammate: Account & { page: Page } }>({
  page: async ({ page, owner }, use) => use(await logIn(page, owner)),
  teammate: async ({ browser, request, owner }, use) => {
    const account = await seedAccount(request, 'Teammate', owner.teamId);
    const page = await logIn(await browser.newPage(), account);
    await use({ ...account, page });
    await page.close();
  },
});
