// How the person who reads a message would call the program.
import fs from 'node:fs';
import path from 'node:path';
import { packageFile } from '../base/assets.js';
import { readJson } from '../base/disk.js';
import { ancestors, findProgram, isInside } from '../base/files.js';
import { shellQuote } from '../base/text.js';
import { binCommand, dependenciesOf, detectPackageManager, type Manifest } from '../build/package-manager.js';
import { locatePlan, PLAN_FILE, type PlanLocation } from '../plan/locate.js';
import type { Invocation } from '../record/reproduce.js';
import { repositoryRoot } from '../workspace/git.js';

interface Reader {
  /** The folder that the reader's shell is in. */
  cwd: string;
  /** How to call the harness if the project does not depend on it. Default: the copy that is running. */
  fallback?: string;
}

/** For a plan in `root`, as a record describes it. */
export function invocationOf(root: string, plan: { file?: string; profile?: string }, reader: Reader): Invocation {
  const file = plan.file && path.resolve(root, plan.file);
  const top = repositoryRoot(root);
  // Without a plan, the folder itself is the project. Yarn runs a program only in the package that depends on it.
  const home = (file ? ancestors(root) : [root]).find((dir) => (!top || isInside(top, dir)) && dependsOnHarness(dir));
  const program = home ? binCommand(detectPackageManager(home), 'e2e-harness') : (reader.fallback ?? thisCopy());
  const folder = path.relative(fs.realpathSync(reader.cwd), home ?? root).replace(/^-/, './-');
  const named = file && path.relative(home ?? root, file);
  return {
    program: folder ? `cd ${shellQuote(folder)} && ${program}` : program,
    plan: named === PLAN_FILE ? undefined : named,
    profile: plan.profile,
  };
}

/**
 * For the plan that a command was given. Never throws, since the error about a missing plan needs an invocation too.
 */
export function invocationAt(
  location: PlanLocation,
  { profile, ...reader }: Partial<Reader> & { profile?: string } = {},
): Invocation {
  try {
    const { root, file } = locatePlan(location);
    return invocationOf(root, { file, profile }, { cwd: location.cwd, ...reader });
  } catch {
    return { program: reader.fallback ?? thisCopy() };
  }
}

function dependsOnHarness(dir: string): boolean {
  return dependenciesOf(readJson<Manifest>(path.join(dir, 'package.json'))).some(([name]) => name === 'e2e-harness');
}

function thisCopy(): string {
  const bin = packageFile('bin', 'e2e-harness.js');
  // A package manager adds these folders only for the command that it runs.
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((dir) => !dir.includes('node_modules'));
  const onPath = findProgram('e2e-harness', {}, folders);
  return onPath && fs.realpathSync(onPath) === bin ? 'e2e-harness' : `node ${shellQuote(bin)}`;
}
