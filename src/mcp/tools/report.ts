// What the agent is told of a recording.
import { plural } from '../../base/text.js';
import { loginHint } from '../evidence.js';
import { splitAtFrame } from '../recorder/locator.js';
import { snapshot } from '../recorder/snapshot.js';
import type { Step } from '../recorder/steps.js';
import { statementsOf } from '../session/save.js';
import { calls, literal } from '../spec/literal.js';
import type { Session } from '../workspace.js';

/** The steps as numbered lines of code: all, or those that the agent has not yet seen. */
export async function stepLines({ recording, setting, told }: Session, all = false): Promise<string[]> {
  await recording.settle();
  const statements = statementsOf(recording, setting);
  const { steps, options } = recording;
  return steps.flatMap((step, index) => {
    if (told.has(step) && !all) return [];
    const head = `${index + 1}. [${step.by}]`;
    const filled = step.kind === 'action' && step.method === 'fill' && step.by === 'person' ? step.args[0] : '';
    if (index === steps.length - 1 && options.vault.startsSecret(filled)) return [`${head} is typing`];
    told.add(step);
    const advice = step.kind === 'action' && step.chain && step.advice ? [`   To improve: ${step.advice}`] : [];
    return [`${head} ${statements.find((statement) => statement.step === index)?.code}`, ...advice];
  });
}

export async function pageText({ recording }: Session, find?: string): Promise<string> {
  await recording.settle();
  return snapshot(recording.page, recording.options.vault, find);
}

/** Advice, if the recording began with a saved login and the page now asks for one. */
export function expiredLogin({ setting }: Session, page: string): string {
  return setting.loggedIn ? loginHint(page) : '';
}

/** All that is needed to write the spec by hand. */
export async function handBack(session: Session): Promise<string> {
  const { recording, setting } = session;
  const { vault } = recording.options;
  await recording.settle();
  const expressions = vault.expressions();
  const describe = (step: Step): object => {
    const { chain } =
      step.kind === 'checkpoint' ? { chain: undefined, ...step.evidence } : { chain: undefined, ...step };
    const [frames, locator] = splitAtFrame(chain ?? []).map((part) => calls(part, expressions).slice(1) || undefined);
    const more =
      step.kind === 'action'
        ? { action: step.method, args: literal(step.args, expressions), advice: step.advice }
        : step.kind === 'checkpoint'
          ? { description: step.description, ...step.evidence, chain: undefined }
          : { ...step, chain: undefined };
    return { kind: step.kind, by: step.by, frames, locator, ...more };
  };
  return [
    `Nothing was written. The ${plural(recording.steps.length, 'step')}, to write the spec from and then call verify_test:`,
    ...recording.steps.map((step) => JSON.stringify(describe(step))),
    'As code:',
    ...statementsOf(recording, setting).map(({ code }) => code),
  ].join('\n');
}
