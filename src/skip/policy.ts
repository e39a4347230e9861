// When an earlier result may stand in for a run, and which lanes can leave one.
import { type Commit, repositoryRoot } from '../workspace/git.js';
import type { Lane } from '../plan/types.js';
import type { Session } from '../run/session.js';
import type { RunOptions } from '../run/types.js';

export function canBeSkipped({ plan, adHoc, env }: RunOptions, lane: Lane): boolean {
  // What a target, a device or a lasting database holds is in no file.
  const hasOutsideState = lane.target || lane.mobile || env.E2E_FIXED_DSN;
  return plan.skipUnchanged !== 'off' && !adHoc && !hasOutsideState;
}

export function mayReuse({ ctx }: Session, options: RunOptions, commit: Commit | undefined): boolean {
  if (options.defaultBranch ?? commit?.isDefaultBranch) return false;
  if (options.allowReuse !== undefined) return options.allowReuse;
  // Git did not answer, so this may be the default branch.
  if (!commit && repositoryRoot(options.plan.root)) return false;
  // The command line in CI, where a checkout often does not show whether this is the default branch.
  const event = ctx.env.GITHUB_EVENT_NAME;
  return event ? event === 'pull_request' : !ctx.ci || commit?.branch !== undefined;
}
