// The tools that begin, review and end a recording.
import path from 'node:path';
import * as z from 'zod';
import { HarnessError } from '../../base/errors.js';
import { someOf } from '../../base/text.js';
import { navigate } from '../recorder/actions.js';
import { launch } from '../session/launch.js';
import { type Draft, draftOf, proveAndSave } from '../session/save.js';
import { settingOf } from '../session/setting.js';
import { explain, type Tool, tool } from '../tool.js';
import type { OpenRecording, Workspace } from '../workspace.js';
import { errorLines, expiredLogin, stepsToWriteByHand, pageText, stepLines } from './report.js';
import { file, identifier, text } from './schemas.js';

const start = tool({
  name: 'start_recording',
  description:
    "Starts a fresh stack and a browser as the project's tests get them, logged in by its storageState if it has one, and begins to record. Returns the first page.",
  input: {
    url: text.optional().describe('The first page. Default: /, or where the replayed test or the fixtures leave it.'),
    headed: z.boolean().default(false).describe('Shows the browser. A person may then take over at any time.'),
    baseUrl: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe('An app that is already running. No stack is started.'),
    after: z
      .strictObject({ file, title: text.optional().describe('Needed if the file has several tests.') })
      .optional()
      .describe('A test to replay first. The new spec is a copy of it that goes on with the recorded steps.'),
    fixtures: z
      .strictObject({
        file,
        test: identifier.default('test').describe('The name under which the file exports its test.'),
        use: z.array(identifier).default([]).describe('The fixtures to ask for, besides page.'),
      })
      .optional()
      .describe(
        "Builds on the project's own test and fixtures. Their pages become tabs, and their texts placeholders.",
      ),
    slowMo: z.int().min(0).max(10_000).optional().describe('With headed: milliseconds to point at each element first.'),
    login: text.optional().describe('"none" to start logged out, as for a sign-up or a login; or a storageState file.'),
    lane: text.optional().describe('The lane whose stack to use, and to save the test in.'),
    project: z.string().optional().describe("The Playwright project. Default: the config's first."),
  },
  run: (request, workspace, call) =>
    workspace.browserTurn(async () => {
      if (workspace.open) {
        throw new HarnessError('usage', 'A recording is under way.', {
          fix: 'Call save_test or stop_recording first.',
        });
      }
      const options = workspace.engineOptions(call);
      const setting = await settingOf(options, request);
      const scope = workspace.scope.child();
      try {
        const recording = await launch(options, setting, workspace.vault, scope);
        const open: OpenRecording = { recording, setting, scope, reported: new WeakSet() };
        const { values } = recording.options;
        const isBlank = recording.page.url() === 'about:blank';
        const url = request.url ?? (isBlank && !setting.after && recording.options.baseUrl ? './' : undefined);
        if (url)
          await navigate(
            recording,
            { method: 'goto', url: values.fill(url) },
            { signal: call.signal, timeoutMs: 60_000 },
          );
        const page = await pageText(open);
        const login = setting.loggedIn ? `Using the login in ${setting.loggedIn}. ${expiredLogin(open, page)}` : '';
        const names = Object.keys(values.fixtures).filter((name) => name.includes('.'));
        const placeholders = names.length
          ? `From the fixtures: ${someOf(
              names.map((name) => `{${name}}`),
              30,
            )}.`
          : '';
        const where = `Save the spec under ${path.relative(options.plan.root, setting.testDir) || '.'}/, as *${setting.suffix}.`;
        const reply = [where, login, placeholders, ...(await stepLines(open)), ...(await errorLines(open)), page]
          .filter(Boolean)
          .join('\n');
        workspace.open = open;
        return reply;
      } catch (error) {
        await scope.close();
        throw error;
      }
    }),
});

const steps = tool({
  name: 'steps',
  description: 'Lists the recorded steps. With drop, first leaves a detour out of the test; the page stays as it is.',
  input: {
    drop: z.array(z.int().positive()).default([]).describe("Steps' numbers. An action takes its checkpoints with it."),
  },
  run: ({ drop }, workspace) =>
    workspace.browserTurn(async () => {
      const open = workspace.current();
      await open.recording.settle();
      open.recording.drop(drop);
      return (await stepLines(open, true)).join('\n') || 'No steps yet.';
    }),
});

const save = tool({
  name: 'save_test',
  description:
    'Ends the recording and proves it: two replays on fresh stacks must pass, and each checkpoint must fail without its action. Only then is the spec written and put in a lane. Otherwise nothing is written, and the steps come back for you to write it by hand.',
  input: {
    file,
    title: text,
    lane: text.optional().describe('Default: the lane that takes the file, else the one with its neighbours.'),
    login: z.boolean().optional().describe('Writes a setup test that saves the login as a storageState.'),
  },
  run: (request, workspace, call) =>
    workspace.browserTurn(async () => {
      const open = workspace.current();
      const { recording, setting } = open;
      await recording.settle();
      let proving = false;
      try {
        const options = { ...workspace.engineOptions(call), onRound: call.progress };
        const draft = draftOf(options, recording, setting, request);
        proving = true;
        // A lane with a fixed port or a `webServer` cannot start while this stack is up.
        await open.scope.close();
        const lane = await proveAndSave(options, setting, draft);
        workspace.open = undefined;
        return saved(workspace, options.plan.root, draft, lane);
      } catch (error) {
        // A wrong argument is mended by another call, not by writing the spec by hand.
        if (!proving && error instanceof HarnessError && error.fault === 'usage') throw error;
        throw new Error(`${explain(error)}\n\n${await stepsToWriteByHand(open)}`, { cause: error });
      }
    }),
});

function saved({ vault }: Workspace, root: string, { file, source, secrets, stateFile }: Draft, lane?: string): string {
  const where = lane ? `in the lane ${lane}` : `which saves the login to ${stateFile}`;
  const wiring = `Playwright's config needs, if it lacks them, a project { name: 'setup', testMatch: '${path.basename(file)}' } and, in the others, dependencies: ['setup'] and use: { storageState: '${stateFile}' }.`;
  const needs = secrets.map(
    (name) =>
      `It needs the variable ${name}${name in vault.typed ? ', set to the password that the person typed' : ''}.`,
  );
  const head = `Saved ${path.relative(root, file)}, ${where}. It passed twice, and failed without its actions.`;
  return [head, ...(lane ? [] : [wiring]), ...needs, '', source].join('\n');
}

const stop = tool({
  name: 'stop_recording',
  description: 'Closes the browser and its stack without saving, and returns the steps.',
  input: {},
  run: (_args, workspace) =>
    workspace.browserTurn(async () => {
      const open = workspace.current();
      const reply = await stepsToWriteByHand(open);
      workspace.open = undefined;
      await open.scope.close();
      return reply;
    }),
});

export const recordingTools: Tool[] = [start, steps, save, stop];
