// The variables that go into a cache key, as far as the repository's files decide that.
import type { Env } from '../base/context.js';
import { countedVariables, mayBeTheRunners, type Reader } from '../base/variables.js';
import { filesMentioning, isUnmentioned } from './git.js';

/** Variables that do not count by themselves, and that code may well act on: the CI event's, and test switches. */
const MAY_BE_READ =
  /^(GITHUB_(SHA|REF\w*|(HEAD|BASE)_REF|EVENT_NAME|(TRIGGERING_)?ACTOR|RUN_\w+|JOB|WORKFLOW)|PW_\w+|PLAYWRIGHT_(?!BROWSERS_PATH|DOWNLOAD_)\w+)$/;
const NEVER_RUN = /(^|\/)\.github\/|\.mdx?$/;

/**
 * Those of `countedVariables`, less the ones that GitHub's runner has gained since. A variable with one of the
 * runner's prefixes is the project's only if some file of the repository sets or reads it. One such as `GITHUB_SHA`
 * counts if a file mentions it for which `isLoaded` holds; that takes paths from `root`.
 */
export async function keyVariables(
  root: string,
  env: Env,
  reader: Reader,
  named: string[] = [],
  isLoaded: (file: string) => boolean = () => false,
): Promise<Env> {
  const usual = countedVariables(env, reader, named);
  const uncounted = Object.keys(env).filter((name) => MAY_BE_READ.test(name) && !(name in usual));
  const mentions = uncounted.length ? await filesMentioning(root, uncounted) : [];
  const read =
    mentions?.flatMap(({ file, word }) => (!NEVER_RUN.test(file) && isLoaded(file) ? word : [])) ?? uncounted;
  const always = [...named, ...read];
  const counted = countedVariables(env, reader, always);
  for (const name of Object.keys(counted)) {
    if (mayBeTheRunners(name) && !always.includes(name) && (await isUnmentioned(root, [name]))) delete counted[name];
  }
  return counted;
}
