import type { Page } from '@playwright/test';
import { uniqueEmail, uniqueName } from 'e2e-harness/kit';
import { expect, heading, PASSWORD, submit, visitorTest as test } from '../support';

async function signUp(page: Page, email: string, team = uniqueName('team')) {
  await page.goto('/signup');
  await submit(page, 'Sign up', { 'Team name': team, 'Your name': 'Founder', Email: email, Password: PASSWORD });
}

test('a founder signs up and verifies by mail', async ({ page, mailbox }) => {
  const [email, team] = [uniqueEmail(), uniqueName('team')];
  await signUp(page, email, team);
  await page.goto((await mailbox.mail(email, { kind: 'verify' })).link());
  await submit(page, 'Verify');
  await expect(heading(page)).toHaveText('Inbox');
  await expect(page.getByRole('navigation')).toContainText(team);
});

test('an unverified account cannot log in', async ({ page }) => {
  const email = uniqueEmail();
  await signUp(page, email);
  await expect(page.getByRole('status')).toHaveText(`We sent a link to ${email}.`);
  await page.getByRole('link', { name: 'I have an account' }).click();
  await submit(page, 'Log in', { Email: email, Password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText('Verify your address first.');
});

test('an address signs up only once', async ({ page, owner }) => {
  await signUp(page, owner.email.toUpperCase());
  await expect(page.getByRole('alert')).toHaveText('That address already has an account.');
});
