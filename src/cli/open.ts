// Opens the argument RUN, which is an id, a folder or an artifact.
import path from 'node:path';
import { isInside } from '../base/files.js';
import { Scope } from '../base/scope.js';
import { locatePlan } from '../plan/locate.js';
import { planName } from '../plan/normalize.js';
import { type OpenedRun, openRun } from '../record/open.js';

/**
 * Opens RUN for as long as `work` lasts. `root` is the plan's folder, and `shownAs` becomes relative for a run inside
 * it.
 */
export async function withRun<T>(
  name: string | undefined,
  flags: { plan?: string },
  work: (run: OpenedRun, root: string) => Promise<T>,
): Promise<T> {
  const cwd = process.cwd();
  const { root, file } = locatePlan({ cwd, file: flags.plan });
  const isLatest = name === undefined || name === 'latest';
  const scope = new Scope();
  try {
    const run = await openRun(name, { root, cwd, plan: flags.plan || !isLatest ? planName(file) : undefined }, scope);
    const shownAs = isInside(root, run.shownAs) ? path.relative(cwd, run.shownAs) || '.' : run.shownAs;
    return await work({ ...run, shownAs }, root);
  } finally {
    await scope.close();
  }
}

/**
 * How a printed command names a run that was opened by `name`. A path is absolute, as the command may begin with `cd`.
 */
export function runNameOf({ isLocal, record }: OpenedRun, name = ''): string {
  return isLocal ? record.id : path.resolve(name);
}
