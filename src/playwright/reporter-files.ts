// The files that the config's own reporters write outside the run's folder.
import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '../base/context.js';
import { entriesOf } from '../base/journal.js';
import { writtenSince } from '../base/written.js';
import { OutsideFiles, type OutsideOptions } from '../record/scrub/outside.js';
import type { Settings } from './protocol.js';
import { type Claim, labelled } from './inside/reporter-claims.js';

export type ReporterFiles = Omit<NonNullable<Settings['reporterFiles']>, 'label'>;

/** The reporters' files are scrubbed as the session ends: then no lane is writing, and every trace has shown its secrets. */
export function watchReporterFiles(ctx: Context, options: OutsideOptions): ReporterFiles {
  const results = new OutsideFiles(ctx, options, (message) => ctx.notice(message, 'warning'));
  const files = { note: results.note, claims: `${results.note}.claims` };
  ctx.scope.defer(() => labelShared(ctx, files));
  results.scrubAfter(Promise.resolve());
  return files;
}

/** Adds the lane to the name of a file that several lanes claimed. The first lane's would pass for the whole run's. */
function labelShared(ctx: Context, { note, claims }: ReporterFiles): void {
  const all = entriesOf<Claim>(claims);
  for (const { place } of writtenSince(note)) {
    const [first, second] = new Set(all.filter(([claimed]) => claimed === place).map(([, label]) => label));
    if (!first || !second) continue;
    fs.renameSync(place, labelled(place, first));
    const shown = path.relative(ctx.root, place);
    ctx.notice(`Several lanes or shards report to ${shown}, so each has its own file: ${labelled(shown, '*')}`);
  }
}
