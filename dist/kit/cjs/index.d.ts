import { type PlaywrightTestArgs, type PlaywrightTestOptions, type PlaywrightWorkerArgs, type PlaywrightWorkerOptions, type TestType } from '@playwright/test';
import { type StartHelper } from './helper.js';
import { type Mailbox, type MailboxOptions } from './mailbox.js';
import { type PerfFixtures } from './perf/index.js';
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
export declare const test: TestType<PlaywrightTestArgs & PlaywrightTestOptions & PerfFixtures & KitOptions & KitFixtures, PlaywrightWorkerArgs & PlaywrightWorkerOptions>;
