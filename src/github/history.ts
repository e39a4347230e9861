// Keeps the tests' history in GitHub's cache: one ledger for the default branch, and one for each other branch or pull
// request. An entry cannot change, so each state of a ledger has a numbered key, and only one writer gets the next
// number.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../base/async.js';
import type { RemoteCache } from '../base/context.js';
import { readJson } from '../base/disk.js';
import { messageOf } from '../base/errors.js';
import { stateDir } from '../base/files.js';
import { sha256 } from '../base/text.js';
import { emptyLedger, type History, type Ledger, toLedger, withRecords } from '../history/outcomes.js';
import type { RunRecord } from '../record/types.js';
import { cacheBetweenJobs } from './cache.js';
import { type Trigger, workspace } from './event.js';
import { print } from './log.js';

const LONGEST_SECONDS = 30;
const MOST_TRIES = 20;
/** The pauses while another job has reserved the next key and is still saving it. */
const WAITS_MS = [250, 750, 1500];

class StoredLedger {
  private readonly prefix: string;
  private readonly file: string;

  /** `source` names the plan and its profile. Without a `branch` it is the default branch's. */
  constructor(
    private readonly cache: RemoteCache,
    source: string,
    branch?: string,
  ) {
    const name = `history-${sha256(JSON.stringify([source, branch])).slice(0, 16)}`;
    this.prefix = `e2e-harness-${name}-`;
    this.file = path.join(stateDir(workspace()), `${name}.json`);
  }

  async read(): Promise<{ ledger: Ledger; number: number }> {
    const key = await this.cache.restore([this.file], this.prefix, [this.prefix]);
    const ledger = key ? toLedger(readJson(this.file)) : emptyLedger();
    fs.rmSync(this.file, { force: true });
    return { ledger, number: Number(key?.slice(this.prefix.length)) || 0 };
  }

  /** The library only logs a refused save, so this saves and reads again until the ledger has the records. */
  async add(records: RunRecord[]): Promise<void> {
    let [lastNumber, waits] = [-1, 0];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { ledger, number } = await this.read();
      const next = withRecords(ledger, records);
      if (next === ledger) return;
      waits = number === lastNumber ? waits + 1 : 0;
      lastNumber = number;
      if (waits > WAITS_MS.length + 1) break;
      if (waits && waits <= WAITS_MS.length) {
        await sleep(WAITS_MS[waits - 1]);
        continue;
      }
      fs.writeFileSync(this.file, JSON.stringify(next));
      // A job that died while saving holds its key for good, so after the pauses the present time serves as the number.
      await this.cache.save([this.file], this.prefix + Math.max(number + 1, waits && Date.now()));
    }
    throw new Error('the cache did not keep it');
  }
}

interface HistoryLimits {
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

function limits({ env, signal }: HistoryLimits): { signal?: AbortSignal; timeoutMs: number } {
  return { signal, timeoutMs: Math.min(Number(env.E2E_CACHE_TIMEOUT_SECONDS) || Infinity, LONGEST_SECONDS) * 1000 };
}

function branchOf({ defaultBranch, pullRequest, event }: Trigger): string | undefined {
  return defaultBranch ? undefined : pullRequest ? `pull ${pullRequest.number}` : `${event} ${process.env.GITHUB_REF}`;
}

/** Empty where the cache has none, or fails. */
export async function readHistory(source: string, trigger: Trigger, historyLimits: HistoryLimits): Promise<History> {
  const read = async (branch?: string): Promise<Ledger> => {
    const cache = historyLimits.signal?.aborted ? undefined : cacheBetweenJobs();
    return cache ? (await new StoredLedger(cache, source, branch).read()).ledger : emptyLedger();
  };
  const own = branchOf(trigger);
  try {
    const reading = Promise.all([read(), own ? read(own) : emptyLedger()]);
    const [defaultBranch, branch] = await within(reading, limits(historyLimits));
    return { defaultBranch, branch };
  } catch (error) {
    if (!historyLimits.signal?.aborted) print(`The tests' history could not be read: ${messageOf(error)}.`);
    return { defaultBranch: emptyLedger(), branch: emptyLedger() };
  }
}

/** Never throws: history decides no verdict. */
export async function addToHistory(
  source: string,
  trigger: Trigger,
  records: RunRecord[],
  historyLimits: HistoryLimits,
): Promise<void> {
  try {
    const cache = records.length && !historyLimits.signal?.aborted && cacheBetweenJobs();
    if (!cache) return;
    await within(new StoredLedger(cache, source, branchOf(trigger)).add(records), limits(historyLimits));
  } catch (error) {
    print(`This run was not added to the tests' history: ${messageOf(error)}.`);
  }
}
