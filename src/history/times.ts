// How long each test took in earlier runs, kept in the cache to balance shards and stacks.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { HarnessError } from '../base/errors.js';
import type { TestCase } from '../plan/catalog.js';
import type { Lane, Plan } from '../plan/types.js';
import type { Row } from '../record/types.js';
import { entryName, type Store } from './entry-name.js';

/** One lane's times. `ms` is keyed by the start of a test's id, and `usual` stands for any test that `ms` lacks. */
interface LaneTimes {
  ms: Record<string, number>;
  usual: number;
  total: number;
}
export type Times = Record<string, LaneTimes>;

/** The times that one shard measured. Each shard has its own entry, because in CI shards finish on different machines. */
interface ShardTimes {
  at: number;
  shards: number;
  ms: Record<string, number>;
}

const UNKNOWN_MS = 1000;
/** Frozen times travel in one variable, which holds 128 KiB. */
const MOST_FROZEN = 6000;
const MOST_AUTO_SHARDS = 16;

const isSplit = ({ shards, stacks }: Lane): boolean => shards !== 1 || stacks !== 1;
const short = (id: string): string => id.slice(0, 8);

async function readShard(ctx: Store, plan: Plan, lane: string, index: number): Promise<ShardTimes | undefined> {
  const value = (await ctx.store.readLatest(entryName(ctx, plan, 'times', lane, index))) as ShardTimes | undefined;
  return value?.ms && Number.isInteger(value.shards) && Object.values(value.ms).every(Number.isFinite)
    ? value
    : undefined;
}

/** The recorded times of the lanes that are split into shards or over stacks. */
export async function readTimes(ctx: Store, plan: Plan, lanes: Lane[]): Promise<Times> {
  const sharded = lanes.filter(isSplit);
  const read = async ({ name, shards }: Lane): Promise<[string, LaneTimes]> => {
    const first = await readShard(ctx, plan, name, 1);
    const count = Math.min(256, Math.max(first?.shards ?? 1, shards === 'auto' ? 1 : shards));
    const others = await Promise.all(
      Array.from({ length: count - 1 }, (_, index) => readShard(ctx, plan, name, index + 2)),
    );
    const oldestFirst = [first, ...others].filter((entry) => entry !== undefined).sort((a, b) => a.at - b.at);
    const all = [...new Map(oldestFirst.flatMap((entry) => Object.entries(entry.ms)))].sort((a, b) => b[1] - a[1]);
    const kept = all.slice(0, MOST_FROZEN / sharded.length);
    const sum = (entries: [string, number][]): number => entries.reduce((total, [, ms]) => total + ms, 0);
    const typical = all.length > kept.length ? all.slice(kept.length) : all;
    return [
      name,
      { ms: Object.fromEntries(kept), usual: Math.round(sum(typical) / typical.length) || UNKNOWN_MS, total: sum(all) },
    ];
  };
  return Object.fromEntries(await Promise.all(sharded.map(read)));
}

export function timeOf(times: Times, lane: Lane): (test: TestCase) => number {
  const { ms = {}, usual = UNKNOWN_MS } = Object.hasOwn(times, lane.name) ? (times[lane.name] ?? {}) : {};
  return (test) => ms[short(test.id)] ?? usual;
}

/** `auto` adds a shard for each `eachMs` of recorded time. */
export function shardCount(times: Times, lane: Lane, eachMs: number, most = MOST_AUTO_SHARDS): number {
  if (lane.shards !== 'auto') return lane.shards;
  return Math.max(1, Math.min(most, Math.ceil((times[lane.name]?.total ?? 0) / eachMs)));
}

/** The times as one line of text, which the plan job passes to every shard's job so that all split alike. */
export function freezeTimes(times: Times): string {
  return Object.keys(times).length ? deflateRawSync(JSON.stringify(times)).toString('base64url') : '';
}

export function thawTimes(frozen: string): Times {
  try {
    return frozen ? (JSON.parse(inflateRawSync(Buffer.from(frozen, 'base64url')).toString()) as Times) : {};
  } catch {
    throw new HarnessError('usage', 'The timings are not those that the plan job gave.', {
      fix: 'Pass its output unchanged.',
    });
  }
}

/** Stores a shard's times, after a red run too. A test that did not run to its end keeps its earlier time. */
export async function learnTimes(
  ctx: Store,
  plan: Plan,
  lane: Lane,
  shard: { index: number; total: number },
  rows: Row[],
  known: Times,
): Promise<void> {
  if (!isSplit(lane)) return;
  const ms = rows.flatMap(({ id, status, durationMs, reusedFrom }) => {
    const before = known[lane.name]?.ms[short(id)];
    const measured =
      !reusedFrom && (status === 'pass' || status === 'skipped' || (status === 'fail' && before === undefined));
    const time = measured ? durationMs : before;
    return time === undefined ? [] : [[short(id), time] as const];
  });
  const entry: ShardTimes = { at: Date.now(), shards: shard.total, ms: Object.fromEntries(ms) };
  if (ms.length) await ctx.store.writeLatest(entryName(ctx, plan, 'times', lane.name, shard.index), entry);
}
