// What the reporter reads out of an attempt: its errors, its attachments and its metrics.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { getExtension } from 'hono/utils/mime';
import { asksForLogin, pageInErrorContext } from '../../record/login.js';
import { withDistinctNames } from '../../record/metrics.js';
import type { Attachment, Call, Metric, RowError } from '../../record/types.js';

const METRICS = 'performance-metrics.json';
const FRAME = /^\s+at (?:async )?(?:(.+?) \()?((?:file:\/\/)?\/.+?):(\d+):\d+\)?$/gm;
const MOST_CALLS = 20;
const SIGNS_OUT = /storageState: (undefined|\{\s*cookies: \[\])/;

export function describeError({ message, value, location, snippet, stack }: TestError, root: string): RowError {
  const calls = callsIn(stack?.replace(message ?? '', '') ?? '', root);
  return {
    message: stripVTControlCharacters(message ?? value ?? 'An error without a message.'),
    file: location?.file ? path.relative(root, location.file) : undefined,
    line: location?.line,
    snippet: snippet && stripVTControlCharacters(snippet),
    calls: calls.length > 1 ? calls : undefined,
  };
}

function callsIn(stack: string, root: string): Call[] {
  return [...stripVTControlCharacters(stack).matchAll(FRAME)]
    .map(([, name, place = '', line]) => {
      const file = path.relative(root, URL.canParse(place) && !/%2f/i.test(place) ? fileURLToPath(place) : place);
      return { name, file, line: Number(line) };
    })
    .filter(({ file }) => !file.split(path.sep).includes('node_modules'))
    .slice(0, MOST_CALLS);
}

/** Attachments given by `body` become files in `dir`, if the attempt failed. Otherwise the HTML report's copy is enough. */
export function attachmentsOf(result: TestResult, dir: string, failed: boolean): Attachment[] {
  const all = result.attachments.flatMap(({ name, path: file, body, contentType }, at) => {
    if (file) return { name, file };
    if (!body || !(failed || name === METRICS)) return [];
    // The file is not named after the attachment: a secret in a name that was cut or cleaned could not be found again.
    const extension = getExtension(contentType.split(';')[0]!.trim()) ?? (/^text\//.test(contentType) ? 'txt' : 'bin');
    const saved = path.join(dir, name === METRICS ? METRICS : `attachment-${at + 1}.${extension}`);
    fs.mkdirSync(dir, { recursive: true });
    fs.writeFileSync(saved, body);
    return { name, file: saved };
  });
  return [...new Map(all.map((attachment) => [attachment.file, attachment])).values()];
}

/** A test may attach a file that it then removes. */
function textOf(file?: string): string {
  return file && fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';
}

export function metricsIn(attachments: Attachment[]): Metric[] | undefined {
  try {
    const text = textOf(attachments.findLast(({ name }) => name === METRICS)?.file);
    const { metrics } = JSON.parse(text || '{}') as { metrics?: Metric[] };
    const valid = metrics?.filter((metric) => typeof metric.name === 'string' && typeof metric.value === 'number');
    return valid && withDistinctNames(valid);
  } catch {
    return undefined; // Somebody else's attachment of that name.
  }
}

/** Whether the test began with a saved login and ended on a page that asks for one. */
export function hasLoginExpired(test: TestCase, attachments: Attachment[]): boolean {
  const context = attachments.findLast(({ name }) => name === 'error-context');
  if (!asksForLogin(pageInErrorContext(textOf(context?.file)))) return false;
  // A reporter is not told of `test.use`.
  const spec = textOf(test.location.file);
  return !SIGNS_OUT.test(spec) && (Boolean(test.parent.project()?.use.storageState) || spec.includes('storageState'));
}
