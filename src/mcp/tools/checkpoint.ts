import * as z from 'zod';
import { checkpoint } from '../checkpoint/checkpoint.js';
import type { Tool } from '../tool.js';
import { browserTool } from './browser-tool.js';
import { query, target, text } from './schemas.js';

const content = z.string().max(10_000);

export const checkpointTool: Tool = browserTool({
  name: 'checkpoint',
  description:
    'Asserts what the last action brought about, in the current tab. Give one of appears, gone, url and download; or target with one of value, text, count, checked and enabled. Evidence that was already so before the action is refused.',
  input: {
    description: text.describe('What this proves, such as "the message is listed".'),
    appears: query.optional().describe('Something that is new on the page, in any frame.'),
    allowPreexisting: z.boolean().optional().describe('Accepts something that was there already, if its count rose.'),
    gone: query.optional().describe('Something that the action removed.'),
    url: text.optional().describe('A part of the address that is new.'),
    download: text.optional().describe('The name of the file that the action downloaded, or a part of it.'),
    target: target.optional(),
    value: content.optional().describe("The field's value."),
    text: z
      .union([content, z.array(content).min(1).max(100)])
      .optional()
      .describe("The element's whole text; or a list, for each of the elements that match."),
    count: z.int().positive().optional().describe('How many elements match.'),
    checked: z.boolean().optional(),
    enabled: z.boolean().optional(),
  },
  brief: true,
  perform: (request, recording, limits) => checkpoint(recording, request, limits),
});
