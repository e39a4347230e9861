// The parts of a recording tool's reply: the steps, the page and its errors.
import { plural } from '../../base/text.js';
import { loginHint } from '../login-hint.js';
import { type Chain, splitAtFrame } from '../recorder/locator.js';
import { snapshot } from '../recorder/snapshot.js';
import type { Step } from '../recorder/steps.js';
import type { Expressions } from '../recorder/values.js';
import { bodyFor } from '../session/save.js';
import { calls, literal } from '../spec/literal.js';
import type { OpenRecording } from '../workspace.js';

/** The steps as numbered lines of code: all, or those that the agent has not yet seen. */
export async function stepLines({ recording, setting, reported }: OpenRecording, all = false): Promise<string[]> {
  await recording.settle();
  const { statements } = bodyFor(recording, setting);
  const { steps, options } = recording;
  return steps.flatMap((step, index) => {
    if (reported.has(step) && !all) return [];
    const head = `${index + 1}. [${step.by}]`;
    const filled = step.kind === 'action' && step.method === 'fill' && step.by === 'person' ? step.args[0] : '';
    if (index === steps.length - 1 && options.vault.startsSecret(filled)) return [`${head} is typing`];
    reported.add(step);
    const advice = step.kind === 'action' && step.chain && step.advice ? [`   To improve: ${step.advice}`] : [];
    return [`${head} ${statements.find((statement) => statement.step === index)?.code}`, ...advice];
  });
}

export async function pageText({ recording }: OpenRecording, find?: string): Promise<string> {
  await recording.settle();
  const names = recording.tabs.open().map(([, name]) => name);
  const tabs = names.length > 1 ? `Tabs: ${names.toSorted().join(', ')}. This is ${recording.tab}.\n` : '';
  return tabs + (await snapshot(recording.page, recording.options.vault, find));
}

/** What has gone wrong in the browser since the last reply. */
export async function errorLines({ recording }: OpenRecording): Promise<string[]> {
  await recording.settle();
  return recording.errors.take((text) => recording.options.vault.scrubber.scrub(text));
}

/** Advice, if the recording began with a saved login and the page now asks for one. */
export function expiredLogin({ setting }: OpenRecording, page: string): string {
  return setting.loggedIn ? loginHint(page) : '';
}

function describe(step: Step, expressions: Expressions): object {
  const { kind, by, tab } = step;
  const place = (chain: Chain = []): object => {
    const [frames, locator] = splitAtFrame(chain).map((part) => calls(part, expressions).slice(1) || undefined);
    return { frames, locator };
  };
  switch (step.kind) {
    case 'navigate':
      return step;
    case 'user':
    case 'close':
      return { kind, by, tab };
    case 'message':
      return { kind, by, name: step.name, ...step.query };
    case 'wait':
      return { kind, by, tab, ...place(step.chain), gone: step.gone };
    case 'action':
      return {
        kind,
        by,
        tab,
        ...place(step.chain),
        action: step.method,
        args: literal(step.args, expressions),
        advice: step.advice,
      };
    case 'checkpoint': {
      const { chain, ...evidence } = { chain: undefined, ...step.evidence };
      return { kind, by, tab, ...place(chain), description: step.description, ...evidence };
    }
  }
}

/** All that is needed to write the spec by hand. */
export async function stepsToWriteByHand(open: OpenRecording): Promise<string> {
  const { recording, setting } = open;
  await recording.settle();
  const expressions = recording.expressions();
  return [
    `Nothing was written. The ${plural(recording.steps.length, 'step')}, to write the spec from and then call verify_test:`,
    ...recording.steps.map((step) => JSON.stringify(describe(step, expressions))),
    'As code:',
    ...bodyFor(recording, setting).statements.map(({ code }) => code),
  ].join('\n');
}
