// One recording: a browser context that an agent and a person drive together, and the steps that they took.
import fs from 'node:fs';
import type { BrowserContext, Dialog, Page } from '@playwright/test';
import pLimit from 'p-limit';
import { runtimeFile } from '../../base/assets.js';
import { HarnessError } from '../../base/errors.js';
import { BINDING, type FrozenDocument, type Moment, type PageEvent } from '../page/types.js';
import { ask, framesOf, freezePage } from './frames.js';
import { hear } from './person.js';
import type { Scratch } from './scratch.js';
import { type Action, type Input, lastAction, type Step } from './steps.js';
import type { Vault } from './vault.js';

const MAX_STEPS = 500;

export interface RecordingOptions {
  page: Page;
  scratch: Scratch;
  vault: Vault;
  root: string;
  baseUrl?: string;
  /** Whether a person can reach the browser. */
  headed: boolean;
}

/** What the agent is doing, so that the events which it causes are not taken for a person's. */
type Doing = Input['method'] | 'navigate';

export class Recording {
  readonly steps: Step[] = [];
  readonly context: BrowserContext;
  /** By tab number. Closed pages keep their place. */
  readonly tabs: Page[] = [];
  /** Pages that have begun a navigation of their own. */
  readonly leaving = new Set<Page>();
  /** The agent's answer to a dialog. Undefined once a person has taken over: they answer for themselves. */
  dialogAnswer?: boolean | string = true;
  /** Runs work in its turn. The turns keep the steps in order, and the scratch page to one user at a time. */
  readonly inTurn = pLimit(1);
  private doing?: Doing;
  /** The passwords that got their names during this recording. */
  private readonly adopted = new Set<string>();
  private readonly crashed = new Set<Page>();

  private constructor(readonly options: RecordingOptions) {
    this.context = options.page.context();
  }

  static async attach(options: RecordingOptions): Promise<Recording> {
    const recording = new Recording(options);
    const { context } = recording;
    const script = fs.readFileSync(runtimeFile('recorder.js'), 'utf8');
    recording.addTab(options.page);
    context.on('page', (page) => recording.addTab(page));
    context.on('dialog', (dialog) => recording.answer(dialog));
    await context.exposeBinding(BINDING, ({ page }, event: PageEvent) => recording.receive(page, event));
    await context.addInitScript(script);
    await Promise.all(framesOf(options.page).map((frame) => frame.evaluate(script)));
    return recording;
  }

  /** The newest page that is still open. */
  get page(): Page {
    const page = this.tabs.findLast((each) => !each.isClosed());
    if (page && !this.crashed.has(page) && this.context.browser()?.isConnected()) return page;
    throw new HarnessError('environment', 'The browser has crashed or was closed.', {
      fix: 'The steps so far are kept: call steps or save_test, or stop_recording and start again.',
    });
  }

  get tab(): number {
    return this.tabs.indexOf(this.page);
  }

  add(step: Step): void {
    if (this.steps.length >= MAX_STEPS)
      throw new HarnessError('usage', `A recording holds ${MAX_STEPS} steps at most.`);
    this.steps.push(step);
  }

  /** Removes steps by their numbers, from 1. A checkpoint goes with the action that it is about. */
  drop(numbers: number[]): void {
    const unknown = numbers.find((number) => number > this.steps.length);
    if (unknown) throw new HarnessError('usage', `There is no step ${unknown}.`);
    let orphaned = false;
    const kept = this.steps.filter(({ kind }, index) => {
      const dropped = numbers.includes(index + 1);
      if (kind === 'action') orphaned = dropped;
      return !dropped && !(orphaned && kind === 'checkpoint');
    });
    this.steps.splice(0, Infinity, ...kept);
  }

  /** Waits until all that has happened in the browser is in `steps`. */
  async settle(): Promise<void> {
    await this.drainPages();
    await this.inTurn(() => undefined);
    const { vault } = this.options;
    const passwords = this.steps.flatMap((step) =>
      step.kind === 'action' && step.method === 'fill' && step.password ? step.args : [],
    );
    for (const old of this.adopted) {
      const edited = !passwords.includes(old) && passwords.some((now) => now.startsWith(old) || old.startsWith(now));
      if (edited && this.adopted.delete(old)) vault.forget(old);
    }
    for (const password of passwords) if (vault.adopt(password)) this.adopted.add(password);
  }

  async asAgent(doing: Doing, work: () => Promise<unknown>): Promise<void> {
    this.doing = doing;
    try {
      await work();
    } finally {
      await this.drainPages();
      this.doing = undefined;
    }
  }

  /** All open tabs as they are now, but for what was already copied in one of them. */
  async capture(page: Page, moment?: Moment): Promise<Pick<Action, 'before' | 'urls'>> {
    const open = [...this.tabs.entries()].filter(([, each]) => !each.isClosed() || each === page);
    const urls = new Map(open.map(([tab, each]) => [tab, each.url()]));
    const copies = open.map(async ([tab, each]): Promise<[number, FrozenDocument[]]> => {
      return [tab, await freezePage(each, each === page ? moment?.documents : [])];
    });
    return { urls, before: new Map(await Promise.all(copies)) };
  }

  /** A page's events arrive before its answer to a later question. */
  private async drainPages(): Promise<void> {
    await Promise.all(this.tabs.flatMap(framesOf).map((frame) => ask(frame, 'rest')));
  }

  private addTab(page: Page): void {
    const tab = this.tabs.push(page) - 1;
    const count = this.context.pages().length;
    page.on('crash', () => this.crashed.add(page));
    if (!tab) return;
    this.leaving.add(page);
    void this.inTurn(async () => {
      const action = lastAction(this.steps);
      if (action) action.opens ??= { tab, count };
    });
  }

  private answer(dialog: Dialog): void {
    const answer = this.dialogAnswer;
    if (answer === undefined) return;
    const done = answer === false ? dialog.dismiss() : dialog.accept(answer === true ? undefined : answer);
    done.catch(() => undefined);
  }

  private receive(page: Page, event: PageEvent): void {
    if (event.kind === 'leaving') return void this.leaving.add(page);
    if (event.kind === 'arrived' && (this.leaving.delete(page) || !event.url)) return;
    if (event.kind !== 'dialog') {
      if (!this.options.headed || this.isAgents(event)) return;
      this.dialogAnswer = undefined;
    }
    hear(this, page, event);
  }

  private isAgents(event: PageEvent): boolean {
    if (!this.doing) return false;
    const clicking = /click|chooseFiles/.test(this.doing);
    if ('claimed' in event) return clicking && event.claimed;
    if ('url' in event) return this.doing === 'navigate';
    return event.kind === 'upload' || !(clicking || this.doing === 'navigate');
  }
}
