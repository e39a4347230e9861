import type { Context } from '../../base/context.js';

/** A clone would differ from a fresh migration. The message says how. */
export class NotClonable extends Error {}

export function noteNotCloned(stack: Context, reason: string): void {
  stack.notice(stack.secrets.scrub(`The database is migrated for each stack, not cloned: ${reason}.`));
}
