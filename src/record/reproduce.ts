import { shellQuote } from '../base/text.js';
import type { Row, RunRecord } from './types.js';

/** The command that runs one test again, or a whole lane, from the plan's folder. */
export function reproduceCommand(record: Pick<RunRecord, 'plan'>, row: Pick<Row, 'lane'> & Partial<Row>): string {
  const { file } = record.plan;
  const plan = file && file !== 'e2e-harness.yml' ? ['--plan', file] : [];
  // Only Playwright's own tests can be picked one by one; they are the ones with a line.
  const test = row.id && row.line && !row.setup ? ['--id', row.id] : [];
  return ['e2e-harness', 'run', row.lane, ...plan, ...test].map(shellQuote).join(' ');
}
