// The `doctor` command.
import { lanesOf } from '../plan/waves.js';
import type { Problem, RunRecord } from '../record/types.js';
import { Assigner } from './assign.js';
import { scrubProblems } from './evidence.js';
import { Preflight } from './preflight/preflight.js';
import { readRequest } from './request.js';
import { withSession } from './session.js';
import type { RunOptions } from './types.js';

export interface Diagnosis {
  ok: boolean;
  preflight: RunRecord['preflight'];
  /** Faults of the plan or the specs that came to light on the way. */
  problems: Problem[];
}

/** The preflight alone. It installs packages and fetches browsers as a run would, but builds and starts nothing. */
export async function diagnose(options: RunOptions): Promise<Diagnosis> {
  const request = await readRequest(options);
  return withSession(options, async (session) => {
    const assigner = new Assigner(session, request, { attended: false });
    const preflight = new Preflight(session);
    const found = await Promise.all(
      lanesOf(request.waves).map(async (lane) => {
        const [assignment] = await Promise.all([assigner.preview(lane), preflight.beforeStacks(lane)]);
        for (const finding of await preflight.lookAhead(assignment)) preflight.add(lane, finding);
        // A config may fail to load only because a variable is missing.
        return assignment.problems.filter(({ fault }) => fault === 'usage' || !preflight.blocked.has(lane.name));
      }),
    );
    session.ctx.signal.throwIfAborted();
    const problems = scrubProblems(found.flat(), session.ctx.secrets);
    return { ok: !preflight.blocked.size && !problems.length, preflight: preflight.findings, problems };
  });
}
