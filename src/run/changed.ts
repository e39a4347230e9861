// The lanes that `--changed` selects.
import { HarnessError } from '../base/errors.js';
import type { Lane, Plan } from '../plan/types.js';
import { changedFiles } from '../workspace/files.js';

/** There is nothing to run, and rightly so. The command line takes it for a success. */
export class OnlyDocsChanged extends HarnessError {
  constructor() {
    super('usage', 'Only docs changed, so no lane runs.');
  }
}

/** Throws if no lane is affected. `tell` is given the reason for each selected lane. */
export async function changedLanes(
  plan: Plan,
  lanes: Lane[],
  ref: string | true,
  tell?: (message: string) => void,
): Promise<Lane[]> {
  // Loaded late, because these modules bring a JavaScript parser.
  const [{ affectedLanes, areOnlyDocs }, { Tree }, changed] = await Promise.all([
    import('../workspace/affects.js'),
    import('../workspace/tree.js'),
    changedFiles(plan.root, ref),
  ]);
  const tree = (await Tree.read(plan)).including(changed);
  if (areOnlyDocs(tree, changed)) throw new OnlyDocsChanged();
  const affected = affectedLanes(tree, lanes, changed);
  for (const [{ name }, why] of affected) tell?.(`--changed selects ${name}: ${why}.`);
  if (affected.size) return [...affected.keys()];
  const why = changed.length ? 'no change affects a selected lane' : 'nothing has changed';
  throw new HarnessError('usage', `No test matches --changed: ${why}.`);
}
