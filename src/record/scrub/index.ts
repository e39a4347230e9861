// Scrubs a folder of evidence: learns the credentials in its traces, then rewrites, renames or withholds each file.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { delayed } from '../../base/async.js';
import { ancestors, removeWith } from '../../base/files.js';
import { Scope } from '../../base/scope.js';
import type { Secrets } from '../../base/secrets.js';
import { plural } from '../../base/text.js';
import { chunksOf, fileContent, reasonOf, type Job } from './content.js';
import { listFolder, remove, removeSecretFolderNames, renameUnsafe, type Listed } from './folder.js';
import { viewerAssets } from './kinds.js';
import { learn, mayShowCredentials } from './learn.js';
import { scrubName, uploadableName } from './names.js';
import { scrub } from './scrub.js';

/** After a cancel, credentials are still learnt for this long, and logs and small files are still scrubbed for this long. */
const LEARNING_GRACE_MS = 500;
const SCRUBBING_GRACE_MS = 1500;
const SMALL_BYTES = 1024 * 1024;
const CANCELLED = 'the run was cancelled before it was scrubbed';

export interface ScrubOptions {
  withholdMedia: boolean;
  signal?: AbortSignal;
  /** The files to scrub, relative to the folder. Nothing else in it is looked at. */
  only?: string[];
  /** The files were scrubbed before, when fewer secrets were known. A cancel ends this pass at once. */
  again?: boolean;
  /** The files are not uploaded, so they keep names that the artifact service would refuse. */
  staysHere?: boolean;
}

export interface ScrubResult {
  /** What may be uploaded, relative to the folder. */
  files: string[];
  /** The files that a cancel kept from being scrubbed `again`. They stay on disk, and may not be uploaded. */
  unchecked: string[];
  /** What was removed. `trace.zip!name` is a part of an archive, whose other parts were kept. */
  withheld: { file: string; reason: string }[];
  /** The new names of files whose own held a secret, or a character that the artifact service refuses. */
  renamed: Map<string, string>;
  /** The files whose content was changed, by their former names. */
  rewritten: Set<string>;
  /** How many secrets were known for all the files. */
  knew: number;
}

/** Removes secrets from everything in a folder, in place. Credentials seen in its traces join `secrets` first. */
export async function scrubFolder(dir: string, secrets: Secrets, options: ScrubOptions): Promise<ScrubResult> {
  const scope = new Scope();
  const cancel = options.signal ?? new AbortController().signal;
  const learning = delayed(cancel, LEARNING_GRACE_MS, scope);
  const scrubbing = delayed(cancel, SCRUBBING_GRACE_MS, scope);
  const { only, again } = options;
  const folders = [...new Set(only?.flatMap(foldersOf))];
  const listed = (only ?? [''])
    .flatMap((name) => listFolder(dir, folders, name))
    .sort((a, b) => Number(isLog(b)) - Number(isLog(a)) || a.size - b.size);
  const assets = viewerAssets(listed.map(({ name }) => name));
  const refused = new Map(listed.flatMap(({ name, problem }) => (problem ? [[name, problem] as const] : [])));
  const removedParts = new Map<string, Job['tally']['removed']>();
  const unchecked = new Set<string>();
  const rewritten = new Set<string>();
  let knew: number;

  const limitFor = (file: Listed): AbortSignal =>
    !again && (isLog(file) || file.size <= SMALL_BYTES) ? scrubbing : cancel;

  async function attempt(file: Listed, signal: AbortSignal, work: (job: Job) => Promise<void>): Promise<void> {
    if (refused.has(file.name) || assets.has(file.name)) return;
    const job = newJob(secrets, signal, options.withholdMedia);
    try {
      // Small files are read synchronously; this lets a cancel be heard between them.
      await setImmediate();
      signal.throwIfAborted();
      await work(job);
      removedParts.set(file.name, job.tally.removed);
    } catch (error) {
      if (again && signal.aborted) unchecked.add(file.name);
      else refused.set(file.name, signal.aborted ? CANCELLED : reasonOf(error));
    } finally {
      await job.scope.close();
    }
  }

  try {
    for (const file of listed.filter(({ name }) => !again && mayShowCredentials(name))) {
      // Whether a file that cannot be read is withheld is decided when it is scrubbed.
      await attempt(file, learning, (job) =>
        learn(fileContent(path.join(dir, file.name)), file.name, job).catch(() => job.signal.throwIfAborted()),
      );
    }
    knew = secrets.size;
    for (const file of listed) {
      await attempt(file, limitFor(file), async (job) => {
        if (await scrubFile(path.join(dir, file.name), job)) rewritten.add(file.name);
      });
    }
  } finally {
    await scope.close();
  }

  for (const name of refused.keys()) remove(dir, name);
  const kept = listed.map(({ name }) => name).filter((name) => !refused.has(name));
  const { renamed, stuck } = renameUnsafe(
    dir,
    kept.filter((name) => !assets.has(name)),
    (name) => (options.staysHere ? scrubName : uploadableName)(name, secrets),
  );
  for (const [name, reason] of stuck) refused.set(name, reason);
  removeSecretFolderNames(dir, folders, secrets);
  const current = (name: string): string => renamed.get(name) ?? name;
  const withheld = [
    ...[...refused].map(([name, reason]) => ({ file: scrubName(name, secrets), reason })),
    ...[...removedParts].flatMap(([name, parts]) => (refused.has(name) ? [] : summarise(current(name), parts))),
  ].map(({ file, reason }) => ({ file, reason: secrets.scrub(reason) }));
  const files = kept
    .filter((name) => !refused.has(name) && !unchecked.has(name) && !/(^|\/)\./.test(name))
    .map(current);
  return { files: files.sort(), unchecked: [...unchecked].map(current), withheld, renamed, rewritten, knew };
}

/** Adds the credentials in a folder's traces, HAR files and saved logins to `secrets`, and changes no file. */
export async function learnFromFolder(
  dir: string,
  secrets: Secrets,
  signal = new AbortController().signal,
): Promise<void> {
  for (const { name } of listFolder(dir).filter((file) => !file.problem && mayShowCredentials(file.name))) {
    const job = newJob(secrets, signal, false);
    await learn(fileContent(path.join(dir, name)), name, job).catch(() => undefined);
    await job.scope.close();
  }
}

function newJob(secrets: Secrets, signal: AbortSignal, withholdMedia: boolean): Job {
  return { secrets, signal, withholdMedia, scope: new Scope(), depth: 0, tally: { unpackedBytes: 0, removed: [] } };
}

/** Returns whether the file was changed. */
async function scrubFile(file: string, job: Job): Promise<boolean> {
  const before = fileContent(file);
  const after = await scrub(before, file, job);
  if (after === before) return false;
  // A new file, so that another hard link to the old one is left alone.
  const { mode } = fs.statSync(file);
  const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
  removeWith(job.scope, temporary);
  await fs.promises.writeFile(temporary, chunksOf(after, job), { mode, flag: 'wx' });
  // The umask has taken bits from the mode.
  fs.chmodSync(temporary, mode);
  fs.renameSync(temporary, file);
  return true;
}

function foldersOf(name: string): string[] {
  return ancestors(name).slice(1, -1);
}

function isLog({ name }: Listed): boolean {
  return /(^|\/)logs\/|\.log$/.test(name);
}

/** One line for each reason: a trace has hundreds of frames. */
function summarise(file: string, parts: Job['tally']['removed']): ScrubResult['withheld'] {
  return [...new Set(parts.map(({ reason }) => reason))].map((reason) => {
    const [first, ...others] = parts.filter((part) => part.reason === reason);
    return { file: `${file}!${first?.name}${others.length ? ` and ${plural(others.length, 'other')}` : ''}`, reason };
  });
}
