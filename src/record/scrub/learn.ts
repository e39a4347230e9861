// Finds the credentials that the app gave out during a run, which nobody could have declared.
import type { Secrets } from '../../base/secrets.js';
import { isDistinctive, namesCredential, percentDecoded } from '../../base/secrets/credentials.js';
import { withZip } from './archives.js';
import { inside, type Content, type Job } from './content.js';
import { isStorageState } from './kinds.js';
import { piecesOf } from './text.js';

const RECORDING = /\.(trace|network|har)$/;
const WORTH_PARSING = /"(\w*[hH]eaders|cookies|localStorage|httpCredentials)"/;
const SESSION_NAME = /sess|sid$|auth|token|jwt|[cx]srf|login|remember/i;
/** What apps keep in cookies beside credentials: addresses, time zones, dates and states. */
const ORDINARY =
  /^(\/[a-z/-]*$|https?:|[A-Z][a-z]+\/[A-Za-z_/]+$|\d{4}-\d\d-\d\d|(un)?authenticated$|logged.?(in|out)$)/;

export function mayTeach(name: string): boolean {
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
    if (RECORDING.test(name) || isStorageState(json)) visit(json, '', job.secrets);
  }
}

function visit(node: unknown, list: string, secrets: Secrets): void {
  if (typeof node !== 'object' || node === null) return;
  if (Array.isArray(node)) return node.forEach((item) => visit(item, list, secrets));
  const { name, value, httpOnly } = node as Record<string, unknown>;
  const found: string[] = [];
  if (typeof name === 'string' && typeof value === 'string') {
    if (/headers$/i.test(list)) found.push(...inHeader(name, value));
    else if (list === 'cookies') found.push(...inCookie(name, value, httpOnly === true));
    else if (list === 'localStorage' && SESSION_NAME.test(name)) found.push(...inCookie(name, value));
  }
  for (const [key, child] of Object.entries(node)) {
    const named = /headers$|^httpCredentials$/i.test(list) && typeof child === 'string';
    if (named) found.push(...inHeader(key, child));
    else if (key !== 'html') visit(child, key, secrets);
  }
  for (const secret of found) secrets.add(Buffer.from(secret, 'latin1').toString());
}

function inHeader(name: string, value: string): string[] {
  if (/^(proxy-)?authorization$/i.test(name)) return inAuthorization(value);
  if (/^cookie$/i.test(name)) return value.split(';').flatMap((pair) => inPair(pair));
  if (/^set-cookie$/i.test(name)) {
    return value.split('\n').flatMap((line) => inPair(line.split(';')[0] ?? '', /;\s*httponly/i.test(line)));
  }
  const credential = namesCredential(name) && !/^(sec-|access-control-|idempotency-|surrogate-)/i.test(name);
  return credential && isDistinctive(value) ? [value] : [];
}

function inAuthorization(value: string): string[] {
  const [, scheme, token = value] = /^(\S+) +(.+)$/.exec(value) ?? [];
  if (!isDistinctive(token)) return scheme && !/^(undefined|null)$/.test(token) ? [value] : [];
  if (!/^basic$/i.test(scheme ?? '')) return [token];
  const login = Buffer.from(token, 'base64').toString('latin1');
  return [token, ...[login, login.slice(login.indexOf(':') + 1)].filter(isDistinctive)];
}

function inPair(pair: string, httpOnly = false): string[] {
  const [, name, value] = /^\s*([^=]+)=(.*?)\s*$/.exec(pair) ?? [];
  return name && value ? inCookie(name, value, httpOnly) : [];
}

/** A cookie is a secret when its name or its looks say so. A short one is removed only beside its name. */
function inCookie(name: string, quoted: string, httpOnly = false): string[] {
  const value = quoted.replace(/^"(.*)"$/, '$1');
  const decoded = percentDecoded(value);
  if (ORDINARY.test(decoded)) return [];
  const session = httpOnly || SESSION_NAME.test(name) || namesCredential(name);
  if (!isDistinctive(value)) return session && /\d/.test(value) && value.length > 3 ? [`${name}=${value}`] : [];
  const random = value.length >= 16 || (/\d/.test(value) && /[a-z]/i.test(value));
  return session || random ? [value, Buffer.from(decoded).toString('latin1')] : [];
}
