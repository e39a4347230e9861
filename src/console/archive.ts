import { setImmediate as breathe } from 'node:timers/promises';
import { HarnessError } from '../base/errors.js';
import { readRecord } from '../record/store.js';
import type { RunRecord } from '../record/types.js';
import type { Failure, RunList } from './api.js';
import { type Digest, loadDigest, stampOf } from './digest.js';
import { failureOf } from './failure.js';
import type { Source } from './source.js';

/** How long a request waits for records that are still unread. */
const PATIENCE_MS = 200;
const RECORDS_KEPT = 8;

/** A digest in little memory: a million rows must fit. */
export interface Indexed extends Pick<Digest, 'summary' | 'lanes' | 'metrics'> {
  id: string;
  /** Numbers from `Archive.numberOf`. */
  tests: Int32Array;
  outcomes: Uint8Array;
  durations: Uint32Array;
}

/** Every run of a source. They are read newest first and in the background, so that the first page need not wait. */
export class Archive {
  private ids: string[] = [];
  private readonly entries = new Map<string, Indexed | Failure>();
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
    return [this.ids[0], this.ids.length, Math.ceil(this.unread / 100)].join(' ');
  }

  /** Notices new runs, and reads as many as it quickly can. */
  async refresh(): Promise<void> {
    this.ids = this.source.ids();
    const deadline = Date.now() + (this.reading ? 0 : PATIENCE_MS);
    void this.readRest();
    while (this.reading && Date.now() < deadline) await breathe();
  }

  list(offset: number, limit: number): RunList {
    const runs = this.ids.slice(offset, offset + limit).map((id) => {
      const entry = this.entry(id);
      return 'summary' in entry ? { id, summary: entry.summary } : { id, failure: entry };
    });
    return { total: this.ids.length, runs };
  }

  /** The runs read so far that say something about a plan's tests, newest first. Trials break tests on purpose. */
  history(plan?: string): Indexed[] {
    return this.ids
      .map((id) => this.entries.get(id))
      .filter((entry) => entry !== undefined && 'summary' in entry)
      .filter(({ summary }) => !summary.selection.adHoc && (plan ?? summary.plan) === summary.plan);
  }

  numberOf(key: string): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size);
    return this.numbers.get(key)!;
  }

  record(id: string): RunRecord {
    const dir = this.dirOf(id);
    const key = `${id} ${stampOf(dir)}`;
    const record = this.records.get(key) ?? readRecord(dir);
    this.records.delete(key);
    this.records.set(key, record);
    if (this.records.size > RECORDS_KEPT) this.records.delete(this.records.keys().next().value!);
    return record;
  }

  private dirOf(id: string): string {
    const dir = this.source.find(id, '');
    if (!dir) throw new HarnessError('usage', `There is no run ${id} in the runs folder.`);
    return dir;
  }

  private async readRest(): Promise<void> {
    if (this.reading) return;
    this.reading = true;
    for (let id; !this.signal.aborted && (id = this.ids.find((each) => !this.entries.has(each)));) {
      this.entry(id);
      await breathe();
    }
    this.reading = false;
  }

  private entry(id: string): Indexed | Failure {
    if (!this.entries.has(id)) this.entries.set(id, this.index(id));
    return this.entries.get(id)!;
  }

  private index(id: string): Indexed | Failure {
    try {
      const dir = this.dirOf(id);
      const { keys, outcomes, durations, ...rest } = loadDigest(dir, () => readRecord(dir), this.source.cacheDir?.());
      const tests = new Int32Array(keys.map((key) => this.numberOf(key)));
      return { ...rest, id, tests, outcomes: new Uint8Array(outcomes), durations: new Uint32Array(durations) };
    } catch (error) {
      return failureOf(error);
    }
  }
}
