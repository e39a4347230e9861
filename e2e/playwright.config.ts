import { defineConfig } from '@playwright/test';
import type { KitOptions } from 'e2e-harness/kit';

const { CI, E2E_BACKEND_URL, E2E_FRONTEND_URL, E2E_MAILBOX_URL } = process.env;

export default defineConfig<KitOptions>({
  testDir: 'specs',
  fullyParallel: true,
  forbidOnly: Boolean(CI),
  expect: { timeout: 10_000 },
  timeout: 60_000,
  use: {
    baseURL: E2E_FRONTEND_URL,
    screenshot: 'only-on-failure',
    trace: 'retain-on-failure',
    // Without the harness there is no mailbox, and the same calls read the backend's test-only endpoints.
    mailboxOptions: { appUrl: E2E_MAILBOX_URL ? undefined : E2E_BACKEND_URL },
  },
});
