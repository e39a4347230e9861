// Uploads what the engine has declared safe, and nothing else. The list is kept in a file, so that the post step
// can upload it when a cancel leaves the main step no time.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../base/errors.js';
import { writeAtomically } from '../base/files.js';
import { sha256 } from '../base/text.js';
import type { RunEvent } from '../run/types.js';
import { within } from './deadline.js';
import { attempt, runUrl } from './event.js';

const DEADLINE_MS = 10 * 60_000;
/** One file with any of these in its name would fail the whole upload. */
const FORBIDDEN = /["*:<>?|\r\n]/g;

interface Pending {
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
}

export function trackEvidence(label: string, retentionDays: number): Evidence {
  // A name can be used once in a run, across attempts and across calls of the workflow.
  const id = randomBytes(3).toString('hex');
  const name = `e2e-${label.replace(/[^\w.-]+/g, '-').slice(0, 80)}-attempt-${attempt()}-${id}`;
  const list = path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), `${name}.json`);
  const pending: Pending = { name, retentionDays, dir: '', files: [] };
  core.saveState('evidence', list);
  return {
    list,
    onEvent(event) {
      if (event.type === 'run-start') pending.dir = event.dir;
      if (event.type !== 'lane-end' && event.type !== 'run-end') return;
      pending.files = event.type === 'run-end' ? event.files : pending.files.concat(event.files);
      try {
        writeAtomically(list, JSON.stringify(pending));
      } catch (error) {
        core.warning(`The evidence cannot be listed for upload: ${messageOf(error)}`);
      }
    },
  };
}

/** The file itself, or a second link to it under a name that an artifact can hold. */
function uploadable(dir: string, file: string): string {
  if (!file.match(FORBIDDEN)) return path.join(dir, file);
  const { dir: folder, name, ext } = path.parse(file.replace(FORBIDDEN, '_'));
  const renamed = path.join(dir, folder, `${name}-${sha256(file).slice(0, 6)}${ext}`);
  fs.mkdirSync(path.dirname(renamed), { recursive: true });
  fs.linkSync(path.join(dir, file), renamed);
  return renamed;
}

export function discardEvidence(list: string): void {
  fs.rmSync(list, { force: true });
}

/** Does nothing when the list is gone. A failed upload is a warning: the run is red already. */
export async function uploadEvidence(list: string, deadlineMs = DEADLINE_MS): Promise<Artifact | undefined> {
  if (!fs.existsSync(list)) return undefined;
  const { name, retentionDays, dir, files } = JSON.parse(fs.readFileSync(list, 'utf8')) as Pending;
  discardEvidence(list);
  try {
    // The library follows links, and a file may have changed since it was listed.
    const regular = files.filter((file) => fs.lstatSync(path.join(dir, file), { throwIfNoEntry: false })?.isFile());
    if (!regular.length) return undefined;
    const paths = regular.map((file) => uploadable(dir, file));
    const { default: client } = await import('@actions/artifact');
    // Traces and videos are compressed already.
    const { id } = await within(
      deadlineMs,
      client.uploadArtifact(name, paths, dir, { retentionDays, compressionLevel: 1 }),
    );
    return { name, url: `${runUrl()}/artifacts/${id}` };
  } catch (error) {
    core.warning(`The evidence could not be uploaded: ${messageOf(error)}`);
    return undefined;
  }
}
