// `e2e-harness/kit`: what users' tests import. See docs/kit.md.
import {
  test as base,
  type PlaywrightTestArgs,
  type PlaywrightTestOptions,
  type PlaywrightWorkerArgs,
  type PlaywrightWorkerOptions,
  type TestType,
} from '@playwright/test';
import { type StartHelper, withHelpers } from './helper.js';
import { type Mailbox, type MailboxOptions, openMailbox } from './mailbox.js';
import { type PerfFixtures, perfFixtures } from './perf/index.js';

export { expect } from '@playwright/test';
export type { Helper, HelperOptions, StartHelper } from './helper.js';
export { type Mailbox, type MailboxOptions, type MailFilter, openMailbox, type SmsFilter } from './mailbox.js';
export type { Attachment, Message, Pattern } from './message.js';
export { keepEvidence } from './perf/index.js';
export type { Budgets, Metric, Navigation, Perf, Tour } from './perf/types.js';
export { uniqueEmail, uniqueName, uniquePhone } from './unique.js';
export { servicePort, serviceUrl } from './variables.js';

/** Set under `use` in the config, or with `test.use`. */
export interface KitOptions {
  mailboxOptions: MailboxOptions;
}

export interface KitFixtures {
  mailbox: Mailbox;
  startHelper: StartHelper;
}

// Spelt out, because the inferred type names the package `playwright`, which pnpm does not let users' code reach.
export const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & PerfFixtures & KitOptions & KitFixtures,
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
> = base.extend<PerfFixtures>(perfFixtures).extend<KitOptions & KitFixtures>({
  mailboxOptions: [{}, { option: true }],
  mailbox: ({ mailboxOptions }, use) => use(openMailbox(mailboxOptions)),
  startHelper: ({}, use, info) => withHelpers(use, info),
});
