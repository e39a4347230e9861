import type { Attachment, Row } from './types.js';

export type MadeSnapshot = Attachment & Required<Pick<Attachment, 'snapshot'>>;

/** The new and changed snapshots of a test's last attempt, which overrules the earlier attempts. */
export function snapshotsOfRow({ attempts }: Row): MadeSnapshot[] {
  return attempts?.at(-1)?.attachments.filter((each): each is MadeSnapshot => each.snapshot !== undefined) ?? [];
}
