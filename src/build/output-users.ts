// Keeps the runs in one checkout from changing a build's outputs under each other.
// A run waits for the earlier ones that may still want an output, and never for a later one, so none waits for ever.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../base/context.js';
import { readJson } from '../base/disk.js';
import { stateDir, writeAtomically } from '../base/files.js';
import { withLock } from '../base/lock.js';
import { watch } from '../base/watchdog.js';
import { isLiveUser } from '../cache/local.js';
import type { Build, Plan } from '../plan/types.js';

/** For each output, the fingerprint of the build that a run uses, or null while it may yet want any. */
type Uses = Record<string, string | null>;

function placesOf({ name, outputs }: Build): string[] {
  return outputs.length ? outputs.map((output) => path.normalize(output)) : [`the build ${name}`];
}

export class OutputUsers {
  private readonly id = `run.${process.pid}.${randomBytes(4).toString('hex')}`;
  /** The runs that entered before this run. Absent while this run wants no build. */
  private earlier?: Promise<string[]>;
  private uses: Uses = {};
  private readonly holds = new Set<Uses>();
  private unwatch?: () => void;

  constructor(
    private readonly ctx: Context,
    private readonly plan: Plan,
  ) {
    ctx.scope.defer(() => {
      this.holds.clear();
      this.leave();
    });
  }

  /** Waits until this run may put a build in place. Without `measure`, that is when no other run uses the outputs. */
  async waitFor(build: Build, ctx: Context, measure?: () => Promise<string>): Promise<void> {
    const earlier = await (this.earlier ??= this.enter());
    const isBlocked = (wanted?: string): boolean =>
      this.others().some((id) => {
        const uses = readJson<Uses>(path.join(this.dir, id)) ?? {};
        const blocks = (use?: string | null): boolean =>
          use === null ? earlier.includes(id) : !!use && use !== wanted;
        return placesOf(build).some((place) => blocks(uses[place]));
      });
    let hasSaid = false;
    while (isBlocked()) {
      const wanted = await measure?.();
      if (!isBlocked(wanted)) return;
      if (!hasSaid) ctx.notice(`Waiting for another run in this checkout, which uses the build ${build.name}.`);
      hasSaid = true;
      while (isBlocked(wanted)) {
        await sleep(100);
        ctx.signal.throwIfAborted();
      }
    }
  }

  async isBehindOthers(): Promise<boolean> {
    const earlier = await (this.earlier ??= this.enter());
    return this.others().some((id) => earlier.includes(id));
  }

  /** Says that this run uses the build as it is now, until it leaves. A run that wants the same build may then go on. */
  use(build: Build, fingerprint: string): void {
    for (const place of placesOf(build)) this.uses[place] = fingerprint;
    this.publish();
  }

  leave(): void {
    this.earlier = undefined;
    this.uses = {};
    this.publish();
  }

  /** Keeps these builds in place, without wanting any other. Returns the function that lets them go. */
  hold(builds: [Build, string][]): () => void {
    const uses = Object.fromEntries(builds.flatMap(([build, print]) => placesOf(build).map((place) => [place, print])));
    this.holds.add(uses);
    this.publish();
    return () => void (this.holds.delete(uses) && this.publish());
  }

  private enter(): Promise<string[]> {
    return withLock(this.dir, { signal: this.ctx.signal }, async () => {
      const earlier = this.others();
      this.uses = Object.fromEntries([...this.plan.builds.values()].flatMap(placesOf).map((place) => [place, null]));
      this.publish();
      return earlier;
    });
  }

  private publish(): void {
    const uses = Object.assign({}, ...this.holds, this.uses) as Uses;
    if (!Object.keys(uses).length && !this.unwatch) return;
    const file = path.join(this.dir, this.id);
    if (Object.keys(uses).length) {
      this.unwatch ??= watch({ kind: 'path', path: file });
      return writeAtomically(file, JSON.stringify(uses));
    }
    fs.rmSync(file, { force: true });
    this.unwatch?.();
    this.unwatch = undefined;
  }

  private others(): string[] {
    const names = fs.existsSync(this.dir) ? fs.readdirSync(this.dir) : [];
    return names.filter((name) => name !== this.id && !name.endsWith('.tmp') && isLiveUser(name));
  }

  private get dir(): string {
    return path.join(stateDir(this.plan.root), 'builds', 'users');
  }
}
