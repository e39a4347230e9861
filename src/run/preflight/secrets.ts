// Whether a lane's declared secrets have values. The project may give one itself, even as late as in a setup project.
import type { Context, Env, Finding } from '../../base/context.js';
import type { Lane } from '../../plan/types.js';
import type { Problem } from '../../record/types.js';
import { git, repositoryRoot } from '../../workspace/git.js';

const SOURCES = ['*.js', '*.ts', '*.[cm][jt]s', ':!*node_modules/*'];

/** `loadConfig` lets the Playwright config set its variables. It is called only if a secret is still missing. */
export async function secretFinding(
  ctx: Context,
  name: string,
  env: Env,
  loadConfig?: () => Promise<unknown>,
): Promise<Finding> {
  const finding = (seen: string, ok = true): Finding => ({
    name: `secret ${name}`,
    ok,
    seen: `${name} ${seen}`,
    fix: fixFor(name),
    verify: `test -n "$${name}"`,
  });
  if (env[name]) return finding('is set');
  if (loadConfig && !ctx.secrets.isProvided(name)) {
    const file = await fileThatSets(ctx.root, name);
    if (file) return finding(`is left to ${file}`);
    // A config that does not load is reported by whoever lists its tests.
    await loadConfig().catch(() => undefined);
  }
  return ctx.secrets.isProvided(name) ? finding('is set by the project') : finding('is not set', false);
}

/** For after a lane's tests: the secrets that were left to the project's code, which did not set them. */
export function secretsNeverSet({ secrets }: Context, lane: Lane, env: Env): Problem[] {
  return lane.secrets
    .filter((name) => !env[name] && !secrets.isProvided(name))
    .map((name) => ({
      fault: 'environment',
      message: `The secret ${name} is not set, and neither the config nor any setup set it.`,
      fix: fixFor(name),
      source: 'secrets',
    }));
}

function fixFor(name: string): string {
  return `Set ${name} in the environment or in a .env file; in CI, add it to the workflow's secret.`;
}

/** A source file that seems to assign the variable. This guess only lets the lane start; `secretsNeverSet` checks it. */
async function fileThatSets(root: string, name: string): Promise<string | undefined> {
  const assignment = String.raw`env(\.${name}|\[.${name}.\])[[:space:]]*(\?\?|\|\|)?=([^=>]|$)`;
  const search = ['grep', '--no-index', '--exclude-standard', '-lE', assignment, '--', ...SOURCES];
  return (await git(repositoryRoot(root) ?? root, ...search))?.split('\n')[0];
}
