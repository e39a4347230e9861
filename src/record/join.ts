// Makes one record of the records that the jobs of a workflow run wrote. Pure.
import type { LaneRecord, Problem, Row, RunRecord } from './types.js';
import { countRows, verdictOf } from './verdict.js';

export const WORKFLOW_RUN_FILE = 'workflow-run.json';

/** The gate's summary of a workflow run. Like a record, its format outlives releases. */
export interface WorkflowRun {
  version: 1;
  /** Tells apart the gates of one workflow run. */
  call: string;
  attempt: number;
  /** Of every job that reported, green ones too. */
  records: RunRecord[];
  /** The lanes that have no record: unchanged, not started, or not heard from. */
  otherLanes: LaneRecord[];
  /** Why the gate is red, where no record says so. */
  problems: Problem[];
}

type Slice = Pick<LaneRecord, 'name' | 'shard'>;

const shardCount = ({ shard = '1/1' }: Slice): string | undefined => shard.split('/')[1];

/** Two slices of a lane that was split in different ways may share tests. */
export function overlaps(a: Slice, b: Slice): boolean {
  return a.name === b.name && (a.shard === b.shard || shardCount(a) !== shardCount(b));
}

/** A job that was run again has a record for each attempt. The newest counts. */
export function newestAttempts<T extends { record: RunRecord }>(jobs: T[]): T[] {
  const kept: T[] = [];
  for (const job of [...jobs].sort((a, b) => b.record.id.localeCompare(a.record.id))) {
    const taken = kept.flatMap(({ record }) => record.lanes);
    if (!job.record.lanes.some((lane) => taken.some((other) => overlaps(lane, other)))) kept.push(job);
  }
  return kept.reverse();
}

/** A copy whose paths start from another folder. Evidence that does not exist there is left out, but for snapshots. */
export function relocate(record: RunRecord, prefix: string, exists: (file: string) => boolean): RunRecord {
  const moved = (file: string): string => (prefix ? `${prefix}/${file}` : file);
  const moveRow = (row: Row): Row => ({
    ...row,
    evidence: row.evidence.map(moved).filter(exists),
    attempts: row.attempts?.map((attempt) => ({
      ...attempt,
      attachments: attempt.attachments
        .map((attachment) => ({ ...attachment, file: moved(attachment.file) }))
        .filter(({ file, snapshot }) => snapshot || exists(file)),
    })),
  });
  const lanes = record.lanes.map((lane) => ({
    ...lane,
    dir: moved(lane.dir),
    withheld: lane.withheld.map((each) => ({ ...each, file: moved(each.file) })),
  }));
  return { ...record, lanes, results: record.results.map(moveRow) };
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** `records` are oldest first, and at least one. */
export function joinRecords(records: RunRecord[], gates: WorkflowRun[]): RunRecord {
  const first = records[0]!;
  const all = <T>(part: (record: RunRecord) => T[]): T[] => records.flatMap(part);
  const recorded = all((record) => record.lanes);
  const others = gates.flatMap((gate) => gate.otherLanes);
  const order = ({ wave, name, shard = '' }: LaneRecord): string => `${wave} ${name} ${shard}`;
  const lanes = [...recorded, ...others.filter((lane) => !recorded.some((other) => overlaps(lane, other)))].sort(
    (a, b) => order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
  const place = new Map(lanes.map(({ name, shard }, index) => [`${name} ${shard}`, index]));
  const placeOf = ({ lane, shard }: Row): number => place.get(`${lane} ${shard}`) ?? lanes.length;
  const results = all((record) => record.results).sort((a, b) => placeOf(a) - placeOf(b));
  const problems = distinct([...all((record) => record.problems), ...gates.flatMap((gate) => gate.problems)]);
  const verdicts = records.map(({ verdict }) => verdict);
  const interrupted = verdicts.includes('interrupted') && !verdicts.includes('fail');
  const failures = distinct(all(({ cleanup }) => cleanup.failures));
  return {
    ...first,
    verdict: verdictOf({ interrupted, lanes, results, problems }),
    counts: countRows(results),
    lanes,
    results,
    endedAt: all(({ endedAt }) => [endedAt]).reduce((a, b) => (a > b ? a : b)),
    selection: {
      complete: records.some(({ selection }) => selection.complete),
      lanes: distinct(lanes.map(({ name }) => name)),
      filters: distinct(all(({ selection }) => selection.filters)).filter((filter) => !filter.startsWith('shard ')),
    },
    tools: Object.assign({}, ...records.map(({ tools }) => tools)) as RunRecord['tools'],
    builds: distinct(all(({ builds }) => builds)),
    preflight: distinct(all(({ preflight }) => preflight)),
    problems,
    timings: all(({ timings }) => timings),
    cleanup: { ok: !failures.length, failures },
  };
}
