// Whether a pull request changes only the files that the plan calls `docs`.
import path from 'node:path';
import { git, records } from '../workspace/git.js';
import { areOnlyDocs } from '../workspace/affects.js';
import { Tree } from '../workspace/tree.js';
import type { Plan } from '../plan/types.js';
import type { Trigger } from './event.js';

/**
 * A pull request is checked out as a merge commit, whose difference from its first parent is all that merging would
 * change. Unlike the API's list, that has no size limit and needs no permission. Any other checkout gives no answer.
 */
async function changedFiles(root: string, { event, sha, pullRequest }: Trigger): Promise<string[]> {
  if (event !== 'pull_request') return [];
  const answer = await git(root, 'rev-parse', '--show-toplevel', 'HEAD', 'HEAD^@');
  const [top = '', merge, base, head] = answer?.split('\n') ?? [];
  if (!base || merge !== sha || head !== pullRequest?.head) return [];
  const names = await git(top, 'diff', '--name-only', '--no-renames', '--ignore-submodules=none', '-z', base, 'HEAD');
  return records(names).map((name) => path.relative(root, path.join(top, name)));
}

export async function changesOnlyDocs(plan: Plan, trigger: Trigger): Promise<boolean> {
  if (!plan.docs.length) return false;
  const files = await changedFiles(plan.root, trigger);
  return files.length > 0 && areOnlyDocs((await Tree.read(plan)).including(files), files);
}
