// Which files can affect a lane or a part of a stack, and why. `--changed`, `docs`, `skip-unchanged` and `reuse` all
// ask here. A file counts unless there is a reason to leave it out, and what imports it overrules every such reason.
import path from 'node:path';
import { isUnder, lstat } from '../base/disk.js';
import { matcher } from '../plan/globs.js';
import { nodeNames, stackNodes } from '../plan/graph.js';
import { looksLikeSpec } from '../plan/specs.js';
import type { Lane, Plan } from '../plan/types.js';
import { type Command, commandsOfLane, commandsOfNode, isScriptOrConfig, wordsAsPaths } from './commands.js';
import type { Reach } from './imports.js';
import { guessLayout, type Layout, mayTake } from './layout.js';
import { isCode } from './syntax.js';
import { inputsOfNodes, type Tree } from './tree.js';

const INFRASTRUCTURE =
  /(^|\/)(\.github\/(workflows|actions)\/|(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|go\.sum|e2e-harness[^/]*\.ya?ml|playwright[^/]*\.config\.[cm]?[jt]s)$)/;
const ANY_FILE = "in nobody's inputs";

/** Gives the reason why a file counts, or undefined if it does not. Paths are relative to the plan's folder. */
export type Explainer = (file: string) => string | undefined;
type Filter = (file: string) => boolean;

/** The lanes that these changes can affect, each with its first reason: "web/price.ts, imported by e2e/a.spec.ts". */
export function affectedLanes(tree: Tree, lanes: Lane[], changed: string[]): Map<Lane, string> {
  const affected = new Map<Lane, string>();
  const layouts = new Map<unknown, Layout>();
  // Git names a submodule, and not the files in it.
  const folders = changed.filter((file) => !tree.hashes.get(file) && lstat(path.join(tree.plan.root, file)));
  const files = [...changed, ...[...tree.hashes.keys()].filter((file) => folders.some((dir) => isUnder(dir, file)))];
  for (const lane of lanes) {
    const kind = lane.command ? 'command' : lane.config;
    const layout = layouts.get(kind) ?? guessLayout(tree, lane);
    layouts.set(kind, layout);
    const own = new Set(Object.keys(layout.specs).filter(mayTake(tree.plan, lane)));
    const [shared, ofSpecs] = [affectsAllTests(tree, lane, layout), lazily(() => tree.imports.ofTests(own))];
    const why: Explainer = (file) => (own.has(file) ? 'its spec' : (shared(file) ?? ofSpecs(file)));
    const file = files.find(why);
    if (file) affected.set(lane, `${file}, ${why(file)}`);
  }
  return affected;
}

/** Whether something changed and all of it is `docs` that no lane reads. */
export function areOnlyDocs(tree: Tree, changed: string[]): boolean {
  const { plan } = tree;
  if (!changed.length || !changed.every(isDocs(plan))) return false;
  return !affectedLanes(tree, [...plan.lanes.values()], changed).size;
}

/** What counts for every test of a lane. Each spec file adds itself and `tree.imports.ofTests` of it. */
export function affectsAllTests(tree: Tree, lane: Lane, layout: Layout): Explainer {
  const { plan, imports } = tree;
  const nodes = stackNodes(plan, lane);
  const readsAll = nodes.find((node) => plan.builds.has(node) && !plan.builds.get(node)?.inputs);
  const migratesAll =
    nodes.includes('database') && (plan.database?.migrate ?? plan.database?.seed) && !plan.database?.inputs;
  const narrows = lane.inputs && !readsAll && !migratesAll;
  const commands = commandsOfLane(plan, lane);
  const named = namedBy(tree, inputsOfLane(plan, lane), commands, !!narrows);
  const config = lane.config && !lane.command ? [path.relative(plan.root, lane.config)] : [];
  const loaded = lazily(() => imports.ofTests([...config, ...layout.setup]), 'its config or set-up');
  const readsSpecs = readsAll ?? (lane.command && (!lane.inputs || runsPlaywright(plan, lane.command)) && lane.name);
  const [docs, infrastructure, besideTests] = [isDocs(plan), isInfrastructure(plan), isBesideTests(layout)];
  const ofOthers = narrows ? isClaimed(plan) : () => false;
  const byItself: Explainer = (file) => {
    if (Object.hasOwn(layout.specs, file)) return readsSpecs ? `which ${readsSpecs} may read` : undefined;
    if (infrastructure(file)) return 'which decides how every lane runs';
    if (besideTests(file)) return 'a snapshot or a test';
    if (docs(file) || ofOthers(file)) return undefined;
    return narrows ? ANY_FILE : 'and the lane or its stack has no inputs';
  };
  return (file) => named.directly(file) ?? byItself(file) ?? loaded(file) ?? named.byImport(file);
}

/** Whether a file's code runs for a lane: its config, any spec, its commands' scripts, and what those import. */
export function isLoadedBy(tree: Tree, lane: Lane): Filter {
  const { plan, imports, hashes } = tree;
  const isOfCommand = isScriptOrConfig(plan.root, commandsOfLane(plan, lane));
  const ofTests = lazily(() => {
    const { specs, setup } = guessLayout(tree, lane);
    const config = lane.config ? [path.relative(plan.root, lane.config)] : [];
    return imports.ofTests([...config, ...setup, ...Object.keys(specs)]);
  });
  const ofCommands = lazily(() => imports.ofApp([...hashes.keys()].filter(isOfCommand)));
  return (file) => (ofTests(file) ?? ofCommands(file)) !== undefined;
}

/** What a running service or database was made from, besides its builds. Any other name stands for a `webServer`. */
export function affectsNode(tree: Tree, node: string): Explainer {
  const { plan, imports } = tree;
  const inputs = inputsOfNodes(plan, [node]);
  const narrows = inputs.length > 0 || runsOnlyBuilt(tree, node);
  const named = namedBy(tree, inputs, commandsOfNode(plan, node), narrows);
  const [docs, ofOthers] = [isDocs(plan), narrows ? isClaimed(plan) : () => false];
  const isTest: Filter = (file) => looksLikeSpec(file) && (!tree.hashes.get(file) || imports.usesPlaywright(file));
  const isSnapshot: Filter = (file) => {
    const spec = /^(.*)-snapshots\//.exec(file)?.[1] ?? '';
    return isCode(spec) && tree.hashes.has(spec) && imports.usesPlaywright(spec);
  };
  const byItself: Filter = (file) =>
    !inputs.length && !docs(file) && !ofOthers(file) && !isTest(file) && !isSnapshot(file) && !tree.isResult(file);
  return (file) => named.directly(file) ?? (byItself(file) ? ANY_FILE : named.byImport(file));
}

/** Whether a service's command names an output of its builds and no source file, so other nodes' sources cannot affect it. */
export function runsOnlyBuilt({ plan, hashes }: Tree, node: string): boolean {
  const outputs = plan.services.get(node)?.needs.flatMap((need) => plan.builds.get(need)?.outputs ?? []) ?? [];
  const isBuilt: Filter = (word) => outputs.some((output) => isUnder(output, word));
  const isSource: Filter = (word) => !isBuilt(word) && [...hashes.keys()].some((file) => isUnder(word, file));
  const words = wordsAsPaths(plan.root, commandsOfNode(plan, node));
  return words.some(isBuilt) && !words.some(isSource);
}

/** What `inputs` and commands name. The imports of all `inputs` are followed only where those leave files out. */
function namedBy(
  tree: Tree,
  lists: string[][],
  commands: Command[],
  narrows: boolean,
): Record<'directly' | 'byImport', Explainer> {
  const { plan, hashes } = tree;
  const [isInput, words] = [anyOf(plan, lists), new Set(wordsAsPaths(plan.root, commands))];
  const isStart: Filter = (file) => words.has(file) || (narrows && isInput(file));
  return {
    directly: (file) => (isInput(file) ? 'in its inputs' : words.has(file) ? 'named by a command' : undefined),
    byImport: lazily(() => tree.imports.ofApp([...hashes.keys()].filter(isStart))),
  };
}

/** No file is parsed until an answer depends on it. `asStart` is said of the files that the search starts from. */
function lazily(search: () => Reach, asStart = 'in its inputs'): Explainer {
  let reach: Reach | undefined;
  return (file) => {
    const how = (reach ??= search()).get(file);
    return how === '' ? asStart : how;
  };
}

function runsPlaywright(plan: Plan, command: Command): boolean {
  return wordsAsPaths(plan.root, [command]).some((word) => path.basename(word).includes('playwright'));
}

function inputsOfLane(plan: Plan, lane: Lane): string[][] {
  return [...(lane.inputs ? [lane.inputs] : []), ...inputsOfNodes(plan, stackNodes(plan, lane))];
}

function anyOf(plan: Plan, lists: string[][]): Filter {
  const matchers = lists.map((patterns) => matcher(plan.root, patterns));
  return (file) => matchers.some((matches) => matches(file));
}

/** Files that a lane claims: those in its `inputs`, and helpers among its `specs`. An on-demand lane claims none. */
function isClaimed(plan: Plan): Filter {
  const lanes = [...plan.lanes.values()].filter(({ onDemand }) => !onDemand);
  const isInput = anyOf(plan, [...new Set(lanes.flatMap((lane) => inputsOfLane(plan, lane)))]);
  const amongSpecs = anyOf(
    plan,
    lanes.flatMap(({ specs }) => (Array.isArray(specs) ? [specs] : [])),
  );
  return (file) => isInput(file) || (isCode(file) && amongSpecs(file));
}

/** The plan, workflows, lockfiles and Playwright configs. */
function isInfrastructure(plan: Plan): Filter {
  const own = [plan.file, ...[...plan.lanes.values()].map((lane) => lane.config)];
  const files = new Set(own.flatMap((file) => (file ? path.relative(plan.root, file) : [])));
  return (file) => files.has(file) || INFRASTRUCTURE.test(file);
}

/** Files that match `docs` and are not also infrastructure, a spec or a named input. */
function isDocs(plan: Plan): Filter {
  const [docs, infrastructure] = [matcher(plan.root, plan.docs), isInfrastructure(plan)];
  const ofLanes = [...plan.lanes.values()].flatMap(({ inputs, specs }) => [inputs, specs].filter(Array.isArray));
  const named = anyOf(plan, [...ofLanes, ...inputsOfNodes(plan, nodeNames(plan))]);
  return (file) => docs(file) && !infrastructure(file) && !looksLikeSpec(file) && !named(file);
}

/** Snapshots, and files that Playwright might take for tests. Neither `docs` nor `inputs` can leave these out. */
function isBesideTests({ specs, setup, testDirs }: Layout): Filter {
  const names = new Set([...Object.keys(specs), ...setup].map((file) => path.posix.basename(file)));
  const endingOf = (name: string): string => name.replace(/^.*?(?=(\.[^.]+){1,2}$)/, '');
  const endings = new Set([...names].map(endingOf));
  return (file) => {
    const folders = file.split('/');
    const name = folders.pop() ?? '';
    const mayBeTest =
      testDirs.some((dir) => isUnder(dir, file)) && (looksLikeSpec(name) || endings.has(endingOf(name)));
    return mayBeTest || folders.some((folder) => names.has(folder.replace(/-snapshots$/, '')));
  };
}
