// Puts deadlines and error handling around a remote cache, such as GitHub's.
import { within } from '../base/async.js';
import type { Context, RemoteCache } from '../base/context.js';
import { messageOf } from '../base/errors.js';

/** A remote cache that never throws or stalls: after one failure it says so and is left alone. */
export class GuardedRemote {
  private readonly working = { restore: true, save: true };
  private warned = false;

  constructor(
    private readonly remote: RemoteCache,
    private readonly timeoutMs: number,
    private readonly notice: Context['notice'],
    private readonly signal?: AbortSignal,
  ) {}

  get saves(): boolean {
    return this.working.save;
  }

  /** Whether this very key was unpacked to `target`. */
  async restore(target: string, key: string): Promise<boolean> {
    return (await this.call('restore', () => this.remote.restore([target], key))) === key;
  }

  /** Whether the newest entry with this prefix was unpacked to `target`. */
  async restoreNewest(target: string, prefix: string): Promise<boolean> {
    const key = await this.call('restore', () => this.remote.restore([target], prefix, [prefix]));
    return key?.startsWith(prefix) ?? false;
  }

  async save(source: string, key: string): Promise<void> {
    await this.call('save', () => this.remote.save([source], key));
  }

  private async call<T>(action: 'restore' | 'save', request: () => Promise<T>): Promise<T | undefined> {
    if (!this.working[action] || this.signal?.aborted) return undefined;
    try {
      return await within(request(), { signal: this.signal, timeoutMs: this.timeoutMs });
    } catch (error) {
      // A cache that refuses a save may be read-only, and still worth reading.
      this.working[action] = this.working.save = false;
      if (!this.warned && !this.signal?.aborted) {
        this.notice(`The remote cache failed to ${action} (${messageOf(error)}). Going on without it.`, 'warning');
      }
      this.warned = true;
      return undefined;
    }
  }
}
