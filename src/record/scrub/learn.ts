// Finds the credentials that the app gave out during a run, which nobody could have declared.
import { credentialsInTraffic } from '../../base/secrets/traffic.js';
import { withZip } from './archives.js';
import { inside, type Content, type Job } from './content.js';
import { isStorageState } from './kinds.js';
import { piecesOf } from './text.js';

const RECORDING = /\.(trace|network|har)$/;
const WORTH_PARSING = /"(\w*[hH]eaders|cookies|localStorage|httpCredentials)"/;

export function mayShowCredentials(name: string): boolean {
  return RECORDING.test(name) || /\.(zip|json)$/.test(name);
}

/** Adds the credentials in traces, HAR files and storageState files to the job's secrets. */
export async function learn(content: Content, name: string, job: Job): Promise<void> {
  if (name.endsWith('.zip')) {
    return withZip(content, job, async (zip) => {
      for (const entry of zip.entries) {
        // The archives and JSON files among a trace's resources are the app's own.
        const wanted = RECORDING.test(entry.fileName) || entry.fileName.endsWith('.zip');
        if (wanted)
          await learn(await zip.read(entry), entry.fileName, inside(job)).catch(() => job.signal.throwIfAborted());
      }
    });
  }
  for await (const { json } of piecesOf(content, job, (text) => WORTH_PARSING.test(text))) {
    if (RECORDING.test(name) || isStorageState(json)) {
      for (const secret of credentialsInTraffic(json)) job.secrets.add(Buffer.from(secret, 'latin1').toString());
    }
  }
}
