// `init`: shows or writes a first plan and workflow.
import path from 'node:path';
import { proposeSetup, type SetupFile, writeSetup } from '../../adopt/init.js';
import { commandLine } from '../../record/reproduce.js';
import { invocationHere } from '../invocation.js';
import { colorsFor, print, printJson } from '../terminal.js';

export async function initCommand(flags: { write?: boolean; json?: boolean; ownWorkflow?: boolean }): Promise<number> {
  const proposal = await proposeSetup(process.cwd(), { own: flags.ownWorkflow });
  const written = flags.write ? writeSetup(proposal) : [];
  const { bold, dim } = colorsFor(process.stdout);
  const fileLines = (file: SetupFile): string[] => {
    const name = path.relative(process.cwd(), path.join(proposal.root, file.path));
    if (file.exists) return [`kept ${name}, which exists`];
    const content = file.content.split('\n').map((line) => line && `    ${dim(line)}`);
    return flags.write ? [`wrote ${name}`] : [bold(`would write ${name}`), ...content];
  };
  const isPreview = !flags.write && proposal.files.some((file) => !file.exists);
  const invocation = invocationHere({});
  const next = isPreview
    ? `Nothing was written. \`${commandLine(invocation, 'init', flags.ownWorkflow ? '--own-workflow --write' : '--write')}\` writes these files.`
    : `Then: ${commandLine(invocation, 'run')}`;
  if (flags.json) printJson({ ...proposal, written });
  else print([...proposal.files.flatMap(fileLines), '', ...proposal.notes.map((note) => `- ${note}`), next]);
  return 0;
}
