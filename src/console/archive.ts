// An index of all runs in memory, for the list of runs and each test's history.
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { RunRecord } from '../record/types.js';
import { type Failure, type RunList, RUNS_PER_PAGE } from './api.js';
import { type Digest, loadDigest } from './digest.js';
import { failureOf } from './failure.js';
import type { Source } from './source.js';

/** How long a request waits for records that are still unread. */
const REFRESH_WAIT_MS = 200;
const RECORDS_KEPT = 8;

/** A digest in little memory: a million rows must fit. */
export interface IndexedRun extends Pick<Digest, 'summary' | 'lanes' | 'fullyListedLanes' | 'metrics'> {
  id: string;
  /** Numbers from `Archive.numberOf`. */
  tests: Int32Array;
  outcomes: Uint8Array;
  durations: Uint32Array;
}

/** Every run of a source. They are read newest first and in the background, so that the first page need not wait. */
export class Archive {
  private ids: string[] = [];
  private readonly entries = new Map<string, IndexedRun | Failure>();
  /** By run id, the `Source.stamp` that its record had when it was read. */
  private readonly stamps = new Map<string, string>();
  private changes = 0;
  private readonly numbers = new Map<string, number>();
  private readonly records = new Map<string, RunRecord>();
  private reading = false;

  constructor(
    readonly source: Source,
    private readonly signal: AbortSignal,
  ) {}

  get unread(): number {
    return this.ids.filter((id) => !this.entries.has(id)).length;
  }

  get revision(): string {
    return [this.ids[0], this.ids.length, this.changes, Math.ceil(this.unread / 100)].join(' ');
  }

  /** Notices new runs and changed records, and reads as many as it quickly can. */
  async refresh(): Promise<void> {
    this.ids = this.source.ids();
    for (const [id, stamp] of this.stamps) {
      if (stamp === this.source.stamp(id)) continue;
      this.stamps.delete(id);
      this.entries.delete(id);
      this.changes++;
    }
    const deadline = Date.now() + (this.reading ? 0 : REFRESH_WAIT_MS);
    void this.readRest();
    while (this.reading && Date.now() < deadline) await yieldToRequests();
  }

  list(wanted: number): RunList {
    const page = Math.max(0, Math.min(wanted, Math.ceil(this.ids.length / RUNS_PER_PAGE) - 1));
    const runs = this.ids.slice(page * RUNS_PER_PAGE, (page + 1) * RUNS_PER_PAGE).map((id) => {
      const entry = this.entry(id);
      return 'summary' in entry ? { id, summary: entry.summary } : { id, failure: entry };
    });
    return { total: this.ids.length, page, runs };
  }

  /** The runs read so far that say something about a plan's tests, newest first. Trials break tests on purpose. */
  history(plan?: string): IndexedRun[] {
    return this.ids
      .map((id) => this.entries.get(id))
      .filter((entry) => entry !== undefined && 'summary' in entry)
      .filter(({ summary }) => !summary.selection.adHoc && (plan ?? summary.plan) === summary.plan);
  }

  /** Newest first. */
  idsBefore(id: string): string[] {
    return this.ids.filter((other) => other < id);
  }

  /** A small number for a test's key, the same in every run. */
  numberOf(key: string): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size);
    return this.numbers.get(key)!;
  }

  /** The whole record. The most recently used ones are kept. */
  record(id: string): RunRecord {
    const key = `${id} ${this.stamps.get(id) ?? (this.ids.includes(id) && this.source.stamp(id))}`;
    const record = this.records.get(key) ?? this.source.read(id);
    this.records.delete(key);
    this.records.set(key, record);
    if (this.records.size > RECORDS_KEPT) this.records.delete(this.records.keys().next().value!);
    return record;
  }

  private async readRest(): Promise<void> {
    if (this.reading) return;
    this.reading = true;
    for (let id; !this.signal.aborted && (id = this.ids.find((each) => !this.entries.has(each)));) {
      this.entry(id);
      await yieldToRequests();
    }
    this.reading = false;
  }

  private entry(id: string): IndexedRun | Failure {
    if (!this.entries.has(id)) this.entries.set(id, this.index(id));
    return this.entries.get(id)!;
  }

  private index(id: string): IndexedRun | Failure {
    try {
      this.stamps.set(id, this.source.stamp(id));
      const { keys, outcomes, durations, ...rest } = loadDigest(this.source, id);
      const tests = new Int32Array(keys.map((key) => this.numberOf(key)));
      return { ...rest, id, tests, outcomes: new Uint8Array(outcomes), durations: new Uint32Array(durations) };
    } catch (error) {
      return failureOf(error);
    }
  }
}
