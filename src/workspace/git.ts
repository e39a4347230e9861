// Asks git about the checkout: its top folder, its branches and commit, and where a word occurs.
import fs from 'node:fs';
import path from 'node:path';
import { childEnv } from '../base/env.js';
import { HarnessError } from '../base/errors.js';
import { ancestors } from '../base/files.js';
import { type CommandResult, runCommand } from '../base/process.js';

/** A git hook sets these for its own repository and index. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/;

export interface Commit {
  sha: string;
  /** Absent on a detached head. */
  branch?: string;
  dirty: boolean;
  isDefaultBranch: boolean;
}

/** The top folder of the repository around this one. */
export function repositoryRoot(dir: string): string | undefined {
  return ancestors(dir).find((folder) => fs.existsSync(path.join(folder, '.git')));
}

/** Git is told not to take the index's lock, so it never gets in the way of a person's own command. */
function runGit(cwd: string, args: string[]): Promise<CommandResult> {
  const env = Object.fromEntries(Object.entries(childEnv(process.env)).filter(([name]) => !REDIRECTING.test(name)));
  return runCommand({ command: ['git', '--no-optional-locks', ...args], cwd, env, timeoutMs: 120_000 });
}

/** What git printed, or nothing if it failed or is not installed. */
export async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  const result = await runGit(cwd, args);
  return result.ok ? result.stdout : undefined;
}

/** What git printed. For a guard, which must not take a failure for an empty answer. */
export async function gitOrThrow(cwd: string, ...args: string[]): Promise<string> {
  const { ok, stdout, stderr } = await runGit(cwd, args);
  if (ok) return stdout;
  throw new HarnessError('environment', `Git cannot read the checkout in ${cwd}.`, {
    log: stderr.split('\n').filter(Boolean),
    fix: 'Make `git status` work there. In a container job, the image needs git before the checkout.',
  });
}

/** Whether it is certain that no file in the repository has any of these words. */
export async function isUnmentioned(dir: string, words: string[]): Promise<boolean> {
  return (await runGit(dir, ['grep', '-qF', '--untracked', words.join('\n'), '--', ':/'])).code === 1;
}

/** Each place where one of these words stands, by its path from `dir`. Nothing if git cannot tell. */
export async function filesMentioning(
  dir: string,
  words: string[],
): Promise<{ file: string; word: string }[] | undefined> {
  const plain = ['--no-full-name', '--no-line-number', '--no-column', '--no-color'];
  const { code, stdout } = await runGit(dir, ['grep', '-IowzF', ...plain, '--untracked', words.join('\n'), '--', ':/']);
  if (code !== 0 && code !== 1) return undefined;
  return [...stdout.matchAll(/([^\0]+)\0(\w+)\n/g)].map(([, file = '', word = '']) => ({ file, word }));
}

/** The items of git's `-z` output. */
export function records(output = ''): string[] {
  return output.split('\0').slice(0, -1);
}

/** The remote's default branch, such as `origin/main`; without a remote, the local `main` or `master`. */
export async function defaultBranch(root: string): Promise<string | undefined> {
  const remote = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);
  const candidates = [...remote, 'refs/heads/main', 'refs/heads/master'];
  const output = await git(root, 'for-each-ref', '--format=%(refname) %(symref)', ...candidates);
  const refs = (output ?? '').split('\n').map((line) => line.split(' '));
  const [name, target] = candidates.map((ref) => refs.find(([found]) => found === ref)).find(Boolean) ?? [];
  return (target || name)?.replace(/^refs\/(heads|remotes)\//, '');
}

/** Nothing outside a repository, or before its first commit. */
export async function describeCommit(root: string): Promise<Commit | undefined> {
  if (!repositoryRoot(root)) return undefined;
  const [status, main] = await Promise.all([
    git(root, 'status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=normal', '-z'),
    defaultBranch(root),
  ]);
  const lines = records(status);
  const header = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2];
  const [sha, head] = [header('oid'), header('head')];
  if (!sha || sha === '(initial)') return undefined;
  const branch = head === '(detached)' ? undefined : head;
  return {
    sha,
    branch,
    dirty: lines.some((line) => !line.startsWith('# ') && !/^\? (.*\/)?\.e2e-harness[-/]/.test(line)),
    isDefaultBranch: branch !== undefined && branch === main?.replace(/^origin\//, ''),
  };
}
