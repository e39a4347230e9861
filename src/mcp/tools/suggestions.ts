// The tools behind --suggestions. They only propose: a person decides, in the console.
import * as z from 'zod';
import { addProposal, listProposals } from '../../adopt/proposals.js';
import { findFailure, findRun, pageAtFailure } from '../evidence.js';
import { proposeFlows } from '../suggest/flows.js';
import { suggestLocators } from '../suggest/locators.js';
import { type Tool, tool } from '../tool.js';
import { failure } from './schemas.js';

const NOTE = 'Nothing was applied. A person approves or rejects these in the console: call open_console.';

export const suggestionTools: Tool[] = [
  tool({
    name: 'suggest_locator',
    description:
      'For a test that failed because a locator no longer matches, proposes the nearest elements of the page as it was at the failure.',
    input: failure,
    run({ run: id, test }, workspace) {
      const plan = workspace.plan();
      const run = findRun(plan, id);
      const row = findFailure(run, test);
      const suggestions = suggestLocators(plan.root, row, pageAtFailure(run, row));
      return { proposals: suggestions.map((each) => addProposal(plan.root, each)), note: NOTE };
    },
  }),
  tool({
    name: 'propose_flows',
    description:
      "Follows the links of the recording's page, on its own origin and submitting nothing, and proposes the forms and buttons that no spec names.",
    input: { maxPages: z.int().min(1).max(50).default(15) },
    run: ({ maxPages }, workspace, call) =>
      workspace.browserTurn(async () => {
        const plan = workspace.plan();
        const { flows, visited } = await proposeFlows(plan, workspace.current().recording.page, maxPages, call);
        const proposals = flows.map((each) => addProposal(plan.root, workspace.vault.scrubber.scrubValue(each)));
        return { visited, proposals, note: NOTE };
      }),
  }),
  tool({
    name: 'list_proposals',
    description: 'Lists the proposals and what a person decided. An approved flow is one to record.',
    input: {},
    readOnly: true,
    run: (_args, workspace) => listProposals(workspace.plan().root),
  }),
];
