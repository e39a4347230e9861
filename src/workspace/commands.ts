// The commands of a plan's nodes and lanes, and the paths that their words name.
import path from 'node:path';
import { isUnder, readJson } from '../base/disk.js';
import { matcher } from '../plan/globs.js';
import { pathsNamed, stackNodes } from '../plan/graph.js';
import { looksLikeSpec } from '../plan/specs.js';
import type { Lane, Plan } from '../plan/types.js';

const TOOL_CONFIG = /^(package\.json|Makefile|(?!playwright|vitest|jest).*\.config\.[cm]?[jt]s)$/;

export interface Command {
  run: string;
  cwd: string;
}

export function commandsOfNode(plan: Plan, node: string): Command[] {
  const { database } = plan;
  if (node === 'database' && database) {
    return [database.migrate, database.seed].flatMap((run) => (run ? { run, cwd: database.cwd } : []));
  }
  const one = plan.builds.get(node) ?? plan.services.get(node);
  return one ? [one] : [];
}

export function commandsOfLane(plan: Plan, lane: Lane): Command[] {
  const ofStack = stackNodes(plan, lane).flatMap((node) => commandsOfNode(plan, node));
  return lane.command ? [...ofStack, lane.command] : ofStack;
}

/** Whether a command of the node names this path, or something in it. */
export function namesPath(plan: Plan, node: string, place: string): boolean {
  return wordsAsPaths(plan.root, commandsOfNode(plan, node)).some((word) => isUnder(place, word));
}

/** Whether these commands may load a file as their script or configuration, whatever their `inputs` say. */
export function isScriptOrConfig(root: string, commands: Command[]): (file: string) => boolean {
  const words = new Set(wordsAsPaths(root, commands));
  const folders = new Set(commands.map(({ cwd }) => cwd));
  return (file) =>
    words.has(file) || (TOOL_CONFIG.test(path.basename(file)) && folders.has(path.resolve(root, file, '..')));
}

/** Whether a build or migration may load a file: its script or configuration, or an input that is no test. */
export function mayLoad(plan: Plan, step: Command & { inputs?: string[] }): (file: string) => boolean {
  return (file) => {
    const isInput = !step.inputs || matcher(plan.root, step.inputs)(file);
    const isTest = looksLikeSpec(file) || path.basename(file).startsWith('playwright');
    return (isInput && !isTest) || isScriptOrConfig(plan.root, [step])(file);
  };
}

/** Each word as a path from `root`, with the words of the package scripts that a word names. */
export function wordsAsPaths(root: string, commands: Command[]): string[] {
  return commands.flatMap(({ run, cwd }) => {
    const { scripts } = readJson<{ scripts?: Record<string, unknown> }>(path.join(cwd, 'package.json')) ?? {};
    const words = new Set(pathsNamed(run, cwd));
    for (const word of words) {
      const name = path.relative(cwd, word);
      for (const script of [name, `pre${name}`, `post${name}`].map((key) => scripts?.[key])) {
        if (typeof script === 'string') for (const other of pathsNamed(script, cwd)) words.add(other);
      }
    }
    return [...words].map((word) => path.relative(root, word));
  });
}
