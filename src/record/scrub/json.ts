// Scrubs JSON token by token, so that it stays valid and everything else keeps its spelling.
import { MASK } from '../../base/secrets.js';
import { inside, reasonOf, chunksOf, type Job, type Scrub } from './content.js';
import { isStorageState } from './kinds.js';
import { GENERATED } from './names.js';

/** In keys, tag names and a viewer's own words, a shorter match is chance. */
const SHORTEST_IN_STRUCTURE = 8;
const SHORTEST_NUMBER = 6;
const SHORTEST_ACROSS_TOKENS = 16;

/** Fields of traces and reports that a viewer compares with its own words, or parses. */
const VOCABULARY =
  /^(type|class|method|phase|origin|status|expectedStatus|outcome|category|messageType|contentType|mimeType|encoding|doctype|sdkLanguage|browserName|version|playwrightVersion|startTime|startedDateTime|_resourceType)$/;
const REFERENCE = /^(id|path|_?file|_?sha1|snapshotName)$|(Id|Snapshot|[rR]ef)$/;
const WORD = /^([a-z]{1,12}|_*playwright\w+)$/i;
const TAG_NAME = /^[A-Z][A-Z\d]{0,9}$/;
const BASE64 = /^[A-Za-z\d+/]+={0,2}$/;
const DATA_URL = /^data:[^,]{0,100};base64,/;

/** A zip or gzip file in base64, as reporters put their data into a page. */
const EMBEDDED_ARCHIVE = /(?<![A-Za-z\d+/])(?:UEsDB|H4sI)[A-Za-z\d+/]{16}/g;
const BASE64_END = /(?![A-Za-z\d+/])={0,2}/g;

/** Base64, embedded archives and saved logins: a document with one of them is parsed even if no secret shows. */
export const MAY_HIDE_SECRET = /"(base64|buffer)": ?"|"(body|text)": ?"[\w+/]{16}|;base64,|UEsDB|H4sI|\\"origins\\"/;

export function parseJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Takes and gives valid JSON, with one character per byte. */
export async function scrubJson(json: string, job: Job, scrub: Scrub): Promise<string> {
  const { secrets } = job;
  let clean = '';
  let done = 0;
  let key = '';
  for (const { start, end, role } of tokensOf(json)) {
    const token = json.slice(start, end);
    if (role === 'key') key = token.slice(1, -1);
    const field = role === 'value' ? key : '';
    let replacement: string | undefined;
    if (role === 'number') {
      if (token.length >= SHORTEST_NUMBER && secrets.scrub(token) === MASK) replacement = MASK;
    } else if (secrets.contains(token) || MAY_HIDE_SECRET.test(`"${field}":${token}`)) {
      job.signal.throwIfAborted();
      const value = JSON.parse(Buffer.from(token, 'latin1').toString()) as string;
      const structural = role === 'key' || VOCABULARY.test(field) || (role === 'first' && TAG_NAME.test(value));
      const scrubbed = structural ? scrubStructure(value, job) : await scrubString(value, field, job, scrub);
      if (scrubbed !== value) replacement = scrubbed;
    }
    if (replacement === undefined) continue;
    clean += json.slice(done, start) + Buffer.from(JSON.stringify(replacement)).toString('latin1');
    done = end;
  }
  clean += json.slice(done);
  // A secret that is itself JSON lies across tokens. What is left of such a document becomes one string.
  const whole = secrets.scrub(clean, { shortest: SHORTEST_ACROSS_TOKENS });
  return whole === clean || parseJson(whole) ? whole : JSON.stringify(whole);
}

interface Token {
  start: number;
  end: number;
  /** A string is a key, a key's value, the first item of an array or a later one. */
  role: 'key' | 'value' | 'first' | 'item' | 'number';
}

function* tokensOf(json: string): Generator<Token> {
  const opening = /([:[]?)\s{0,200}("|-?\d[\d.eE+-]*)/g;
  const colon = /\s*:/y;
  for (let match = opening.exec(json); match; match = opening.exec(json)) {
    const [, before, first = ''] = match;
    const start = opening.lastIndex - first.length;
    if (first !== '"') {
      yield { start, end: opening.lastIndex, role: 'number' };
      continue;
    }
    let end = start + 1;
    while (json[end] !== '"') end += json[end] === '\\' ? 2 : 1;
    opening.lastIndex = colon.lastIndex = ++end;
    yield { start, end, role: colon.test(json) ? 'key' : before === ':' ? 'value' : before === '[' ? 'first' : 'item' };
  }
}

function scrubStructure(value: string, job: Job): string {
  return WORD.test(value) ? value : job.secrets.scrub(value, { shortest: SHORTEST_IN_STRUCTURE });
}

async function scrubString(value: string, field: string, job: Job, scrub: Scrub): Promise<string> {
  if (REFERENCE.test(field) && GENERATED.test(value)) return scrubStructure(value, job);
  if (isStorageState(parseJson(value))) return MASK;
  const prefix = DATA_URL.exec(value)?.[0] ?? '';
  const data = value.slice(prefix.length);
  const declared = prefix || field === 'base64' || field === 'buffer';
  const likely = (field === 'body' || field === 'text') && data.length >= 16 && data.length % 4 === 0;
  if (!(declared || likely) || !BASE64.test(data)) return job.secrets.scrub(await scrubEmbedded(value, job, scrub));
  const encoded = await scrubBase64(data, job, scrub);
  // What only looks like base64 may be a secret as it stands.
  return prefix + job.secrets.scrub(encoded, { shortest: SHORTEST_IN_STRUCTURE });
}

/** Scrubs the archives that are embedded in a text, and drops those that cannot be opened. */
export async function scrubEmbedded(text: string, job: Job, scrub: Scrub): Promise<string> {
  let clean = '';
  let done = 0;
  for (const { index } of text.matchAll(EMBEDDED_ARCHIVE)) {
    BASE64_END.lastIndex = index;
    BASE64_END.test(text);
    const end = BASE64_END.lastIndex;
    clean += text.slice(done, index) + (await scrubBase64(text.slice(index, end), job, scrub));
    done = end;
  }
  return clean + text.slice(done);
}

export function embedsArchive(text: string): boolean {
  return text.search(EMBEDDED_ARCHIVE) >= 0;
}

async function scrubBase64(data: string, job: Job, scrub: Scrub): Promise<string> {
  const before = Buffer.from(data, 'base64');
  try {
    const after = await scrub(before, '', inside(job));
    if (after === before) return data;
    const chunks: Buffer[] = [];
    for await (const chunk of chunksOf(after, job)) chunks.push(chunk);
    return Buffer.concat(chunks).toString('base64');
  } catch (error) {
    job.signal.throwIfAborted();
    job.tally.removed.push({ name: 'base64', reason: reasonOf(error) });
    return '';
  }
}
