// Names, addresses and phone numbers that no other test uses.
import { createHash, randomBytes } from 'node:crypto';

const PHONE_DIGITS = 7;
const WORKER_SLOTS = 2000;
const PHONES_PER_WORKER = 10 ** PHONE_DIGITS / WORKER_SLOTS;
let phonesMade = 0;

/** Such as `channel-3f9a1c07b2e4`. No other test, worker, retry or run gets the same. */
export function uniqueName(prefix = 'e2e'): string {
  return `${prefix}-${randomBytes(6).toString('hex')}`;
}

/** Such as `user-3f9a1c07b2e4@example.test`. Nothing can be delivered to the default domain. */
export function uniqueEmail(prefix = 'user', domain = 'example.test'): string {
  return `${uniqueName(prefix)}@${domain}`;
}

/** The prefix and seven digits. The default is an area code that no telephone has. */
export function uniquePhone(prefix = '+1555'): string {
  if (phonesMade >= PHONES_PER_WORKER) throw new Error(`A worker has only ${PHONES_PER_WORKER} unique phone numbers.`);
  // Seven random digits would collide in a large suite. Workers share a parent, so they count on from one start.
  const { E2E_RUN_ID, E2E_LANE, TEST_WORKER_INDEX } = process.env;
  const start = createHash('sha256').update(`${E2E_RUN_ID} ${E2E_LANE} ${process.ppid}`).digest().readUInt32BE();
  const slot = Number(TEST_WORKER_INDEX ?? 0) % WORKER_SLOTS;
  const number = (start + phonesMade++ * WORKER_SLOTS + slot) % 10 ** PHONE_DIGITS;
  return prefix + String(number).padStart(PHONE_DIGITS, '0');
}
