// Changes that are suggested, and that a person decides on. One JSON file each, in .e2e-harness/proposals/.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { readJson } from '../base/disk.js';
import { HarnessError } from '../base/errors.js';
import { projectFile, stateDir, writeAtomically } from '../base/files.js';
import { sha256 } from '../base/text.js';
import type { Span, Splice } from '../workspace/code-edits.js';
import { readEditable, Source } from './source.js';

const common = {
  id: z.string().regex(/^[0-9a-f]{12}$/),
  status: z.enum(['pending', 'approved', 'rejected']),
  createdAt: z.string(),
  title: z.string(),
  /** Why it is proposed. */
  reason: z.string(),
};

/** `file` is relative to the plan's folder. */
const place = { file: z.string(), line: z.int().positive(), before: z.string().min(1), after: z.string() };

const schema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('locator'),
    ...place,
    /** Every change. Without it, as 1.0 stored them, `before` is replaced on that one line. */
    edits: z.array(z.object({ ...place, within: z.string(), nth: z.int(), of: z.int() })).optional(),
    /** The same for proposals that are alternatives to each other. */
    group: z.string().optional(),
    /** The place among the alternatives, from 0. */
    rank: z.int().optional(),
  }),
  // Stored by 1.0: a flow that no test seemed to cover. Approving it changes no file.
  z.object({ ...common, kind: z.literal('flow'), url: z.string(), steps: z.array(z.string()) }),
]);

type Stored = z.infer<typeof schema>;
type Change = Extract<Stored, { kind: 'locator' }>;
type Without<P, Key extends string> = P extends Stored ? Omit<P, Key> : never;

/** A proposal is `closed` while one of its alternatives is approved. */
export type Proposal = Without<Stored, 'status'> & { status: Stored['status'] | 'closed' };
export type NewProposal = Without<Stored, 'id' | 'status' | 'createdAt'>;

/** Newest first, and alternatives best first. An approved edit that was reverted is pending again. */
export function listProposals(root: string): Proposal[] {
  const dir = path.join(root, '.e2e-harness', 'proposals');
  const all = (fs.existsSync(dir) ? fs.readdirSync(dir) : []).flatMap(
    (name) => schema.safeParse(readJson(path.join(dir, name))).data ?? [],
  );
  const applied = all.filter((each) => each.status === 'approved' && !isReverted(root, each));
  const taken = new Set(applied.map(groupOf));
  const statusOf = (each: Stored): Proposal['status'] =>
    each.status === 'rejected' || applied.includes(each)
      ? each.status
      : taken.has(groupOf(each))
        ? 'closed'
        : 'pending';
  all.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const newest = new Map(all.map((each) => [groupOf(each), each.createdAt]));
  const rankOf = (each: Stored): number => (each.kind === 'locator' && each.rank) || 0;
  return all
    .sort(
      (a, b) =>
        newest.get(groupOf(b))!.localeCompare(newest.get(groupOf(a))!) ||
        groupOf(a).localeCompare(groupOf(b)) ||
        rankOf(a) - rankOf(b),
    )
    .map((each) => ({ ...each, status: statusOf(each) }));
}

/** The same change suggested twice is one proposal, and stays rejected if it was. */
export function addProposal(root: string, content: NewProposal): Proposal {
  const id = sha256(JSON.stringify(content.kind === 'locator' ? (content.edits ?? content) : content)).slice(0, 12);
  const known = listProposals(root).find((each) => each.id === id);
  if (known?.status === 'rejected') return known;
  const proposal: Stored = { ...content, id, status: 'pending', createdAt: new Date().toISOString() };
  save(root, proposal);
  return listProposals(root).find((each) => each.id === id) ?? proposal;
}

/** Approving a locator makes all its edits, or none if the code of one has changed since. */
export function decideProposal(root: string, id: string, status: 'approved' | 'rejected'): Proposal {
  const all = listProposals(root);
  const proposal = all.find((each) => each.id === id);
  if (!proposal) throw new HarnessError('usage', `There is no proposal ${id}.`);
  if (proposal.status === status) return proposal;
  if (proposal.status !== 'pending') throw new HarnessError('usage', `This proposal is already ${proposal.status}.`);
  const decided = { ...proposal, status };
  if (status === 'approved' && decided.kind === 'locator') {
    for (const [file, text] of editedFiles(root, decided)) writeAtomically(projectFile(root, file), text);
    // An alternative may be stored as approved although its edit was reverted.
    for (const other of all.filter((each) => groupOf(each) === groupOf(proposal) && each.status === 'pending'))
      save(root, { ...other, status: 'pending' });
  }
  save(root, decided);
  return decided;
}

function groupOf(proposal: Proposal): string {
  if (proposal.kind === 'flow') return proposal.id;
  return proposal.group ?? [proposal.file, proposal.line, proposal.before].join(':');
}

/** The new text of each file. */
function editedFiles(root: string, change: Change): Map<string, string> {
  const texts = new Map<string, string>();
  for (const file of new Set((change.edits ?? [change]).map((edit) => edit.file))) {
    const source = new Source(file, readEditable(root, file));
    const found = change.edits
      ? change.edits.filter((edit) => edit.file === file).map((edit) => ({ ...edit, span: source.find(edit) }))
      : [{ ...change, span: findOnLine(source, change) }];
    const changes = found.map(({ span, line, after }): Splice => {
      if (span) return [span, after];
      throw new HarnessError('usage', `${file}:${line} has changed since this was proposed.`, {
        fix: 'Reject it, run the test again and ask for a new suggestion.',
      });
    });
    texts.set(file, source.with(changes));
  }
  return texts;
}

/**
 * For a proposal that 1.0 stored. Its title starts with the test's, which shows if another test has moved onto the
 * line.
 */
function findOnLine(source: Source, { line, before, title }: Change): Span | undefined {
  const lines = source.text.split(/(?<=\n)/);
  const column = lines[line - 1]?.indexOf(before) ?? -1;
  if (column < 0) return undefined;
  const start = lines.slice(0, line - 1).join('').length + column;
  const node = source.nodes.findLast((each) => (each.start as number) <= start && start < (each.end as number));
  const test = node && source.scopesOf(node).find(({ isTest }) => isTest);
  return !test || ` › ${title}`.includes(` › ${test.name}: `) ? [start, start + before.length] : undefined;
}

function isReverted(root: string, proposal: Stored): boolean {
  if (proposal.kind === 'flow') return false;
  try {
    // The console asks every second, so a search of the text comes before any parsing.
    const [text, [firstLine = '']] = [readEditable(root, proposal.file), proposal.before.split('\n')];
    if (!text.includes(firstLine)) return false;
    if (!proposal.edits && text.split('\n')[proposal.line - 1]?.includes(proposal.after)) return false;
    return editedFiles(root, proposal).size > 0;
  } catch {
    return false;
  }
}

function save(root: string, proposal: Stored): void {
  const file = path.join(stateDir(root), 'proposals', `${proposal.id}.json`);
  writeAtomically(file, `${JSON.stringify(proposal, null, 2)}\n`);
}
