// The tools that drive the recorded browser.
import fs from 'node:fs';
import * as z from 'zod';
import { HarnessError } from '../../base/errors.js';
import { projectFile } from '../../base/files.js';
import { act, identify, navigate, type Target, wait } from '../recorder/actions.js';
import type { WaitLimits } from '../recorder/frames.js';
import type { Recording } from '../recorder/recording.js';
import { screenshot } from '../recorder/screenshot.js';
import type { Input } from '../recorder/steps.js';
import { type Tool, tool } from '../tool.js';
import { browserTool } from './browser-tool.js';
import { errorLines, pageText, stepLines } from './report.js';
import { file, query, target, text } from './schemas.js';

const typing = {
  value: z.string().max(100_000).optional(),
  secret: text.optional().describe("The name of a variable: TEST_SECRET_1, or one of the plan's secrets."),
};
const options = z.array(z.string()).min(1);

interface Field {
  target: Target;
  value?: string;
  secret?: string;
  options?: string[];
  checked?: boolean;
}

function inputOf({ target, ...given }: Field, recording: Recording): Input {
  const { value, secret, options, checked } = given;
  if (Object.values(given).filter((each) => each !== undefined).length !== 1) {
    throw new HarnessError(
      'usage',
      `Give ${JSON.stringify(target)} either a value or a secret, or in fill_form one of options and checked.`,
    );
  }
  if (options) return { method: 'selectOption', args: [options.length === 1 ? options[0]! : options] };
  if (checked !== undefined) return { method: checked ? 'check' : 'uncheck', args: [] };
  return { method: 'fill', args: [value ?? recording.options.vault.reveal(secret ?? '')] };
}

/** A wrong argument is found before any field is touched. */
async function enter(fields: Field[], recording: Recording, limits: WaitLimits): Promise<void> {
  const inputs = fields.map((field) => inputOf(field, recording));
  for (const [index, { target }] of fields.entries()) await act(recording, target, inputs[index]!, limits);
}

const CLICKS: Record<string, Input> = {
  single: { method: 'click', args: [] },
  double: { method: 'dblclick', args: [] },
  right: { method: 'click', args: [{ button: 'right' }] },
};

const HISTORY = { back: 'goBack', forward: 'goForward' } as const;

export const browserTools: Tool[] = [
  tool({
    name: 'snapshot',
    description:
      'Shows the page as an accessibility tree with refs, across all frames, and what a person has done since the last call.',
    input: { find: text.optional().describe('Keeps only the lines that hold this text.') },
    readOnly: true,
    run: ({ find }, workspace) =>
      workspace.browserTurn(async () => {
        const open = workspace.current();
        return [...(await stepLines(open)), ...(await errorLines(open)), await pageText(open, find)].join('\n');
      }),
  }),
  tool({
    name: 'screenshot',
    description: 'Shows the page as a picture, with secrets covered. It adds no step.',
    input: { fullPage: z.boolean().default(false) },
    readOnly: true,
    run: ({ fullPage }, workspace) =>
      workspace.browserTurn(async () => {
        const { recording } = workspace.current();
        await recording.settle();
        return screenshot(recording.page, workspace.vault, fullPage);
      }),
  }),
  browserTool({
    name: 'navigate',
    description:
      'Opens a path of the app, a whole address or {mail.link}; or goes back or forward. With neither, reloads.',
    input: { url: text.optional(), history: z.enum(['back', 'forward']).optional() },
    perform({ url, history }, recording, limits) {
      if (url && history) throw new HarnessError('usage', 'Give either url or history.');
      const method = history ? HISTORY[history] : 'reload';
      return navigate(recording, url ? { method: 'goto', url } : { method }, limits);
    },
  }),
  browserTool({
    name: 'click',
    description:
      'Clicks an element, which also ticks a checkbox. One with no unique semantic locator is refused, with what to add to the UI.',
    input: {
      target,
      how: z.enum(['single', 'double', 'right']).default('single'),
      dialog: z
        .union([z.boolean(), z.string()])
        .optional()
        .describe('The answer to a confirm() or prompt(). Default: true.'),
    },
    perform: ({ target, how, dialog }, recording, limits) =>
      act(recording, target, CLICKS[how]!, { ...limits, dialog }),
  }),
  browserTool({
    name: 'hover',
    description: 'Moves the pointer onto an element.',
    input: { target },
    perform: ({ target }, recording, limits) => act(recording, target, { method: 'hover', args: [] }, limits),
  }),
  browserTool({
    name: 'drag',
    description: 'Drags one element onto another.',
    input: { target, to: target },
    perform: async ({ target, to }, recording, limits) =>
      act(recording, target, { method: 'dragTo', args: [await identify(recording, to, limits)] }, limits),
  }),
  browserTool({
    name: 'fill',
    description:
      'Replaces the text of a field with value or with a secret. In any argument of these tools, {unique}, {uniqueEmail} and {uniquePhone} stand for a word, an address and a number that differ on each run of the test; {uniqueEmail2} is another.',
    input: { target, ...typing },
    perform: (field, recording, limits) => enter([field], recording, limits),
  }),
  browserTool({
    name: 'fill_form',
    description: 'Fills several fields in turn. Each takes one of value, secret, options (for a <select>) and checked.',
    input: {
      fields: z
        .array(z.strictObject({ target, ...typing, options: options.optional(), checked: z.boolean().optional() }))
        .min(1)
        .max(100),
    },
    perform: ({ fields }, recording, limits) => enter(fields, recording, limits),
  }),
  browserTool({
    name: 'select',
    description: 'Chooses options of a <select> by label or value.',
    input: { target, options },
    perform: (field, recording, limits) => enter([field], recording, limits),
  }),
  browserTool({
    name: 'press',
    description: 'Presses a key, such as Enter or ControlOrMeta+k, on an element or on whatever has the focus.',
    input: { key: text, target: target.optional() },
    perform: ({ target, key }, recording, limits) => act(recording, target, { method: 'press', args: [key] }, limits),
  }),
  browserTool({
    name: 'upload',
    description: 'Gives files of the project to a file input, or to the chooser that a button opens.',
    input: { target, files: z.array(file).min(1).max(100) },
    perform({ target, files }, recording, limits) {
      const paths = files.map((each) => projectFile(recording.options.root, each));
      const missing = files.find((_, index) => !fs.statSync(paths[index]!, { throwIfNoEntry: false })?.isFile());
      if (missing) throw new HarnessError('usage', `There is no file ${missing}.`);
      return act(recording, target, { method: 'setInputFiles', args: [paths] }, limits);
    },
  }),
  browserTool({
    name: 'wait',
    description:
      'Waits for an element to show or to go, and has the spec wait too. It proves nothing: use checkpoint for that.',
    input: { for: query, gone: z.boolean().default(false) },
    perform: (args, recording, limits) => wait(recording, args.for, args.gone, limits),
  }),
];
