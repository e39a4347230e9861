// How commands in a summary or a log call the harness. They are pasted on a laptop, in a clone of the repository.
import { shellQuote } from '../base/text.js';
import type { Invocation } from '../record/reproduce.js';
import { invocationAt } from '../render/invocation.js';
import { workspace } from './event.js';

/** A project that uses only the actions has no package to call, so npx fetches the copy that this job ran. */
function actionsCopy(): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_SERVER_URL: server } = process.env;
  if (!repository || !ref) return 'npx --no e2e-harness';
  const source = !server || server === 'https://github.com' ? `github:${repository}` : `git+${server}/${repository}`;
  return `npx --yes --allow-git=all ${shellQuote(`${source}#${ref}`)}`;
}

export function invocationForClone(folder: string, file?: string, profile?: string): Invocation {
  return invocationAt({ cwd: folder, file }, { cwd: workspace(), fallback: actionsCopy(), profile });
}
