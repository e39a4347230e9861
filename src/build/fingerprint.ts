// Fingerprints a command and its inputs. The parts are kept one by one, so that a miss can say which changed.
import path from 'node:path';
import type { Context, Env } from '../base/context.js';
import { hashFile, lstat } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { describeExit, runCommand } from '../base/process.js';
import { sha256, someOf } from '../base/text.js';
import { producersOf } from '../plan/builds.js';
import type { Plan } from '../plan/types.js';
import { hashInputs } from '../workspace/files.js';
import { walk } from '../workspace/snapshot.js';
import { isPatch } from './install-scripts.js';
import { detectPackageManager } from './package-manager.js';
import { buildFolders, isBuildInfo, ownSideFiles } from './side-files.js';

const KEY_TIMEOUT_MS = 2 * 60_000;

/** A command whose result follows from its inputs: a build, a migration, a service. */
export interface Recipe {
  name: string;
  run: string;
  cwd?: string;
  inputs?: string[];
  outputs?: string[];
  spared?: string[];
  caches?: string[];
  env: Env;
  key?: string;
  needs: string[];
  /** Leaves out the source files that git ignores, for a caller that watches them itself. */
  withoutIgnoredSources?: boolean;
}

export interface Fingerprint {
  digest: string;
  /** A digest for each thing that counts, by its name in a message. */
  parts: Map<string, string>;
}

/** The parts of a fingerprint that the caller supplies. */
interface GivenParts {
  /** The fingerprints of the needed builds. */
  builds: [string, string][];
  /** What `key` printed. */
  key: string;
  /** The digests of the programs that the command runs, by their names in a message. */
  programs?: [string, string][];
  /** Files that are no inputs, and files that are, whatever `inputs` says. */
  without?: string[];
  also?: string[];
}

export async function takeFingerprint(plan: Plan, recipe: Recipe, known: GivenParts): Promise<Fingerprint> {
  const { cwd = plan.root, inputs, outputs = [] } = recipe;
  const allOutputs = buildFolders(plan);
  const notDocs = plan.docs.map((glob) => (glob.startsWith('!') ? glob.slice(1) : `!${glob}`));
  const { hashes, unmatched } = await hashInputs(plan.root, inputs ?? notDocs, {
    without: [...outputs, ...(known.without ?? [])],
    // A tracked file among another build's outputs may be written by hand, and that build's fingerprint does not cover it.
    withoutUntracked: allOutputs,
    fromAll: !inputs,
    ignoredSourcesBut: recipe.withoutIgnoredSources
      ? undefined
      : [...allOutputs, ...(await ownSideFiles(plan, plan.builds.values()))],
  });
  const missing = inputs && unmatched.filter((glob) => !producersOf(plan, glob).length);
  if (missing?.length) {
    throw new HarnessError('usage', `The inputs of ${recipe.name} match no file: ${missing.join(', ')}.`, {
      fix: "Inputs are relative to the plan's folder. Correct the pattern, or remove it.",
      source: recipe.name,
    });
  }
  const lockfiles = [plan.root, cwd].flatMap((dir) => detectPackageManager(dir)?.lockfile ?? []);
  const patches = lockfiles.flatMap((file) =>
    walk(path.dirname(file), 'patches').map((patch) => path.join(file, '..', patch)),
  );
  for (const file of hashes.keys()) if (isBuildInfo(file)) hashes.delete(file);
  const isOutput = (file: string): boolean => allOutputs.includes(path.relative(plan.root, file));
  for (const file of new Set([
    ...lockfiles,
    ...patches.filter(isPatch).sort(),
    ...(known.also ?? []).filter((also) => !isOutput(also)),
  ])) {
    hashes.set(path.relative(plan.root, file), await hashFile(file, lstat(file)?.size ?? 0));
  }
  const facts: [string, unknown][] = [
    ['the command', [recipe.run, path.relative(plan.root, cwd)]],
    ['the outputs', [outputs, recipe.spared, recipe.caches]],
    ['the platform', [process.platform, process.arch]],
    ['the key', known.key],
    ...(known.programs ?? []),
    ...Object.entries(recipe.env)
      .sort()
      .map(([name, value]): [string, unknown] => [`$${name}`, value]),
    ...known.builds.map(([name, digest]): [string, unknown] => [`the build ${name}`, digest]),
  ];
  // The space keeps a fact apart from a file of the same name.
  const parts = new Map([
    ...facts.map(([name, value]) => [` ${name}`, sha256(JSON.stringify(value))] as const),
    ...hashes,
  ]);
  let text = '';
  for (const [name, digest] of parts) text += `${name}\0${digest}\0`;
  return { digest: sha256(text), parts };
}

export async function readKey(ctx: Context, recipe: Recipe, env: Env): Promise<string> {
  if (!recipe.key) return '';
  const cwd = recipe.cwd ?? ctx.root;
  const result = await runCommand({ command: recipe.key, cwd, env, signal: ctx.signal, timeoutMs: KEY_TIMEOUT_MS });
  // Some tools, such as `java -version`, answer on stderr alone.
  if (result.ok) return result.stdout || result.stderr;
  const outcome = result.timedOut ? 'did not finish within 2m' : describeExit(result);
  throw new HarnessError('environment', `The key command of ${recipe.name} ${outcome}.`, {
    fix: `Check that this works here: ${recipe.key}`,
    log: ctx.secrets.scrub(result.stderr).trimEnd().split('\n').slice(-20),
    source: recipe.name,
  });
}

/** The names of the parts that differ. */
export function changedParts(before: Fingerprint, after: Fingerprint): string[] {
  return differingKeys(Object.fromEntries(before.parts), Object.fromEntries(after.parts)).map((name) =>
    name.trimStart(),
  );
}

/** Six characters of each part's digest: enough to name what changed, and too few to work a value back from. */
export function summarize({ parts }: Fingerprint): Record<string, string> {
  return Object.fromEntries([...parts].map(([name, digest]) => [name, digest.slice(3, 4) + digest.slice(-5)]));
}

export function describeChange(before: Record<string, string>, after: Record<string, string>): string {
  return someOf(differingKeys(before, after).map((name) => name.trimStart()));
}

export function differingKeys(before: Record<string, string>, after: Record<string, string>): string[] {
  return Object.keys({ ...after, ...before }).filter((name) => before[name] !== after[name]);
}
