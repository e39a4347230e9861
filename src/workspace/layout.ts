// Guesses from a Playwright config's text which files are specs and which are set-up, for use before Playwright has
// been asked. In doubt a file is taken for set-up, which counts for every lane.
import path from 'node:path';
import picomatch from 'picomatch';
import { isUnder, readText } from '../base/disk.js';
import { matcher } from '../plan/globs.js';
import { looksLikeSpec, takesWholeFiles } from '../plan/specs.js';
import type { Lane, Plan } from '../plan/types.js';
import { textOf, UNKNOWN } from './references.js';
import { isCode, nameOf, type Node, nodesOf } from './syntax.js';
import type { Tree } from './tree.js';

/** Paths are relative to the plan's folder. */
export interface Layout {
  /** The spec files of all lanes, each with its digest. */
  specs: Record<string, string>;
  /** The files of setup and teardown projects. */
  setup: string[];
  testDirs: string[];
}

type Filter = (file: string) => boolean;

export function digestsOf(tree: Tree, files: string[]): Layout['specs'] {
  return Object.fromEntries(files.map((file) => [file, tree.hashes.get(file) ?? '']));
}

/** Whether the plan can give the lane a test of this spec file. */
export function mayTake(plan: Plan, lane: Lane): Filter {
  if (lane.command) return () => false;
  if (Array.isArray(lane.specs)) return matcher(plan.root, lane.specs);
  // The rest of an opt-in project includes the files that other lanes name.
  if (lane.specs === 'all' || lane.projects.length) return () => true;
  const taken = [...plan.lanes.values()]
    .filter((other) => !other.onDemand && other.config === lane.config && takesWholeFiles(other))
    .flatMap(({ specs }) => (Array.isArray(specs) ? matcher(plan.root, specs) : []));
  return (file) => !taken.some((takes) => takes(file));
}

/** For a command lane, the specs are those of every config. */
export function guessLayout(tree: Tree, lane: Lane): Layout {
  const { plan } = tree;
  const lanes = [...plan.lanes.values()].filter((one) => !one.command && (lane.command || one.config === lane.config));
  const files = [...tree.hashes.keys()].filter(isCode);
  const [specs, setup] = [new Set<string>(), new Set<string>()];
  for (const config of new Set(lanes.flatMap((one) => one.config ?? []))) {
    const { isTest, isSetup } = readConfig(tree, config);
    const takers = lanes.filter((one) => one.config === config).map((one) => mayTake(plan, one));
    for (const file of files) {
      if (isSetup(file)) setup.add(file);
      else if (isTest(file) && takers.some((takes) => takes(file))) specs.add(file);
    }
  }
  if (!lane.command) return { specs: digestsOf(tree, [...specs]), setup: [...setup], testDirs: [] };
  // The command may run unit tests, whose files are named alike.
  const ofPlaywright = [...specs, ...setup].filter((file) => looksLikeSpec(file) && tree.imports.usesPlaywright(file));
  return { specs: digestsOf(tree, ofPlaywright), setup: [], testDirs: [] };
}

/** Reads `testDir`, `testMatch` and the projects from the object literals of the config and of the files that it imports. */
function readConfig(tree: Tree, config: string): { isTest: Filter; isSetup: Filter } {
  const { root } = tree.plan;
  const sources = [...tree.imports.ofApp([path.relative(root, config)]).keys()].filter(isCode);
  const objects = sources
    .flatMap((file) => nodesOf(file, readText(path.resolve(root, file))) ?? [])
    .filter(({ type }) => type === 'ObjectExpression')
    .map(({ properties }) => new Map((properties as Node[]).map(({ key, value }) => [nameOf(key), value as Node])));
  const valuesOf = (key: string): Node[] => objects.flatMap((object) => itemsOf(object.get(key)));

  const dirOf = (node: Node): string => path.resolve(path.dirname(config), textOf(node));
  const within = (dirs: string[]): Filter =>
    dirs.some((dir) => dir.includes(UNKNOWN))
      ? () => true
      : (file) => dirs.some((dir) => isUnder(dir, path.resolve(root, file)));
  const matching = (patterns: Node[]): Filter => {
    const tests = patterns.map(patternOf);
    if (tests.includes(undefined)) return (file) => tree.imports.usesPlaywright(file);
    return (file) => tests.some((matches) => matches?.(path.resolve(root, file)));
  };
  const inReach = within([path.dirname(config), ...valuesOf('testDir').map(dirOf)]);
  const isMatched = matching(valuesOf('testMatch'));
  const isTest: Filter = (file) => inReach(file) && (looksLikeSpec(file) || isMatched(file));

  const isWrittenOut = valuesOf('testMatch').every(patternOf);
  const supporting = [...valuesOf('dependencies'), ...valuesOf('teardown')].map(textOf).flatMap((name) => {
    const projects = objects.filter((object) => object.get('name')?.value === name);
    if (!projects.length) return isTest;
    return projects.map((project): Filter => {
      const [dir, patterns] = [project.get('testDir'), itemsOf(project.get('testMatch'))];
      const [isIn, matches] = [dir ? within([dirOf(dir)]) : inReach, patterns.length ? matching(patterns) : isTest];
      return (file) => isIn(file) && matches(file);
    });
  });
  // With a computed `testMatch`, a file with another name than a spec's may be a helper, a spec or set-up.
  const isUnclear: Filter = (file) => !isWrittenOut && !looksLikeSpec(file) && isTest(file);
  return { isTest, isSetup: (file) => isUnclear(file) || supporting.some((takes) => takes(file)) };
}

function itemsOf(node: Node | undefined): Node[] {
  return node?.type === 'ArrayExpression' ? (node.elements as Node[]).filter(Boolean) : node ? [node] : [];
}

/** Tests an absolute path as Playwright does. Nothing for a pattern that is not written out. */
function patternOf(node: Node): Filter | undefined {
  if (node.type === 'RegExpLiteral') {
    return (file) => new RegExp(node.pattern as string, node.flags as string).test(file);
  }
  const glob = textOf(node);
  if (glob.includes(UNKNOWN)) return undefined;
  return picomatch(glob.startsWith('**/') ? glob : `**/${glob}`, { dot: true, nocase: true });
}
