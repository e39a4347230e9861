// Why a test never had its turn, and what to do about it.
import { someOf } from '../base/text.js';
import type { Problem, Row, RunRecord } from '../record/types.js';
import { isGreen } from '../record/verdict.js';
import { headlineOf } from './headline.js';
import { unmetChecks } from './problems.js';

export interface Blocker {
  /** A test's title, or a name from `blockedBy`. */
  name: string;
  /** The blocking test's index among the record's results. */
  index?: number;
  /** One line. */
  cause?: string;
  fix?: string;
}

/** Returns the function that explains a row of this record. */
export function blockersIn(record: RunRecord): (row: Row) => Blocker[] {
  const places = new Map<string, number>();
  for (const [index, { lane, shard, id }] of record.results.entries()) places.set(`${lane} ${shard} ${id}`, index);

  const explain = (row: Row, name: string): Blocker[] => {
    const index = places.get(`${row.lane} ${row.shard} ${name}`);
    if (index !== undefined) {
      const test = record.results[index]!;
      return [{ name: test.title, index, cause: headlineOf(test), fix: 'Mend that test first.' }];
    }
    if (name === 'interrupted') return [{ name, cause: 'The run was stopped before its turn.' }];
    if (name === 'person') return [{ name, cause: row.notes || 'Nobody gave a verdict.' }];
    const missing = name === 'preflight' ? unmetChecks(record) : [];
    const own = missing.filter(({ lanes }) => lanes.includes(row.lane));
    const findings = own.length ? own : missing;
    if (findings.length)
      return findings.map(({ name: what, seen, fix }) => ({ name, cause: firstLine(`${what}: ${seen}`), fix }));
    const red = record.lanes.filter(({ wave, status }) => wave === name && !isGreen(status));
    if (red.length) {
      const lanes = someOf([...new Set(red.map((lane) => lane.name))]);
      const fix = 'Mend that first. With `keep-going: true`, later waves run after a failure.';
      return [{ name, cause: `${lanes} did not pass.`, fix }];
    }
    const lane = record.lanes.find((each) => each.name === row.lane && each.shard === row.shard);
    const problems: Problem[] = [...(lane?.problems ?? []), ...record.problems];
    const problem = problems.find(({ source }) => source === name) ?? problems[0];
    return [{ name, cause: problem && firstLine(problem.message), fix: problem?.fix }];
  };
  return (row) => row.blockedBy.flatMap((name) => explain(row, name));
}

function firstLine(text: string): string {
  return text.split('\n', 1)[0]!;
}
