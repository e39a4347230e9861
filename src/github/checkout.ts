// The job's checkout: letting git read it, and checking that it holds the change under test.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readText } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { gitOrThrow, repositoryRoot } from '../workspace/git.js';
import { tempFolder, type Trigger } from './event.js';

/** A repository's top folder, and those of its submodules. */
function withSubmodules(top: string): string[] {
  const paths = [...readText(path.join(top, '.gitmodules')).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm)];
  const folders = paths.map(([, folder = '']) => path.join(top, folder)).filter((dir) => dir.startsWith(`${top}/`));
  return [top, ...folders.flatMap(withSubmodules)];
}

/**
 * In a container job the checkout belongs to the runner's user, and git refuses it. This has git trust that one
 * checkout, for this step and the commands that it starts. It takes a file, since git before 2.38 reads
 * `safe.directory` from nowhere else.
 */
export function trustCheckout(cwd: string): void {
  const top = repositoryRoot(cwd);
  if (!top || [top, path.join(top, '.git')].every((dir) => fs.statSync(dir).uid === process.getuid?.())) return;
  const { GIT_CONFIG_GLOBAL: named, XDG_CONFIG_HOME: configs = path.join(os.homedir(), '.config') } = process.env;
  const usual = named ? [named] : [path.join(configs, 'git/config'), path.join(os.homedir(), '.gitconfig')];
  const lines = [
    ...usual.map((file) => `[include] path = ${JSON.stringify(file)}`),
    ...withSubmodules(top).map((dir) => `[safe] directory = ${JSON.stringify(dir)}`),
  ];
  const file = path.join(tempFolder(), 'e2e-harness.gitconfig');
  fs.writeFileSync(file, `${lines.join('\n')}\n`);
  process.env.GIT_CONFIG_GLOBAL = file;
}

/**
 * On pull_request_target the usual checkout is the base branch. Only the pull request's head, or a merge of it, passes.
 */
export async function refuseBaseBranch(cwd: string, { event, pullRequest }: Trigger): Promise<void> {
  if (event !== 'pull_request_target') return;
  const head = (await gitOrThrow(cwd, 'rev-parse', 'HEAD')).trim();
  // A shallow clone hides a commit's parents from every other command.
  const [headers = ''] = (await gitOrThrow(cwd, 'cat-file', 'commit', 'HEAD')).split('\n\n');
  const parents = [...headers.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
  if (pullRequest && [head, ...parents].includes(pullRequest.head)) return;
  throw new HarnessError('usage', 'On pull_request_target the checkout is the base branch, not the pull request.', {
    fix: 'Trigger the workflow with pull_request.',
  });
}
