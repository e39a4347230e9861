// A failure in one line.
import { stripVTControlCharacters } from 'node:util';
import type { Row } from '../record/types.js';

/** What Playwright was waiting for, from the error's summary or its call log. */
export function locatorIn(message: string): string | undefined {
  return /^(?:Locator: +|\s*- waiting for )((?:locator|getBy\w+|frameLocator)\(.*\))/m.exec(message)?.[1];
}

/** One line on why a test did not pass. The first line of a timeout names nothing, so its locator is added. */
export function headlineOf({ error, notes }: Pick<Row, 'error' | 'notes'>): string {
  const message = stripVTControlCharacters(error?.message ?? notes).trim();
  const first = message.split(/[\r\n]/, 1)[0]!;
  const locator = locatorIn(message);
  return locator && !first.includes(locator) ? `${first} (${locator})` : first;
}
