// Changes to a plan as data, so that a trial runs exactly what is shown and written. Pure.
import { isDeepStrictEqual } from 'node:util';
import { Document, parse, stringify, visit } from 'yaml';
import { addToList, setKey } from '../adopt/yaml-edit.js';
import type { PlanSource } from '../plan/schema.js';
import type { Lane } from '../plan/types.js';

type Keys = (string | number)[];
type Tree = Record<string | number, unknown>;
export type Edit = { keys: Keys; set: unknown } | { keys: Keys; add: string };
export type Settings = Partial<Pick<Lane, 'stacks' | 'traces' | 'shards'>>;

const listOf = (value: unknown): unknown[] => [value ?? []].flat();

export function applyEdits<T extends object>(source: T, edits: Edit[]): T {
  // Through JSON, so that an alias is a copy.
  const copy = JSON.parse(JSON.stringify(source)) as T;
  for (const edit of edits) {
    const parent = edit.keys.slice(0, -1).reduce((tree, key) => (tree[key] ??= {}) as Tree, copy as Tree);
    const key = edit.keys.at(-1)!;
    parent[key] = 'add' in edit ? [...listOf(parent[key]), edit.add] : structuredClone(edit.set);
  }
  return copy;
}

/** They go on the lane, for which alone they are proved. */
export function settingEdits(source: PlanSource, lane: string, settings: Settings): Edit[] {
  const at = source.lanes ? ['lanes', lane] : [];
  return Object.entries(settings).map(([key, set]) => ({ keys: [...at, key], set }));
}

export function unsplitName(source: PlanSource, lane: string): string {
  const stem = `${lane.slice(0, 40)}-unsplit`;
  let name = stem;
  for (let count = 2; source.lanes?.[name]; count++) name = `${stem}-${count}`;
  return name;
}

/** Another lane with `specs: rest`, which would no longer run the files if they were moved to a lane that names them. */
export function laneLosingFiles(source: PlanSource, lane: Lane): string | undefined {
  if (lane.specs !== 'rest' || lane.onDemand) return undefined;
  const overlaps = (projects: unknown[]): boolean =>
    !projects.length || !lane.projects.length || lane.projects.some((name) => projects.includes(name));
  return Object.entries(source.lanes ?? {}).find(
    ([name, other]) => name !== lane.name && String(other?.specs) === 'rest' && overlaps(listOf(other?.projects)),
  )?.[0];
}

/** Moves files to a lane that is like their own, in the same waves and profiles, but has one stack. */
export function unsplitEdits(source: PlanSource, lane: Lane, files: string[]): Edit[] {
  const name = unsplitName(source, lane.name);
  const { shards: _, ...own } = source.lanes?.[lane.name] ?? {};
  const added = { ...own, specs: files, stacks: 1 };
  const specs = ['lanes', lane.name, 'specs'];
  const leaveOut = (patterns: unknown[]): Edit[] => patterns.map((pattern) => ({ keys: specs, add: `!${pattern}` }));
  const narrow = (): Edit[] => {
    // `rest` leaves out what another lane takes, unless that runs on demand.
    if (lane.specs === 'rest' && !lane.onDemand) return [];
    if (Array.isArray(lane.specs)) return leaveOut(files);
    const isAlone = Object.entries(source.lanes ?? {}).every(([other, one]) => other === lane.name || one?.run);
    if (isAlone && !lane.onDemand) return [{ keys: specs, set: 'rest' }];
    return [{ keys: specs, set: [...listOf(source.exclude), ...files].map((pattern) => `!${pattern}`) }];
  };
  const lists: [Keys, unknown][] = [
    ...(source.waves ?? []).map((wave, at): [Keys, unknown] => [['waves', at], wave]),
    ...Object.entries(source.profiles ?? {}).map(([key, one]): [Keys, unknown] => [
      ['profiles', key, 'lanes'],
      one?.lanes,
    ]),
  ];
  const first = { keys: ['lanes'], set: { [lane.name]: { specs: 'rest' }, [name]: added } };
  return [
    ...(source.lanes ? [...narrow(), { keys: ['lanes', name], set: added }] : [first]),
    ...lists.filter(([, lanes]) => listOf(lanes).includes(lane.name)).map(([keys]) => ({ keys, add: name })),
  ];
}

/** The keys that change, as YAML, each with its whole new value. */
export function planLines(source: PlanSource, edits: Edit[]): string[] {
  if (!edits.length) return [];
  const edited = applyEdits(source, edits);
  const changed = edits.map((edit) => {
    const keys = edit.keys.filter((key) => typeof key === 'string');
    return { keys, set: keys.reduce((tree, key) => tree[key] as Tree, edited as Tree) };
  });
  const doc = new Document(applyEdits({}, changed));
  visit(doc, { Seq: (_, list) => void (list.flow = true) });
  return doc.toString({ flowCollectionPadding: false }).trimEnd().split('\n');
}

/** The text with its comments and layout kept. Undefined if that would change anything else, as through an anchor. */
export function editText(original: string, edits: Edit[]): string | undefined {
  const read = (text: string): object | null => parse(text, { merge: true, logLevel: 'error' }) as object | null;
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  const newline = original.includes('\r\n') ? '\r\n' : '\n';
  let text = original.slice(mark.length);
  try {
    const wanted = applyEdits(read(text) ?? {}, edits);
    for (const edit of edits) {
      if ('add' in edit) text = addToList(text, edit.keys, edit.add);
      else {
        const value = stringify(edit.set, { collectionStyle: 'flow', lineWidth: 0 }).trim();
        const isEmpty = read(text) === null;
        text = isEmpty
          ? `${text.replace(/(?<=[^\n])$/, newline)}${edit.keys[0]}: ${value}${newline}`
          : setKey(text, edit.keys, value);
      }
    }
    return isDeepStrictEqual(read(text), wanted) ? mark + text : undefined;
  } catch {
    return undefined; // The text is not YAML in UTF-8, or the edit made it so.
  }
}
