// Removes secrets from the names of files and of archive entries.
import type { Secrets } from '../../base/secrets.js';

/** A shorter secret is in a name by chance, as `1` is in `test-failed-1.png`. */
const SHORTEST_IN_NAME = 5;
const SHORTEST_ACROSS_FOLDERS = 16;
/** What the artifact service refuses, and the backslash, which its zip would turn into a folder. */
const REFUSED = /["*:<>?|\r\n\\]+/g;

/** What Playwright and the harness name, and look for again by that name. */
const FIXED_NAME =
  /^(test-results|playwright-report|logs|data|trace|resources|attachments|screencast|index\.html|report\.jsonl?|playwright\.log|error-context\.md|trace\.zip|video(-\d+)?\.webm|test-(failed|finished)-\d+\.png|([\w-]+-)?(test|trace)\.(trace|network|stacks))$/;

/** An id or a file name that Playwright made from a hash or a counter. */
export const GENERATED = /^([a-z]+\/)?(([a-z:-]+@)+\d+|([a-z-]+@)?[\da-f]{20,}(-[\da-f]+)?)(\.\w+)?$/;

/** A relative path, without secrets. */
export function scrubName(name: string, secrets: Secrets): string {
  const parts = name.split('/').map((part) => {
    const shortest = GENERATED.test(part) ? SHORTEST_ACROSS_FOLDERS : SHORTEST_IN_NAME;
    return FIXED_NAME.test(part) ? part : secrets.scrub(part, { shortest });
  });
  const clean = secrets.scrub(parts.join('/'), { shortest: SHORTEST_ACROSS_FOLDERS });
  return clean === name ? name : clean.replaceAll('***', '_');
}

export function uploadableName(name: string, secrets: Secrets): string {
  return scrubName(name, secrets).replace(REFUSED, '_');
}
