// Writes steps as the statements of a test.
import path from 'node:path';
import type { Action, Checkpoint, Message, Step } from '../recorder/steps.js';
import type { Expressions, Values } from '../recorder/values.js';
import { type Assertion, prepare } from './assertion.js';
import { calls, literal } from './literal.js';
import { Script, type Statement } from './script.js';

export interface BodyOptions {
  expressions: Expressions;
  values: Values;
  baseUrl?: string;
  /** Where Playwright runs, which is what relative paths in a spec start from. */
  cwd: string;
  /** Whether what was on the page before the recording will be there on a fresh stack too. */
  repeatable: boolean;
}

export interface Body {
  statements: Statement[];
  /** What it takes from the test's fixtures, besides the pages and values that they lent. */
  fixtures: ('browser' | 'mailbox')[];
  /** What it imports from the kit. */
  kit: string[];
}

export function bodyOf(steps: Step[], options: BodyOptions): Body {
  const writer = new Writer(options);
  steps.forEach((step, index) => writer.write(step, index, steps.slice(index + 1)));
  const { script } = writer;
  const users = steps.filter(({ kind }) => kind === 'user').map(({ tab }) => tab);
  for (const user of users) {
    if (!steps.some(({ kind, tab }) => kind === 'close' && tab === user)) script.add(`await ${user}.close();`);
  }
  if (!script.statements.at(-1)?.code) script.statements.pop();
  const generated = options.values.generated.filter(({ name }) => script.expressions.used.has(name));
  return {
    statements: [...generated.map(({ name, code }) => ({ code: `const ${name} = ${code};` })), ...script.statements],
    fixtures: [
      ...(users.length ? (['browser'] as const) : []),
      ...(steps.some(({ kind }) => kind === 'message') ? (['mailbox'] as const) : []),
    ],
    kit: [...new Set(generated.flatMap(({ imports }) => imports ?? []))],
  };
}

class Writer {
  readonly script: Script;
  private readonly assertions = new Map<Checkpoint, Assertion>();
  private readonly messages = new Set<Message | undefined>();

  constructor(private readonly options: BodyOptions) {
    this.script = new Script(options.expressions, options.values.names.taken);
  }

  write(step: Step, index: number, later: Step[]): void {
    const { script } = this;
    const { tab } = step;
    switch (step.kind) {
      case 'action':
        return this.action(step, index, later);
      case 'navigate':
        return script.add(
          `await ${tab}.${step.method}(${step.method === 'goto' ? this.address(step.url) : ''});`,
          index,
        );
      case 'wait': {
        const state = step.gone ? "{ state: 'detached' }" : '';
        return script.add(`await ${script.locator(tab, step.chain)}.waitFor(${state});`, index);
      }
      case 'message':
        return this.message(step, index);
      case 'user': {
        const { storageState } = step;
        return script.add(
          `const ${tab} = await browser.newPage(${storageState ? literal({ storageState }) : ''});`,
          index,
        );
      }
      case 'close':
        return script.add(`await ${tab}.close();`, index);
      case 'checkpoint':
        this.assertions.get(step)?.(index);
        if (later[0]?.kind !== 'checkpoint') script.gap();
    }
  }

  private action(action: Action, index: number, later: Step[]): void {
    const { script } = this;
    const { tab, opens } = action;
    const next = later.findIndex((step) => step.kind === 'action');
    const context = { repeatable: this.options.repeatable, action };
    for (const step of later.slice(0, next < 0 ? undefined : next)) {
      if (step.kind === 'checkpoint') this.assertions.set(step, prepare(script, step, context));
    }
    if (!action.chain) return script.add(`// ${action.method}: ${script.text(action.advice).slice(1, -1)}`, index);
    const target = action.chain.length ? script.locator(tab, action.chain) : `${tab}.keyboard`;
    if (action.dialog !== undefined) {
      const answer =
        action.dialog === false ? 'dismiss()' : `accept(${action.dialog === true ? '' : script.text(action.dialog)})`;
      script.add(`${tab}.once('dialog', (dialog) => dialog.${answer});`);
    }
    const emitter = opens?.event === 'page' ? `${tab}.context()` : tab;
    const promise = opens && script.declare(`${opens.tab}Promise`, `${emitter}.waitForEvent('${opens.event}')`);
    this.input(action, target, index);
    if (opens) script.add(`const ${opens.tab} = await ${promise};`);
  }

  private input(action: Action, target: string, index: number): void {
    const { script } = this;
    if (action.method === 'dragTo') {
      return script.add(`await ${target}.dragTo(${script.locator(action.tab, action.args[0])});`, index);
    }
    if (action.method !== 'setInputFiles' && action.method !== 'chooseFiles') {
      return script.add(`await ${target}${calls([[action.method, ...action.args]], script.expressions)};`, index);
    }
    const paths = action.args[0].map((file) => path.relative(this.options.cwd, file));
    const files = literal(paths.length === 1 ? paths[0] : paths);
    if (action.method === 'setInputFiles') return script.add(`await ${target}.setInputFiles(${files});`, index);
    const chooser = script.declare('chooser', `${action.tab}.waitForEvent('filechooser')`);
    script.add(`await ${target}.click();`, index);
    script.add(`await (await ${chooser}).setFiles(${files});`);
  }

  /** From here on, the message's link, token and code are written as the calls that give them. */
  private message(step: Message, index: number): void {
    const { script } = this;
    const { name, query, after, message } = step;
    const given = Object.entries(query.filter).filter(([, value]) => value);
    const filter = [
      ...given.map(([key, value]) => `${key}: ${script.text(value)}`),
      ...(this.messages.has(after) ? [`after: ${after?.name}`] : []),
    ];
    const args = [script.text(query.to), ...(filter.length ? [`{ ${filter.join(', ')} }`] : [])];
    script.add(`const ${name} = await mailbox.${query.channel}(${args.join(', ')});`, index);
    this.messages.add(step);
    for (const [part, result] of Object.entries(message.parts)) {
      const pattern = query.link && part !== 'code' ? script.text(query.link) : '';
      if ('value' in result) script.expressions.set(result.value, `${name}.${part}(${pattern})`);
    }
  }

  /** Without the origin, which differs on every stack, unless all of it is a message's link. */
  private address(url: string): string {
    const { origin } = new URL(url);
    const own = this.options.baseUrl && new URL(this.options.baseUrl).origin === origin && url.startsWith(origin);
    const relative = own && !url.startsWith(`${origin}//`) && !this.script.expressions.has(url);
    return this.script.text(relative ? url.slice(origin.length) || '/' : url);
  }
}
