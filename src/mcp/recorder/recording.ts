// One recording: the pages that an agent and a person drive together, and the steps that they took.
import fs from 'node:fs';
import type { BrowserContext, Dialog, Page } from '@playwright/test';
import pLimit from 'p-limit';
import { runtimeFile } from '../../base/assets.js';
import { HarnessError } from '../../base/errors.js';
import type { Requests } from '../../playwright/inside/handover-protocol.js';
import { BINDING, type FrozenDocument, type Moment, type PageEvent } from '../page/types.js';
import { ask, framesOf, freezePage } from './frames.js';
import { PageErrors } from './page-errors.js';
import { recordPageEvent } from './person.js';
import type { Scratch } from './scratch.js';
import { type Action, type Input, lastAction, type Step } from './steps.js';
import { Tabs } from './tabs.js';
import { type Expressions, splitText, type Values } from './values.js';
import type { Vault } from './vault.js';

const MAX_STEPS = 500;

export interface RecordingOptions {
  /** The pages, by their names in the spec. The recording begins on the first. */
  pages: [string, Page][];
  /** Requests to the throwaway test that lends the pages. */
  lender: Requests;
  scratch: Scratch;
  vault: Vault;
  values: Values;
  root: string;
  baseUrl?: string;
  /** Whether a person can reach the browser. */
  headed: boolean;
  /** How long to point at an element before the agent acts on it. */
  slowMoMs?: number;
}

/** What the agent is doing, so that the events which it causes are not taken for a person's. */
type AgentAction = Input['method'] | 'navigate';

export class Recording {
  readonly steps: Step[] = [];
  readonly tabs = new Tabs();
  readonly errors = new PageErrors((page) => {
    const name = page && this.tabs.open().length > 1 && this.tabs.nameOf(page);
    return name ? `${name}: ` : '';
  });
  /** Pages that have begun a navigation of their own. */
  readonly leaving = new Set<Page>();
  /** The agent's answer to a dialog. Undefined once a person has taken over: they answer for themselves. */
  dialogAnswer?: boolean | string = true;
  /** Runs work in its turn. The turns keep the steps in order, and the scratch page to one user at a time. */
  readonly inTurn = pLimit(1);
  private doing?: AgentAction;
  /** The passwords that got their names during this recording. */
  private readonly adopted = new Set<string>();
  private readonly watched = new Set<BrowserContext>();
  private readonly script = fs.readFileSync(runtimeFile('recorder.js'), 'utf8');

  private constructor(readonly options: RecordingOptions) {}

  static async attach(options: RecordingOptions): Promise<Recording> {
    const recording = new Recording(options);
    for (const [name, page] of options.pages.toReversed()) {
      options.values.names.taken.add(name.split('.')[0]!);
      await recording.include(page, name);
    }
    return recording;
  }

  get page(): Page {
    return this.tabs.current;
  }

  get tab(): string {
    return this.tabs.nameOf(this.page)!;
  }

  /** For each value that must not be written out, the expression that yields it. */
  expressions(): Expressions {
    return new Map([...this.options.values.expressions, ...this.options.vault.expressions()]);
  }

  /** Whether a text of the page is likely to be the same on each run: it was typed, or has no id or time in it. */
  readonly isStableText = (text: string): boolean => {
    const typed = this.steps.some((step) => step.kind === 'action' && step.method === 'fill' && step.args[0] === text);
    return typed || splitText(text, this.expressions()).every((part, index) => index % 2 || !/\d/.test(part));
  };

  /** Records in this page from now on, and in the tabs that its context opens. */
  async include(page: Page, name: string): Promise<void> {
    const context = page.context();
    this.addTab(page, name);
    if (!this.watched.has(context)) {
      this.watched.add(context);
      this.errors.watch(context);
      context.on('page', (popup) => this.addPopup(popup));
      context.on('dialog', (dialog) => this.answer(dialog));
      await context.exposeBinding(BINDING, (source, event: PageEvent) => this.receive(source.page, event));
      await context.addInitScript(this.script);
    }
    await Promise.all(framesOf(page).map((frame) => frame.evaluate(this.script)));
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

  async asAgent(doing: AgentAction, work: () => Promise<unknown>): Promise<void> {
    this.doing = doing;
    try {
      await work();
    } finally {
      await this.drainPages();
      this.doing = undefined;
    }
  }

  /** Copies all open tabs. For `page`, the documents that `moment` already has are not copied again. */
  async capture(page: Page, moment?: Moment): Promise<Pick<Action, 'before' | 'urls'>> {
    const open = new Map([...this.tabs.open(), [page, this.tabs.nameOf(page)!]]);
    const urls = new Map([...open].map(([each, tab]) => [tab, each.url()]));
    const copies = [...open].map(async ([each, tab]): Promise<[string, FrozenDocument[]]> => {
      return [tab, await freezePage(each, each === page ? moment?.documents : [])];
    });
    return { urls, before: new Map(await Promise.all(copies)) };
  }

  /** Waits for the pages' pending events, by a call into each frame: the events arrive before its answer. */
  private async drainPages(): Promise<void> {
    const frames = this.tabs.open().flatMap(([page]) => framesOf(page));
    await Promise.all(frames.map((frame) => ask(frame, 'rest')));
  }

  private addTab(page: Page, name: string): void {
    this.tabs.add(page, name);
    page.on('download', (download) => this.amend((action) => (action.download ??= download.suggestedFilename())));
    page.on('request', (request) => request.isNavigationRequest() && this.amend((action) => (action.loads = true)));
  }

  private addPopup(page: Page): void {
    const tab = this.options.values.names.take('popup');
    // Asked at once, since Playwright reports no opener after the opener has closed.
    const opener = page.opener().catch(() => null);
    this.addTab(page, tab);
    this.leaving.add(page);
    this.amend(async (action) => {
      const from = await opener;
      action.opens ??= { tab, event: from && this.tabs.nameOf(from) === action.tab ? 'popup' : 'page' };
    });
  }

  /** Notes an effect on the action that had it, once that action is among the steps. */
  private amend(change: (action: Action) => unknown): void {
    void this.inTurn(async () => {
      const action = lastAction(this.steps);
      if (action) await change(action);
    });
  }

  private answer(dialog: Dialog): void {
    const answer = this.dialogAnswer;
    if (answer === undefined) return;
    const done = answer === false ? dialog.dismiss() : dialog.accept(answer === true ? undefined : answer);
    done.catch(() => undefined);
  }

  private receive(page: Page, event: PageEvent): void {
    const tab = this.tabs.nameOf(page);
    if (!tab) return;
    if (event.kind === 'leaving') return void this.leaving.add(page);
    if (event.kind === 'arrived' && (this.leaving.delete(page) || !event.url)) return;
    if (event.kind !== 'dialog') {
      if (!this.options.headed || this.isAgents(event)) return;
      this.dialogAnswer = undefined;
      this.tabs.use(page);
    }
    recordPageEvent(this, page, tab, event);
  }

  private isAgents(event: PageEvent): boolean {
    if (!this.doing) return false;
    const clicking = /click|check|chooseFiles/.test(this.doing);
    if (this.doing === 'dragTo') return true;
    if ('claimed' in event) return clicking && event.claimed;
    if ('url' in event) return this.doing === 'navigate';
    return event.kind === 'upload' || !(clicking || this.doing === 'navigate');
  }
}
