// Runs inside Playwright, in its main process and in each worker: notes the secrets that the harness cannot know, before
// the process can print them. They are in the variables that the project's code sets, in saved logins and in call logs.
import childProcess from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import fs from 'node:fs';
import type { PlaywrightTestConfig as Config } from '@playwright/test';
import { credentialsIn } from '../../base/secrets/credentials.js';
import { credentialsInCallLog, credentialsInTraffic } from '../../base/secrets/traffic.js';
import { appendEntry } from '../../base/journal.js';
import type { NotedSecret, SecretsJournal } from '../protocol.js';
import { callBefore } from './intercept.js';

const noted = new Set<string>();
const lookedAt = new Map<string, string | undefined>();
let journal: SecretsJournal | undefined;

/** Call it once in a process, before the project's code loads. */
export function noteSecrets(given: SecretsJournal): void {
  journal = given;
  for (const stream of [process.stdout, process.stderr]) callBefore(stream, ['write'], ([text]) => noteOutput(text));
  // A worker's output and errors go to the main process as messages.
  callBefore(process, ['send'], ([message]) => isQuietStep(message) || noteOutput(message));
  // A child inherits the variables, and may print without this process.
  callBefore(childProcess, ['spawnSync', 'execSync', 'execFileSync'], noteVariables);
  subscribe('child_process', noteVariables);
  process.on('exit', noteVariables);
  callBefore(fs.promises, ['writeFile'], ([, content]) => noteSavedLogin(content));
}

/** Call it once the config has loaded: it may hold credentials that are in no variable. */
export function noteConfigSecrets(config: Config, given: SecretsJournal): void {
  journal = given;
  noteVariables();
  for (const { use = {}, webServer = [] } of [config, ...(config.projects ?? [])]) {
    const { extraHTTPHeaders, httpCredentials, proxy = {}, clientCertificates = [], baseURL } = use;
    const settings = [proxy, ...clientCertificates, { baseURL }, ...[webServer].flat().map(({ env = {} }) => env)];
    const values = [...credentialsInTraffic({ extraHTTPHeaders, httpCredentials }), ...settings.flatMap(credentialsIn)];
    for (const value of values) note([value]);
  }
}

function noteVariables(): void {
  for (const name of Object.keys(process.env)) {
    const value = process.env[name];
    if (!value || lookedAt.get(name) === value) continue;
    lookedAt.set(name, value);
    if (journal?.declared.includes(name)) note([value, name]);
    for (const credential of credentialsIn({ [name]: value })) note([credential]);
  }
}

function noteOutput(output: unknown): void {
  noteVariables();
  for (const value of textsIn(output).flatMap(credentialsInCallLog)) note([value]);
}

/** `storageState()` writes its file this way. With tracing off, nothing else shows the session's cookies. */
function noteSavedLogin(content: unknown): void {
  if (typeof content !== 'string' || !/^\{\s*"cookies":/.test(content)) return;
  try {
    for (const value of credentialsInTraffic(JSON.parse(content))) note([value]);
  } catch {
    // It only began like one.
  }
}

function textsIn(value: unknown, depth = 8): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || !depth) return [];
  return Object.values(value).flatMap((part) => textsIn(part, depth - 1));
}

/** Each action and assertion sends two step messages, and reading all variables for each would slow a test down. */
function isQuietStep(message: unknown): boolean {
  const event = (message as { params?: { method?: string; params?: { error?: unknown } } } | null)?.params;
  return (event?.method === 'stepBegin' || event?.method === 'stepEnd') && !event.params?.error;
}

function note(secret: NotedSecret): void {
  const key = JSON.stringify(secret);
  if (noted.has(key)) return;
  noted.add(key);
  // A process may outlive its run, and then nobody reads what it prints.
  if (journal && fs.existsSync(journal.file)) appendEntry(journal.file, secret);
}
