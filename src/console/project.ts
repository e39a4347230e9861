import path from 'node:path';
import { readDocument } from '../plan/document.js';
import { loadPlan, readPlan } from '../plan/load.js';
import { locatePlan, type PlanLocation } from '../plan/locate.js';
import { normalize } from '../plan/normalize.js';
import type { Plan } from '../plan/types.js';
import type { Invocation } from '../record/reproduce.js';
import type { RunRecord } from '../record/types.js';
import { invocationAt, invocationOf } from '../render/invocation.js';
import type { SessionOptions } from '../run/types.js';

/** The project that the console was started in. Its plan is read anew each time, since it may be edited meanwhile. */
export class Project {
  readonly root: string;
  readonly name: string;

  constructor(
    private readonly location: PlanLocation,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.root = locatePlan(location).root;
    this.name = path.basename(this.root);
  }

  /** For the terminal that the console was started in. A record may come from another plan of the folder. */
  invocation(plan?: RunRecord['plan']): Invocation {
    return plan ? invocationOf(this.root, plan, this.location) : invocationAt(this.location);
  }

  /** Throws if the plan is wrong. */
  session(profile?: string): SessionOptions {
    return { plan: loadPlan(this.location, { profile }), env: this.env };
  }

  /** A plan that is wrong, as with a spec in no lane, still has tests to show. */
  sessionToList(): { session: SessionOptions; error?: unknown } {
    try {
      return { session: this.session() };
    } catch (error) {
      return { session: { plan: readPlan(this.location).plan, env: this.env }, error };
    }
  }

  /** The plan without validation, which a spec in no lane would fail. Absent when there is nothing to run. */
  draft(): Plan | undefined {
    try {
      const { root, file } = locatePlan(this.location);
      const plan = normalize(file ? readDocument(file, file).source : {}, root, file);
      return file || plan.playwright.config ? plan : undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether there is a plan, right or wrong, or a Playwright config. */
  exists(): boolean {
    return Boolean(locatePlan(this.location).file ?? this.draft());
  }

  /** The lanes of the project's plan, if that plan has this name. */
  lanesOf(planName?: string): string[] {
    const plan = this.draft();
    return plan && plan.name === planName ? [...plan.lanes.keys()] : [];
  }
}
