// Facts about rows that the server and the page both need.
import type { Row } from '../record/types.js';
import type { Outcome, Rerun, TestInfo } from './api.js';

export function outcomeOf(row: Row): Outcome {
  return row.flaky && row.status === 'pass' ? 'flaky' : row.status;
}

/** A test keeps its history when it moves to another shard. */
export function testKey({ lane, id }: Pick<Row, 'lane' | 'id'>): string {
  return `${lane} ${id}`;
}

/** Only Playwright's own tests can be picked one by one. If there is any other, whole lanes run. */
export function rerunOf(tests: TestInfo[]): Rerun {
  const lanes = [...new Set(tests.map((test) => test.lane))];
  return tests.every((test) => test.line && !test.setup)
    ? { lanes, ids: [...new Set(tests.map((test) => test.id))] }
    : { lanes };
}
