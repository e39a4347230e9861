// What one client's tools share: the project, its secrets and the recording.
import pLimit from 'p-limit';
import { HarnessError } from '../base/errors.js';
import type { Scope } from '../base/scope.js';
import { loadPlan } from '../plan/load.js';
import type { PlanLocation } from '../plan/locate.js';
import type { Plan } from '../plan/types.js';
import type { RunEvent, SessionOptions } from '../run/types.js';
import type { Recording } from './recorder/recording.js';
import type { Step } from './recorder/steps.js';
import { Vault } from './recorder/vault.js';
import type { RecordingSetting } from './session/setting.js';

/** One call of a tool. */
export interface Call {
  /** Aborted when the client cancels it or leaves. */
  signal: AbortSignal;
  progress(message: string): void;
}

/** A recording that has been started, and neither saved nor stopped. */
export interface OpenRecording {
  recording: Recording;
  setting: RecordingSetting;
  /** Closing it ends the browser and its stack. The steps remain. */
  scope: Scope;
  /** The steps that the agent has been told of. */
  reported: WeakSet<Step>;
}

export class Workspace {
  readonly vault: Vault;
  /** Calls that use the browser take turns, in the order in which they came. */
  readonly browserTurn = pLimit(1);
  open?: OpenRecording;
  private console?: Promise<{ url: string; close(): Promise<void> }>;

  constructor(
    readonly location: PlanLocation,
    readonly env: NodeJS.ProcessEnv,
    /** Ends when the client leaves. */
    readonly scope: Scope,
  ) {
    this.vault = new Vault(env);
  }

  /** Read anew for each call, since the agent edits the project. */
  plan(): Plan {
    const plan = loadPlan(this.location);
    this.vault.allow([plan, ...plan.lanes.values()].flatMap(({ secrets }) => secrets));
    return plan;
  }

  engineOptions(call: Call, plan = this.plan()): SessionOptions {
    const onEvent = (event: RunEvent): void => {
      if (event.type === 'lane-phase') call.progress(`${event.lane}: ${event.phase}`);
      if (event.type === 'test-end') call.progress(`${event.row.status}: ${event.row.title}`);
      if (event.type === 'notice') call.progress(event.message);
    };
    return {
      plan,
      env: { ...this.env, ...this.vault.typed },
      secretNames: this.vault.names(),
      signal: call.signal,
      onEvent,
    };
  }

  async consoleUrl(): Promise<string> {
    const { startConsole } = await import('../console/server.js');
    if (!this.console) {
      this.scope.defer(async () => (await this.console)?.close());
      this.console = startConsole({ cwd: this.location.cwd, planFile: this.location.file, env: this.env });
      this.console.catch(() => (this.console = undefined));
    }
    return (await this.console).url;
  }

  current(): OpenRecording {
    if (!this.open) throw new HarnessError('usage', 'Nothing is being recorded.', { fix: 'Call start_recording.' });
    return this.open;
  }
}
