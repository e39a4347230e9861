// Finds the builds, services and database of a running stack whose files have changed since they started.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { scanTree, stampOf } from '../base/disk.js';
import { sha256, someOf } from '../base/text.js';
import { dataCaches, sparedPaths } from '../build/compiler-caches.js';
import { namedVariables } from '../plan/expand.js';
import { matcher } from '../plan/globs.js';
import { commandOf, needsOf, variablesOf } from '../plan/graph.js';
import type { Plan } from '../plan/types.js';
import type { Session } from '../run/session.js';
import { affectsNode, runsOnlyBuilt } from '../workspace/affects.js';
import { namesPath } from '../workspace/commands.js';
import { isSource } from '../workspace/ignored-sources.js';
import { inputsOfNodes, Tree } from '../workspace/tree.js';
import type { HandBuilt, HandChange } from './hand-built.js';

/** The config's `webServer`, among a stack's nodes. No node can have this name. */
export const WEB_SERVER = "the config's webServer";

/** Any service may load such a file when it starts, whatever its `inputs` or its `dev` command watch. */
const ENV_FILE = /(^|\/)\.env[^/]*$/;

/** What a stack's nodes are made from, at one moment. */
export interface Sources {
  takenAt: number;
  tree: Tree;
  /** By node. The value is empty for a node that is no build and has no `inputs`. */
  fingerprints: Map<string, string>;
}

export async function readSources(session: Session, nodes: string[]): Promise<Sources> {
  const { plan, builds } = session;
  const takenAt = Date.now();
  const fingerprintOf = async (node: string): Promise<string> => {
    const [build, [inputs]] = [plan.builds.get(node), inputsOfNodes(plan, [node])];
    if (build) return builds.fingerprint(build);
    if (!inputs || !readsFilesOnce(session, node)) return '';
    return builds.fingerprint({ name: node, run: '', inputs, env: {}, needs: [], withoutIgnoredSources: true });
  };
  // A missing input of a build may yet come from the install or another build. If not, the build reports it.
  const orUnknown = (node: string): Promise<string> =>
    fingerprintOf(node).catch((error: unknown) => (plan.services.has(node) ? Promise.reject(error) : randomUUID()));
  const [tree, ...fingerprints] = await Promise.all([
    Tree.read(plan),
    ...nodes.map(async (node) => [node, await orUnknown(node)] as const),
  ]);
  return { takenAt, tree, fingerprints: new Map(fingerprints) };
}

/** The nodes whose files have changed, each with the reason. */
export async function staleNodes(
  session: Session,
  before: Sources,
  now: Sources,
  handBuilt: HandBuilt,
): Promise<Map<string, string>> {
  const changed = before.tree.differencesTo(now.tree);
  const tree = now.tree.including(changed);
  const rebuilt = await handBuilt.changes(now.tree);
  const filesOf = (node: string): string[] => {
    const settings = session.plan.services.has(node) ? changed.filter((file) => ENV_FILE.test(file)) : [];
    if (!readsFilesOnce(session, node)) return settings;
    const ignored = rebuilt.length ? rebuilt.filter(mayHaveRead(tree, node)).map(({ file }) => file) : [];
    return [...new Set([...settings, ...(changed.length ? changed.filter(affectsNode(tree, node)) : []), ...ignored])];
  };
  const stale = new Map<string, string>();
  for (const [node, fingerprint] of now.fingerprints) {
    const files = filesOf(node);
    if (files.length) stale.set(node, `${someOf(files, 3)} changed`);
    else if (before.fingerprints.get(node) !== fingerprint) stale.set(node, 'its files changed');
  }
  return stale;
}

/** Which ignored files a node may have read. For the database only code counts, since renewing it drops its data. */
function mayHaveRead(tree: Tree, node: string): (change: HandChange) => boolean {
  const { plan } = tree;
  if (node !== 'database' && !runsOnlyBuilt(tree, node)) return () => true;
  const inputs = plan.database?.inputs;
  const isInput = node !== 'database' ? () => false : inputs ? matcher(plan.root, inputs) : () => true;
  const named = new Map<string, boolean>();
  return ({ place, file, isDoubtful }) => {
    if (!named.has(place)) named.set(place, namesPath(plan, node, place));
    return named.get(place) || (!isDoubtful && isSource(file) && isInput(file));
  };
}

/** Whether a node goes on with the files that it read at its start. A `dev` command keeps itself up to date. */
function readsFilesOnce({ plan, fixedDatabase }: Session, node: string): boolean {
  const { database, services } = plan;
  if (node === 'database') return !fixedDatabase && Boolean(database?.migrate || database?.seed);
  return node === WEB_SERVER || (services.has(node) && !services.get(node)?.dev);
}

/** Changes when a build's outputs are deleted, or written by another run. */
export function stampOfOutputs(plan: Plan, node: string): string {
  const build = plan.builds.get(node);
  if (!build) return '';
  const spared = [...sparedPaths(plan, build), ...dataCaches(plan, build)].map((place) =>
    path.relative(plan.root, path.resolve(plan.root, place)),
  );
  const files = [...scanTree(plan.root, build.outputs, spared).values()];
  return sha256(files.map((stat) => (stat.isDirectory() ? '' : stampOf(stat))).join());
}

/** The stale nodes, and the nodes that depend on them. */
export function withDependents(plan: Plan, nodes: string[], stale: string[]): string[] {
  const found = new Set(stale);
  const services = nodes.flatMap((node) => plan.services.get(node) ?? []);
  const ofDatabase = variablesOf(plan, 'database');
  const users = services.filter(
    (service) =>
      service.needs.includes('database') ||
      [commandOf(service, true), ...Object.values(service.env)]
        .flatMap(namedVariables)
        .some((name) => ofDatabase.includes(name)),
  );
  for (const node of found) {
    // The database is judged by its own files alone: a new binary with the same migrations keeps the data.
    const dependents = nodes.filter((other) =>
      other === WEB_SERVER ? true : other !== 'database' && needsOf(plan, other, true).includes(node),
    );
    // Where no service says that it uses the database, any of them may.
    const connected = node === 'database' ? (users.length ? users : services).map(({ name }) => name) : [];
    for (const other of [...dependents, ...connected]) found.add(other);
  }
  return nodes.filter((node) => found.has(node));
}
