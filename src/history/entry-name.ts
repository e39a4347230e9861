// Names the cache entries in which runs leave something for later runs.
import path from 'node:path';
import type { Context } from '../base/context.js';
import { sha256 } from '../base/text.js';
import type { Plan } from '../plan/types.js';
import { repositoryRoot } from '../workspace/git.js';

export type Store = Pick<Context, 'store' | 'ci'>;

/** Each plan has its own entries. In CI a plan is known by its path in the repository, since checkouts move. */
export function entryName({ ci }: Store, plan: Plan, ...parts: (string | number)[]): string {
  const place = ci ? path.relative(repositoryRoot(plan.root) ?? plan.root, plan.root) : plan.root;
  return `${parts[0]}-${sha256(JSON.stringify([place, plan.name, ...parts])).slice(0, 16)}`;
}
