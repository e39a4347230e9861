// Writes to the job's log, so that no text of a user's can act as a workflow command.
import { stripVTControlCharacters } from 'node:util';
import * as core from '@actions/core';
import { formatTiming, plainLines } from '../render/lines.js';
import type { RunEvent } from '../run/types.js';

/**
 * The runner obeys a line that starts with `::`, or that has `##[` anywhere. It compares by locale, which skips
 * invisible characters, so those go first and a visible space breaks each marker.
 */
export function inert(text: string): string {
  return stripVTControlCharacters(text)
    .split(/\r\n|[\r\n]/)
    .map((line) =>
      line
        .replace(/(?!\t)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, '')
        .replace(/^(\s*:)(?=:)/, '$1 ')
        .replaceAll('##[', '## ['),
    )
    .join('\n');
}

/** Use this, and not `core.info`, for any text that a user or a test wrote. */
export function print(text: string): void {
  core.info(inert(text));
}

export function printEvent(planName: string, event: RunEvent): void {
  if (event.type === 'timing') print(formatTiming(planName, event.timing));
  for (const line of plainLines(event)) print(line);
}
