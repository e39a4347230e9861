// Commands that front ends print for the reader to paste.
import { shellQuote } from '../base/text.js';
import { commandLine, type Invocation, pasteable } from '../record/reproduce.js';
import type { Row } from '../record/types.js';
import type { RunEvent } from '../run/types.js';

/** `results` are all rows of the run. The lane is named only if another lane has the same test. */
export function diagnoseCommand(invocation: Invocation, row: Row, results: Row[], runName: string): string {
  const isShared = results.some(({ id, lane }) => id === row.id && lane !== row.lane);
  const words = [row.id, '--run', runName, ...(isShared ? ['--lane', row.lane] : [])];
  return commandLine(invocation, 'diagnose', words.map(shellQuote).join(' '));
}

/** Completes the commands in a notice. Other events stay as they are. */
export function withPasteableNotice(event: RunEvent, invocation: () => Invocation): RunEvent {
  return event.type === 'notice' ? { ...event, message: pasteable(event.message, invocation()) } : event;
}
