// The tools that look at the project and change its plan.
import * as z from 'zod';
import { proposeSetup, writeSetup } from '../../adopt/init.js';
import { inspectProject } from '../../adopt/inspect.js';
import { registerSpec } from '../../adopt/register.js';
import { readPlan } from '../../plan/load.js';
import { locatePlan } from '../../plan/locate.js';
import { type Tool, tool } from '../tool.js';
import { file, text } from './schemas.js';

export const projectTools: Tool[] = [
  tool({
    name: 'inspect_project',
    description:
      "Start here. Shows what was detected in the project, each lane's specs, the specs that no lane takes, and what is wrong in the plan.",
    input: {},
    readOnly: true,
    run: (_args, workspace, call) => inspectProject(workspace.engineOptions(call, readPlan(workspace.location).plan)),
  }),
  tool({
    name: 'init_project',
    description:
      'Proposes a plan, a CI workflow and, where there is none, a minimal Playwright set-up. It never overwrites a file.',
    input: { write: z.boolean().default(false).describe('Writes the files. Without it, they are only shown.') },
    async run({ write }, { location }) {
      const proposal = await proposeSetup(locatePlan(location).root);
      return { ...proposal, written: write ? writeSetup(proposal) : [] };
    },
  }),
  tool({
    name: 'register_test',
    description: "Puts a spec in a lane of the plan, keeping the plan's comments and layout. Call verify_test first.",
    input: {
      file,
      lane: text.optional().describe('Default: the lane that takes it already, else the one with its neighbours.'),
      create: z.boolean().optional().describe('Makes the lane, in the last wave, if the plan lacks it.'),
    },
    run({ file: spec, ...options }, workspace) {
      const { lane, text: changed } = registerSpec(workspace.plan(), spec, options);
      return changed ? `Added ${spec} to the lane ${lane}.` : `The lane ${lane} already takes ${spec}.`;
    },
  }),
  tool({
    name: 'open_console',
    description:
      'Returns the address of a local page where a person can browse runs, evidence and proposals. It lasts as long as this connection.',
    input: {},
    readOnly: true,
    run: (_args, workspace) => workspace.consoleUrl(),
  }),
];
