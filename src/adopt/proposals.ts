// Changes that an agent suggests and a person decides on. One JSON file each, in .e2e-harness/proposals/.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { HarnessError } from '../base/errors.js';
import { projectFile, stateDir, writeAtomically } from '../base/files.js';
import { sha256 } from '../base/text.js';

const common = {
  id: z.string().regex(/^[0-9a-f]{12}$/),
  status: z.enum(['pending', 'approved', 'rejected']),
  createdAt: z.string(),
  title: z.string(),
  /** Why it is proposed. */
  reason: z.string(),
};

const schema = z.discriminatedUnion('kind', [
  // Replaces `before` with `after` on one line of a file, which is relative to the plan's folder.
  z.object({
    ...common,
    kind: z.literal('locator'),
    file: z.string(),
    line: z.int().positive(),
    before: z.string().min(1),
    after: z.string(),
  }),
  // A flow that no test seems to cover. Approving it changes no file: it tells the agent what to record.
  z.object({ ...common, kind: z.literal('flow'), url: z.string(), steps: z.array(z.string()) }),
]);

export type Proposal = z.infer<typeof schema>;
type Content<P> = P extends Proposal ? Omit<P, 'id' | 'status' | 'createdAt'> : never;
export type NewProposal = Content<Proposal>;

/** Newest first. Files that are not proposals are passed over. */
export function listProposals(root: string): Proposal[] {
  const dir = path.join(root, '.e2e-harness', 'proposals');
  return (fs.existsSync(dir) ? fs.readdirSync(dir) : [])
    .flatMap((name) => read(path.join(dir, name)) ?? [])
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt) || a.title.localeCompare(b.title));
}

/** The same suggestion made twice is one proposal, and keeps the decision that it already has. */
export function addProposal(root: string, content: NewProposal): Proposal {
  const id = sha256(JSON.stringify(content)).slice(0, 12);
  const known = read(fileOf(root, id));
  return known ?? save(root, { ...content, id, status: 'pending', createdAt: new Date().toISOString() });
}

/** Approving a locator edits the spec, unless its line has changed since. A decision is final. */
export function decideProposal(root: string, id: string, status: 'approved' | 'rejected'): Proposal {
  const proposal = listProposals(root).find((each) => each.id === id);
  if (!proposal) throw new HarnessError('usage', `There is no proposal ${id}.`);
  if (proposal.status === status) return proposal;
  if (proposal.status !== 'pending') throw new HarnessError('usage', `This proposal is already ${proposal.status}.`);
  if (status === 'approved' && proposal.kind === 'locator') replaceLocator(root, proposal);
  return save(root, { ...proposal, status });
}

function replaceLocator(root: string, { file, line, before, after }: Extract<Proposal, { kind: 'locator' }>): void {
  const target = projectFile(root, file);
  const lines = fs.existsSync(target) ? fs.readFileSync(target, 'utf8').split('\n') : [];
  const text = lines[line - 1];
  if (!text?.includes(before)) {
    throw new HarnessError('usage', `${file}:${line} has changed since this was proposed.`, {
      fix: 'Reject it, run the test again and ask for a new suggestion.',
    });
  }
  writeAtomically(
    target,
    lines
      .with(
        line - 1,
        text.replace(before, () => after),
      )
      .join('\n'),
  );
}

function fileOf(root: string, id: string): string {
  return path.join(stateDir(root), 'proposals', `${id}.json`);
}

function read(file: string): Proposal | undefined {
  try {
    return schema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch {
    return undefined;
  }
}

function save(root: string, proposal: Proposal): Proposal {
  writeAtomically(fileOf(root, proposal.id), `${JSON.stringify(proposal, null, 2)}\n`);
  return proposal;
}
