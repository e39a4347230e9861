// Which command lanes could write to the same JUnit file. A file does not say which lane wrote it, so such lanes take turns.
import { isInside } from '../base/files.js';
import { parseGlob } from './globs.js';
import type { Lane, Plan } from './types.js';

const IN_OWN_FOLDER = /^\$(E2E_TMP|\{E2E_TMP\})\//;

export function separateJunitFiles({ root, lanes }: Plan): void {
  const commands = [...lanes.values()].filter(({ command }) => command);
  for (const reader of commands) {
    for (const { pattern, base } of sharedPlaces(root, reader)) {
      // A runner that is set up to write the file also does so in a lane that does not name it.
      const mayWrite = (lane: Lane): boolean =>
        !lane.command?.junit.length ||
        sharedPlaces(root, lane).some((other) => isInside(base, other.base) || isInside(other.base, base));
      const writers = commands.filter((lane) => lane !== reader && mayWrite(lane));
      for (const lane of writers.length ? [reader, ...writers] : []) {
        lane.takesTurns ??= `another lane could write ${pattern} (a \`junit\` under $E2E_TMP is the lane's own)`;
      }
    }
  }
}

/** The file or folder that holds all matches, for each pattern outside the stack's own folder. */
function sharedPlaces(root: string, { name, command }: Lane): { pattern: string; base: string }[] {
  const patterns = (command?.junit ?? []).filter((pattern) => !pattern.startsWith('!') && !IN_OWN_FOLDER.test(pattern));
  return patterns.map((pattern) => {
    // Any other variable could be anything.
    const known = pattern
      .replace(/\$(E2E_LANE\b|\{E2E_LANE\})/g, name)
      .replace(/^\$.*/, '/')
      .replace(/\$.*/, '*');
    return { pattern, base: parseGlob(root, known).base };
  });
}
