import type { Coverage } from '../record/coverage.js';
import type { LaneRecord, Row } from '../record/types.js';

/** How a lane, or one shard of it, has ended. */
export interface LaneResult {
  record: LaneRecord;
  rows: Row[];
  files: string[];
  cleanupFailures: string[];
  /** What the lane's Playwright found and ran. Absent if it never got to load the tests. */
  coverage?: Coverage;
  /** How many secrets were known when the lane's folder was scrubbed. */
  knew?: number;
}
