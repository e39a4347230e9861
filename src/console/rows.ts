// Facts about rows that the server and the page both need.
import { isSelectable } from '../record/rows.js';
import type { Rerun, TestInfo } from './api.js';

/** Whether a row stands for a whole command or file, whose single tests are not known. */
export function isPlaceholder({ lane, file, line, title }: TestInfo): boolean {
  return !line && title === (file || lane);
}

/** A test that cannot be picked by its id runs with its whole lane. */
export function rerunOf(test: TestInfo): Rerun {
  return { lanes: [test.lane], ids: isSelectable(test) ? [test.id] : undefined };
}
