// Uploads what the engine has declared safe, and nothing else. The list is kept in a file, so that the post step
// can upload it when a cancel leaves the main step no time.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as core from '@actions/core';
import { within } from '../base/async.js';
import { messageOf } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import type { Plan } from '../plan/types.js';
import { RECORD_FILES } from '../record/store.js';
import type { Row, RunRecord } from '../record/types.js';
import { hasFailed } from '../record/verdict.js';
import type { RunEvent } from '../run/types.js';
import { attempt, runUrl, tempFolder } from './event.js';

const DEADLINE_MS = 10 * 60_000;
const WATCHDOG_MS = 5000;

interface PendingUpload {
  name: string;
  retentionDays: number;
  dir: string;
  files: string[];
}

export interface Artifact {
  name: string;
  url: string;
}

export interface Evidence {
  /** The file that lists what is safe so far. */
  list: string;
  onEvent(event: RunEvent): void;
  /** Writes one more file beside the record. */
  add(file: string, content: string): void;
}

/**
 * An artifact's name can be used only once in a workflow run, even across attempts and by an upload that was cut off.
 */
function unique(name: string): string {
  return `${name}-${randomBytes(3).toString('hex')}`;
}

export function artifactName(label: string): string {
  return `e2e-${label.replace(/[^\w.-]+/g, '-').slice(0, 80)}-attempt-${attempt()}`;
}

export function trackEvidence(label: string, retentionDays: number): Evidence {
  const name = artifactName(label);
  const list = path.join(tempFolder(), `${unique(name)}.json`);
  // If this process is killed, the watchdog publishes the record's last draft, which is scrubbed like the record.
  const pending: PendingUpload = { name, retentionDays, dir: '', files: RECORD_FILES };
  core.saveState('evidence', list);
  const update = (change: () => void): void => {
    try {
      change();
      writeAtomically(list, JSON.stringify(pending));
    } catch (error) {
      core.warning(`The evidence cannot be listed for upload: ${messageOf(error)}`);
    }
  };
  return {
    list,
    onEvent(event) {
      if (event.type === 'run-start') update(() => (pending.dir = event.dir));
      else if (event.type === 'lane-end') update(() => (pending.files = pending.files.concat(event.files)));
      else if (event.type === 'run-end') update(() => (pending.files = event.files));
    },
    add: (file, content) =>
      update(() => {
        writeAtomically(path.join(pending.dir, file), content);
        pending.files = [...pending.files, file];
      }),
  };
}

/** A failed attempt is worth its evidence even in a green run: a flaky test's, or one in quarantine. */
export function isWorthUploading({ verdict, results }: RunRecord, { upload }: Plan): boolean {
  const hadFailedAttempt = (row: Row): boolean => !row.reusedFrom && (row.flaky || hasFailed(row));
  return upload === 'always' || verdict !== 'pass' || results.some(hadFailedAttempt);
}

export function discardEvidence(list: string): void {
  fs.rmSync(list, { force: true });
}

/** The post step can start before the watchdog has done its work. */
async function recordPublished({ dir, files }: PendingUpload): Promise<void> {
  const isDue = (file: string): boolean => files.includes(file) && !fs.existsSync(path.join(dir, file));
  const deadline = Date.now() + WATCHDOG_MS;
  while (fs.existsSync(dir) && RECORD_FILES.some(isDue) && Date.now() < deadline) await sleep(50);
}

interface Limits {
  signal?: AbortSignal;
  deadlineMs?: number;
}

/** Does nothing when the list is gone. A cancel keeps the list. */
export async function uploadEvidence(list: string, limits: Limits = {}): Promise<Artifact | undefined> {
  if (limits.signal?.aborted || !fs.existsSync(list)) return undefined;
  const artifact = await upload(JSON.parse(fs.readFileSync(list, 'utf8')) as PendingUpload, limits);
  if (!limits.signal?.aborted) discardEvidence(list);
  return artifact;
}

/** A failed upload is a warning, and the verdict stands. */
export async function upload(
  pending: PendingUpload,
  { signal, deadlineMs = DEADLINE_MS }: Limits = {},
): Promise<Artifact | undefined> {
  const { name: stem, retentionDays, dir, files } = pending;
  const name = unique(stem);
  try {
    await recordPublished(pending);
    // The library follows links, and a file may have changed since it was listed.
    const paths = files
      .map((file) => path.join(dir, file))
      .filter((file) => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile());
    if (!paths.length) return undefined;
    const { default: client } = await import('@actions/artifact');
    // Traces and videos are compressed already.
    const uploading = client.uploadArtifact(name, paths, dir, { retentionDays, compressionLevel: 1 });
    const { id } = await within(uploading, { signal, timeoutMs: deadlineMs });
    return { name, url: `${runUrl()}/artifacts/${id}` };
  } catch (error) {
    if (!signal?.aborted) core.warning(`The evidence could not be uploaded: ${messageOf(error)}`);
    return undefined;
  }
}
